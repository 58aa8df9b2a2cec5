/** The cards, and which of them may be played. */

import type { Rank, Spec } from "../spec.gen"
import { type Card, handOf, type State, topOf } from "./state"

export const rankName = (card: Card) => card.slice(card.indexOf("/") + 1)

export const suitName = (card: Card) => (card.includes("/") ? card.slice(0, card.indexOf("/")) : null)

export const rankOf = (spec: Spec, card: Card): Rank => spec.ranks[rankName(card)]

export const isPlain = ({ effect, penalty, plays }: Rank) =>
  effect.length === 0 && penalty === 0 && plays === "matching"

export function deckOf(spec: Spec): Card[] {
  return spec.order.ranks.flatMap((rank) => {
    const { suited, count } = spec.ranks[rank]
    const kinds = suited ? spec.order.suits.map((suit) => `${suit}/${rank}`) : [rank]
    return kinds.flatMap((card) => Array<Card>(count).fill(card))
  })
}

/** What the player whose turn it is may play now. */
export function playable(spec: Spec, state: State): Card[] {
  if (state.stage === "choose" || state.stage === "over") return []
  const hand = handOf(state)
  const hasTopRank = (card: Card) => rankName(card) === rankName(topOf(state))
  if (state.penalty > 0) return spec.rules.stacking ? hand.filter(hasTopRank) : []

  const matches = (card: Card) =>
    rankOf(spec, card).plays === "matching" && (suitName(card) === state.suit || hasTopRank(card))
  const fits = (card: Card) => {
    const { plays } = rankOf(spec, card)
    return matches(card) || plays === "always" || (plays === "last_resort" && !hand.some(matches))
  }
  return (state.stage === "drawn" ? hand.slice(-1) : hand).filter(fits)
}
