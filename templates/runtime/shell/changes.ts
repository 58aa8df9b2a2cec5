/** A HUD is asked every frame, and most frames change none of it. */

import { element } from "./page"

/** Draws `content` into its element, but only when one of `reasons` differs from last time. */
export type Slot<Content> = (reasons: readonly unknown[], content: () => Content) => void

/** Goes up whenever the language has changed, or a value that texts show. */
export let edition = 0

export const outdateSlots = () => void edition++

/** Makes a slot for each element id. */
export const slotsDrawnBy =
  <Content>(draw: (content: Content, target: HTMLElement) => void) =>
  <Id extends string>(...ids: Id[]) =>
    Object.fromEntries(ids.map((id) => [id, slot(element(`#${id}`), draw)])) as Record<Id, Slot<Content>>

/** For a page that does without templates, which weigh 4 KB. */
export const plainSlots = /* @__PURE__ */ slotsDrawnBy<(Node | string)[]>((content, target) =>
  target.replaceChildren(...content),
)

function slot<Content>(
  target: HTMLElement,
  draw: (content: Content, target: HTMLElement) => void,
): Slot<Content> {
  let last: readonly unknown[] | undefined
  let drawn = edition
  return (reasons, content) => {
    if (
      drawn === edition &&
      last?.length === reasons.length &&
      last.every((reason, i) => reason === reasons[i])
    )
      return
    last = reasons
    drawn = edition
    draw(content(), target)
  }
}
