import { TICK, ticksIn } from "../../../runtime/core/clock"
import type { Goal, Rules } from "../../../runtime/core/kit"
import { chance } from "../../../runtime/core/random"
import type { Spec } from "../spec.gen"
import { moveBoss } from "./boss"
import { moveHero, noteWishes } from "./hero"
import { report } from "./report"
import { above, type Emit, type Event, freshState, type Input, type State } from "./state"
import { burnZones, near } from "./zones"

/** The beaten boss collapses, and then dissolves. */
export const FALL_TICKS = { collapse: 80, gone: 170 }
const DISSOLVE_EVERY = 4
const LONGEST_SECONDS = 900

export const rules: Rules<Spec, State, Input, Event> = {
  idle: {},
  start: freshState,

  step(spec, state, input, emit) {
    const { hero, boss } = state
    for (const figure of [hero, boss]) figure.was = { x: figure.x, z: figure.z }
    noteWishes(hero, input)
    if (state.stage === "fight") state.tally.seconds += TICK
    if (state.hitstop > 0) {
      state.hitstop--
      return
    }
    moveHero(spec, state, input.move, emit)
    if (state.stage === "fight") fight(spec, state, emit)
    else if (state.stage === "fall") fall(spec, state, emit)
    else if (state.stage === "loot") loot(state, input, emit)
  },

  outcome: ({ stage }) => (stage === "won" || stage === "lost" ? stage : "playing"),

  report,
}

function fight(spec: Spec, state: State, emit: Emit): void {
  const { hero, boss } = state
  if (boss.health <= 0) {
    state.stage = "fall"
    state.zones = []
    boss.ticks = 0
    emit({ type: "kill", at: above(boss, spec.boss.height / 2) })
    return
  }
  burnZones(spec, state, emit)
  if (hero.health <= 0) state.stage = "lost"
  else moveBoss(spec, state, emit)
}

function fall(spec: Spec, state: State, emit: Emit): void {
  const { boss, random } = state
  const { radius, height } = spec.boss
  if (++boss.ticks >= FALL_TICKS.gone) {
    state.stage = "loot"
    boss.ticks = 0
    emit({ type: "drop", at: above(boss, 1) })
  } else if (boss.ticks >= FALL_TICKS.collapse && boss.ticks % DISSOLVE_EVERY === 0) {
    emit({ type: "dissolve", at: above(near(random, boss, radius), (chance(random) * height * 2) / 3) })
  }
}

function loot(state: State, input: Input, emit: Emit): void {
  state.boss.ticks++
  if (!input.loot) return
  state.stage = "won"
  emit({ type: "loot", at: above(state.boss, 1) })
}

export const goal = (): Goal => ({ ticks: ticksIn(LONGEST_SECONDS), seeds: 10, wins: 9 })
