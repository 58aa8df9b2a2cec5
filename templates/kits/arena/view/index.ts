import { lerp } from "../../../runtime/core/maths"
import { Cast } from "../../../runtime/scene/cast"
import { Effects } from "../../../runtime/scene/effects"
import type { Floating } from "../../../runtime/scene/floaters"
import { FollowCamera } from "../../../runtime/scene/follow"
import { glows } from "../../../runtime/scene/marks"
import { Stage } from "../../../runtime/scene/stage"
import { clock } from "../../../runtime/shell/clock"
import type { Shell, View } from "../../../runtime/shell/view"
import { phaseOf } from "../rules/boss"
import { above, type Event, type Input, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { Dangers, dangerRoles } from "./dangers"
import { Decals } from "./decals"
import { Fighters } from "./fighters"
import { gestureOf, inputOf } from "./hands"
import { Hud } from "./hud"
import { buildLandscape } from "./landscape"
import { Loot, prizeOf } from "./loot"
import { shotOf } from "./shots"

const CAMERA_LAG = 0.22
/** Metres around the action that no fog reaches. */
const CLEAR = 8
/** Metres from the hero to what floats up beside them. */
const BESIDE = 2.4

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const stage = new Stage(spec.world, shell, () => {})
  const camera = new FollowCamera(stage, CAMERA_LAG)
  const fog = camera.fog(spec.world.sky[spec.world.sky.length - 1], CLEAR)
  fog.density = spec.phases[spec.order.phases[0]].fog
  buildLandscape(spec, stage)
  const leads = [spec.hero, spec.boss, spec.loot, prizeOf(spec)].flatMap((each): [string, number][] =>
    each ? [[each.model, 1]] : [],
  )
  const cast = new Cast(stage, spec.models, [...leads, ...dangerRoles(spec)])
  const decals = new Decals(stage, spec.arena.radius + 1)
  const lights = glows(stage, 4).onLayer(-2) // Under the decals, which they would bleach.
  const effects = new Effects(spec, stage)
  const fighters = new Fighters(spec, stage, cast, decals, lights)
  const dangers = new Dangers(spec, cast, decals, effects)
  const loot = new Loot(spec, stage, cast, lights)
  const hud = new Hud(spec, shell)

  function floatingFor(event: Event, state: State): Floating | undefined {
    const { accent, danger, good } = spec.theme
    const { hero, boss } = state
    // Each number keeps to the far side of its figure, where it hides neither face nor fight.
    const side = hero.x > boss.x ? 1 : -1
    const at = { ...above(hero, 1), x: hero.x + side * BESIDE }
    switch (event.type) {
      case "hit":
      case "boss_hurt":
      case "healed": {
        const isExposed = event.type === "hit" && boss.doing === "recover"
        const x = boss.x - side * (spec.boss.radius * 2 + 0.5 + (hero.strike % 3) * 0.5)
        const look = { at: { ...above(boss, spec.boss.height * 0.4), x }, size: isExposed ? 2 : 1.5 }
        return event.type === "healed"
          ? { ...look, text: `+${words.number(event.amount)}`, color: good }
          : { ...look, text: words.number(event.amount), color: isExposed ? accent : spec.theme.text }
      }
      case "hurt":
      case "hero_hurt":
        return { text: `-${words.number(event.amount)}`, at, color: danger, size: 1.7 }
      case "dodged":
        return { text: words.get("dodged"), at, color: spec.hero.glow }
      case "phase_start":
      case "hero_healed":
        return event.amount
          ? { text: `+${words.number(event.amount)}`, at, color: good, size: 1.5 }
          : undefined
    }
  }

  return {
    input: (_, intent) => inputOf(intent, shell.device()),
    gesture: gestureOf,
    hud: (state) => hud.draw(state),

    music(state) {
      const own = state.stage === "fight" && (phaseOf(spec, state).music ?? spec.order.music[0])
      return spec.order.music.filter((tune) => tune === own || tune === spec.arena.ambience)
    },

    reset() {
      for (const part of [fighters, dangers, effects]) part.reset()
    },

    show(state, event, feedback) {
      effects.float(floatingFor(event, state))
      if (event.zone) dangers.blast(event.zone, feedback?.burst)
      else effects.burst(feedback?.burst, event.at ?? above(state.hero, 1))
      fighters.show(event)
    },

    draw(state, frame) {
      const { seconds } = frame
      camera.follow(shotOf(spec, state, frame, stage.width / stage.height), seconds)
      const density = spec.phases[spec.order.phases[state.boss.health > 0 ? state.phase : 0]].fog
      fog.density = lerp(density, fog.density, Math.exp(-seconds))
      dangers.draw(state, state.hitstop ? 1 : frame.alpha, seconds)
      fighters.draw(state, frame)
      loot.draw(state, frame)
      effects.draw(frame, above(state.boss, 3))
      for (const batch of [cast, decals, lights]) batch.commit()
      stage.recastShadows()
      stage.draw(frame)
    },

    summary({ stage, boss, tally }) {
      const left = Math.ceil((100 * boss.health) / spec.boss.health)
      return {
        line: words.get(stage === "won" ? "won_line" : "lost_line", {
          boss: words.say(spec.boss.name),
          left,
        }),
        figures: [
          [words.get("time"), clock(tally.seconds)],
          [words.get("wounds"), words.number(tally.wounds)],
        ],
      }
    },
  }
}
