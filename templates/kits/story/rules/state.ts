import type { GameEvent } from "../../../runtime/core/kit"

/** The number of each variable, item and clue. */
export type Facts = Record<string, number>

export const PAGES = ["story", "journal", "inventory", "map"] as const

export interface State {
  tick: number
  page: (typeof PAGES)[number]
  scene: string
  facts: Facts
  /** The scenes that the player has left behind. */
  seen: string[]
  /** The places visited, the latest last. */
  places: string[]
  /** The signs picked so far in this scene's puzzle. */
  attempt: string[]
  /** By how much the last move changed each fact. */
  news: Facts
  outcome: "playing" | "won" | "lost"
}

export interface Input {
  choose?: string
  pick?: string
  travel?: string
  page?: State["page"]
  press?: "next" | "undo" | "answer" | "finish"
}

export type Event = GameEvent
export type Emit = (event: Event) => void
