/** From fingers, keys and pads to the rules' input, and back. */

import type { Bindings, Device, Intent } from "../../../runtime/input/controls"
import { PAD, STEERING } from "../../../runtime/input/gamepad"
import type { Gesture } from "../../../runtime/shell/view"
import type { Input } from "../rules/state"

export const bindings: Bindings = {
  ...STEERING,
  attack: { keys: ["KeyJ"], pad: [PAD.a, PAD.r1] },
  dash: { keys: ["Space", "KeyK"], pad: [PAD.b, PAD.l1] },
  loot: { keys: ["KeyE", "Enter"], pad: [PAD.x] },
}

export function inputOf({ direction, held, pressed, touch }: Intent, device: Device): Input {
  return {
    move: { x: direction.x, z: direction.y },
    attack: held.has("attack") || (touch !== null && device === "keys"),
    dash: pressed.includes("dash"),
    loot: pressed.includes("loot"),
  }
}

export function gestureOf(input: Input): Gesture {
  if (input.loot) return { action: "loot" }
  const { x, z } = input.move ?? { x: 0, z: 0 }
  return { stick: { x, y: z }, hold: (["attack", "dash"] as const).filter((action) => input[action]) }
}
