/** A spec's questions, and the choices that each is dealt. */

import { floor } from "../maths"
import { chance, type Random, seeded, seededBy, shuffled } from "../random"
import type { GameSpec } from "../spec.gen"
import { inDecimals } from "./numbers"
import { folded } from "./spelling"

export type Question = NonNullable<GameSpec["questions"]>[string]
/** A text in each language, or true or false. */
export type Choice = Question["answer"]

const DRAWN_WRONG = 3

export const first = (text?: Record<string, string> | null) => Object.values(text ?? {})[0]

/** Topics that differ only in capitals or spaces are one. */
const topicKey = (topic = "") => topic.trim().replace(/\s+/g, " ").toUpperCase()

export const topicOf = ({ topic }: Question) => topicKey(first(topic))

const meaningOf = (text: string) => inDecimals(folded(text))

/** Stands for a name in a save, of which a learning platform keeps only 4 KB. */
export const idOf = (name: string) => seededBy(name).counter.toString(36)

export class Deck {
  readonly questions: Record<string, Question>
  readonly names: string[]
  private ids?: Map<string, string>
  private kin?: Map<string, Question[]>

  /** With `typed`, so is every question that has no wrong answers of its own. */
  constructor(private readonly spec: Pick<GameSpec, "questions"> & { typed?: boolean }) {
    this.questions = spec.questions ?? {}
    this.names = Object.keys(this.questions)
  }

  /** The names of those with this topic, or of all. */
  about(topic?: string | null): string[] {
    const key = topicKey(topic ?? "")
    return key ? this.names.filter((name) => topicOf(this.questions[name]) === key) : this.names
  }

  /** The names of those ids that the spec still has. */
  named(ids: unknown[]): string[] {
    this.ids ??= new Map(this.names.map((name) => [idOf(name), name]))
    return ids.flatMap((id) => this.ids?.get(String(id)) ?? [])
  }

  /** In every language, and in each spelling that counts. */
  accepted({ answer, also = [] }: Question): string[] {
    return typeof answer === "boolean" ? [] : [answer, ...also].flatMap((text) => Object.values(text))
  }

  /** The same for the same seed, and none for a question that is typed. */
  choices(name: string, seed: number): Choice[] {
    const question = this.questions[name]
    const { answer, wrong, typed } = question
    if (typeof answer === "boolean") return [true, false]
    if (typed || (this.spec.typed && !wrong)) return []
    const random = seeded(seed ^ seededBy(name).counter)
    return shuffled(random, [answer, ...(wrong ?? this.borrowed(question, random))])
  }

  /** Other questions' answers, the most alike first: a number among words would give itself away. */
  private borrowed(question: Question, random: Random): Choice[] {
    const seen = new Set(this.accepted(question).map(meaningOf))
    const found: Choice[] = []
    for (const family of familiesOf(question)) {
      for (const other of inAnyOrder(random, this.families.get(family) ?? [])) {
        const spellings = Object.values(other.answer).map(meaningOf)
        if (spellings.some((each) => seen.has(each))) continue
        for (const each of spellings) seen.add(each)
        if (found.push(other.answer) === DRAWN_WRONG) return found
      }
    }
    return found
  }

  private get families(): Map<string, Question[]> {
    if (this.kin) return this.kin
    this.kin = new Map()
    for (const question of Object.values(this.questions)) {
      for (const family of familiesOf(question)) {
        const members = this.kin.get(family) ?? []
        members.push(question)
        this.kin.set(family, members)
      }
    }
    return this.kin
  }
}

function familiesOf({ answer, wrong, topic }: Question): string[] {
  if (typeof answer === "boolean") return []
  const kind = `${/^\P{L}*\d/u.test(first(answer))}`
  return [`${kind} ${!wrong} ${topicKey(first(topic))}`, `${kind} ${!wrong}`, kind, ""]
}

/** A shuffle that costs only as much as is taken from it. */
export function* inAnyOrder<T>(random: Random, items: readonly T[]): Generator<T> {
  const left = [...items]
  for (let count = left.length; count > 0; count--) {
    const at = floor(chance(random) * count)
    yield left[at]
    left[at] = left[count - 1]
  }
}

export function drawn<T>(random: Random, items: readonly T[], count: number): T[] {
  const found: T[] = []
  for (const item of count > 0 ? inAnyOrder(random, items) : []) if (found.push(item) === count) break
  return found
}
