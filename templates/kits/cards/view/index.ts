import { pressedWith } from "../../../runtime/input/controls"
import type { Shell, View } from "../../../runtime/shell/view"
import type { Event, Input, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { Table } from "./table"

/** "Pass" takes the place of "Draw", where the second half of a double tap would land. */
const DOUBLE_TAP_MS = 450

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const table = new Table(spec, shell)
  let drewAt = Number.NEGATIVE_INFINITY
  return {
    input(_, intent) {
      const [play, choose] = [pressedWith(intent, "play"), pressedWith(intent, "choose")]
      if (play) return { play }
      if (choose) return { choose }
      if (intent.pressed.includes("pass")) return performance.now() - drewAt > DOUBLE_TAP_MS ? "pass" : null
      return intent.pressed.includes("draw") || intent.pressed.includes("pile") ? "draw" : null
    },

    gesture(move) {
      if (move === null) return null
      if (typeof move === "string") return { action: move }
      return { action: "play" in move ? `play:${move.play}` : `choose:${move.choose}` }
    },

    reset: () => table.reset(),
    show(_, event) {
      if (event.type === "drew") drewAt = performance.now()
    },
    hud: (state) => table.draw(state),
  }
}
