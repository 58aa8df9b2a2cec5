/** A spec's variables, triggers and round as the page gets them, and what they remember. */

import type { Boost } from "../boosts"
import type { Expression } from "../expression"
import type { GameEvent, Ticked } from "../kit"
import type { Random } from "../random"
import type { Aim, Deed, Names, Powers, Thing } from "./powers"

export type Text = Record<string, string>

export interface Boosting extends Aim {
  by: Expression
  seconds?: Expression
}

export interface Verbs {
  set: Record<string, Expression>
  add: Record<string, Expression>
  say: Text
  end: "won" | "lost"
  ask: { count: number; topic?: string; text?: Record<string, string> }
  boost: Boosting & { stat: string }
  slow: Boosting
  spawn: { kind: string; count: Expression }
  remove: Aim
  heal: Aim & { by: Expression }
  hurt: Aim & { by: Expression }
}

export interface Trigger {
  on?: string
  touch?: [string, string]
  every?: number
  after?: number
  if?: Expression
  for?: string
  once?: boolean
  do: Partial<Verbs>[]
}

export interface Script {
  variables?: Record<string, { start: number; min?: number; max?: number; name?: Text; icon?: string }>
  triggers?: Record<string, Trigger>
  round?: { seconds?: number; target?: number }
  order: Record<string, string[]>
  script: {
    /** The names that texts show in braces. */
    shown: string[]
    /** The round has a time, something reads `seconds`, or an `if` waits for the dice. */
    keepsTime: boolean
    /** From the kit's vocabulary. */
    crowd?: {
      all: string
      player: string | null
      most: number
      slows: string
      stats: string[]
      is_personal: boolean
    }
  }
}

export interface Saying {
  trigger: string
  text: Text
  values: Record<string, number>
  /** Ticks left on screen. */
  left: number
}

export interface Memory {
  /** Of play. Unlike `tick`, it goes on after a reload. */
  ticks: number
  random: Random
  /** The triggers with `after` or `once` that have had their turn. */
  done: string[]
  /** The triggers whose `if` held at the last look. */
  held: string[]
  /** How often each has fired, in their order. */
  fired: number[]
  said: Saying[]
  /** What a trigger did wrong, as invariants. */
  broken: string[]
  /** The game is over but for a question that a trigger on its end has asked. */
  isEnding?: boolean
  /** Where a trigger or the round has ended the game. */
  end: { outcome: "won" | "lost"; by: "trigger" | "time" | "score"; trigger?: string } | null
}

export interface Scripted extends Ticked {
  variables: Record<string, number>
  bonus: number
  boosts: Boost[]
  triggers: Memory
  /** In a game with questions. `due` is there where a page can show them over the game. */
  questions?: { right: number; wrong: number; due?: Due[] }
}

/** A question that a trigger has asked for. */
export interface Due {
  trigger: string
  topic?: string
  /** What is at stake, by language. */
  text?: Record<string, string>
}

export interface Happening extends GameEvent {
  it?: Thing
}

/** Two things have begun to touch. The subjects are their kinds at that moment. */
export interface Touch<It = Thing> extends GameEvent {
  type: "touch"
  subject: string
  otherSubject: string
  it: It
  other: It
  /** How fast they met. */
  impact: number
  /** On the way, in a move over several cells. */
  isEarly?: boolean
  /** It has won the level, so no later trigger hears of it. */
  isSpent?: boolean
}

/** A kit's powers, whichever kit it is. */
export type AnyPowers = Powers<Script, Scripted, Happening, Names & { verbs: Record<string, unknown> }, Thing>

/** One trigger at work. */
export interface Firing extends Deed<Script, Scripted, Happening, Thing> {
  trigger: string
  event: Happening | null
  /** What `it` touches; or under `for`, the thing that the event is about. */
  other: Thing | null
  /** Things acted on in this tick, which are limited. */
  work: number
  roll(sides: number): number
}

const MOST_WORK = 10_000

/** Counts one more thing acted on, and says whether the tick has room for it. */
export function hasRoom(firing: Firing): boolean {
  if (firing.work++ === MOST_WORK) breach(firing, `took a tick past ${MOST_WORK} actions`)
  return firing.work <= MOST_WORK
}

/** `verify` reports it, and the player's game goes on. */
export function breach({ state, trigger }: Firing, fault: string): void {
  const { broken } = state.triggers
  const said = `${trigger ? `the trigger "${trigger}"` : "an expression"} ${fault}`
  if (!broken.includes(said)) broken.push(said)
}
