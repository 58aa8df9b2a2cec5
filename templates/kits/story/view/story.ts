/** The page of the present scene: its text, what changed, its puzzle and its choices. */

import { html } from "lit-html"
import { icon } from "../../../runtime/shell/icon"
import { canTake, holds } from "../rules/facts"
import { offered } from "../rules/moves"
import type { State } from "../rules/state"
import type { Spec } from "../spec.gen"
import type { Prose } from "./prose"

const FACTS = ["variables", "items", "clues"] as const

export function story(spec: Spec, prose: Prose, state: State) {
  const { words } = prose
  const { facts, seen, attempt } = state
  const { more = [], choices, puzzle, next, ending } = spec.scenes[state.scene]
  const texts = prose.of("scenes", state.scene).map((cell) => [...cell.childNodes])
  const labels = texts.splice(0, Object.keys(choices).length)
  const [first, ...passages] = texts.splice(0, 1 + more.length)
  const again = (!ending && texts[0]) || first

  const named = (table: "signs" | (typeof FACTS)[number], key: string) => {
    const [name, look] = [prose.name(table, key), spec[table][key].icon]
    return name && html`${look && icon(look)}<span>${name}</span>`
  }
  const fact = (key: string) =>
    named(FACTS.find((table) => Object.hasOwn(spec[table], key)) ?? "variables", key)
  const row = (signs: (string | undefined)[]) =>
    html`<ol class="signs">${signs.map((sign) => html`<li>${sign && named("signs", sign)}</li>`)}</ol>`
  const button = (action: string, label: unknown, isOff = false, look = "") =>
    html`<button class=${look} data-action=${action} aria-disabled=${isOff}>${label}</button>`
  const plain = (action: string, isOff = false) => button(action, words.get(action), isOff, "plain")

  const news = Object.entries(state.news)
    .filter(([name]) => fact(name))
    .map(([name, amount]) => {
      const lead = Object.hasOwn(spec.clues, name) && amount > 0 && words.get("noted")
      return html`<li>${lead || (amount > 0 ? `+${amount}` : `−${-amount}`)} ${fact(name)}</li>`
    })

  const ways = offered(spec, state).map(([name, choice]) => {
    const cost = Object.entries(choice.cost ?? {}).map(
      ([paid, amount]) => fact(paid) && html`<small>−${amount} ${fact(paid)}</small>`,
    )
    const label = html`<span>${labels[Object.keys(choices).indexOf(name)]}${cost}</span>`
    const to = choice.to ?? name
    // Dimming the way to a scene that takes something would give away every wrong answer that leads there.
    const isKnown = seen.includes(to) && !spec.scenes[to].lose
    return button(`choose:${name}`, label, !canTake(choice, facts), isKnown ? "known" : "")
  })

  const pieces = puzzle && [
    html`<div aria-live="polite">${row(puzzle.answer.map((_, i) => attempt[i]))}</div>
      <div class="signs">${puzzle.signs.map((sign) => button(`pick:${sign}`, named("signs", sign)))}</div>
      <div class="pair">${plain("undo", attempt.length === 0)}${plain("answer", attempt.length < puzzle.answer.length)}</div>`,
  ]

  return html`${seen.includes(state.scene) ? again : first}
    ${more.map(({ if: condition, signs }, i) =>
      holds(condition, facts) ? [passages[i], signs && row(signs)] : null,
    )}
    <ul class="news">${news}</ul>
    ${ending && html`<h2>${prose.ending(state.scene)}</h2>`}
    <hr>
    <div class="ways">${pieces}${ways}${next && plain("next")}${ending && plain("finish")}</div>`
}
