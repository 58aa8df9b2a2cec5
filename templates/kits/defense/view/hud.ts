/** The top bar, the weapon buttons and the shop. */

import { html, nothing } from "lit-html"
import { withBonus } from "../../../runtime/core/boosts"
import { icon } from "../../../runtime/shell/icon"
import { meter } from "../../../runtime/shell/meter"
import { slots } from "../../../runtime/shell/slots"
import type { Shell } from "../../../runtime/shell/view"
import { multiplier } from "../rules/enemies"
import { fullHealth, waveIndex } from "../rules/growth"
import { canAfford, type Offer, offers } from "../rules/shop"
import type { Enemy, Event, State } from "../rules/state"
import { ownedWeapons, upgraded } from "../rules/weapons"
import type { Spec } from "../spec.gen"
import { captionOf, type Novelty } from "./captions"

const LOW_HEALTH = 0.3

export class Hud {
  private readonly slots = slots("status", "boss", "banner", "hint", "weapons", "ammo", "shop")
  private novelty: Novelty | null = null
  private weaponsKnown = 1

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
  ) {}

  reset(): void {
    this.novelty = null
    this.weaponsKnown = 1
  }

  show(event: Event, state: State): void {
    const { tick } = state
    // The first enemy needs no introduction: the hints on shooting have the stage.
    if (event.type === "arrival" && state.met.length > 1) this.novelty = { kind: event.subject, tick }
    if (event.type === "wave_start") {
      const owned = ownedWeapons(this.spec, state).length
      if (owned > this.weaponsKnown) this.novelty = { tick }
      this.weaponsKnown = owned
    }
  }

  draw(state: State): void {
    const { spec, shell, slots } = this
    const { stage, cleared, money, weapon } = state
    const score = withBonus(state.score, state)
    const { title, line } = captionOf(spec, state, shell, this.novelty)
    const { magazine, reload } = upgraded(spec, state)
    const filled = (weapon.reloading ? 1 - weapon.reloading / reload : weapon.ammo / magazine).toFixed(2)
    const boss = state.enemies.find(({ kind }) => spec.enemies[kind].boss)
    const health = Math.ceil(state.base.health)

    if (document.body.dataset.stage !== stage) document.body.dataset.stage = stage
    slots.status([stage, cleared, health, money, score, multiplier(spec, state)], () => this.status(state))
    slots.boss([boss?.kind, boss?.health], () => boss && this.boss(boss, state))
    slots.banner([title], () => title && html`<h2 class="outlined">${title}</h2>`)
    slots.hint([line], () => line && html`<p>${line}</p>`)
    slots.weapons([weapon.name, ...Object.keys(state.stowed)], () => this.weapons(state))
    slots.ammo([weapon.ammo, filled, weapon.reloading > 0], () => ammo(weapon, filled))
    slots.shop([stage === "shop" && JSON.stringify([cleared, money, offers(spec, state)])], () =>
      stage === "shop" ? this.shop(state) : nothing,
    )
  }

  private status(state: State) {
    const { spec } = this
    const { words } = this.shell
    const total = spec.order.waves.length
    const wave = state.stage === "breather" ? state.cleared : waveIndex(spec, state) + 1
    const health = Math.ceil(state.base.health)
    const share = health / spec.base.health
    const times = multiplier(spec, state)
    return html`
      <p class="chip">${words.get(spec.endless ? "wave" : "wave_of", { wave, total })}</p>
      <p class="chip health ${share < LOW_HEALTH ? "low" : ""}">
        ${icon(spec.base.icon)}${meter(share, words.say(spec.base.name), words.number(health))}
      </p>
      <p class="chip">${icon(spec.currency.icon)}<span class="unseen">${words.say(spec.currency.name)}</span>${words.number(state.money)}</p>
      <p class="chip score">
        <small>${words.get("score")}</small>${words.number(withBonus(state.score, state))}${times > 1 ? html`<b>×${times}</b>` : nothing}
      </p>`
  }

  private boss(boss: Enemy, state: State) {
    const { name } = this.spec.enemies[boss.kind]
    return meter(boss.health / fullHealth(this.spec, state, boss.kind), this.shell.words.say(name))
  }

  private weapons(state: State) {
    const owned = ownedWeapons(this.spec, state)
    return (owned.length > 1 ? owned : []).map((name, index) => {
      const weapon = this.spec.weapons[name]
      return html`
        <button class="round" data-action="weapon:${name}" data-press aria-label=${this.shell.words.say(weapon.name)}
          aria-pressed=${name === state.weapon.name}>${icon(weapon.icon)}<kbd>${index + 1}</kbd></button>`
    })
  }

  private shop(state: State) {
    const { words } = this.shell
    return html`
      <div class="panel" data-menu>
        <header>
          <h2>${words.get("shop")}</h2>
          <button class="primary" data-action="next" data-primary>${words.get("next_wave", { wave: state.cleared + 1 })}</button>
        </header>
        <div class="offers">${offers(this.spec, state).map((offer) => this.offer(state, offer))}</div>
      </div>`
  }

  private offer(state: State, offer: Offer) {
    const { words } = this.shell
    const { name, level, levels, price, isWeapon } = offer
    const item = (isWeapon ? this.spec.weapons : this.spec.upgrades)[name]
    const pips = Array.from(
      { length: isWeapon ? 0 : levels },
      (_, i) => html`<i class=${i < level ? "full" : ""}></i>`,
    )
    const cost =
      price === null
        ? words.get(isWeapon ? "owned" : "maxed")
        : [icon(this.spec.currency.icon), words.number(price)]
    return html`
      <button class="offer ${price === null ? "sold" : ""}" data-action="buy:${name}" aria-disabled=${!canAfford(state, offer)}>
        ${icon(item.icon)}
        <strong>${words.say(item.name)}</strong>
        <small>${words.say(item.description)}</small>
        <span class="pips">${pips}</span>
        <span class="price">${cost}</span>
      </button>`
  }
}

const ammo = ({ ammo, reloading }: State["weapon"], filled: string) => html`
  <svg class="ring ${reloading ? "busy" : ""}" viewBox="0 0 40 40" aria-hidden="true">
    <circle cx="20" cy="20" r="17" pathLength="1" stroke-dasharray="${filled} 1"></circle>
  </svg>
  <b>${ammo}</b>`
