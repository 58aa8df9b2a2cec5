/** The wallet, the drawing's notes, the test, and the buttons under the thumb. */

import { html, nothing } from "lit-html"
import { TICKS_PER_SECOND, ticksIn } from "../../../runtime/core/clock"
import { clock } from "../../../runtime/shell/clock"
import { duration } from "../../../runtime/shell/duration"
import { icon } from "../../../runtime/shell/icon"
import { meter } from "../../../runtime/shell/meter"
import { slots } from "../../../runtime/shell/slots"
import type { Shell } from "../../../runtime/shell/view"
import { bossHealth, nextWeapon } from "../rules/bosses"
import { currentPower } from "../rules/firing"
import { ideasOnOffer } from "../rules/ideas"
import { coinsPerSecond, damagePerSecond } from "../rules/power"
import { pointsDue } from "../rules/rebirth"
import type { Event, Menu, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { ROOM } from "./layout"
import { Menus, TAPS } from "./menus"

const NEWS_SECONDS = 3
/** Menus and buttons follow the coins this often a second, and a purchase at once. */
const REFRESHES = 5
const WALLET_TICKS = 6

export class Hud {
  private readonly slots = slots(
    "wallet",
    "notes",
    "measure",
    "goal",
    "boss",
    "banner",
    "hint",
    "sheet",
    "thumbs",
    "welcome",
  )
  private readonly menus: Menus
  private news: { event: Event; tick: number } | null = null

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
  ) {
    this.menus = new Menus(spec, shell.words)
  }

  reset(): void {
    this.news = null
  }

  show(event: Event, { tick }: State): void {
    const isUnlocking = this.news?.event.type === "unlocked" && tick - this.news.tick < ticksIn(NEWS_SECONDS)
    if (["unlocked", "test_failed", "milestone", "reborn"].includes(event.type) && !isUnlocking)
      this.news = { event, tick }
  }

  draw(state: State): void {
    const { spec, slots } = this
    const { words } = this.shell
    const { weapon, test, menu, welcome } = state
    const power = currentPower(spec, state)
    const moment = [power, menu, state.batch, Math.floor((state.tick * REFRESHES) / TICKS_PER_SECOND)]
    const news = this.news && state.tick - this.news.tick < ticksIn(NEWS_SECONDS) ? this.news.event : null

    // No eye follows a long number faster, and each change is a layout.
    const count = state.coins < 1000 ? Math.floor(state.coins) : `${Math.floor(state.tick / WALLET_TICKS)}`
    slots.wallet([power, welcome, count], () => this.wallet(state))
    slots.notes([power], () => {
      document.body.style.setProperty("--paper", spec.weapons[weapon].paper ?? spec.paper.color)
      return this.notes(state)
    })
    slots.measure([weapon], () => this.measure(weapon))
    const next = nextWeapon(spec, state)
    slots.goal(
      [next],
      () =>
        next &&
        html`<small>${words.get("goal")}</small><strong>${words.say(spec.weapons[next].name)}</strong>`,
    )
    slots.boss([test?.health, Math.ceil(test?.seconds ?? 0)], () => test && this.boss(test))
    slots.banner([news], () => news && this.banner(news))
    slots.hint([...moment, test], () => this.hint(state))
    slots.sheet([...moment, state.coins < 100 && state.coins], () => menu && this.menus.sheet(state, menu))
    slots.thumbs([...moment, test, next], () => this.thumbs(state))
    slots.welcome([welcome], () => welcome && this.welcome(welcome))
  }

  private wallet(state: State) {
    const { currency } = this.spec
    const { words } = this.shell
    const income = words.measure(coinsPerSecond(currentPower(this.spec, state)))
    return html`
      ${icon(currency.icon)}<b>${words.number(Math.floor(state.coins))}</b>
      <small>${words.say(currency.name)} · ${words.get("income", { value: income })}</small>`
  }

  private notes(state: State) {
    const { spec } = this
    const { words } = this.shell
    const { name, description } = spec.weapons[state.weapon]
    const { damage, rate } = currentPower(spec, state)
    const sheet = { number: spec.order.weapons.indexOf(state.weapon) + 1, total: spec.order.weapons.length }
    return html`
      <small>${words.get("sheet", sheet)}</small>
      <strong>${words.say(name)}</strong>
      ${description ? html`<small>${words.say(description)}</small>` : nothing}
      <small>${words.get("effect_damage", { value: words.measure(damage) })}</small>
      <small>${words.get("effect_rate", { value: words.measure(rate) })}</small>`
  }

  private measure(weapon: string) {
    const { measure, size } = this.spec.weapons[weapon]
    return (
      measure && html`<span style="--length: ${size * ROOM.length}">${this.shell.words.say(measure)}</span>`
    )
  }

  private boss({ weapon, health, seconds }: NonNullable<State["test"]>) {
    const { words } = this.shell
    const name = words.say(this.spec.weapons[weapon].boss?.name ?? null)
    return html`
      ${meter(health / bossHealth(this.spec, weapon), name, words.number(Math.ceil(health)))}
      <b class="chip ${seconds < 6 ? "urgent" : ""}">${clock(Math.ceil(seconds))}</b>`
  }

  private banner(event: Event) {
    const { spec } = this
    const { words } = this.shell
    const named =
      "subject" in event && (event.type === "milestone" ? spec.trophies : spec.weapons)[event.subject]
    const line =
      event.type === "test_failed"
        ? words.get("test_failed_line", { percent: Math.floor(event.share * 100) })
        : event.type === "reborn"
          ? `+${words.number(event.amount)} ${words.say(spec.rebirth?.name ?? null)}`
          : named && words.say(named.name)
    return html`<p class=${event.type}><strong>${words.get(event.type)}</strong>${line}</p>`
  }

  private hint(state: State) {
    const { words } = this.shell
    const isBeginner = state.weapons.length === 1 && !state.menu && state.rebirth.points === 0
    const hints = {
      [`hint_tap_${this.shell.device()}`]:
        isBeginner && state.totals.taps < (state.test ? Number.POSITIVE_INFINITY : 5),
      hint_upgrade: isBeginner && Object.keys(state.levels).length === 0 && this.canBuy(state, "upgrades"),
      hint_test: isBeginner && !state.test && this.readiness(state) >= 1,
      hint_idea: !state.menu && !state.test && ideasOnOffer(this.spec, state).length > 0,
    }
    const word = Object.keys(hints).find((each) => hints[each])
    return word && html`<p>${words.get(word)}</p>`
  }

  private thumbs(state: State) {
    const { spec } = this
    const { words } = this.shell
    const readiness = this.readiness(state)
    const button = (menu: Menu, key: number) => html`
      <button class=${this.canBuy(state, menu) ? "ready" : ""} data-action=${menu} data-press aria-pressed=${state.menu === menu}>
        ${words.get(menu)}<kbd>${key}</kbd>
      </button>`
    const hasPerks = this.menus.offers(state, "perks").length + spec.order.ideas.length > 0 || spec.rebirth
    const menus = [button("upgrades", 1), hasPerks ? button("perks", 2) : nothing]
    // A button of its own, so that it counts as new under a double tap.
    if (state.test)
      return html`${menus}<button data-action="test" data-press>${words.get("give_up")}<kbd>3</kbd></button>`
    if (nextWeapon(spec, state))
      return html`
        ${menus}
        <button class=${readiness >= 1 ? "ready" : ""} data-action="test" data-press>
          ${words.get("test")}<kbd>3</kbd>
          <small>${words.get("readiness", { percent: Math.floor(Math.min(1, readiness) * 100) })}</small>
        </button>`
    const due = pointsDue(spec, state)
    if (!spec.rebirth || due === 0) return menus
    return html`
      ${menus}
      <button class="ready" data-action="rebirth" data-press>
        ${words.get("rebirth")}<kbd>4</kbd><small>+${words.number(due)} ${words.say(spec.rebirth.name)}</small>
      </button>`
  }

  private welcome({ seconds, coins }: NonNullable<State["welcome"]>) {
    const { words } = this.shell
    const time = duration(seconds, words.language)
    return html`
      <div class="panel" data-menu>
        <h2>${words.get("welcome")}</h2>
        <p>${words.get("welcome_line", { time })}</p>
        <b>${icon(this.spec.currency.icon)}+${words.number(coins)}</b>
        <button class="primary" data-action="collect" data-primary>${words.get("continue")}</button>
      </div>`
  }

  private canBuy(state: State, menu: Menu): boolean {
    if (menu === "perks" && ideasOnOffer(this.spec, state).length > 0) return true
    return this.menus.offers(state, menu, 1).some((offer) => offer && offer.price <= state.coins)
  }

  /** The share of the next boss that a test would take down. */
  private readiness(state: State): number {
    const { spec } = this
    const weapon = nextWeapon(spec, state)
    const power = currentPower(spec, state)
    return weapon
      ? (damagePerSecond(power, TAPS) * power.boss * spec.test_seconds) / bossHealth(spec, weapon)
      : 0
  }
}
