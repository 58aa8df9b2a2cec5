import { abs, clamp, floor, length, max, sign } from "../../../runtime/core/maths"
import type { Deed, Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { countTheBeaten, enemyAt } from "./enemies"
import { collapse, MOST_LIVES } from "./levels"
import { spotFor } from "./spawning"
import { above, type Enemy, type Event, type State } from "./state"

const about = (it: Enemy) => ({ subject: it.kind, at: above(it, 1.2), it })

/** Unlike a blow it leaves no shield, or a slow poison would make the hero invulnerable. */
function setHealth({ spec, state, emit }: Deed<Spec, State, Event, Enemy>, wanted: number): void {
  const { hero } = state
  const health = clamp(wanted, 0, spec.hero.health)
  const change = health - hero.health
  if (state.stage !== "play" || change === 0) return
  hero.health = health
  emit({ type: change > 0 ? "hero_healed" : "hurt", amount: abs(change), at: above(hero, 1.2) })
  if (health === 0) collapse(state, emit)
}

export const powers: Powers<Spec, State, Event, Vocabulary, Enemy> = {
  values: {
    score: (_, { score }) => score,
    "hero.health": (_, { hero }) => hero.health,
    lives: (_, { lives }) => lives,
    level: (_, { level }) => level + 1,
    gates: (_, { section }) => section,
    column: (_, { hero }) => floor(hero.x) + 1,
    airborne: (_, { hero }) => Number(!hero.grounded),
    kills: (_, { kills }) => kills,
  },
  setters: {
    "hero.health": setHealth,
    lives({ state }, value) {
      if (state.stage === "play" || state.stage === "down")
        state.lives = clamp(floor(value), Number(state.stage === "play"), MOST_LIVES)
    },
  },
  verbs: {},
  crowd: {
    all: ({ enemies }) => enemies,
    place: (_, { hero }, enemy) => above(enemy ?? hero, 1),
    traits: {
      health: (_, __, { health }) => max(0, health),
      full_health: (spec, _, { kind }) => spec.enemies[kind].health,
      distance: (_, { hero }, { x, y }) => length(x - hero.x, y - hero.y),
      awake: (_, __, { doing }) => Number(doing !== "sleep"),
    },
    heal({ emit }, it, amount) {
      it.health += amount
      emit({ type: "healed", amount, ...about(it) })
    },
    hurt({ spec, state, emit }, it, amount) {
      it.health -= amount
      emit({ type: "hit", amount, ...about(it) })
      if (it.health <= 0) countTheBeaten(spec, state, emit)
    },
    spawn({ spec, state, it, random, emit }, kind) {
      const spot = state.stage === "play" && spotFor(spec, state, kind, it, random)
      if (!spot) return
      const enemy = enemyAt(spec, kind, spot, max(it?.id ?? -1, ...state.enemies.map(({ id }) => id)) + 1)
      enemy.facing = sign(state.hero.x - spot.x)
      state.enemies.push(enemy)
      emit({ type: "spawned", ...about(enemy) })
    },
    remove({ state, emit }, it) {
      state.enemies.splice(state.enemies.indexOf(it), 1)
      emit({ type: "removed", ...about(it) })
    },
  },
}
