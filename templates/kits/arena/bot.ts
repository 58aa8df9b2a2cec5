/** A player who stands as near the boss as is safe, and dashes through what it cannot outrun. */

import { ticksIn } from "../../runtime/core/clock"
import type { Skill } from "../../runtime/core/kit"
import { max, TAU } from "../../runtime/core/maths"
import { between, chance, seeded } from "../../runtime/core/random"
import { ahead, apart, bearing, confined, heading, measure, type Place } from "./rules/areas"
import { gapTo, HERO_RADIUS, strikeOf } from "./rules/hero"
import type { Input, State, Zone } from "./rules/state"
import { frontOf } from "./rules/zones"
import type { Spec } from "./spec.gen"

/** `reaction` is the seconds before an area is noticed, and `dashes` the share of dashes that it thinks of. */
const SKILLS = {
  expert: { reaction: [0.2, 0.35], dashes: 1, margin: 0.6 },
  novice: { reaction: [0.3, 0.9], dashes: 0.4, margin: 0.4 },
}
const THINK_TICKS = 6
/** It lets the loot lie this long, so that `verify` gets to see that screen. */
const LOOT_TICKS = 30
const DIRECTIONS = 16
const STEPS = [0.7, 1.5, 2.5, 3.5, 5, 7]
/** Against a metre's walk: a metre inside an area, and a metre out of the weapon's reach. */
const COST = { danger: 30, distance: 0.6 }

export function bot(spec: Spec, skill: Skill, seed: number): (state: State) => Input {
  const { reaction, dashes, margin } = SKILLS[skill]
  const random = seeded(seed + 1)
  const notices = new WeakMap<Zone, { after: number; dashes: boolean }>()
  let input: Input = {}

  function noticeOf(zone: Zone) {
    const notice = notices.get(zone) ?? {
      after: ticksIn(between(random, reaction[0], reaction[1])),
      dashes: chance(random) < dashes,
    }
    notices.set(zone, notice)
    return notice
  }

  function think(state: State): Input {
    const { hero } = state
    if (state.stage !== "fight") return { loot: state.stage === "loot" && state.boss.ticks >= LOOT_TICKS }
    const seen = state.zones.filter((zone) => zone.ticks >= noticeOf(zone).after)
    const inside = seen.filter((zone) => measure(zone, hero).depth > -margin / 2)
    const goal = bestPlace(spec, state, seen, margin)
    return {
      move: goal === hero ? undefined : heading(bearing(hero, goal)),
      attack: inside.length === 0 && gapTo(spec, state) <= strikeOf(spec, hero).reach,
      dash: !hero.dashIn && inside.some((zone) => noticeOf(zone).dashes && isImminent(spec, zone, hero)),
    }
  }

  return (state) => {
    if (state.tick % THINK_TICKS === 0) input = think(state)
    return input
  }
}

function isImminent(spec: Spec, zone: Zone, hero: Place): boolean {
  const front = frontOf(spec.attacks[zone.attack], zone, zone.ticks + THINK_TICKS + 2)
  return front > zone.hole && front >= measure(zone, hero).along
}

function bestPlace(spec: Spec, { hero, boss }: State, zones: Zone[], margin: number): Place {
  const body = spec.boss.radius + HERO_RADIUS
  const range = spec.boss.radius + strikeOf(spec, hero).reach * 0.7
  if (zones.length === 0) return apart(hero, boss) > range ? boss : hero

  const costOf = (place: Place) =>
    apart(hero, place) +
    max(0, apart(place, boss) - range) * COST.distance +
    zones.reduce((sum, zone) => sum + max(0, measure(zone, place).depth + margin), 0) * COST.danger
  let best = { place: hero as Place, cost: costOf(hero) }
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    for (const metres of STEPS) {
      const place = confined(ahead(hero, (direction * TAU) / DIRECTIONS, metres), spec.arena.radius)
      if (apart(place, boss) < body - margin) break
      const cost = costOf(place)
      if (cost < best.cost) best = { place, cost }
    }
  }
  return best.place
}
