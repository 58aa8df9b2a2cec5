import type { Point } from "../../../runtime/core/kit"
import { Cast } from "../../../runtime/scene/cast"
import { Effects } from "../../../runtime/scene/effects"
import type { Floating } from "../../../runtime/scene/floaters"
import { blobs, rings } from "../../../runtime/scene/marks"
import { Stage } from "../../../runtime/scene/stage"
import type { Shell, View } from "../../../runtime/shell/view"
import { heightOf } from "../rules/field"
import type { Event, Input, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { Defenders, defenderRoles } from "./defenders"
import { Gunfire, gunfireRoles } from "./gunfire"
import { Hands } from "./hands"
import { Horde, hordeRoles } from "./horde"
import { Hud } from "./hud"
import { buildBase, buildLandscape, frameField, shown } from "./landscape"

const MAX_MARKS = 700
const ABOVE_HERO = { x: 0, y: 3, z: 0 }

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const stage = new Stage(spec.world, shell, (stage) => frameField(spec, stage))
  buildLandscape(spec, stage)
  const showRuin = buildBase(spec, stage)
  const roles = [...hordeRoles(spec), ...defenderRoles(spec), ...gunfireRoles(spec)]
  const cast = new Cast(stage, spec.models, roles)
  const ground = { shadows: blobs(stage, MAX_MARKS), rings: rings(stage, MAX_MARKS) }
  const horde = new Horde(spec, stage, cast, ground)
  const defenders = new Defenders(spec, stage, cast, ground.shadows)
  const gunfire = new Gunfire(spec, stage, cast, ground)
  const effects = new Effects(spec, stage)
  const hands = new Hands(spec, stage)
  const hud = new Hud(spec, shell)

  const siteOf = (event: Event): Point =>
    "at" in event && event.at
      ? shown(spec, event.at)
      : (event.type === "repair" && defenders.site) || ABOVE_HERO

  function floatingFor(event: Event, at: Point): Floating | undefined {
    const { text, accent, danger, good } = spec.theme
    switch (event.type) {
      case "hit":
      case "blocked": {
        const head = { ...at, y: at.y + heightOf(spec, event.it) / 2 }
        const size = event.type === "hit" ? 1 : 0.8
        return { text: words.number(event.amount), at: head, color: text, size }
      }
      case "kill":
        return { text: `+${words.number(event.amount)}`, at: { ...at, y: at.y - 1.2 }, color: accent }
      case "healed":
        return { text: `+${words.number(event.amount)}`, at, color: good }
      case "base_hit":
      case "base_hurt":
        return { text: `-${words.number(event.amount)}`, at, color: danger, size: 1.4 }
      case "streak":
        return { text: words.get("streak", { times: event.amount }), at, color: accent, size: 1.4 }
      case "repair":
        return { text: "+", at, color: good, size: 1.6 }
    }
  }

  return {
    input: (state, intent) => hands.input(state, intent),
    gesture: (input) => hands.gesture(input),
    hud: (state) => hud.draw(state),

    reset() {
      for (const part of [horde, hud, effects]) part.reset()
    },

    show(state, event, feedback) {
      const at = siteOf(event)
      effects.float(floatingFor(event, at))
      effects.burst(feedback?.burst, at)
      for (const part of [horde, defenders, gunfire, hud]) part.show(event, state)
    },

    draw(state, frame) {
      showRuin(state.stage === "lost")
      horde.draw(state, frame)
      defenders.draw(state, frame, hands.aim)
      gunfire.draw(state, frame, hands)
      effects.draw(frame, ABOVE_HERO)
      for (const batch of [cast, ground.shadows, ground.rings]) batch.commit()
      stage.draw(frame)
    },

    summary(state) {
      const total = spec.order.waves.length
      const word = state.stage === "won" ? "won_line" : "lost_line"
      return {
        line: words.get(word, { wave: state.cleared + 1, count: total }),
        figures: [
          [words.get("waves"), spec.endless ? words.number(state.cleared) : `${state.cleared}/${total}`],
          [words.get("kills"), words.number(state.kills)],
        ],
      }
    },
  }
}
