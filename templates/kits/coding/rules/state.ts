import type { Timeline } from "./history"

export const PAGES = ["map", "brief", "code", "shop", "reference"] as const

export type Page = (typeof PAGES)[number]

/** A line of the console: one of the spec's words, and its `{name}`. */
export interface Line {
  word: string
  name: string
}

export interface Slip extends Line {
  line: number
  column: number
  at: number
  isInNode: boolean
}

export type Played = Omit<Timeline, "mistake"> & { slip: Slip | null }

export interface Simulation {
  node: string
  verdict: "mended" | "wrong" | "loop"
  /** Trust earned, or integrity lost. */
  amount: number
  /** Whether it has brought a hidden anomaly to light. */
  reveals: boolean
  cases: Record<string, { before: Played; after: Played }>
  shown: string
}

export interface State {
  tick: number
  page: Page
  /** The node on the desk. */
  node: string
  integrity: number
  trust: number
  earned: number
  mended: string[]
  upgrades: string[]
  /** These three are by node. */
  drafts: Record<string, string>
  hints: Record<string, number>
  failures: Record<string, number>
  console: { lines: Line[]; slip: Slip | null; cost: number }
  simulation: Simulation | null
  hasWon: boolean
}

export interface Input {
  page?: Page
  open?: string
  draft?: string
  run?: boolean
  hint?: boolean
  /** Puts the script back as it was when the node was first opened. */
  reset?: boolean
  buy?: string
  /** Another case of the simulation. */
  show?: string
  close?: boolean
}

export interface Event {
  type:
    | "opened"
    | "mended"
    | "wrong"
    | "loop"
    | "hint"
    | "moved"
    | "ran"
    | "error"
    | "bought"
    | "refused"
    | "edited"
  subject?: string
}

export type Emit = (event: Event) => void

export const silence = (): State["console"] => ({ lines: [], slip: null, cost: 0 })
