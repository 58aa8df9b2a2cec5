/** What a kit lets triggers read and do. Its `vocabulary.py` declares the names, and the types follow from it. */

import type { Boostable } from "../boosts"
import type { Expression } from "../expression"
import type { GameEvent, Point } from "../kit"
import type { Random } from "../random"

/** The shape of a kit's generated `Vocabulary`. */
export interface Names {
  value: string
  settable: string
  trait: string
  verbs: object
}

/** Something that `for` can go through and `it` can be. It holds its own boosts, which so go when it goes. */
export interface Thing extends Boostable {
  kind: string
  /** The triggers whose `if` held for it at the last look. */
  held?: string[]
  /** Its own variables. */
  variables?: Record<string, number>
}

export interface Aim {
  who?: string
  within?: Expression
}

/** Finds things by a name: that of a kind, or of several. */
export interface Roster<State, It> {
  is(kind: string, name: string): boolean
  named(state: State, name: string): readonly It[]
  count(state: State, name: string): number
  /** Whether it is still in play. */
  has(state: State, thing: It): boolean
}

/** What an action works with. */
export interface Deed<Spec, State, Event, It = never> {
  spec: Spec
  state: State
  it: It | null
  /** What set the trigger off, unless that was the clock or its `if`. */
  event: GameEvent | null
  emit(event: Event): void
  /** The triggers' own generator. */
  random: Random
  /** What an expression comes to now. */
  evaluate(expression: Expression): number
  /** Calls `act` for each thing that an action means, and with null for the player. */
  each(aim: Aim, act: (thing: It | null) => void): void
  /** Has `verify` report that the trigger broke this rule. */
  breach(fault: string): void
}

/** In `place`, null stands for the player. Amounts are above 0. */
export interface Crowd<Spec, State, Event, It, Trait extends string> {
  /** The things that are in play. */
  all(state: State): readonly It[]
  place(spec: Spec, state: State, thing: It | null): Point
  traits: Record<Trait, (spec: Spec, state: State, thing: It) => number>
  /** Where there is a trait `full_health`, the amount never passes it. */
  heal(deed: Deed<Spec, State, Event, It>, thing: It, amount: number): void
  hurt(deed: Deed<Spec, State, Event, It>, thing: It, amount: number): void
  /** Heals or hurts a player whose health is no value such as `hero.health`. */
  changePlayer?(deed: Deed<Spec, State, Event, It>, by: number): void
  /** One of that kind: beside the deed's `it`, or else where its kind comes from. */
  spawn?(deed: Deed<Spec, State, Event, It>, kind: string): void
  remove?(deed: Deed<Spec, State, Event, It>, thing: It): void
  /** For a kit whose kinds come in families, or whose `all` leaves out the things that never change. */
  roster?: Roster<State, It>
  /** Sets one of the traits that can be set. */
  adjust?(deed: Deed<Spec, State, Event, It>, thing: It, trait: Trait, value: number): void
  /** For `count(box on goal)`. */
  isOn?(state: State, thing: It, name: string): boolean
}

export interface Powers<Spec, State, Event, Own extends Names, It = never> {
  /** `entry` is the name after the dot, for a value such as `items.wood`. The score is without the bonus. */
  values: Record<Own["value"] | "score", (spec: Spec, state: State, entry: string) => number>
  /** Each keeps its value within the kit's bounds. */
  setters: Record<Own["settable"], (deed: Deed<Spec, State, Event, It>, value: number, entry: string) => void>
  /** For a kit that keeps the whole score itself, with no bonus. */
  setScore?(deed: Deed<Spec, State, Event, It>, score: number): void
  verbs: {
    [Verb in keyof Own["verbs"]]: (deed: Deed<Spec, State, Event, It>, given: Own["verbs"][Verb]) => void
  }
  crowd?: Crowd<Spec, State, Event, It, Own["trait"]>
  /** While the kit's world stands still behind a menu, so do the triggers' clocks and boosts. */
  isPaused?(state: State): boolean
  /** A level is won. */
  isSettled?(state: State): boolean
  /** For a kit whose state has `variables` already, and which saves them. */
  setVariable?(deed: Deed<Spec, State, Event, It>, name: string, value: number): void
}
