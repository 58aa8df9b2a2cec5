import { clamp, floor, max } from "../../../runtime/core/maths"
import { between } from "../../../runtime/core/random"
import type { Deed, Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { beside, spawn, wound } from "./enemies"
import { centreOf, marchOf } from "./field"
import { fullHealth, waveIndex } from "./growth"
import type { Enemy, Event, State } from "./state"
import { upgraded } from "./weapons"

const BASE = { x: 0, y: 0, z: 0 }

function setBase({ spec, state, emit }: Deed<Spec, State, Event, Enemy>, wanted: number): void {
  const change = clamp(wanted, 0, spec.base.health) - state.base.health
  state.base.health = clamp(wanted, 0, spec.base.health)
  if (change !== 0) emit(change > 0 ? { type: "repair" } : { type: "base_hurt", amount: -change })
  if (state.base.health === 0 && state.stage !== "won") state.stage = "lost"
}

export const powers: Powers<Spec, State, Event, Vocabulary, Enemy> = {
  values: {
    score: (_, { score }) => score,
    wave: (spec, state) => waveIndex(spec, state) + 1,
    fighting: (_, { stage }) => Number(stage === "fight"),
    "base.health": (_, { base }) => base.health,
    money: (_, { money }) => money,
    ammo: (_, { weapon }) => weapon.ammo,
    kills: (_, { kills }) => kills,
    streak: (_, { streak }) => streak.kills,
    weapon: (_, { weapon }, name) => Number(weapon.name === name),
    upgrades: (_, { upgrades }, name) => upgrades[name],
  },
  setters: {
    "base.health": setBase,
    money({ state }, value) {
      state.money = max(0, value)
    },
    ammo({ spec, state }, value) {
      state.weapon.ammo = clamp(floor(value), 0, upgraded(spec, state).magazine)
      if (state.weapon.ammo > 0) state.weapon.reloading = 0
    },
  },
  verbs: {},
  crowd: {
    all: ({ enemies }) => enemies,
    place: (_, __, enemy) => enemy ?? BASE,
    traits: {
      health: (_, __, { health }) => max(0, health),
      full_health: (spec, state, { kind }) => fullHealth(spec, state, kind),
      distance: (_, __, { distance }) => distance,
    },
    heal({ spec, emit }, it, amount) {
      it.health += amount
      emit({ type: "healed", subject: it.kind, at: centreOf(spec, it), amount, it })
    },
    hurt: ({ spec, state, emit }, it, amount) => wound(spec, state, it, "hit", amount, emit),
    // Between waves nothing moves or can be shot.
    spawn({ spec, state, it, random, emit }, kind) {
      if (state.stage !== "fight") return
      const where = it ? beside(spec, it, random) : { lane: between(random, -1, 1), distance: marchOf(spec) }
      spawn(spec, state, { kind, ...where }, emit)
    },
    remove({ spec, state, emit }, it) {
      state.enemies.splice(state.enemies.indexOf(it), 1)
      emit({ type: "removed", subject: it.kind, at: centreOf(spec, it), it })
    },
  },
}
