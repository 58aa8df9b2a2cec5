import { homeOf, standing } from "../rules/buildings"
import { isWater, nearest, resourceAt } from "../rules/land"
import { closest, own, type Place, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { wanted } from "./menus"

const SEARCH = 30

/** Where the quest leads next. */
export function goalOf(spec: Spec, state: State): Place | null {
  const { hero } = state
  const { summons, drink, build } = spec.quests[state.quest]
  if (summons)
    return summons.phase === state.phase ? null : (closest(hero, standing(state, summons.at)) ?? null)
  if (drink) return nearest(hero, SEARCH, (x, z) => isWater(spec, state, x, z))
  const items = wanted(spec, state)
  const sources = spec.order.resources.filter((name) => {
    const { yields, tool } = spec.resources[name]
    return (!tool || state.items[tool] > 0) && items.some((item) => own(yields, item))
  })
  if (sources.length > 0)
    return nearest(hero, SEARCH, (x, z) => sources.includes(resourceAt(spec, state, x, z) ?? ""))
  const goesHome = Object.keys(build).some((kind) => spec.buildings[kind].in_base && state.items[kind] > 0)
  return goesHome ? (homeOf(spec, state) ?? null) : null
}
