import { abs, clamp, cos, floor, max, min, sin, TAU } from "../../../runtime/core/maths"
import { chance } from "../../../runtime/core/random"
import type { Deed, Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { scoreOf } from "."
import { isInSanctuary, isWithin, standing } from "./buildings"
import { about, freshBeast, wound } from "./creatures"
import { beginPhase, FIRST_ARRIVAL_SECONDS } from "./cycle"
import { die } from "./hero"
import { gain, MAX_STACK, spend } from "./inventory"
import { isInWorld, isWater, nearest, resourceAt } from "./land"
import { above, apart, type Beast, type Event, FULL, own, type Place, type State } from "./state"

type Doing = Deed<Spec, State, Event, Beast>

/** Tiles: from another creature, from the hero, and how far off that a free place is looked for. */
const SPAWN = { beside: 1.5, away: 8, search: 16 }

function setHealth({ spec, state, emit }: Doing, wanted: number): void {
  const { hero } = state
  const health = clamp(wanted, 0, FULL)
  const change = health - hero.health
  if (state.outcome !== "playing" || change === 0) return
  hero.health = health
  if (change < 0) state.bane = { by: "trigger", name: "" }
  emit({ type: change > 0 ? "hero_healed" : "hurt", amount: abs(change), at: above(hero) })
  if (health === 0) die(spec, state, emit)
}

const setting = (need: "food" | "water" | "sanctity") => (deed: Doing, value: number) => {
  deed.state.hero[need] = clamp(value, 0, FULL)
}

function isFree(spec: Spec, state: State, place: Place): boolean {
  const { x, z } = place
  const isTaken = (each: Place) => apart(each, place) < 1
  return (
    isInWorld(spec, x, z) &&
    !(isWater(spec, state, x, z) || resourceAt(spec, state, x, z)) &&
    !(isTaken(state.hero) || state.buildings.some(isTaken) || state.creatures.some(isTaken)) &&
    !(isWithin(spec, state, place, "safe") || isInSanctuary(spec, state, place))
  )
}

export const powers: Powers<Spec, State, Event, Vocabulary, Beast> = {
  isPaused: ({ menu }) => menu !== null,
  values: {
    score: scoreOf,
    "hero.health": (_, { hero }) => hero.health,
    "hero.food": (_, { hero }) => hero.food,
    "hero.water": (_, { hero }) => hero.water,
    "hero.sanctity": (_, { hero }) => hero.sanctity,
    safe: (_, { hero }) => Number(hero.isSafe),
    day: (_, { day }) => day,
    phase: (_, { phase }, name) => Number(phase === name),
    quest: (_, { quest }, name) => Number(quest === name),
    items: (_, { items }, name) => items[name],
    buildings: (_, state, name) => standing(state, name).length,
    defeated: (_, { defeated }, name) => defeated[name],
    kills: (_, { tally }) => tally.kills,
    deaths: (_, { tally }) => tally.deaths,
  },
  setters: {
    "hero.health": setHealth,
    "hero.food": setting("food"),
    "hero.water": setting("water"),
    "hero.sanctity": setting("sanctity"),
    items({ state, emit }, value, name) {
      const change = clamp(floor(value), 0, MAX_STACK) - state.items[name]
      if (change > 0) gain(state, { [name]: change }, state.hero, emit)
      else spend(state, name, -change)
    },
  },
  verbs: {
    begin({ spec, state, emit }, phase) {
      if (phase !== state.phase) beginPhase(spec, state, phase, emit)
    },
  },
  crowd: {
    all: ({ creatures }) => creatures,
    place: (_, { hero }, beast) => above(beast ?? hero),
    traits: {
      health: (_, __, { health }) => max(0, health),
      full_health: (spec, _, { kind }) => spec.creatures[kind].health,
      distance: (_, { hero }, beast) => apart(hero, beast),
      aggressive: (_, __, { state }) => Number(state === "aggressive"),
    },
    heal({ emit }, it, amount) {
      it.health += amount
      emit({ type: "healed", amount, ...about(it) })
    },
    hurt: ({ spec, state, emit }, it, amount) => wound(spec, state, it, amount, emit),
    spawn({ spec, state, it, random, emit }, kind) {
      const [centre, tiles] = it ? [it, SPAWN.beside] : [state.hero, SPAWN.away]
      const angle = chance(random) * TAU
      const wanted = { x: centre.x + sin(angle) * tiles, z: centre.z + cos(angle) * tiles }
      const place = nearest(wanted, SPAWN.search, (x, z) => isFree(spec, state, { x, z }))
      if (!place || state.outcome !== "playing") return
      const beast = { ...freshBeast(spec, kind, place), isSpawned: true }
      state.creatures.push(beast)
      emit({ type: "spawned", ...about(beast) })
    },
    remove({ spec, state, emit }, it) {
      const { kind } = it
      state.creatures = state.creatures.filter((each) => each !== it)
      // A boss's next turn may be an hour off.
      if (own(spec.quests[state.quest].defeat, kind))
        state.arrivals[kind] = min(state.arrivals[kind], FIRST_ARRIVAL_SECONDS)
      emit({ type: "removed", ...about(it) })
    },
  },
}
