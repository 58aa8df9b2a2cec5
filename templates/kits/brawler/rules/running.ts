/** Running and jumping. The hero moves by it, and routes are planned with it. */

import { TICK, ticksIn } from "../../../runtime/core/clock"
import { max } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { approach, type Size, travel } from "./physics"
import type { Input, Runner } from "./state"
import type { Terrain } from "./terrain"

export const HERO: Size = { half: 0.3, height: 1.8 }
/** The seconds from standing to full speed, and back. */
const GRIP = { ground: 0.07, air: 0.11, shoved: 0.4 }
/** Gravity once the button is let go, against that while it is held. */
const JUMP_CUT = 3

/** Returns whether it took off. */
export function run(spec: Spec, terrain: Terrain, runner: Runner, input: Input): boolean {
  const { speed, jump } = spec.hero
  const takeOff = (2 * jump.height) / jump.rise_seconds
  const grip = runner.shoved > 0 ? GRIP.shoved : runner.grounded ? GRIP.ground : GRIP.air
  runner.vx = approach(runner.vx, runner.shoved > 0 ? 0 : (input.move ?? 0) * speed, (speed / grip) * TICK)
  runner.shoved = max(0, runner.shoved - 1)

  runner.coyote = runner.grounded ? ticksIn(jump.coyote_seconds) + 1 : max(0, runner.coyote - 1)
  bufferJump(spec, runner, input)
  const jumps = runner.jumpBuffer > 0 && runner.coyote > 0
  runner.jumpBuffer = max(0, runner.jumpBuffer - 1)
  if (jumps) Object.assign(runner, { vy: takeOff, jumping: true, coyote: 0, jumpBuffer: 0 })
  if (runner.vy <= 0) runner.jumping = false

  const weight = runner.vy <= 0 ? jump.fall_gravity : runner.jumping && !input.hold ? JUMP_CUT : 1
  travel(terrain, runner, HERO, (weight * takeOff) / jump.rise_seconds)
  return jumps
}

export function bufferJump(spec: Spec, runner: Runner, input: Input): void {
  if (input.jump) runner.jumpBuffer = ticksIn(spec.hero.jump.buffer_seconds)
}
