/** Gates, doors, levers, chests, flags, platforms and props. */

import { TICK } from "../../../runtime/core/clock"
import { clamp } from "../../../runtime/core/maths"
import type { Cast } from "../../../runtime/scene/cast"
import { isExitOpen } from "../rules/levels"
import { columnAt, type Fixture, fixturesNear, type LevelMap, mapOf } from "../rules/map"
import type { State } from "../rules/state"
import { deckAt, poweredSince } from "../rules/terrain"
import type { Spec } from "../spec.gen"
import type { Camera } from "./camera"

const DEPTHS = {
  prop: -1.6,
  lever: -0.7,
  chest: -0.8,
  checkpoint: -0.9,
  exit: -0.9,
  gate: 0,
  door: 0,
  platform: 0,
}
const OPENING_SECONDS = 0.5
/** A gate is drawn this far above the map, so that nobody takes it for one that can be jumped. */
const ABOVE_MAP = 5
const MOST = 120

export const fixtureRoles = (spec: Spec) =>
  Object.values(spec.things).map(({ model }): [string, number] => [model, MOST])

export function drawFixtures(
  spec: Spec,
  state: State,
  cast: Cast,
  camera: Camera,
  time: number,
  clock: number,
) {
  const map = mapOf(spec, state)
  const reach = camera.halfWidth + 5
  const secondsSince = (then: number | null | undefined) =>
    then === null || then === undefined ? -1 : Math.max(0, clock - then) * TICK

  for (const fixture of fixturesNear(map, camera.x, reach)) {
    const { model, role } = fixture.thing
    const at = { x: fixture.x, y: fixture.y, z: DEPTHS[role] }
    const idle = { motion: "idle", seconds: time + fixture.x }
    if (role === "gate" || role === "door") {
      const since = role === "door" ? poweredSince(map, state, fixture.section) : state.used[fixture.id]
      const scale = 1 - clamp(secondsSince(since) / OPENING_SECONDS, 0, 1)
      for (const y of scale > 0 ? rowsOf(map, fixture) : [])
        cast.put(model, { ...at, y: y + (1 - scale) / 2, scale, yaw: (1 - scale) * 3 }, idle)
    } else if (role === "exit") {
      cast.put(model, at, isExitOpen(spec, state) ? { motion: "use", seconds: time } : idle)
    } else if (role !== "platform") {
      const share = secondsSince(state.used[fixture.id]) / cast.secondsOf(model, "use")
      cast.put(model, at, share < 0 ? idle : { motion: "use", share: Math.min(share, 0.999) })
    }
  }
  const [first, last] = [-reach, reach].map((side) => columnAt(map, camera.x + side).section)
  for (const platform of map.sections.slice(first, last + 1).flatMap(({ platforms }) => platforms)) {
    const { x, y } = deckAt(map, state, platform, clock)
    const acting = { motion: "idle", seconds: poweredSince(map, state, platform.section) === null ? 0 : time }
    if (Math.abs(x - camera.x) < reach) cast.put(platform.thing.model, { x, y: y - 1, z: 0 }, acting)
  }
}

/** A door fills its cell. A column's first gate fills all of it that is free. */
function rowsOf(map: LevelMap, fixture: Fixture): number[] {
  if (fixture.thing.role === "door") return [fixture.y]
  const { blocks, fixtures } = columnAt(map, fixture.x)
  if (fixtures.find(({ thing }) => thing.role === "gate") !== fixture) return []
  return Array.from({ length: map.height + ABOVE_MAP }, (_, y) => y).filter((y) => blocks[y]?.ledge !== false)
}
