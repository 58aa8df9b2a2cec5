import { asAmount, asRecord } from "../../../runtime/core/json"
import type { Saving } from "../../../runtime/core/kit"
import { min } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { phaseDue } from "./boss"
import { freshState, type State } from "./state"

/** Health is saved as a share, so that it fits a rebalanced spec. Both resume from where they started. */
export const saving: Saving<Spec, State> = {
  keep(spec, { hero, boss, tally, random }) {
    if (tally.hits === 0) return undefined
    return {
      hero: hero.health / spec.hero.health,
      boss: boss.health / spec.boss.health,
      random: random.counter,
      ...tally,
    }
  },

  resume(spec, kept) {
    const run = asRecord(kept)
    const state = freshState(spec, 0)
    state.random.counter = asAmount(run.random)
    state.hero.health *= min(1, asAmount(run.hero))
    state.boss.health *= min(1, asAmount(run.boss))
    for (const key of ["seconds", "hits", "wounds", "dashes"] as const) state.tally[key] = asAmount(run[key])
    state.phase = phaseDue(spec, state)
    // No roar, which would heal the hero with every reload.
    state.boss.doing = "follow"
    if (state.boss.health === 0) state.stage = "loot"
    return state
  },
}
