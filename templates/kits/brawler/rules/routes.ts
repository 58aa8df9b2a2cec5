/**
 * Where the hero can get to. No route is written down: from each cell that one can stand in, every stride
 * is tried with the rules' own running and jumping.
 */

import { abs, ceil, clamp, floor, max, round, sign } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { columnAt, type LevelMap } from "./map"
import { hasFloor, isBlocked, PIT } from "./physics"
import { HERO, run } from "./running"
import { type Input, type Runner, runnerAt, type Spot } from "./state"
import { along, type Progress, poweredSince, type Terrain, terrainOf } from "./terrain"

/** Steers to `x`. It jumps at once, at the edge, or not at all. */
export interface Stride {
  x: number
  jump: "never" | "now" | "edge" | "ride"
}

export interface Link {
  to: Place
  stride: Stride
  ticks: number
}

/** A cell that one can stand in. One on a platform's way has that platform's id. */
export interface Place extends Spot {
  platform?: string
}

const LONGEST_TICKS = 240
/** Makes a route jump only where that helps. */
const JUMP_COST = 14
const RIDE_COST = 15

/** Plays a stride tick by tick, and returns null once it is over. */
export function pilot({ x, jump }: Stride): (runner: Runner) => Input | null {
  let ticks = 0
  let hasJumped = false
  let hasFlown = false
  return (runner) => {
    hasFlown ||= !runner.grounded
    const gap = x - runner.x
    const hasArrived = jump === "never" && abs(gap) < 0.3
    const isStuck = ticks > 2 && runner.vx === 0
    if (ticks++ > LONGEST_TICKS || (runner.grounded && (hasFlown || hasArrived || isStuck))) return null
    const jumps = !hasJumped && (jump === "now" || (jump === "edge" && hasFlown))
    hasJumped ||= jumps
    return { move: hasFlown || hasJumped ? clamp(gap * 2.5, -1, 1) : sign(gap), jump: jumps, hold: hasJumped }
  }
}

/** Where a stride would end, or null in a pit. `progress.clock` runs along. */
export function rehearse(spec: Spec, terrain: Terrain, progress: Progress, from: Runner, stride: Stride) {
  const { x, y, vx, vy, grounded, riding, coyote, jumpBuffer, jumping, shoved } = from
  const runner = { x, y, vx, vy, grounded, riding, coyote, jumpBuffer, jumping, shoved }
  const steer = pilot(stride)
  const start = progress.clock
  for (let input = steer(runner); input && runner.y > PIT; input = steer(runner)) {
    progress.clock++
    run(spec, terrain, runner, input)
  }
  return runner.grounded ? { runner, ticks: progress.clock - start } : null
}

const keyOf = (x: number, y: number) => floor(x) * 256 + round(y)

/** The places and links of a level, as far as its gates and levers stand. */
export class Routes {
  private readonly places = new Map<number, Place>()
  private readonly links = new Map<Place, Link[]>()
  private readonly rides = new Map<Place, Link[]>()
  private readonly progress: Progress
  private readonly firm: Terrain
  /** With each platform as a ledge all along its way. */
  private readonly terrain: Terrain

  constructor(
    private readonly spec: Spec,
    map: LevelMap,
    { section, used }: Omit<Progress, "clock">,
  ) {
    this.progress = { section, used: { ...used }, clock: 0 }
    this.firm = terrainOf(map, this.progress)
    const { isSolid, bears } = this.firm
    const tracks = new Set<number>()
    for (const platform of map.sections.slice(0, section + 1).flatMap((each) => each.platforms)) {
      const isRunning = poweredSince(map, this.progress, platform.section) !== null
      const steps = isRunning ? max(...platform.thing.travel.map(abs)) : 0
      for (const side of [-1, 0, 1]) {
        let before: Place | undefined
        for (let step = 0; step <= steps; step++) {
          const { x, y } = along(platform, step / max(1, steps))
          if (isBlocked(this.firm, floor(x + side) + 0.5, round(y), HERO)) break
          const place = this.placeAt(x + side, y)
          if (!hasFloor(this.firm, place.x, place.y)) place.platform = platform.id
          tracks.add(keyOf(place.x, place.y - 1))
          if (before) {
            this.ride(before, place)
            this.ride(place, before)
          }
          before = place
        }
      }
    }
    this.terrain = { isSolid, bears: (x, y) => bears(x, y) || tracks.has(keyOf(x, y)), decks: () => [] }
  }

