/** Keeps the next thing to do within reach of a finger, a wheel and a keyboard. */

import { element, elements } from "../../../runtime/shell/page"

export function scrollByWheel(): void {
  const hand = element("#hand")
  hand.addEventListener("wheel", ({ deltaY }) => hand.scrollBy(deltaY, 0), { passive: true })
}

/** Scrolls the hand to a playable card, unless one is in view. */
export function revealPlayable(): void {
  const hand = element("#hand")
  const outer = hand.getBoundingClientRect()
  const cards = elements("#hand [data-playable]").map((card) => card.getBoundingClientRect())
  if (cards.length === 0 || cards.some(({ left, right }) => left >= outer.left && right <= outer.right))
    return
  hand.scrollLeft += (cards[0].left + cards[0].right - outer.left - outer.right) / 2
}

/**
 * Keeps a keyboard player's place: cards leave the hand and the chooser closes under their focus.
 * Call it before the table changes, and its result afterwards.
 */
export function keepFocus(): () => void {
  const wasPlaying = document.activeElement?.matches(":is(#hand, #draw, #chooser) :focus-visible")
  return () => {
    const chooser = element("#chooser")
    const [next] = [
      ...elements(chooser.hidden ? "#hand [data-playable]" : "#suits button"),
      ...elements("#draw :enabled"),
      element("[data-action=new_game]"),
    ]
    if (wasPlaying) next.focus()
    else if (!chooser.hidden) chooser.focus()
  }
}
