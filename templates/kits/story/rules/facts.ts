/** Conditions read facts, and effects change them. */

import { clamp } from "../../../runtime/core/maths"
import type { Choice, Spec } from "../spec.gen"
import type { Facts } from "./state"

type Effects = Pick<Choice, "gain" | "lose" | "change" | "cost">

export function firstFacts({ variables, items, clues }: Spec): Facts {
  return Object.fromEntries([
    ...Object.entries(variables).map(([name, { start }]) => [name, start]),
    ...Object.keys({ ...items, ...clues }).map((name) => [name, 0]),
  ])
}

export const bounded = ({ variables }: Spec, name: string, value: number) =>
  clamp(value, 0, Object.hasOwn(variables, name) ? variables[name].max : 1)

const parsed = new Map<string, string[][][]>()

/** The generator has checked the condition, and put one space between its words. */
export function holds(condition: string | null | undefined, facts: Facts): boolean {
  if (!condition) return true
  const options =
    parsed.get(condition) ??
    condition.split(" or ").map((option) => option.split(" and ").map((term) => term.split(" ")))
  parsed.set(condition, options)
  return options.some((terms) => terms.every((term) => isTrue(term, facts)))
}

function isTrue([name, sign = ">", number = "0"]: string[], facts: Facts): boolean {
  if (name === "not") return facts[sign] === 0
  const gap = facts[name] - Number(number)
  return sign.includes(gap < 0 ? "<" : gap > 0 ? ">" : "=")
}

export const canTake = ({ needs, cost = {} }: Choice, facts: Facts) =>
  holds(needs, facts) && Object.entries(cost).every(([name, amount]) => facts[name] >= amount)

export const changesOf = ({ gain = [], lose = [], change = {}, cost = {} }: Effects): [string, number][] => [
  ...Object.entries(cost).map(([name, amount]): [string, number] => [name, -amount]),
  ...gain.map((name): [string, number] => [name, 1]),
  ...lose.map((name): [string, number] => [name, -1]),
  ...Object.entries(change),
]

/** The facts after these changes. One that `facts` does not hold stays out. */
export function changed(spec: Spec, facts: Facts, changes: [string, number][]): Facts {
  const after = changes.length > 0 ? { ...facts } : facts
  for (const [name, amount] of changes)
    if (Object.hasOwn(after, name)) after[name] = bounded(spec, name, after[name] + amount)
  return after
}
