import { asAmount, asNames, asRecord } from "../../../runtime/core/json"
import type { Saving } from "../../../runtime/core/kit"
import { clamp, max } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { muster } from "./enemies"
import { freshState } from "./levels"
import { fixturesNear, mapOf } from "./map"
import { heroAt, type State, type Tally } from "./state"

/** A run is saved at each finished level and each checkpoint. */
export const saving: Saving<Spec, State> = {
  keep(spec, state) {
    const isThrough = state.stage === "leaving" && state.level < spec.order.levels.length - 1
    const finished = spec.order.levels.slice(0, state.level + Number(isThrough))
    const random = state.random.counter
    if (isThrough) return { finished, random, ...tallyOf(state) }
    const { x, y, strength } = state.checkpoint
    const { checkpoints, name: level } = mapOf(spec, state)
    const index = checkpoints.findIndex((flag) => flag.x === x && flag.y === y)
    const checkpoint = { level, index, strength, ...tallyOf(state.checkpoint) }
    return { finished, random, ...state.atStart, ...(index >= 0 && state.lives > 0 && { checkpoint }) }
  },

  resume(spec, kept) {
    const run = asRecord(kept)
    // After the last finished level that the spec still has.
    const finished = asNames(run.finished).map((name) => spec.order.levels.indexOf(name) + 1)
    const level = clamp(max(0, ...finished), 0, spec.order.levels.length - 1)
    const state = freshState(spec, 0, level, tallyOf(run))
    state.random.counter = asAmount(run.random)
    if (run.checkpoint) resumeAt(spec, state, asRecord(run.checkpoint))
    return state
  },
}

const tallyOf = ({ score, kills }: { score?: unknown; kills?: unknown }): Tally => ({
  score: asAmount(score),
  kills: asAmount(kills),
})

/** All that lies before the checkpoint counts as opened. */
function resumeAt(spec: Spec, state: State, kept: Record<string, unknown>): void {
  const map = mapOf(spec, state)
  const flag = map.checkpoints[asAmount(kept.index)]
  if (!flag || kept.level !== map.name) return
  const strength = max(1, asAmount(kept.strength))
  Object.assign(state, tallyOf(kept))
  state.checkpoint = { x: flag.x, y: flag.y, strength, ...tallyOf(kept) }
  state.hero = heroAt(flag, spec.hero.health, strength)
  state.section = flag.section
  for (const { id } of fixturesNear(map, 0, flag.x)) state.used[id] = 0
  muster(spec, state)
}