  /** The cell that carries one who stands here, perhaps by the heels alone. */
  placeOf({ x, y }: Spot): Place {
    const carries = (dx: number) => hasFloor(this.terrain, x + dx, round(y))
    return this.placeAt(x + ([0, -HERO.half, HERO.half].find(carries) ?? 0), y)
  }

  linksFrom(place: Place): Link[] {
    let links = this.links.get(place)
    if (!links) {
      links = [...(this.rides.get(place) ?? []), ...this.strides(place)]
      this.links.set(place, links)
    }
    return links
  }

  /** Every place that can be reached, the quickest first, with the way there as far as its first firm ground. */
  *spread(from: Place): Generator<{ place: Place; way: Link[] }> {
    const open = [{ place: from, way: [] as Link[], ticks: 0 }]
    const best = new Map([[from, 0]])
    for (let next = open.pop(); next; next = open.pop()) {
      if (next.ticks > (best.get(next.place) ?? 0)) continue
      yield next
      for (const link of this.linksFrom(next.place)) {
        const ticks = next.ticks + link.ticks
        if (ticks >= (best.get(link.to) ?? Infinity)) continue
        best.set(link.to, ticks)
        const isKnown = next.way.some(({ to }) => !to.platform)
        open.push({ place: link.to, way: isKnown ? next.way : [...next.way, link], ticks })
      }
      open.sort((a, b) => b.ticks - a.ticks)
    }
  }

  private strides(place: Place): Link[] {
    const { speed, jump } = this.spec.hero
    const farthest = ceil(speed * jump.rise_seconds * 2.5) + 1
    const quickest = new Map<Place, Link>()
    for (let dx = -farthest; dx <= farthest; dx++) {
      const isAtEdge = dx !== 0 && !hasFloor(this.terrain, place.x + sign(dx), place.y)
      for (const kind of ["never", "now", "edge"] as const) {
        if (kind !== "now" && !isAtEdge && !(kind === "never" && abs(dx) === 1)) continue
        const stride = { x: place.x + dx, jump: kind }
        const end = rehearse(this.spec, this.terrain, this.progress, runnerAt(place), stride)
        const to = end && this.placeOf(end.runner)
        if (!end || !to || to === place) continue
        if (place.platform && to.platform === place.platform && kind !== "never") continue
        const ticks = end.ticks + (kind === "never" ? 0 : JUMP_COST)
        if (ticks < (quickest.get(to)?.ticks ?? Infinity)) quickest.set(to, { to, stride, ticks })
      }
    }
    return [...quickest.values()]
  }

  private ride(from: Place, to: Place): void {
    const link: Link = { to, stride: { x: to.x, jump: "ride" }, ticks: RIDE_COST }
    this.rides.set(from, [...(this.rides.get(from) ?? []), link])
  }

  private placeAt(x: number, y: number): Place {
    const place = this.places.get(keyOf(x, y)) ?? { x: floor(x) + 0.5, y: round(y) }
    this.places.set(keyOf(x, y), place)
    return place
  }
}

const known = new WeakMap<LevelMap, Map<string, Routes>>()

/** Links take long to find, so all bots share them. */
export function routesOf(spec: Spec, map: LevelMap, progress: Omit<Progress, "clock">): Routes {
  const powered = map.sections.map((_, index) => Number(poweredSince(map, progress, index) !== null))
  const key = `${progress.section} ${powered.join("")}`
  const ofMap = known.get(map) ?? new Map<string, Routes>()
  const routes = ofMap.get(key) ?? new Routes(spec, map, progress)
  known.set(map, ofMap.set(key, routes))
  return routes
}

/** Where something that the map has in mid-air comes down. */
export function groundUnder(map: LevelMap, { x, y }: Spot): Spot {
  const { blocks } = columnAt(map, x)
  let row = floor(y + 0.01)
  while (row > 0 && !blocks[row - 1]) row--
  return { x, y: row > 0 ? row : y }
}

export const isAt = (place: Spot, goal: Spot) => abs(place.x - goal.x) < 1.1 && abs(place.y - goal.y) < 0.5
