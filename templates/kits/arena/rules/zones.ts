/** The areas that an attack shows, and the blows that follow. Nothing else hurts the hero. */

import { ticksIn } from "../../../runtime/core/clock"
import { clamp, lerp, sqrt, TAU } from "../../../runtime/core/maths"
import { chance, type Random } from "../../../runtime/core/random"
import type { Attack, Spec } from "../spec.gen"
import { type Area, ahead, areaOf, confined, measure, type Place, RADIANS } from "./areas"
import { hurtHero } from "./hero"
import { above, type Emit, type State } from "./state"

/** A travelling blow is this many metres deep, so that nobody walks through it between two ticks. */
export const WAKE = 1.5
const MIDDLE: Place = { x: 0, z: 0 }

/** How far from its area's start a blow has come, so many ticks after the area first showed. */
export function frontOf({ windup, travel_seconds }: Attack, { hole, reach }: Area, ticks: number): number {
  return lerp(hole, reach, clamp((ticks - ticksIn(windup) + 1) / (ticksIn(travel_seconds) + 1), 0, 1))
}

/** Shows those of the attack's areas whose time has come. */
export function markZones(spec: Spec, state: State, name: string): void {
  const { hero, boss, random } = state
  const attack = spec.attacks[name]
  const { count, gap, target, turn, scatter } = attack
  for (let index = 0; index < count; index++) {
    if (boss.ticks !== index * ticksIn(gap)) continue
    const aim = target === "anywhere" ? near(random, MIDDLE, spec.arena.radius) : { boss, hero }[target]
    const place = confined(near(random, aim, index ? scatter : 0), spec.arena.radius)
    const yaw = boss.yaw + (index - (count - 1) / 2) * turn * RADIANS
    state.zones.push({ ...areaOf(attack, place, yaw), attack: name, ticks: 0, isSpent: false })
  }
}

export function burnZones(spec: Spec, state: State, emit: Emit): void {
  state.zones = state.zones.filter((zone) => {
    const attack = spec.attacks[zone.attack]
    const since = ++zone.ticks - ticksIn(attack.windup)
    if (since < 0) return true
    if (since === 0) emit({ type: "attack", subject: zone.attack, zone, at: above(zone, 0) })
    const { depth, along } = measure(zone, state.hero)
    const isReached =
      along <= frontOf(attack, zone, zone.ticks) && along >= frontOf(attack, zone, zone.ticks - 1) - WAKE
    if (depth >= 0 && isReached && !zone.isSpent) {
      zone.isSpent = true
      hurtHero(spec, state, zone, emit)
    }
    return since < ticksIn(attack.travel_seconds)
  })
}

/** Evenly over a disc. */
export const near = (random: Random, centre: Place, radius: number) =>
  ahead(centre, chance(random) * TAU, sqrt(chance(random)) * radius)
