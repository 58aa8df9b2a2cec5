/** The boss's attacks: the areas that warn of them, and what falls and rises when they land. */

import { Color } from "three"
import { TICKS_PER_SECOND, ticksIn } from "../../../runtime/core/clock"
import { clamp, lerp } from "../../../runtime/core/maths"
import { seeded } from "../../../runtime/core/random"
import type { Cast } from "../../../runtime/scene/cast"
import type { Effects } from "../../../runtime/scene/effects"
import { measure, type Place } from "../rules/areas"
import { above, type State, type Zone } from "../rules/state"
import { frontOf, MOST_SPAWNED, near, WAKE } from "../rules/zones"
import type { Burst, Spec } from "../spec.gen"
import type { Decals } from "./decals"

const FADE_SECONDS = 0.4
const FALL = { seconds: 0.5, metres: 15 }
const RISE_SECONDS = 0.75
/** The most places at which one blast erupts, and how many of them throw particles. */
const SITES = { most: 26, tries: 150, bursts: 7, squareMetres: 1.8 }

interface Site extends Place {
  /** Seconds after the blast at which the blow gets here. */
  after: number
  burst?: Burst | null
}

export const dangerRoles = (spec: Spec) =>
  Object.values(spec.attacks).flatMap(({ falls, rises, count }): [string, number][] => [
    ...(falls ? [[falls, count + MOST_SPAWNED] as [string, number]] : []),
    ...(rises ? [[rises, (count + MOST_SPAWNED) * SITES.most] as [string, number]] : []),
  ])

export class Dangers {
  private blasts: { zone: Zone; sites: Site[]; age: number }[] = []
  private readonly color: Color
  private readonly random = seeded(1)

  constructor(
    private readonly spec: Spec,
    private readonly cast: Cast,
    private readonly decals: Decals,
    private readonly effects: Effects,
  ) {
    this.color = new Color(spec.theme.danger)
  }

  reset(): void {
    this.blasts = []
  }

  blast(zone: Zone, burst: Burst | null | undefined): void {
    const { travel_seconds } = this.spec.attacks[zone.attack]
    const extent = Math.hypot(zone.reach, zone.width / 2)
    const tries = Math.min(SITES.tries, (Math.PI * extent ** 2) / SITES.squareMetres)
    const sites = Array.from({ length: Math.ceil(tries) }, () => near(this.random, zone, extent))
      .filter(
        (site) => measure(zone, site).depth > 0.2 && Math.hypot(site.x, site.z) < this.spec.arena.radius,
      )
      .slice(0, SITES.most)
      .map((site, index) => ({
        ...site,
        after: (travel_seconds * (measure(zone, site).along - zone.hole)) / (zone.reach - zone.hole),
        burst: index < SITES.bursts ? burst : null,
      }))
    this.blasts.push({ zone, sites, age: 0 })
  }

  draw(state: State, alpha: number, seconds: number): void {
    for (const zone of state.zones) if (zone.ticks >= 0) this.warn(zone, zone.ticks + alpha - 1)
    this.blasts = this.blasts.filter((blast) => {
      this.erupt(blast.zone, blast.sites, blast.age)
      blast.age += seconds
      return blast.age < this.spec.attacks[blast.zone.attack].travel_seconds + RISE_SECONDS
    })
  }

  /** The whole area is outlined at once; its filling grows, and reaches the edge as the blow lands. */
  private warn(zone: Zone, ticks: number): void {
    const attack = this.spec.attacks[zone.attack]
    const windup = ticksIn(attack.windup)
    const front = lerp(zone.hole, zone.reach, ticks / windup)
    const from = ticks < windup ? 0 : frontOf(attack, zone, ticks) - WAKE
    this.decals.put(zone, { color: this.color, opacity: 1, outline: 1, front, from })
    const height = (windup - ticks) / TICKS_PER_SECOND / FALL.seconds
    if (attack.falls && height > 0 && height < 1)
      this.cast.put(attack.falls, above(zone, FALL.metres * height * (2 - height)))
  }

  private erupt(zone: Zone, sites: Site[], age: number): void {
    const attack = this.spec.attacks[zone.attack]
    const opacity = 1 - Math.max(0, age - attack.travel_seconds) / FADE_SECONDS
    const front = frontOf(attack, zone, ticksIn(attack.windup + age))
    if (opacity > 0) this.decals.put(zone, { color: WHITE, opacity, front })
    for (const site of sites) {
      const share = (age - site.after) / RISE_SECONDS
      if (share < 0) continue
      this.effects.burst(site.burst, above(site, 0.3))
      site.burst = null
      const scale = clamp(Math.min(0.3 + share * 10, (1 - share) * 3), 0, 1) * (1 + Math.sin(site.x * 40) / 3)
      if (attack.rises && scale) this.cast.put(attack.rises, { ...above(site, 0), yaw: site.z * 40, scale })
    }
  }
}

const WHITE = new Color("#fff")
