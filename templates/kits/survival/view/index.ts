import { lerp } from "../../../runtime/core/maths"
import { Effects } from "../../../runtime/scene/effects"
import { FollowCamera } from "../../../runtime/scene/follow"
import { Stage } from "../../../runtime/scene/stage"
import { canWait } from "../../../runtime/scene/unveiling"
import type { Shell, View } from "../../../runtime/shell/view"
import { type Chore, choreOf } from "../rules/chores"
import {
  above,
  apart,
  closest,
  type Event,
  type Input,
  type Place,
  phaseOf,
  type State,
} from "../rules/state"
import type { Spec } from "../spec.gen"
import { Cover } from "./cover"
import { Figures } from "./figures"
import { detourOf, goalOf } from "./guide"
import { gestureOf, inputOf } from "./hands"
import { bendTheWorld, Sight } from "./horizon"
import { Hud } from "./hud"
import { Lamps } from "./lamps"
import { Minimap } from "./minimap"
import { lossOf, riskOf } from "./peril"
import { Scenery } from "./scenery"
import { Sky } from "./sky"
import { Terrain } from "./terrain"

const CAMERA_LAG = 0.18
const SHOTS = {
  play: { span: 12, tilt: 38, y: 0.9 },
  boss: { span: 14, tilt: 38, y: 1.8 },
  still: { span: 10.5, tilt: 30, y: 0.9 },
}
/** Further than this from the hero, the camera cuts. */
const CUT = 8
const SNORE_SECONDS = 0.5
const FOG = { clear: 8, density: 0.07 }

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const stage = new Stage(spec.world, shell, () => {})
  const camera = new FollowCamera(stage, CAMERA_LAG)
  camera.fog(spec.world.sky[0], FOG.clear).density = FOG.density
  bendTheWorld()
  const sky = new Sky(spec, stage)
  const sight = new Sight(stage.camera)
  const wither = { value: 0 }
  const terrain = new Terrain(spec, stage, wither)
  const lamps = new Lamps(stage)
  const scenery = new Scenery(spec, stage, lamps, wither)
  const figures = new Figures(spec, stage, lamps)
  const effects = new Effects(spec, stage)
  const minimap = new Minimap(spec)
  const hud = new Hud(spec, words)
  const cover = new Cover(stage, sight)
  let snoredAt = 0
  let goal: Record<"place" | "detour", Place | null> & { reasons: string } = {
    place: null,
    detour: null,
    reasons: "",
  }
  // Worked out once for the HUD and the scene, which is drawn after it.
  let chore: Chore | null = null

  return {
    input: (state, intent) => inputOf(spec, state, intent, shell.device()),
    gesture: gestureOf,
    risk: (state, action) => riskOf(spec, state, action),
    hud(state) {
      const reasons = [
        state.quest,
        state.side?.name,
        state.tick >> 6,
        state.hero.work === null,
        state.menu,
      ].join()
      if (reasons !== goal.reasons && state.tick > 0)
        goal = { place: goalOf(spec, state), detour: detourOf(spec, state), reasons }
      chore = choreOf(spec, state)
      hud.draw(state, chore, goal.place)
    },
    music: (state) => [phaseOf(spec, state).music ?? spec.order.music[0]].filter(Boolean),

    reset() {
      for (const part of [sky, scenery, effects, minimap, hud]) part.reset()
      goal.reasons = ""
    },

    show(state, event, feedback) {
      const { type, at = above(state.hero) } = event
      const { text, accent, danger, good } = spec.theme
      const float = (text: string, color: string) => effects.float({ text, color, at: above(at, 2) })
      if (type === "gain") float(`+${event.amount} ${words.say(spec.items[event.subject].name)}`, accent)
      else if (type === "hit") float(words.number(event.amount), text)
      else if (type === "hurt") float(`-${words.number(event.amount)}`, danger)
      else if (type === "healed" || type === "hero_healed") float(`+${words.number(event.amount)}`, good)
      effects.burst(feedback?.burst, at)
      if (type === "gather") scenery.reset()
      hud.show(state, event)
    },

    draw(state, frame) {
      const { hero } = state
      const { alpha, seconds, phase } = frame
      const hasBoss = state.creatures.some(({ kind }) => spec.creatures[kind].boss)
      const isOn = phase === "playing" || phase === "paused"
      const { y, ...shot } = SHOTS[isOn ? (hasBoss ? "boss" : "play") : "still"]
      const focus = { x: lerp(hero.was.x, hero.x, alpha), y, z: lerp(hero.was.z, hero.z, alpha) }
      camera.follow({ focus, ...shot }, apart(camera.focus, focus) > CUT ? Infinity : seconds)

      sky.draw(state, sight, phase === "title")
      // The title's first frame has only the sky, so the land can wait.
      if (stage.time === 0 && canWait(frame)) return stage.draw(frame)
      wither.value = sky.amount(({ growth_rate }) => Math.max(0, 1 - growth_rate))
      terrain.draw(state, camera.focus, sight, sky)
      figures.draw(state, state.menu ? { ...frame, alpha: 1 } : frame, chore, goal.detour ?? goal.place)
      scenery.draw(state, camera.focus, sight, hero.work === null ? null : (chore?.at ?? null))
      lamps.draw(camera.focus, sky)
      if (phase !== "title") minimap.draw(state, goal.place ?? goal.detour)
      if (stage.isWhole) figures.wardrobe.sew()
      if (hero.isAsleep && phase === "playing" && stage.time > snoredAt + SNORE_SECONDS) {
        snoredAt = stage.time
        effects.float({
          text: "Zzz",
          color: spec.theme.text,
          at: above(closest(hero, state.buildings) ?? hero, 2),
        })
      }
      cover.draw(state)
      effects.draw(frame, above(hero, 2))
      stage.draw(frame)
    },

    summary: (state) => ({
      line: state.outcome === "won" ? words.get("won_line") : lossOf(spec, state, words),
      figures: [
        [words.get("days"), words.number(state.day)],
        [words.get("kills"), words.number(state.tally.kills)],
        [words.get("deaths"), words.number(state.tally.deaths)],
      ],
    }),
  }
}
