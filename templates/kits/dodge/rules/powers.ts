import { ceil, clamp, floor, max, min } from "../../../runtime/core/maths"
import { between } from "../../../runtime/core/random"
import type { Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { drop, MAX_LIVES, wound } from "./sky"
import type { Event, Falling, State } from "./state"

function setLives({ ship }: State, lives: number): void {
  ship.lives = clamp(floor(lives), 0, MAX_LIVES)
}

function takeAway(state: State, thing: Falling): void {
  state.things = state.things.filter((each) => each !== thing)
}

export const powers: Powers<Spec, State, Event, Vocabulary, Falling> = {
  values: {
    score: (_, { score }) => score,
    lives: (_, { ship }) => ship.lives,
    shield: (_, { ship }) => ship.shield,
    rapid: (_, { ship }) => ship.rapid,
    level: (_, { level }) => level,
    column: (_, { ship }) => ship.x,
  },
  setters: {
    lives: ({ state }, lives) => setLives(state, lives),
    shield({ state }, seconds) {
      state.ship.shield = max(0, seconds)
    },
    rapid({ state }, seconds) {
      state.ship.rapid = max(0, seconds)
    },
  },
  verbs: {},
  crowd: {
    all: ({ things }) => things,
    place: (spec, { ship }, thing) => ({ x: (thing ?? ship).x, y: thing?.y ?? spec.field.rows - 1, z: 0 }),
    traits: {
      health: (_, __, { health }) => health,
      column: (_, __, { x }) => x,
      row: (_, __, { y }) => floor(y),
    },
    changePlayer: ({ state }, by) =>
      setLives(state, state.ship.lives + (by > 0 ? ceil(by) : state.ship.shield > 0 ? 0 : floor(by))),
    heal({ spec }, thing, amount) {
      thing.health = min(spec.things[thing.kind].health, thing.health + ceil(amount))
    },
    hurt({ spec, state, emit }, thing, amount) {
      wound(spec, state, thing, ceil(amount), thing, emit)
      if (thing.health === 0) takeAway(state, thing)
    },
    spawn({ spec, state, it, random, emit }, kind) {
      const x = floor(it ? it.x + between(random, -1, 2) : between(random, 0, spec.field.columns))
      const y = it && it.y < spec.field.rows - 1 ? it.y : -1
      drop(spec, state, { kind, x, y, speed: between(random, ...spec.things[kind].speed) }, emit)
    },
    remove: ({ state }, thing) => takeAway(state, thing),
  },
}
