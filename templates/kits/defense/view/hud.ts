/** The top bar, the weapon buttons and the shop. */

import { html, nothing, render } from "lit-html"
import { icon } from "../../../runtime/shell/icon"
import { element } from "../../../runtime/shell/page"
import type { Shell } from "../../../runtime/shell/view"
import { multiplier } from "../rules/enemies"
import { canAfford, type Offer, offers } from "../rules/shop"
import type { State } from "../rules/state"
import { ownedWeapons, upgraded } from "../rules/weapons"
import type { Spec } from "../spec.gen"
import { captionOf, type Novelty } from "./captions"

const LOW_HEALTH = 0.3

export class Hud {
  private readonly parts = Object.fromEntries(
    ["status", "boss", "weapons", "reload", "ammo", "shop", "caption"].map((id) => [id, element(`#${id}`)]),
  )
  private novelty: Novelty | null = null
  private weaponsKnown = 1
  private ring = ""

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
  ) {}

  reset(): void {
    this.novelty = null
    this.weaponsKnown = 1
  }

  introduce(kind: string, { tick }: State): void {
    this.novelty = { kind, tick }
  }

  introduceNewWeapon(state: State): void {
    const owned = ownedWeapons(this.spec, state).length
    if (owned > this.weaponsKnown) this.novelty = { tick: state.tick }
    this.weaponsKnown = owned
  }

  draw(state: State): void {
    const { parts } = this
    if (document.body.dataset.stage !== state.stage) document.body.dataset.stage = state.stage
    render(this.status(state), parts.status)
    render(this.boss(state), parts.boss)
    render(this.weapons(state), parts.weapons)
    render(this.caption(state), parts.caption)
    render(state.stage === "shop" ? this.shop(state) : nothing, parts.shop)
    render(state.weapon.ammo, parts.ammo)

    const { ammo, reloading } = state.weapon
    const { magazine, reload } = upgraded(this.spec, state)
    const ring = `--filled: ${(reloading ? 1 - reloading / reload : ammo / magazine).toFixed(2)}`
    if (ring !== this.ring) parts.reload.style.cssText = this.ring = ring
    parts.reload.classList.toggle("busy", reloading > 0)
  }

  private status(state: State) {
    const { spec } = this
    const { words } = this.shell
    const total = spec.order.waves.length
    const wave = Math.min(total, state.cleared + Number(state.stage !== "breather"))
    const health = Math.ceil(state.base.health)
    const share = health / spec.base.health
    const times = multiplier(spec, state)
    return html`
      <p class="chip">${words.get("wave_of", { wave, total })}</p>
      <p class="chip health ${share < LOW_HEALTH ? "low" : ""}">
        ${icon(spec.base.icon)}${meter(share, words.say(spec.base.name), words.number(health))}
      </p>
      <p class="chip">${icon(spec.currency.icon)}<span class="unseen">${words.say(spec.currency.name)}</span>${words.number(state.money)}</p>
      <p class="chip score">
        <small>${words.get("score")}</small>${words.number(state.score)}${times > 1 ? html`<b>×${times}</b>` : nothing}
      </p>`
  }

  private boss(state: State) {
    const boss = state.enemies.find(({ kind }) => this.spec.enemies[kind].boss)
    if (!boss) return nothing
    const { name, health } = this.spec.enemies[boss.kind]
    return meter(boss.health / health, this.shell.words.say(name), "")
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

  private caption(state: State) {
    const { title, line } = captionOf(this.spec, state, this.shell, this.novelty)
    return html`${title ? html`<h2 class="outlined">${title}</h2>` : nothing}${line ? html`<p>${line}</p>` : nothing}`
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

const meter = (share: number, label: string, value: string) => html`
  <span class="meter"><i style="transform: scaleX(${Math.min(1, share).toFixed(3)})"></i><span>${label}</span><span>${value}</span></span>`
