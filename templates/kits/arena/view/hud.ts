/** The health panels, the captions and the dash button's cooldown. */

import { html } from "lit-html"
import { ticksIn } from "../../../runtime/core/clock"
import { meter } from "../../../runtime/shell/meter"
import { element } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Shell } from "../../../runtime/shell/view"
import { phaseOf } from "../rules/boss"
import type { State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { isSequel, prizeOf } from "./loot"

/** Hints show in the first seconds of a first fight only, each until the player has got the idea. */
const TEACHING_SECONDS = 35
const HITS_TO_LEARN = 3
const COOLDOWN_STEPS = 16

export class Hud {
  private readonly slots = slots("health", "boss", "phase", "omen", "banner", "hint", "prize")
  private readonly dash = element("#dash")
  private cooldown = 0

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
  ) {}

  draw(state: State): void {
    const { spec, slots } = this
    const { words } = this.shell
    const { hero, boss, stage } = state
    const doing = stage === "fight" && boss.doing
    const health = Math.ceil(hero.health)
    const omen = doing === "attack" && boss.attack !== null && words.say(spec.attacks[boss.attack].name)
    const title = doing === "roar" && words.say(phaseOf(spec, state).name)
    const phase = `${state.phase + 1}/${spec.order.phases.length}`
    const hint = this.hint(state)

    if (document.body.dataset.stage !== stage) document.body.dataset.stage = stage
    slots.health([health], () =>
      meter(hero.health / spec.hero.health, words.get("health"), words.number(health)),
    )
    slots.boss([boss.health], () => meter(boss.health / spec.boss.health, words.say(spec.boss.name)))
    slots.phase([phase], () => phase)
    slots.omen([omen], () => (omen ? html`<b class="outlined">${omen}</b>` : null))
    slots.banner([title], () => (title ? html`<h2 class="outlined">${title}</h2>` : null))
    slots.hint([hint], () => hint && html`<p>${hint}</p>`)
    slots.prize([], () => this.prize())

    // In steps, because each change repaints the button.
    const cooldown = Math.ceil((hero.dashIn / ticksIn(spec.dash.cooldown)) * COOLDOWN_STEPS) / COOLDOWN_STEPS
    if (cooldown !== this.cooldown) this.dash.style.setProperty("--cooldown", `${cooldown}turn`)
    this.cooldown = cooldown
  }

  private prize() {
    const { words } = this.shell
    const prize = prizeOf(this.spec)
    if (!prize) return null
    const onward =
      prize.next &&
      html`<button class="primary" data-action="mode:${prize.next}" data-primary>${words.get("next_fight")}</button>`
    return html`<p><b>${words.say(prize.name)}</b> ${words.say(prize.effect)}</p>${onward}`
  }

  private hint({ stage, boss, tally }: State): string | null {
    const { words, device } = this.shell
    if (stage === "loot") return words.get(`hint_loot_${device()}`)
    if (stage !== "fight" || tally.seconds > TEACHING_SECONDS || isSequel(this.spec)) return null
    if (boss.attack === null) return words.get(`hint_move_${device()}`)
    if (boss.doing === "attack") {
      if (tally.seconds < TEACHING_SECONDS / 4) return words.get("hint_leave")
      return tally.dashes === 0 ? words.get(`hint_dash_${device()}`) : null
    }
    if (tally.hits < HITS_TO_LEARN) return words.get(`hint_attack_${device()}`)
    return boss.doing === "recover" && this.spec.boss.exposed > 1 ? words.get("hint_exposed") : null
  }
}
