/** Everything on the table that changes in play. */

import { html, nothing } from "lit-html"
import { keyed } from "lit-html/directives/keyed.js"
import { edition } from "../../../runtime/shell/changes"
import { icon } from "../../../runtime/shell/icon"
import { element } from "../../../runtime/shell/page"
import { draw, slots } from "../../../runtime/shell/slots"
import type { Shell } from "../../../runtime/shell/view"
import { playable } from "../rules/deck"
import { seatAfter } from "../rules/moves"
import { opponentAt } from "../rules/opponents"
import { type Notice, type State, topOf, YOU } from "../rules/state"
import type { Spec } from "../spec.gen"
import { back, characters, front, labelOf, nameOf } from "./card"
import { keepFocus, revealPlayable, scrollByWheel } from "./reach"

/** What is said differently when it is about you. */
const YOUR_WORDS: Partial<Record<Notice["word"], string>> = { draws: "you_drew", has_won: "you_won" }

export class Table {
  private readonly parts = {
    round: (state: State) => state.round,
    left: (state: State) => state.pile.length,
    held: (state: State) => state.hands[YOU].length,
    opponents: (state: State) => state.hands.slice(1).map((_, index) => this.opponent(state, index + 1)),
    pile: (state: State) => this.pile(state),
    status: (state: State) => this.status(state),
    discards: (state: State) => this.discards(state),
    draw: (state: State) => this.drawButton(state),
    hand: (state: State) => this.hand(state),
    suits: () => this.suits(),
  }
  private readonly slots = slots("toast")
  private shown = ""

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
  ) {
    scrollByWheel()
  }

  reset(): void {
    element("#hand").scrollLeft = 0
  }

  draw(state: State): void {
    const { hands, pile, discards, suit, turn, round, stage, penalty, notice } = state
    this.slots.toast([notice], () => notice && keyed(notice, this.toast(notice)))

    const moment = JSON.stringify([
      edition,
      hands,
      pile.length,
      discards.at(-1),
      suit,
      turn,
      round,
      stage,
      penalty,
      state.direction,
      state.skipped,
    ])
    if (moment === this.shown) return
    this.shown = moment
    const restoreFocus = keepFocus()
    for (const [id, part] of Object.entries(this.parts)) draw(part(state), element(`#${id}`))
    element("#opponents").dataset.direction = String(state.direction)
    element("#hand").style.setProperty("--half", String(Math.max(4, Math.ceil(hands[YOU].length / 2))))
    element("#chooser").hidden = state.stage !== "choose"
    element("#table").inert = state.stage === "choose"
    revealPlayable()
    restoreFocus()
  }

  verdict({ turn }: State): string {
    return turn === YOU ? "" : this.shell.words.get("has_won", { player: this.nameAt(turn) })
  }

  private opponent({ hands, turn, stage, skipped }: State, seat: number) {
    const { words } = this.shell
    const name = this.nameAt(seat)
    const { colors } = opponentAt(this.spec, seat)
    const gradient = `linear-gradient(135deg, ${[...colors, ...colors.slice(-1)].join()})`
    return html`
      <li class=${seat === skipped ? "skipped" : ""} aria-current=${seat === turn && stage !== "over"}>
        <span class="avatar" style="background: ${gradient}" aria-hidden="true">${characters(name)[0]}</span>
        <strong>${name}</strong>
        <span>${seat === skipped ? words.get("misses_turn") : words.get("cards", { count: hands[seat].length })}</span>
      </li>`
  }

  private pile(state: State) {
    const { words } = this.shell
    return html`
      <button class="bare ${state.pile.length ? "" : "empty"}" data-action="pile"
        aria-disabled=${state.turn !== YOU} ?disabled=${state.stage === "over"}>
        ${back(this.spec, words)}<span class="unseen">${words.get("pile")}</span>
      </button>`
  }

  /** What the turn has in store: a penalty, a lost turn, or who comes next. */
  private outlook(state: State) {
    const { words } = this.shell
    const { turn, penalty, skipped, stage, hands } = state
    if (stage === "over") return nothing
    if (turn === YOU && penalty > 0) {
      const word = playable(this.spec, state).length > 0 ? "answer_penalty" : "must_draw"
      return html`<p class="outlook urgent">${words.get(word, { count: penalty })}</p>`
    }
    if (skipped === YOU) return html`<p class="outlook urgent">${words.get("skipped")}</p>`
    const next = seatAfter(state, 1)
    const line = words.get(next === YOU ? "you_are_next" : "up_next", { player: this.nameAt(next) })
    return hands.length > 2 ? html`<p class="outlook">${line}</p>` : nothing
  }

  private status(state: State) {
    const { stage, turn, suit } = state
    const { words } = this.shell
    const word = stage === "over" ? "over" : turn === YOU ? "your_turn" : "thinking"
    const { name, color, icon: symbol } = this.spec.suits[suit]
    const pip = symbol ? icon(symbol) : nothing
    return html`
      <p class="turn ${word}">${words.get(word, { player: this.nameAt(turn) })}</p>
      ${this.outlook(state)}
      <p class="current">
        <span>${words.get("current_suit")}</span>
        <strong><i class="dot ${this.spec.brand.cards}" style="--suit: ${color}">${pip}</i>${words.say(name)}</strong>
      </p>`
  }

  private discards(state: State) {
    const { spec } = this
    const { words } = this.shell
    const top = topOf(state)
    return html`<div role="img" aria-label=${labelOf(spec, words, top)}>${front(spec, words, top)}</div>`
  }

  private drawButton({ stage, turn, penalty }: State) {
    const action = stage === "drawn" ? "pass" : "draw"
    const word = turn === YOU && penalty > 0 ? "draw_penalty" : action
    return html`
      <button class="primary" data-action=${action} aria-disabled=${turn !== YOU} ?disabled=${stage === "over"}>
        ${this.shell.words.get(word, { count: penalty })}
      </button>`
  }

  private hand(state: State) {
    const { spec } = this
    const { words } = this.shell
    const hand = state.hands[YOU]
    const allowed = state.turn === YOU ? playable(spec, state) : []
    return hand.map((card, index) => {
      const fits = allowed.includes(card) && (state.stage !== "drawn" || index === hand.length - 1)
      const label = words.get(fits ? "playable_card" : "unplayable_card", {
        card: labelOf(spec, words, card),
      })
      return html`
        <button class="bare" data-action="play:${card}" ?data-playable=${fits} ?disabled=${state.stage === "over"}>
          ${front(spec, words, card)}<span class="unseen">${label}</span>
        </button>`
    })
  }

  private suits() {
    return this.spec.order.suits.map((suit) => {
      const { name, color, icon: symbol } = this.spec.suits[suit]
      return html`
        <button class=${this.spec.brand.cards} data-action="choose:${suit}" style="--suit: ${color}">
          ${symbol ? icon(symbol) : nothing}${this.shell.words.say(name)}
        </button>`
    })
  }

  private toast({ word, seat, card, count = 0 }: Notice) {
    const { words } = this.shell
    const key = (seat === YOU && YOUR_WORDS[word]) || word
    const values = { player: this.nameAt(seat), card: card ? nameOf(this.spec, words, card) : "", count }
    return html`<p class=${word}>${words.get(key, values)}</p>`
  }

  private nameAt(seat: number): string {
    return seat === YOU ? "" : this.shell.words.say(opponentAt(this.spec, seat).name)
  }
}
