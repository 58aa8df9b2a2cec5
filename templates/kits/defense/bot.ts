import { ticksIn } from "../../runtime/core/clock"
import type { Skill } from "../../runtime/core/kit"
import { min } from "../../runtime/core/maths"
import { between, chance, pick, type Random, seeded } from "../../runtime/core/random"
import { damageTo } from "./rules/enemies"
import { centreOf } from "./rules/field"
import { canAfford, offers } from "./rules/shop"
import { caughtIn } from "./rules/shots"
import type { Aim, Enemy, Input, State } from "./rules/state"
import { ammoIn, ownedWeapons, upgraded } from "./rules/weapons"
import type { Spec } from "./spec.gen"

const HABITS = {
  // Seconds between moves of the finger; the share of taps that miss; how many threats it cannot tell apart.
  expert: { pace: 0.25, misses: 0, choices: 1, changesWeapon: 1 },
  novice: { pace: 0.5, misses: 0.2, choices: 3, changesWeapon: 0.25 },
}
const MISS_METRES = 3
/** Another weapon must promise this much more to be worth a move of the finger. */
const WORTH_SWITCHING = 1.4

/** Plays with one finger: it rests on a target or taps a button, and moves only so often. */
export function bot(spec: Spec, skill: Skill, seed: number): (state: State) => Input {
  const habits = HABITS[skill]
  const random = seeded(~seed)
  let busyUntil = 0
  let fire: Aim | undefined

  return (state) => {
    if (state.tick < busyUntil) return { fire }
    busyUntil = state.tick + ticksIn(habits.pace)
    fire = undefined
    if (state.stage === "shop") return shop(spec, state, skill, random)

    const threats = threatsIn(spec, state)
    if (threats.length === 0) return { reload: state.weapon.reloading === 0 && isHalfEmpty(spec, state) }
    const target = pick(random, threats.slice(0, habits.choices))
    const weapon = bestWeapon(spec, state, target)
    if (weapon !== state.weapon.name && chance(random) < habits.changesWeapon) return { weapon }

    fire = { ...centreOf(spec, target), target: target.id }
    if (chance(random) < habits.misses) {
      fire = { x: target.x + between(random, -MISS_METRES, MISS_METRES), y: 0, z: target.z, target: null }
    }
    return { fire, tap: true }
  }
}

const isHalfEmpty = (spec: Spec, state: State) => state.weapon.ammo <= upgraded(spec, state).magazine / 2

/** The enemies that the shots in the air will not finish, the soonest to strike first. */
function threatsIn(spec: Spec, state: State): Enemy[] {
  const incoming = (enemy: Enemy) =>
    state.shots
      .filter(({ aim }) => aim.target === enemy.id)
      .reduce((sum, shot) => sum + damageTo(spec, enemy, upgraded(spec, state, shot.weapon).damage), 0)
  const arrival = (enemy: Enemy) => enemy.distance / spec.enemies[enemy.kind].speed
  return state.enemies
    .filter((enemy) => enemy.health > incoming(enemy))
    .sort((a, b) => arrival(a) - arrival(b))
}

function bestWeapon(spec: Spec, state: State, target: Enemy): string {
  const promise = (name: string) => {
    const { damage, rate, magazine, reload, splash } = upgraded(spec, state, name)
    const victims = splash ? caughtIn(spec, state, centreOf(spec, target), splash) : [target]
    const perShot = victims.reduce((sum, enemy) => sum + min(enemy.health, damageTo(spec, enemy, damage)), 0)
    const inHand = name === state.weapon.name
    const wait = ammoIn(state, name) > 0 ? 0 : (inHand && state.weapon.reloading) || reload
    return ((perShot * magazine) / (magazine / rate + reload + wait)) * (inHand ? WORTH_SWITCHING : 1)
  }
  return ownedWeapons(spec, state).reduce((best, name) => (promise(name) > promise(best) ? name : best))
}

/** The expert takes weapons first and then the cheapest; the novice takes whatever it can pay for. */
function shop(spec: Spec, state: State, skill: Skill, random: Random): Input {
  const affordable = offers(spec, state).filter((offer) => canAfford(state, offer))
  if (affordable.length === 0) return { next: true }
  affordable.sort((a, b) => Number(b.isWeapon) - Number(a.isWeapon) || (a.price ?? 0) - (b.price ?? 0))
  return { buy: (skill === "expert" ? affordable[0] : pick(random, affordable)).name }
}
