import { homeOf, standing } from "../rules/buildings"
import { FOUL, hindrance } from "../rules/chores"
import { postOf } from "../rules/guards"
import { findResource, isWater, nearest } from "../rules/land"
import { isOpen, tasksOf } from "../rules/quests"
import { closest, own, type Place, phaseOf, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { wanted } from "./menus"

const SEARCH = 30

/** Where the quest leads next. It never leads to foul water, or to what cannot be gathered now. */
export function goalOf(spec: Spec, state: State): Place | null {
  const { hero } = state
  const { summons, drink, build } = spec.quests[state.quest]
  if (summons)
    return summons.phase === state.phase ? null : (closest(hero, standing(state, summons.at)) ?? null)
  if (drink && phaseOf(spec, state).toxicity < FOUL)
    return nearest(hero, SEARCH, (x, z) => isWater(spec, state, x, z))
  const items = wanted(spec, state)
  const sources = spec.order.resources.flatMap((name) => {
    const { yields, landmark } = spec.resources[name]
    const isSource = items.some((item) => own(yields, item)) && (landmark || !hindrance(spec, state, name))
    return (isSource && findResource(spec, state, name, SEARCH)) || []
  })
  const posts = tasksOf(spec, state).flatMap(
    (task) => (task.verb === "defeat" && isOpen(task) && postOf(spec, state, task.subject)) || [],
  )
  const goesHome = Object.keys(build).some((kind) => spec.buildings[kind].in_base && state.items[kind] > 0)
  return closest(hero, [...sources, ...posts]) ?? (goesHome ? (homeOf(spec, state) ?? null) : null)
}
