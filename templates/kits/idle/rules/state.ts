import { min } from "../../../runtime/core/maths"
import { type Random, seeded } from "../../../runtime/core/random"
import type { Spec } from "../spec.gen"

export type Menu = "upgrades" | "perks"
export type Batch = 1 | 10 | "max"

export interface State {
  tick: number
  random: Random
  coins: number
  /** In use. */
  weapon: string
  /** These three keep names that a rebuilt spec has dropped, in case they come back. */
  weapons: string[]
  levels: Record<string, number>
  perks: string[]
  /** Trophies whose milestone has been announced. */
  reached: string[]
  totals: { shots: number; taps: number; crits: number; earned: number; seconds: number }
  /** The share of the next automatic shot that is ready. */
  charge: number
  test: { weapon: string; health: number; seconds: number } | null
  menu: Menu | null
  batch: Batch
  welcome: { seconds: number; coins: number } | null
  hasWon: boolean
}

export interface Input {
  tap?: boolean
  /** Opens that menu, or closes it if it is open. */
  menu?: Menu
  batch?: Batch
  buy?: string
  test?: boolean
  collect?: boolean
}

export type Event =
  | { type: "hit" | "crit"; subject: string; damage: number; coins: number }
  | { type: "test_failed"; subject: string; share: number }
  | { type: "shot" | "test" | "unlocked" | "milestone"; subject: string }
  | { type: "tap" | "bought" | "refused" | "menu" | "welcome" }

export type Emit = (event: Event) => void

/** Every amount stops here, far enough from Infinity that adding two is safe. */
const LARGEST = 1e300

export const capped = (amount: number) => min(amount, LARGEST)

export const levelOf = (spec: Spec, { levels }: State, upgrade: string) =>
  Object.hasOwn(levels, upgrade) ? min(levels[upgrade], spec.upgrades[upgrade].levels) : 0

export function earn(state: State, coins: number): void {
  state.coins = capped(state.coins + coins)
  state.totals.earned = capped(state.totals.earned + coins)
}

export function freshState(spec: Spec, seed: number): State {
  const [weapon] = spec.order.weapons
  return {
    ...{
      tick: 0,
      random: seeded(seed),
      coins: 0,
      weapon,
      weapons: [weapon],
      levels: {},
      perks: [],
      reached: [],
    },
    totals: { shots: 0, taps: 0, crits: 0, earned: 0, seconds: 0 },
    ...{ charge: 0, test: null, menu: null, batch: 1, welcome: null, hasWon: false },
  }
}
