import type { Mesh } from "three"
import { withBonus } from "../../../runtime/core/boosts"
import { lerp } from "../../../runtime/core/maths"
import { Atlas } from "../../../runtime/scene/atlas"
import { Cast } from "../../../runtime/scene/cast"
import { Effects } from "../../../runtime/scene/effects"
import type { Floating } from "../../../runtime/scene/floaters"
import { Stage } from "../../../runtime/scene/stage"
import { Records } from "../../../runtime/shell/records"
import type { Shell, View } from "../../../runtime/shell/view"
import { attackOf } from "../rules/bodies"
import { mapOf } from "../rules/map"
import { above, type Event, type Input, type State } from "../rules/state"
import { terrainOf } from "../rules/terrain"
import type { Spec } from "../spec.gen"
import { Blocks } from "./blocks"
import { Camera } from "./camera"
import { Captions } from "./captions"
import { Debris } from "./debris"
import { drawFixtures, fixtureRoles } from "./fixtures"
import { Foes, foeRoles, GUARD } from "./foes"
import { gestureOf, inputOf, riskOf } from "./hands"
import { Horizon } from "./horizon"
import { Hud } from "./hud"
import { Puppet } from "./puppet"

const SHADOWS = { radius: 19, texels: 1024 }
/** The light from below. The mountains' colour would tint every wall. */
const BOUNCE = "#b9ada2"

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const camera = new Camera()
  const stage = new Stage({ ...spec.world, ground: [BOUNCE] }, shell, (stage) => camera.fit(stage))
  stage.shade(0, 0, SHADOWS.radius, SHADOWS.texels)
  const atlas = new Atlas(spec.textures)
  const horizon = new Horizon(spec, stage)
  const blocks = new Blocks(spec, stage, atlas)
  const cast = dressedCast(spec, stage, atlas)
  const puppet = new Puppet(spec, stage, atlas)
  const foes = new Foes(spec, stage, cast, camera)
  const debris = new Debris(spec, stage, atlas)
  const effects = new Effects(spec, stage)
  const records = new Records(shell, spec.order.levels, "score", (level) =>
    words.say(spec.levels[level].name),
  )
  const captions = new Captions(spec, shell, records)
  const hud = new Hud(spec, shell, captions)
  let lastSeen = { level: 0, x: 0 }

  function floatingFor(event: Event): Floating | undefined {
    if (event.type === "trigger") return undefined
    const { text, accent, danger, good } = spec.theme
    // A blow's number rises behind the enemy, clear of the hero's face.
    const x = "it" in event ? event.it.x + Math.sign(event.it.x - event.at.x) * 0.7 : event.at.x
    const at = above({ x, y: event.at.y }, 0.7)
    switch (event.type) {
      case "hit":
        return { text: words.number(event.amount), at, color: text }
      case "heavy_hit":
        return { text: words.number(event.amount), at, color: accent, size: 1.5 }
      case "kill":
        return { text: `+${words.number(event.amount)}`, at: above(at, 1.2), color: accent }
      case "hurt":
        return { text: `-${words.number(event.amount)}`, at, color: danger, size: 1.3 }
      case "healed":
      case "hero_healed":
        return { text: `+${words.number(event.amount)}`, at, color: good, size: 1.3 }
      case "blocked":
        return { text: words.get("blocked"), at: above(at, 0.6), color: GUARD.color, size: 1.7 }
      case "windup":
        return { text: words.say(attackOf(spec, event.it).shout) || "!", at, color: accent, size: 1.7 }
      case "power":
        return { text: words.get("powered"), at: above(at, 1.5), color: accent }
      case "use": {
        const { role, heal, strength } = spec.things[event.subject]
        if (role === "checkpoint") return { text: words.get("checkpoint"), at: above(at, 1), color: good }
        if (strength) return { text: words.get("stronger"), at, color: accent, size: 1.3 }
        if (heal) return { text: `+${words.number(heal)}`, at, color: good, size: 1.4 }
      }
    }
  }

  return {
    input(_, intent) {
      const level = records.picked
      records.picked = undefined
      return { ...inputOf(intent), level }
    },
    gesture: gestureOf,
    risk: (state, action) => records.risk(action) ?? riskOf(state, action),

    hud(state) {
      for (const level of spec.order.levels.slice(0, state.level + 1)) records.reach(level)
      records.note(state.results)
      // A try that has ended counts, whether the player then retries, gives up or leaves.
      if (state.lives === 0) shell.saves.raiseBest(withBonus(state.score, state))
      hud.draw(state)
    },

    reset() {
      for (const part of [captions, debris, effects]) part.reset()
      camera.cut()
    },

    show(state, event, feedback) {
      effects.float(floatingFor(event))
      effects.burst(feedback?.burst, event.at ?? above(state.hero, 1))
      if (event.type === "kill" || event.type === "removed") debris.shatter(event.it)
      for (const part of [puppet, foes, captions]) part.show(event, state)
    },

    draw(state, frame) {
      const { hero, level } = state
      const { alpha, seconds, phase } = frame
      const map = mapOf(spec, state)
      const terrain = terrainOf(map, state)
      const at = { x: lerp(hero.was.x, hero.x, alpha), y: lerp(hero.was.y, hero.y, alpha) }
      if (level !== lastSeen.level || Math.abs(at.x - lastSeen.x) > camera.halfWidth) camera.cut()
      lastSeen = { level, x: at.x }

      camera.follow(stage, map, state, at, seconds)
      horizon.draw(camera, (level + at.x / map.columns.length) / spec.order.levels.length)
      blocks.draw(map, camera)
      const isRunning = state.stage === "play" && state.hitStop === 0
      drawFixtures(spec, state, cast, camera, stage.time, state.clock + (isRunning ? alpha - 1 : 0))
      foes.draw(state, alpha, phase === "title")
      puppet.draw(state, at, terrain, frame)
      debris.draw(terrain, seconds)
      effects.draw(frame, above(hero, 4))
      cast.commit()
      stage.draw(frame)
    },

    music(state) {
      if (state.stage !== "play") return []
      const isBossFight = state.enemies.some(
        ({ kind, doing }) => spec.enemies[kind].boss && doing !== "sleep",
      )
      const tune = (isBossFight && spec.boss_music) || spec.levels[mapOf(spec, state).name].music
      return tune ? [tune] : spec.order.music.slice(0, 1)
    },

    summary(state) {
      const total = spec.order.levels.length
      const hasWon = state.stage === "won"
      const name = words.say(spec.levels[mapOf(spec, state).name].name)
      return {
        line: words.get(hasWon ? "won_line" : "lost_line", { level: state.level + 1, name, count: total }),
        figures: [
          [words.get("levels"), `${state.level + Number(hasWon || state.stage === "leaving")}/${total}`],
          [words.get("kills"), words.number(state.kills)],
        ],
      }
    },
  }
}

/** Every enemy and thing, in its textures and with a real shadow. */
function dressedCast(spec: Spec, stage: Stage, atlas: Atlas): Cast {
  const roles = [...foeRoles(spec), ...fixtureRoles(spec)]
  const add = (mesh: Mesh) => {
    atlas.dress(mesh)
    stage.add(mesh)
  }
  const cast = new Cast({ add }, spec.models, roles)
  cast.castShadows(roles.map(([model]) => model))
  return cast
}
