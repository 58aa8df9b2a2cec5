/** What is solid at the moment: blocks, closed gates and doors, and where the platforms are. */

import { TICK } from "../../../runtime/core/clock"
import { clamp, length, max } from "../../../runtime/core/maths"
import { columnAt, type Fixture, type LevelMap } from "./map"
import type { Spot, State } from "./state"

export const DECK_WIDTH = 3
/** A platform waits at each end, so that one can step on and off. */
const REST_SECONDS = 1

/** A platform's top, and how far it came in this tick. */
export interface Deck extends Spot {
  id: string
  dx: number
  dy: number
}

export interface Terrain {
  isSolid(column: number, row: number): boolean
  /** Whether one can stand on top of this cell. */
  bears(column: number, row: number): boolean
  decks(x: number): Deck[]
}

export type Progress = Pick<State, "section" | "used" | "clock">

/** The clock since which a section's doors are open and its platforms run, or null while a lever is left. */
export function poweredSince(map: LevelMap, { used }: Pick<State, "used">, section: number): number | null {
  let since = 0
  for (const { id } of map.sections[section].levers) {
    if (used[id] === undefined) return null
    since = max(since, used[id])
  }
  return since
}

/** A platform's top at a share of its way. */
export const along = ({ x, y, thing }: Fixture, share: number): Spot => ({
  x: x + thing.travel[0] * share,
  y: y + 1 + thing.travel[1] * share,
})

export function deckAt(map: LevelMap, progress: Progress, platform: Fixture, clock: number): Spot {
  const since = poweredSince(map, progress, platform.section)
  const { travel, speed } = platform.thing
  const ride = length(travel[0], travel[1]) / speed
  if (since === null || ride === 0) return along(platform, 0)
  const leg = REST_SECONDS + ride
  const seconds = (max(0, clock - since) * TICK) % (2 * leg)
  const share = clamp(((seconds % leg) - REST_SECONDS) / ride, 0, 1)
  return along(platform, seconds < leg ? share : 1 - share)
}

/** It follows `progress` as that changes. Nothing left of `wall` can be entered. */
export function terrainOf(map: LevelMap, progress: Progress, wall = 0): Terrain {
  function isSolid(x: number, y: number): boolean {
    if (x < wall || x >= map.sections[progress.section].to) return true
    const { blocks, doors, section } = map.columns[x]
    if (y < 0 || y >= map.height) return false
    return blocks[y]?.ledge === false || (doors[y] && poweredSince(map, progress, section) === null)
  }
  return {
    isSolid,
    bears: (x, y) => y >= 0 && (isSolid(x, y) || map.columns[x].blocks[y] !== undefined),
    decks: (x) =>
      map.sections[columnAt(map, x).section].platforms.map((platform) => {
        const now = deckAt(map, progress, platform, progress.clock)
        const before = deckAt(map, progress, platform, progress.clock - 1)
        return { id: platform.id, x: now.x, y: now.y, dx: now.x - before.x, dy: now.y - before.y }
      }),
  }
}
