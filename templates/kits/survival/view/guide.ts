import { homeOf, standing } from "../rules/buildings"
import { FOUL, hindrance } from "../rules/chores"
import { postOf } from "../rules/guards"
import { findResource, isWater, nearest } from "../rules/land"
import { isOpen, tasksOf, wanted } from "../rules/quests"
import { closest, own, type Place, phaseOf, type State } from "../rules/state"
import type { Spec } from "../spec.gen"

const SEARCH = 30

/** Where the quest leads next, landmarks first. It never leads to foul water, or to what cannot be gathered now. */
export function goalOf(spec: Spec, state: State): Place | null {
  const { hero } = state
  const { summons, drink, build } = spec.quests[state.quest]
  if (summons)
    return summons.phase === state.phase ? null : (closest(hero, standing(state, summons.at)) ?? null)
  if (drink && phaseOf(spec, state).toxicity < FOUL)
    return nearest(hero, SEARCH, (x, z) => isWater(spec, state, x, z))
  const items = wanted(spec, state)
  const sources = spec.order.resources.filter((name) =>
    items.some((item) => own(spec.resources[name].yields, item)),
  )
  const placesOf = (names: string[]) => names.flatMap((name) => findResource(spec, state, name, SEARCH) ?? [])
  const landmarks = placesOf(sources.filter((name) => spec.resources[name].landmark))
  const posts = tasksOf(spec, state).flatMap(
    (task) => (task.verb === "defeat" && isOpen(task) && postOf(spec, state, task.subject)) || [],
  )
  const goesHome = Object.keys(build).some((kind) => spec.buildings[kind].in_base && state.items[kind] > 0)
  return (
    closest(hero, [...landmarks, ...posts]) ??
    closest(hero, placesOf(sources.filter((name) => !hindrance(spec, state, name)))) ??
    (goesHome ? (homeOf(spec, state) ?? null) : null)
  )
}
