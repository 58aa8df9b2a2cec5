import { TICK } from "../../../runtime/core/clock"
import type { Point } from "../../../runtime/core/kit"
import { abs, clamp, length, lerp, max, min } from "../../../runtime/core/maths"
import type { Spec, Weapon } from "../spec.gen"
import { hurt } from "./enemies"
import { centreOf, muzzleOf, radiusOf } from "./field"
import { type Emit, type Enemy, pointOf, type Shot, type State } from "./state"
import { upgraded } from "./weapons"

/** A lob's height, against its range. */
const ARC = 0.16
const MIN_LOB_SECONDS = 0.3

export const distance = (a: Point, b: Point) => length(a.x - b.x, a.y - b.y, a.z - b.z)

export function moveShots(spec: Spec, state: State, emit: Emit): void {
  state.shots = state.shots.filter((shot) => {
    const weapon = spec.weapons[shot.weapon]
    const target = state.enemies.find(({ id }) => id === shot.aim.target)
    if (target && !shot.pierced.includes(target.id)) Object.assign(shot.aim, centreOf(spec, target))
    else if (shot.aim.target !== null && !weapon.splash) flyOn(spec, shot)
    shot.was = pointOf(shot)
    const isSpent = weapon.splash
      ? lob(spec, state, shot, weapon, emit)
      : fly(spec, state, shot, weapon, emit)
    if (isSpent) emit({ type: "impact", subject: shot.weapon, at: pointOf(shot) })
    return !isSpent
  })
}

/** With its target gone, a shot keeps its line, down to the ground or out of the field. */
function flyOn(spec: Spec, shot: Shot): void {
  const from = muzzleOf(spec)
  const { aim } = shot
  const toGround = aim.y < from.y ? from.y / (from.y - aim.y) : Number.POSITIVE_INFINITY
  const toEdge = spec.field.depth / max(1, distance(from, aim))
  shot.aim = { ...between(from, aim, max(1, min(toGround, toEdge))), target: null }
}

/** Hits whatever lies on this tick's stretch, nearest first, so that nothing is too fast to hit. */
function fly(spec: Spec, state: State, shot: Shot, weapon: Weapon, emit: Emit): boolean {
  const stretch = weapon.speed * TICK
  const left = distance(shot, shot.aim)
  Object.assign(shot, between(shot, shot.aim, left > stretch ? stretch / left : 1))
  const isNear = (enemy: Enemy) => abs(enemy.z - shot.z) < stretch + 2 * radiusOf(spec, enemy)
  const struck = state.enemies.filter(
    (enemy) => isNear(enemy) && !shot.pierced.includes(enemy.id) && crosses(spec, shot, enemy),
  )
  for (const enemy of struck.sort((a, b) => distance(shot.was, a) - distance(shot.was, b))) {
    shot.pierced.push(enemy.id)
    hurt(spec, state, enemy, upgraded(spec, state, shot.weapon), emit)
    if (shot.pierced.length > weapon.pierce) return true
  }
  return left <= stretch && shot.aim.target === null
}

function crosses(spec: Spec, shot: Shot, enemy: Enemy): boolean {
  const { was } = shot
  const centre = centreOf(spec, enemy)
  const [dx, dy, dz] = [shot.x - was.x, shot.y - was.y, shot.z - was.z]
  const along = (centre.x - was.x) * dx + (centre.y - was.y) * dy + (centre.z - was.z) * dz
  const nearest = between(was, shot, clamp(along / (dx * dx + dy * dy + dz * dz || 1), 0, 1))
  return distance(nearest, centre) <= radiusOf(spec, enemy)
}

function lob(spec: Spec, state: State, shot: Shot, weapon: Weapon, emit: Emit): boolean {
  const from = muzzleOf(spec)
  const range = distance(from, shot.aim)
  shot.flown = min(1, shot.flown + TICK / max(MIN_LOB_SECONDS, range / weapon.speed))
  Object.assign(shot, between(from, shot.aim, shot.flown))
  shot.y += 4 * ARC * range * shot.flown * (1 - shot.flown)
  if (shot.flown < 1) return false
  const blow = upgraded(spec, state, shot.weapon)
  for (const enemy of caughtIn(spec, state, shot, weapon.splash)) hurt(spec, state, enemy, blow, emit)
  return true
}

export const caughtIn = (spec: Spec, state: State, at: Point, radius: number) =>
  state.enemies.filter((enemy) => distance(at, centreOf(spec, enemy)) <= radius + radiusOf(spec, enemy) / 2)

const between = (from: Point, to: Point, share: number): Point => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  z: lerp(from.z, to.z, share),
})
