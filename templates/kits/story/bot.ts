/** No bot can read. The expert walks the shortest way to the best ending; the novice strays, and often guesses. */

import type { Skill } from "../../runtime/core/kit"
import { chance, pick, seeded } from "../../runtime/core/random"
import { FAIL, moves, NEXT, SOLVE } from "./rules/moves"
import { explore, waysTo } from "./rules/search"
import type { Input, State } from "./rules/state"
import type { Spec } from "./spec.gen"

const TICKS_A_MOVE = 20

export function bot(spec: Spec, skill: Skill, seed: number): (state: State) => Input {
  const random = seeded(seed)
  let plan: string[] = []

  function stray(state: State): string[] {
    const open = moves(spec, state)
    // Even a novice sees it coming when a choice gives up.
    const hopeful = open.filter(({ scene }) => !spec.scenes[scene].ending?.lost)
    const all = hopeful.length > 0 ? hopeful : open
    const fresh = all.filter(({ scene }) => !state.seen.includes(scene))
    return [pick(random, fresh.length > 0 && chance(random) < 0.7 ? fresh : all)?.by]
  }

  function move(state: State): Input {
    const { puzzle, ending } = spec.scenes[state.scene]
    if (state.page !== "story") return { page: "story" }
    if (ending) return { press: "finish" }
    if (plan.length === 0) plan = skill === "expert" ? bestWay(spec, state) : stray(state)
    const [by] = plan
    const isPuzzling = puzzle && (by === SOLVE || by === FAIL)
    if (isPuzzling && state.attempt.length < puzzle.answer.length)
      return { pick: by === SOLVE ? puzzle.answer[state.attempt.length] : pick(random, puzzle.signs) }
    plan.shift()
    return isPuzzling ? { press: "answer" } : by === NEXT ? { press: "next" } : { choose: by }
  }

  return (state) => (state.tick % TICKS_A_MOVE === 0 ? move(state) : {})
}

/** By spec and position: every game starts alike, and one search serves them all. */
const known = new WeakMap<Spec, Map<string, string[]>>()

function bestWay(spec: Spec, { scene, facts }: State): string[] {
  const plans = known.get(spec) ?? new Map<string, string[]>()
  const key = JSON.stringify([scene, facts])
  known.set(spec, plans)
  if (!plans.has(key)) {
    const nodes = explore(spec, { scene, facts })
    const worth = (name: string) => {
      const { ending } = spec.scenes[name]
      return ending && !ending.lost ? ending.points : -1
    }
    const best = nodes.reduce((a, b) => (worth(b.scene) > worth(a.scene) ? b : a))
    const ways = waysTo([best])
    const plan = []
    for (let step = ways.get(nodes[0]); step; step = ways.get(step[0])) plan.push(step[1])
    plans.set(key, plan)
  }
  return [...(plans.get(key) ?? [])]
}
