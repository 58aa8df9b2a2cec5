/** Plays your seat, and looks at nothing but your hand, the table and the opponents' counts. */

import { ticksIn } from "../../runtime/core/clock"
import type { Skill } from "../../runtime/core/kit"
import { min } from "../../runtime/core/maths"
import { chance, pick, seeded } from "../../runtime/core/random"
import { isPlain, playable, rankOf, suitName } from "./rules/deck"
import { heldOf, longestSuit } from "./rules/opponents"
import { type Card, type Input, type State, YOU } from "./rules/state"
import type { Spec } from "./spec.gen"

const THINKING_SECONDS = { expert: 0.8, novice: 1.4 }
/** An opponent with this few cards is about to win. */
const THREAT = 2

export function bot(spec: Spec, skill: Skill, seed: number): (state: State) => Input {
  const random = seeded(seed + 1)
  let thought = 0
  return (state) => {
    if (state.turn !== YOU || ++thought < ticksIn(THINKING_SECONDS[skill])) return null
    thought = 0
    const isExpert = skill === "expert"
    if (state.stage === "choose")
      return { choose: isExpert ? longestSuit(spec, state.hands[YOU]) : pick(random, spec.order.suits) }
    const cards = playable(spec, state)
    if (cards.length === 0) return state.stage === "drawn" ? "pass" : "draw"
    // Chance breaks ties, or a game with an empty pile could repeat itself for ever.
    const rated = cards.map((card) => ({
      card,
      worth: chance(random) + (isExpert ? worth(spec, state, card) : 0),
    }))
    return { play: rated.reduce((best, each) => (each.worth > best.worth ? each : best)).card }
  }
}

/** Stays in its longest suit, keeps wild cards for last, and attacks when someone is about to win. */
function worth(spec: Spec, state: State, card: Card): number {
  const rank = rankOf(spec, card)
  const isThreatened = min(...state.hands.slice(1).map((hand) => hand.length)) <= THREAT
  const attack = isThreatened && !isPlain(rank) ? 4 + rank.penalty : 0
  return attack + (rank.plays === "matching" ? heldOf(state.hands[YOU], suitName(card)) : -3)
}
