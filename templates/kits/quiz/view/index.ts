import { html } from "lit-html"
import { keyed } from "lit-html/directives/keyed.js"
import { TICKS_PER_SECOND } from "../../../runtime/core/clock"
import { isOpen } from "../../../runtime/core/questions/card"
import { practiceName } from "../../../runtime/shell/answers"
import { CardView } from "../../../runtime/shell/card"
import { element } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Shell, View } from "../../../runtime/shell/view"
import { canPlayJoker, HIGHEST_MULTIPLIER, multiplierOf, numberOf, STREAK, timeFor, totalOf } from "../rules"
import { deckOf, type Event, type Input, type State } from "../rules/state"
import type { Spec } from "../spec.gen"

/** The garland shows so many questions at a time. */
const MOST_LAMPS = 20
const SPARKS = 14
const URGENT_SECONDS = 5
/** The share of the windows that is lit behind the title. */
const LIT_AT_FIRST = 0.55

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index))

export function view(spec: Spec, { words }: Shell): View<State, Input, Event> {
  const slot = slots("progress", "points", "streak", "garland", "sparks", "cheer", "seconds", "stars")
  const card = new CardView(deckOf(spec), words)
  const [stage, clock] = [element("#stage"), element("#clock")]
  const outOf = (part: number, whole: number) => `${words.number(part)}/${words.number(whole)}`

  function lamps(state: State) {
    const { answers, right, wrong } = state.questions
    const [number, total] = [numberOf(state), totalOf(state)]
    const from = Math.max(0, Math.min(number - MOST_LAMPS / 2, total - MOST_LAMPS))
    return times(Math.min(total, MOST_LAMPS), (offset) => {
      const index = from + offset
      const answer = answers[index - (right + wrong - answers.length)]
      return html`<i class=${answer ? (answer.isRight ? "lit" : "out") : index === number - 1 ? "now" : ""}></i>`
    })
  }

  function streak(state: State) {
    const multiplier = multiplierOf(state)
    const filled = multiplier === HIGHEST_MULTIPLIER ? STREAK : state.streak % STREAK
    return html`<span class="unseen">${words.get("streak")} ${state.streak}, </span>
      ${keyed(multiplier, html`<b>×${multiplier}</b>`)}${times(STREAK, (at) => html`<i class=${at < filled ? "lit" : ""}></i>`)}`
  }

  function drawStage(state: State, phase?: string): void {
    const { right, card: shown } = state.questions
    const verdict = phase === "won" ? "right" : phase === "lost" ? "wrong" : shown?.verdict
    const isCheering = verdict === "right" && phase === "playing"
    const isStreak = isCheering && state.streak % STREAK === 0
    slot.sparks([phase, verdict, right, state.streak, shown], () => {
      stage.dataset.mood = phase === "title" ? "open" : verdict === "late" ? "wrong" : verdict
      stage.style.setProperty(
        "--lit",
        String(phase === "title" ? LIT_AT_FIRST : right / Math.max(1, totalOf(state))),
      )
      stage.style.setProperty("--heat", String(phase === "title" ? 2 : multiplierOf(state)))
      return verdict === "right"
        ? keyed(
            right,
            times(SPARKS, (at) => html`<i style="--turn:${at / SPARKS}turn"></i>`),
          )
        : null
    })
    slot.cheer([isStreak], () =>
      isStreak ? html`<b>${words.get("in_a_row", { number: state.streak })}</b>` : null,
    )
  }

  function drawClock({ clock: ticks, questions: { card: shown } }: State): void {
    if (ticks === null || !shown) return
    const seconds = Math.ceil(ticks / TICKS_PER_SECOND)
    clock.style.setProperty("--left", (ticks / (timeFor(spec, shown) ?? 1)).toFixed(3))
    clock.classList.toggle("urgent", seconds <= URGENT_SECONDS && isOpen(shown))
    slot.seconds([seconds], () => words.number(seconds))
  }

  /** One for passing, two for half the way from there, and three for no mistake. */
  function starsOf(state: State): number {
    const percentage = (100 * state.questions.right) / Math.max(1, totalOf(state))
    return [spec.pass, (spec.pass + 100) / 2, 100].filter((needed) => percentage >= needed).length
  }

  return {
    input: (_, intent) => card.reply(intent),
    gesture: (input) => card.gesture(input),
    reset() {},
    show() {},

    hud(state) {
      const { phase } = document.body.dataset
      const { score, gain, jokers, questions } = state
      const moment = [state, questions.right, questions.wrong, numberOf(state), totalOf(state)]
      slot.progress(moment, () => outOf(numberOf(state), totalOf(state)))
      slot.garland(moment, () => lamps(state))
      slot.points([score, state.bonus], () => {
        const points = Math.max(0, score + (state.bonus ?? 0))
        return keyed(points, html`<b>${words.number(points)}</b>`)
      })
      slot.streak([state.streak], () => streak(state))
      slot.stars(moment, () => times(3, (at) => html`<i class=${at < starsOf(state) ? "lit" : ""}></i>`))
      drawStage(state, phase)
      drawClock(state)
      card.draw(questions.card, {
        note: questions.card?.verdict === "right" ? `+${words.number(gain)}` : undefined,
        joker: canPlayJoker(state) ? words.get("joker", { number: jokers }) : undefined,
      })
    },

    summary(state) {
      const [{ right }, total] = [state.questions, totalOf(state)]
      const needed = Math.ceil((spec.pass * total) / 100)
      const line = right === total ? "flawless" : right >= needed ? "passed_line" : "missed_line"
      return {
        line: state.isPractice
          ? practiceName(deckOf(spec), words, state.questions)
          : words.get(line, { number: needed }),
        figures: [
          [words.get("answers_right"), outOf(right, total)],
          [words.get("streak"), words.number(state.longest)],
        ],
      }
    },
  }
}
