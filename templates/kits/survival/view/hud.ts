/** The needs, the quest, the captions and the buttons. */

import { html } from "lit-html"
import { TICK, ticksIn } from "../../../runtime/core/clock"
import { icon } from "../../../runtime/shell/icon"
import { meter } from "../../../runtime/shell/meter"
import { element, elements } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Words } from "../../../runtime/shell/words"
import { carriedBase } from "../rules/buildings"
import { type Chore, FOUL, packingOf } from "../rules/chores"
import { nextPhase, ticksLeft } from "../rules/cycle"
import { best, canCraft, hotbarOf, isCorrupted } from "../rules/inventory"
import { sideTasksOf } from "../rules/meanwhile"
import { isOpen, type Task, tasksOf, wanted } from "../rules/quests"
import {
  apart,
  type Event,
  FULL,
  type Menu,
  type Place,
  phaseOf,
  type State,
  type Structure,
  VITALS,
} from "../rules/state"
import type { Spec } from "../spec.gen"
import { Dial } from "./dial"
import { bedOf } from "./guide"
import { sheet } from "./menus"
import { perilOf } from "./peril"

const CAPTION_TICKS = ticksIn(3)
/** The way to a goal is told in steps of this many metres, once it is off screen. */
const STRIDE = 10

export class Hud {
  private readonly slots = slots(
    "vitals",
    "peril",
    "quest",
    "tasks",
    "way",
    "side",
    "pack",
    "boss",
    "banner",
    "dial",
    "hotbar",
    "chore",
    "weapon",
    "sheet",
  )
  private readonly play = element("#play")
  private readonly quests = elements("[data-quest]")
  private readonly dial: Dial
  private menu: Menu | null = null
  private news = { text: "", until: 0 }

  constructor(
    private readonly spec: Spec,
    private readonly words: Words,
  ) {
    this.dial = new Dial(spec, words)
  }

  reset(): void {
    this.news.until = 0
  }

  show({ tick }: State, event: Event): void {
    const { spec, words } = this
    const { type } = event
    if (!Object.hasOwn(spec.text, `news_${type}`)) return
    const table = type === "quest" ? spec.quests : type === "side_quest" ? spec.side_quests : spec.items
    const name = "subject" in event ? words.say(table[event.subject].name) : ""
    this.news = { text: words.get(`news_${type}`, { name }), until: tick + CAPTION_TICKS }
  }

  draw(state: State, chore: Chore | null, goal: Place | null): void {
    const { spec, words, slots, dial } = this
    const { hero, menu, placing, quest } = state
    const pack = `${Object.values(state.items)}${state.corrupted}${state.phase}`
    const vitals = VITALS.map((vital) => Math.ceil(hero[vital]))
    const tasks = tasksOf(spec, state)
    const boss = state.creatures.find(({ kind }) => spec.creatures[kind].boss)
    const [caption, kind] = this.caption(state)
    const sideTasks = sideTasksOf(spec, state)
    const idle = [words.get(hero.isAsleep ? "wake" : "act"), ""]
    const [verb, detail] = chore && !hero.isAsleep ? this.label(state, chore) : idle
    const isReady = hero.isAsleep || (chore && !chore.objection)
    const packing = hero.isAsleep ? null : packingOf(state)

    slots.vitals(vitals, () =>
      VITALS.map((vital, i) => meter(vitals[i] / FULL, words.get(vital), String(vitals[i]))),
    )
    const peril = perilOf(spec, state, words)
    slots.peril(
      [peril, pack],
      () => peril && html`<p class=${carriedBase(spec, state) ? "calm" : ""}>${peril}</p>`,
    )
    slots.quest([quest], () => {
      for (const [index, each] of this.quests.entries()) each.hidden = spec.order.quests[index] !== quest
      return words.say(spec.quests[quest].name)
    })
    slots.tasks([pack, quest, state.side?.name, ...tasks.map(({ done }) => done)], () => {
      const canMake = wanted(spec, state, [...tasks, ...sideTasks]).some((item) =>
        canCraft(spec, state, item),
      )
      this.play.toggleAttribute("data-can-craft", canMake)
      return tasks.map((task) => this.task(task))
    })
    slots.side([pack, quest, state.side?.name, state.tick >> 6], () => {
      const bed = bedOf(spec, state)
      const name = state.side && words.say(spec.side_quests[state.side.name].name)
      const advice = name
        ? words.get(bed ? "sleep_or" : "meanwhile", { name })
        : bed && words.get("go_to_bed")
      return advice && html`<p>${advice} ${sideTasks.map((task) => this.task(task))}</p>`
    })
    slots.pack([packing?.at.kind], () => {
      const [verb, detail] = packing ? this.label(state, packing) : []
      return (
        packing &&
        html`<button data-action="pack" data-press>${verb}<small>${detail}</small><kbd>X</kbd></button>`
      )
    })
    this.play.toggleAttribute("data-asleep", hero.isAsleep)
    const metres = goal ? Math.round(apart(hero, goal) / STRIDE) * STRIDE : 0
    slots.way([quest, state.phase, metres], () => {
      const { during } = spec.quests[quest]
      const isEarly = during && during !== state.phase
      return html`${metres > STRIDE ? `${metres} m` : ""}
        <span class="short">${isEarly ? words.get("only_during", { name: words.say(spec.phases[during].name) }) : ""}</span>`
    })
    slots.boss([boss?.health], () => {
      const creature = boss && spec.creatures[boss.kind]
      return creature && meter(boss.health / creature.health, words.say(creature.name))
    })
    slots.banner([caption], () => caption && html`<h2 class="outlined ${kind}">${caption}</h2>`)
    slots.dial([state.phase, state.day, dial.hour(state), dial.shelter(state)], () => dial.face(state))
    slots.hotbar([pack, placing], () =>
      hotbarOf(spec, state).map((item, slot) => this.slot(state, item, slot)),
    )
    slots.chore(
      [verb, detail, isReady],
      () => html`<b class=${isReady ? "ready" : ""}>${verb}</b><small>${detail}</small>`,
    )
    slots.weapon([pack], () => {
      const { item } = best(spec, state, "damage")
      return icon((item ? spec.items[item] : spec.hero).icon)
    })
    slots.sheet([menu, pack, quest], () => {
      this.play.inert = menu !== null
      return menu && sheet(spec, state, words, menu)
    })
    // Once, so that no card moves under a finger.
    if (menu && menu !== this.menu)
      (elements(".cards .wanted").at(-1) ?? element(".cards > *")).scrollIntoView({ block: "nearest" })
    this.menu = menu
  }

