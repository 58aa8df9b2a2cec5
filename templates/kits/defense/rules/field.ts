/** The ground between the horizon and the base, and the ways across it. */

import type { Point } from "../../../runtime/core/kit"
import { abs, cos, lerp, min, sin } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import type { Enemy } from "./state"

/** How close to the hero the base lets enemies come. */
export const REACH = 3.5
const BODY_HEIGHT = 1.5
const BODY_RADIUS = 0.62
/** Attackers fan out between these angles, which keeps them from hiding behind the hero. */
const FAN = { inner: 0.2, outer: 0.9 }
const ZIGZAG = { metres: 2, pace: 1.5 }
const HOP = { metres: 0.9, pace: 5.5 }
/** Over these last metres an enemy straightens out, and a flyer dives to a share of its height. */
const APPROACH = { metres: 5, height: 0.4 }

export const widthOf = (spec: Spec) => spec.field.width ?? (spec.orientation === "portrait" ? 14 : 32)

export const marchOf = (spec: Spec) => spec.field.depth - REACH

export const radiusOf = (spec: Spec, enemy: Enemy) => BODY_RADIUS * spec.enemies[enemy.kind].scale

export const heightOf = (spec: Spec, enemy: Enemy) => BODY_HEIGHT * spec.enemies[enemy.kind].scale

export const centreOf = (spec: Spec, enemy: Enemy): Point => ({
  x: enemy.x,
  y: enemy.y + heightOf(spec, enemy) / 2,
  z: enemy.z,
})

export const muzzleOf = ({ hero }: Spec): Point => ({ x: 0, y: hero.stands_at + hero.hand[1], z: 0 })

/** Puts an enemy where its lane, distance and stride say it is. */
export function place(spec: Spec, enemy: Enemy): void {
  const { path, height } = spec.enemies[enemy.kind]
  const angle = (enemy.lane < 0 ? -1 : 1) * lerp(FAN.inner, FAN.outer, abs(enemy.lane))
  const stop = REACH + radiusOf(spec, enemy) * 0.6
  const ahead = enemy.distance / marchOf(spec)
  const free = min(1, enemy.distance / APPROACH.metres)
  enemy.x = lerp(sin(angle) * stop, (enemy.lane * widthOf(spec)) / 2, ahead)
  enemy.z = lerp(-cos(angle) * stop, -spec.field.depth, ahead)
  enemy.y = height * lerp(APPROACH.height, 1, free)
  if (path === "zigzag") enemy.x += sin(enemy.stride * ZIGZAG.pace) * ZIGZAG.metres * free
  if (path === "hop") enemy.y += abs(sin(enemy.stride * HOP.pace)) * HOP.metres * min(1, enemy.distance)
}
