import type { Point } from "../../../runtime/core/kit"
import { Cast } from "../../../runtime/scene/cast"
import { blobs, rings } from "../../../runtime/scene/marks"
import { Particles } from "../../../runtime/scene/particles"
import { Stage } from "../../../runtime/scene/stage"
import { Floaters } from "../../../runtime/shell/floaters"
import type { Shell, View } from "../../../runtime/shell/view"
import { heightOf } from "../rules/field"
import type { Event, Input, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { Defenders, defenderRoles } from "./defenders"
import { Gunfire, gunfireRoles } from "./gunfire"
import { Hands } from "./hands"
import { Horde, hordeRoles } from "./horde"
import { Hud } from "./hud"
import { buildLandscape, dipAt, frameField } from "./landscape"

const MAX_MARKS = 700

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const stage = new Stage(spec.world, shell, (stage) => frameField(spec, stage))
  buildLandscape(spec, stage)
  const cast = new Cast(stage, spec.models, [
    ...hordeRoles(spec),
    ...defenderRoles(spec),
    ...gunfireRoles(spec),
  ])
  const ground = { shadows: blobs(stage, MAX_MARKS), rings: rings(stage, MAX_MARKS) }
  const horde = new Horde(spec, stage, cast, ground)
  const defenders = new Defenders(spec, stage, cast, ground.shadows)
  const gunfire = new Gunfire(spec, stage, cast, ground)
  const particles = new Particles(stage)
  const floaters = new Floaters()
  const hands = new Hands(spec, stage)
  const hud = new Hud(spec, shell)
  stage.warmUp()

  function float(text: string, style: string, at: Point, aside = 0): void {
    const { x, y } = hands.spotOf(at)
    floaters.add(text, style, x * stage.width + aside, y * stage.height)
  }

  function act(state: State, event: Event): void {
    switch (event.type) {
      case "shot":
        defenders.face(state.shots[state.shots.length - 1].aim)
        return defenders.shoot()
      case "impact":
        return gunfire.impact(event.subject, event.at)
      case "hit":
      case "blocked": {
        const head = { ...event.at, y: event.at.y + heightOf(spec, event.enemy) / 2 }
        float(words.number(event.amount), event.type, head, ((state.tick * 7) % 25) - 12)
        return horde.flinch(event.enemy)
      }
      case "kill":
        if (event.amount) float(`+${words.number(event.amount)}`, "reward", event.at, 22)
        return horde.fell(event.enemy)
      case "base_hit":
        return float(`-${words.number(event.amount)}`, "harm", event.at)
      case "streak":
        return float(words.get("streak", { times: event.amount }), "streak", { x: 0, y: 3.2, z: 0 })
      case "repair":
        return defenders.site ? float("+", "repair", defenders.site) : undefined
      case "arrival":
        return state.cleared > 0 || state.met.length > 1 ? hud.introduce(event.subject, state) : undefined
      case "wave_start":
        return hud.introduceNewWeapon(state)
    }
  }

  return {
    input: (state, intent) => hands.input(state, intent),
    gesture: (input) => hands.gesture(input),
    hud: (state) => hud.draw(state),

    reset() {
      for (const part of [horde, hud, particles, floaters]) part.reset()
    },

    show(state, event, feedback) {
      const at = "at" in event ? event.at : event.type === "repair" ? defenders.site : { x: 0, y: 2, z: 0 }
      if (at && feedback?.burst) particles.burst(feedback.burst, { ...at, y: at.y + dipAt(spec, at.z) })
      act(state, event)
    },

    draw(state, frame) {
      if (hands.aim) defenders.face(hands.aim)
      horde.draw(state, frame)
      defenders.draw(state, frame)
      gunfire.draw(state, hands, frame.alpha)
      particles.draw(frame.seconds)
      floaters.draw(frame.seconds)
      for (const batch of [cast, ground.shadows, ground.rings]) batch.commit()
      stage.draw(frame)
    },

    summary(state) {
      const total = spec.order.waves.length
      return {
        line: words.get(state.stage === "won" ? "won_line" : "lost_line", {
          wave: state.cleared + 1,
          count: total,
        }),
        figures: [
          [words.get("waves"), `${state.cleared}/${total}`],
          [words.get("kills"), words.number(state.kills)],
        ],
      }
    },
  }
}
