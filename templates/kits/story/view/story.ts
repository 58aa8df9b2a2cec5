/** The page of the present scene: its text, what changed, its puzzle and its choices. */

import { html } from "lit-html"
import { icon } from "../../../runtime/shell/icon"
import { element } from "../../../runtime/shell/page"
import type { Words } from "../../../runtime/shell/words"
import { canPay, holds } from "../rules/facts"
import { offered } from "../rules/moves"
import type { State } from "../rules/state"
import type { Sign, Spec } from "../spec.gen"

export function story(spec: Spec, words: Words, state: State) {
  const { facts, seen, attempt } = state
  const { more, puzzle, next, ending } = spec.scenes[state.scene]
  // The page holds the prose, rendered from Markdown: for each scene its text, `again` and passages.
  const { content } = element(`#prose-${words.language}`) as HTMLTemplateElement
  const prose = content.children[spec.order.scenes.indexOf(state.scene)].cloneNode(true) as Element
  const [first, again, ...passages] = prose.children

  const named = ({ name, icon: look }: { name: Sign["name"] | null; icon: string | null }) =>
    html`${look && icon(look)}<span>${words.say(name)}</span>`
  const fact = (name: string) =>
    [spec.variables, spec.items, spec.clues].find((table) => Object.hasOwn(table, name))?.[name] as Sign
  const row = (signs: (string | undefined)[]) =>
    html`<ol class="signs">${signs.map((sign) => html`<li>${sign && named(spec.signs[sign])}</li>`)}</ol>`
  const button = (action: string, label: unknown, isOff = false, look = "") =>
    html`<button class=${look} data-action=${action} aria-disabled=${isOff}>${label}</button>`
  const plain = (action: string, isOff = false) => button(action, words.get(action), isOff, "plain")

  const news = Object.entries(state.news)
    .filter(([name]) => fact(name).name)
    .map(([name, amount]) => {
      const lead = Object.hasOwn(spec.clues, name) && amount > 0 && words.get("noted")
      return html`<li>${lead || (amount > 0 ? `+${amount}` : `−${-amount}`)} ${named(fact(name))}</li>`
    })

  const choices = offered(spec, state).map(([name, choice]) => {
    const cost = Object.entries(choice.cost).map(
      ([paid, amount]) => fact(paid).name && html`<small>−${amount} ${named(fact(paid))}</small>`,
    )
    const label = html`<span>${words.say(choice.label)}${cost}</span>`
    return button(
      `choose:${name}`,
      label,
      !canPay(choice, facts),
      seen.includes(choice.to ?? name) ? "known" : "",
    )
  })

  const pieces = puzzle && [
    html`<div aria-live="polite">${row(puzzle.answer.map((_, i) => attempt[i]))}</div>
      <div class="signs">${puzzle.signs.map((sign) => button(`pick:${sign}`, named(spec.signs[sign])))}</div>
      <div class="pair">${plain("undo", attempt.length === 0)}${plain("answer", attempt.length < puzzle.answer.length)}</div>`,
  ]

  return html`${again.hasChildNodes() && seen.includes(state.scene) ? again : first}
    ${Object.values(more).map(({ if: condition, signs }, i) =>
      holds(condition, facts) ? [passages[i], signs.length > 0 ? row(signs) : null] : null,
    )}
    <ul class="news">${news}</ul>
    ${ending && html`<h2>${words.say(ending.name)}</h2>`}
    <hr>
    <div class="ways">${pieces}${choices}${next && plain("next")}${ending && plain("finish")}</div>`
}
