/** What the platform is told of a game: each answer, and at its end a mark. */

import type { Goal, Outcome, Report } from "../../runtime/core/kit"
import type { Platform } from "./platform"

type Record = Pick<Platform, "get" | "set" | "number">

const LONGEST = 255

export interface Ending extends Pick<Report, "score" | "grade" | "where"> {
  outcome: Outcome
  ticks: number
  goal: Goal
  target?: number | null
}

export interface Interaction {
  question: string
  type: "choice" | "true-false" | "fill-in"
  given: string
  answer: string
  isRight: boolean
  /** What sets an answer apart from those that earn a mark. */
  labels: string[]
}

/** One line, not cut in the middle of a character. */
const clipped = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .slice(0, LONGEST)
    .replace(/[\ud800-\udbff]$/, "")

/** A pupil who only looks at a lesson again changes nothing. */
export const isCounted = (record: Record) =>
  record.get("core.credit") !== "no-credit" && !["browse", "review"].includes(record.get("core.lesson_mode"))

/** From 0 to 100: of the round's target, or of the answers, or of the time to last, or else all for a win. */
export function markOf({ score, grade, outcome, ticks, goal, target }: Ending): number {
  const share = target
    ? score / target
    : (grade ?? (goal.isToLast ? ticks / goal.ticks : Number(outcome === "won")))
  return Math.min(100, Math.floor(share * 100 + 1e-9))
}

/** The best game stands, so that playing once more can cost nothing. */
export function reportEnd(record: Record, ending: Ending): void {
  const { outcome, goal, ticks, score, where } = ending
  const [mark, best] = [markOf(ending), record.number("core.score.raw")]
  const needed = record.number("student_data.mastery_score")
  const isPassed = needed
    ? mark >= needed
    : outcome === "won" || Boolean(goal.isToLast && ticks >= goal.ticks)
  if (best === undefined || mark >= best) {
    record.set("core.score.min", 0)
    record.set("core.score.max", 100)
    record.set("core.score.raw", mark)
    record.set("core.lesson_location", clipped(`${Math.round(score)} points, ${where}`))
  }
  if (record.get("core.lesson_status") !== "passed")
    record.set("core.lesson_status", isPassed ? "passed" : "failed")
}

export function reportAnswer(record: Record, index: number, interaction: Interaction): void {
  const { question, type, given, answer, isRight, labels } = interaction
  // An id is ASCII without spaces, and all that a teacher sees of the question.
  const words =
    [...labels, question]
      .join(" ")
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .replace(/ß/g, "ss")
      .match(/[A-Za-z0-9]+/g) ?? []
  const fields = {
    id: clipped([index + 1, ...words].join("_")),
    type,
    time: new Date().toTimeString().slice(0, 8),
    "correct_responses.0.pattern": clipped(answer),
    student_response: clipped(given),
    result: isRight ? "correct" : "wrong",
  }
  for (const [key, value] of Object.entries(fields))
    if (value) record.set(`interactions.${index}.${key}`, value)
}
