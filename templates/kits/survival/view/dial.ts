/** The 24-hour dial, with midnight at the top, and how well the hero is sheltered. */

import { html } from "lit-html"
import { TICK } from "../../../runtime/core/clock"
import { icon } from "../../../runtime/shell/icon"
import type { Words } from "../../../runtime/shell/words"
import { cycleOf } from "../rules/cycle"
import { phaseOf, type State } from "../rules/state"
import type { Spec } from "../spec.gen"

const STEPS_AN_HOUR = 4

export class Dial {
  /** By phase, the seconds of the cycle before it. */
  private readonly starts = new Map<string, number>()
  private readonly ring: string
  private seconds = 0

  constructor(
    private readonly spec: Spec,
    private readonly words: Words,
  ) {
    for (const name of cycleOf(spec)) {
      this.starts.set(name, this.seconds)
      this.seconds += spec.phases[name].seconds ?? 0
    }
    const arcs = [...this.starts].map(([name, start]) => {
      const { sky, seconds } = spec.phases[name]
      return `${sky.horizon} 0 ${(start + (seconds ?? 0)) / this.seconds}turn`
    })
    this.ring = `conic-gradient(from ${spec.map.hour / 24}turn, ${arcs})`
  }

  /** Null while a summoned phase stops the clock. */
  hour({ phase, clock }: State): number | null {
    const start = this.starts.get(phase)
    if (start === undefined) return null
    const hour = this.spec.map.hour + (24 * (start + clock * TICK)) / this.seconds
    return (Math.floor(hour * STEPS_AN_HOUR) / STEPS_AN_HOUR) % 24
  }

  shelter(state: State): string {
    const { exposure, isSafe } = state.hero
    const { sun_damage, sanctity } = phaseOf(this.spec, state)
    if (sun_damage > 0 || sanctity < 0) {
      if (exposure === 1) return this.words.get("exposed")
      if (exposure > 0 || !isSafe) return this.words.get("sheltered", { value: 100 * (1 - exposure) })
    }
    return isSafe ? this.words.get("safe") : ""
  }

  face(state: State) {
    const { words } = this
    const hour = this.hour(state)
    const shelter = this.shelter(state)
    const time = hour === null ? "" : `${Math.floor(hour)}:${String((hour % 1) * 60).padStart(2, "0")}`
    return html`
      <div class="face" style="background: ${this.ring}">
        <i style="rotate: ${(hour ?? 0) / 24}turn"></i>
        <p>${icon(phaseOf(this.spec, state).icon)}${time}</p>
      </div>
      <small class=${shelter === words.get("exposed") ? "exposed" : ""}>
        ${words.get("day", { day: state.day })}${shelter && ` · ${shelter}`}
      </small>`
  }
}