  private task(task: Task) {
    const { spec, words } = this
    const { verb, subject, done, count } = task
    if (verb === "drink") return null
    const what = verb === "defeat" ? words.say(spec.creatures[subject].name) : icon(spec.items[subject].icon)
    return html`<span class=${isOpen(task) ? "" : "done"}>${what} ${Math.min(done, count)}/${count}</span>`
  }

  private slot(state: State, name: string, slot: number) {
    const item = this.spec.items[name]
    return html`
      <button data-action="use:${name}" data-press aria-label=${this.words.say(item.name)}
        aria-pressed=${state.placing === name} class=${isCorrupted(state, name) ? "corrupted" : ""}>
        ${icon(item.icon)}<b class="outlined">${state.items[name]}</b><kbd>${slot + 1}</kbd>
      </button>`
  }

  private caption(state: State): [text: string, kind?: string] {
    const { spec, words, news } = this
    const left = Math.ceil(ticksLeft(spec, state) * TICK)
    const warning = left <= spec.map.warning && words.say(spec.phases[nextPhase(spec, state.phase)].warning)
    if (state.hero.isAsleep) return [words.get("asleep")]
    if (state.tick < news.until) return [news.text]
    if (warning) return [`${warning} ${left}`, "warning"]
    return [state.clock < CAPTION_TICKS ? words.say(phaseOf(spec, state).name) : ""]
  }

  /** What the context button would do, and to what or why not. */
  private label(state: State, chore: Chore): [string, string] {
    const { spec, words } = this
    const nameOf = (item: string | null) => (item ? words.say(spec.items[item].name) : "")
    const unless = (what: string, name = "") =>
      chore.objection ? words.get(chore.objection, { name }) : what
    const patchFor = ({ kind }: Structure) => `1×\u00a0${nameOf(spec.buildings[kind].repair)}`
    switch (chore.verb) {
      case "gather": {
        const { verb, name, during, tool } = spec.resources[chore.subject]
        const phases = during.map((each) => words.say(spec.phases[each].name)).join(", ")
        const lack = chore.objection === "needs" ? nameOf(tool) : phases
        return [words.say(verb) || words.get("gather"), unless(words.say(name), lack)]
      }
      case "place":
        return [words.get("place"), unless(nameOf(chore.subject))]
      case "drink":
        return [words.get("drink"), words.get(phaseOf(spec, state).toxicity < FOUL ? "water" : "toxic")]
      case "sleep": {
        const name = words.say(spec.phases[nextPhase(spec, state.phase)].name)
        return [words.get("sleep"), unless(words.get("until", { name }), patchFor(chore.at))]
      }
      case "summon":
        return [words.say(spec.quests[state.quest].summons?.verb ?? null), ""]
      default:
        return [words.get(chore.verb), unless(nameOf(chore.at.kind), patchFor(chore.at))]
    }
  }
}
