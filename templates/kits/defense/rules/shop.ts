import { TICK, TICKS_PER_SECOND } from "../../../runtime/core/clock"
import { min, power, round } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import type { Emit, State } from "./state"
import { owns, refillAll, takeUp } from "./weapons"

export interface Offer {
  name: string
  isWeapon: boolean
  level: number
  levels: number
  /** Null once sold out. */
  price: number | null
}

export function offers(spec: Spec, state: State): Offer[] {
  const upgrades = spec.order.upgrades.map((name) => {
    const { price, price_growth, levels } = spec.upgrades[name]
    const level = state.upgrades[name]
    return {
      name,
      isWeapon: false,
      level,
      levels,
      price: level < levels ? round(price * power(price_growth, level)) : null,
    }
  })
  const weapons = spec.order.weapons
    .filter((name) => spec.weapons[name].price > 0)
    .map((name) => {
      const level = Number(owns(state, name))
      return { name, isWeapon: true, level, levels: 1, price: level ? null : spec.weapons[name].price }
    })
  return [...upgrades, ...weapons]
}

export const canAfford = (state: State, { price }: Offer) => price !== null && price <= state.money

export function buy(spec: Spec, state: State, name: string, emit: Emit): void {
  const offer = offers(spec, state).find((each) => each.name === name)
  if (!offer || !canAfford(state, offer)) {
    emit({ type: "refused" })
    return
  }
  state.money -= offer.price ?? 0
  if (offer.isWeapon) {
    state.stowed[name] = 0
    takeUp(state, name, emit)
  } else state.upgrades[name]++
  refillAll(spec, state)
  emit({ type: "bought" })
}

const repairRate = (spec: Spec, state: State) =>
  spec.order.upgrades.reduce(
    (sum, name) => sum + (spec.upgrades[name].helper?.repair ?? 0) * state.upgrades[name],
    0,
  )

/** Helpers work only while a wave is on; otherwise waiting in the shop would mend everything. */
export function repair(spec: Spec, state: State, emit: Emit): void {
  const { base } = state
  const rate = repairRate(spec, state)
  if (rate === 0 || base.health >= spec.base.health) return
  base.health = min(spec.base.health, base.health + rate * TICK)
  if (state.tick % TICKS_PER_SECOND === 0) emit({ type: "repair" })
}
