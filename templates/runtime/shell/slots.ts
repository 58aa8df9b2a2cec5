import { render } from "lit-html"
import { element } from "./page"

/** Draws `content` into its element, but only when one of `reasons` differs from last time. */
export type Slot = (reasons: readonly unknown[], content: () => unknown) => void

/** A slot for each element id. A HUD is asked every frame, and most frames change none of it. */
export function slots<Id extends string>(...ids: Id[]): Record<Id, Slot> {
  return Object.fromEntries(ids.map((id) => [id, slot(element(`#${id}`))])) as Record<Id, Slot>
}

function slot(target: HTMLElement): Slot {
  let last: readonly unknown[] | undefined
  return (reasons, content) => {
    if (last?.length === reasons.length && last.every((reason, i) => reason === reasons[i])) return
    last = reasons
    render(content(), target)
  }
}
