/** Walks each level section by section, to name the column where it cannot be finished or traps the player. */

import type { Finding } from "../../../runtime/core/kit"
import { abs, floor } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { type LevelMap, mapOf } from "./map"
import { groundUnder, isAt, type Place, type Routes, routesOf } from "./routes"
import type { Spot } from "./state"

export function audit(spec: Spec): Finding[] {
  return spec.order.levels.map((name, level) => {
    const flaw = flawOf(spec, mapOf(spec, { level }))
    return {
      name: `level ${name} has a way through`,
      passed: !flaw,
      detail: flaw && `in level ${name}, ${flaw}`,
    }
  })
}

interface Goal extends Spot {
  name: string
}

function flawOf(spec: Spec, map: LevelMap): string {
  const used: Record<string, number> = {}
  const cell = ({ x, y }: Spot) => `column ${floor(x) + 1}, row ${map.height - y}`
  let entry = groundUnder(map, map.start)
  for (const [section, { from, to, levers, enemies }] of map.sections.entries()) {
    const isLast = section === map.sections.length - 1
    // Its gate counts as open, but only for a step.
    const progress = { section: isLast ? section : section + 1, used }
    for (;;) {
      const routes = routesOf(spec, map, progress)
      const places = flood([routes.placeOf(entry)], (place) =>
        place.x > to ? [] : routes.linksFrom(place).flatMap((link) => (link.to.x > from - 1 ? link.to : [])),
      )
      const near = (goal: Spot) => [...places].filter((place) => isAt(place, groundUnder(map, goal)))
      const left = levers.filter(({ id }) => used[id] === undefined)
      const lever = left.find((each) => near(each).length > 0)
      const beyond = [...places].filter(({ x }) => x > to)
      const goals: [Goal, Place[]][] = (lever ? [lever] : [...left, ...enemies]).map((each) => [
        each,
        near(each),
      ])
      if (!lever && isLast) goals.push([{ ...map.exit, name: "exit" }, near(map.exit)])
      if (!lever && !isLast) goals.push([{ x: to, y: entry.y, name: "gate" }, beyond])

      for (const [goal, ends] of goals) {
        const aim = `the ${goal.name} in column ${floor(goal.x) + 1}`
        const nearest = [...places].reduce((a, b) => (abs(b.x - goal.x) < abs(a.x - goal.x) ? b : a))
        if (ends.length === 0) return `no jump leads on from ${cell(nearest)} to ${aim}`
        const trap = trapAmong(routes, places, ends, to)
        if (trap) return `a player who gets to ${cell(trap)} has no way from there to ${aim}`
      }
      if (!lever) {
        entry = beyond[0]
        break
      }
      used[lever.id] = 0
      entry = near(lever)[0]
    }
  }
  return ""
}

function flood(starts: Place[], next: (place: Place) => Place[]): Set<Place> {
  const seen = new Set(starts)
  for (const place of seen) for (const each of next(place)) seen.add(each)
  return seen
}

/** A place before the gate from which none of `ends` can be reached. */
function trapAmong(routes: Routes, places: Set<Place>, ends: Place[], gate: number): Place | undefined {
  const before = [...places].filter(({ x }) => x < gate)
  const sources = new Map<Place, Place[]>([...places].map((place) => [place, []]))
  for (const place of before) for (const { to } of routes.linksFrom(place)) sources.get(to)?.push(place)
  const safe = flood(ends, (place) => sources.get(place) ?? [])
  return before.find((place) => !safe.has(place))
}
