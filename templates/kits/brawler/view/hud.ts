import { html, nothing } from "lit-html"
import { withBonus } from "../../../runtime/core/boosts"
import { meter } from "../../../runtime/shell/meter"
import { element } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Shell } from "../../../runtime/shell/view"
import { isExitOpen } from "../rules/levels"
import { mapOf } from "../rules/map"
import type { State } from "../rules/state"
import { withinReach } from "../rules/things"
import type { Spec } from "../spec.gen"
import type { Captions } from "./captions"

const LOW_HEALTH = 0.3
const HEART = "M1 0h2v1h1V0h2v1h1v2H6v1H5v1H4v1H3V5H2V4H1V3H0V1h1z"

export class Hud {
  private readonly slots = slots("status", "banner", "onward", "hint", "beaten")
  private readonly useButton = element("#use")

  constructor(
    private readonly spec: Spec,
    private readonly shell: Shell,
    private readonly captions: Captions,
  ) {}

  draw(state: State): void {
    const { spec, slots, captions } = this
    const { words } = this.shell
    const { hero, lives, enemies, stage } = state
    const score = withBonus(state.score, state)
    const [title, over] = captions.banner(state)
    const hint = captions.hint(state)
    const isBehind = hero.x < mapOf(spec, state).sections[state.section].from
    const beckons =
      stage === "play" && hint !== words.get("hint_lever") && (isBehind || isExitOpen(spec, state))

    slots.status([hero.health, hero.strength, lives, score, enemies.length, enemies[0]?.kind], () =>
      this.status(state, score),
    )
    slots.banner([title, over], () =>
      title ? html`<b class="outlined">${over}</b><h2 class="outlined">${title}</h2>` : nothing,
    )
    slots.hint([hint], () => (hint ? html`<p>${hint}</p>` : nothing))
    slots.onward([beckons], () => (beckons ? html`<b>${words.get("onward")}</b>` : nothing))
    slots.beaten([stage === "beaten"], () => (stage === "beaten" ? this.choice() : nothing))
    this.useButton.classList.toggle("ready", Boolean(withinReach(spec, state)))
  }

  private status({ hero, lives, enemies }: State, score: number) {
    const { words } = this.shell
    const share = hero.health / this.spec.hero.health
    const hearts = Array.from(
      { length: Math.max(lives, this.spec.hero.lives) },
      (_, i) =>
        html`<svg class="heart ${i < lives ? "" : "spent"}" viewBox="0 0 7 6" aria-hidden="true"><path d=${HEART}></path></svg>`,
    )
    const strength = hero.strength > 1 ? words.get("strength", { percent: (hero.strength - 1) * 100 }) : ""
    const boss = enemies.map(({ kind }) => this.spec.enemies[kind]).find((each) => each.boss)
    return html`
      <p class="chip health ${share < LOW_HEALTH ? "low" : ""}">
        ${meter(share, words.number(Math.ceil(hero.health)), strength)}${hearts}
        <span class="unseen">${words.get("lives", { count: lives })}</span>
      </p>
      <p class="chip">${boss ? words.say(boss.name) : words.get("enemies_left", { count: enemies.length })}</p>
      <p class="chip score"><small>${words.get("score")}</small>${words.number(score)}</p>`
  }

  private choice() {
    const { words } = this.shell
    return html`
      <div class="panel" data-menu>
        <h2>${words.get("beaten")}</h2>
        <div class="row">
          <button data-action="give_up">${words.get("give_up")}</button>
          <button class="primary" data-action="retry" data-primary>${words.get("retry")}</button>
        </div>
      </div>`
  }
}
