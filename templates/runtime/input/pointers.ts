import { isManual } from "../shell/page"
import type { Controls } from "./controls"

const PLAYED = "[data-field], [data-press], [data-stick]"
/** Taps this close together are one burst. */
const BURST_MS = 450

/**
 * Fingers and the mouse. `[data-field]` takes touches anywhere on it. A `[data-action]` acts on a click, or,
 * with `data-press`, as the finger lands: browsers send no click while another finger is down.
 */
export function listenToPointers(controls: Controls): void {
  // A burst of taps on the field must not go on into a `[data-sudden]` panel that opens under the finger.
  let burstEnds = 0
  let isInBurst = false

  addEventListener("pointerdown", (event) => {
    isInBurst = event.timeStamp < burstEnds && !isManual() && closest(event, "[data-sudden]") !== null
    if (isInBurst || closest(event, PLAYED)) burstEnds = event.timeStamp + BURST_MS
    controls.use(event.pointerType === "mouse" ? "keys" : "touch")
    if (event.button !== 0) return
    const action = closest(event, "[data-press]")?.dataset.action
    if (action) controls.press(action, `pointer ${event.pointerId}`)
    else if (closest(event, "[data-field]")) controls.land(event.pointerId, spot(event))
  })
  addEventListener("pointermove", (event) => {
    controls.slide(event.pointerId, spot(event))
    // A thumb rolls from one `[data-rocker]` button to the next without lifting.
    if (!closest(event, "[data-rocker]")) return
    const under = document
      .elementFromPoint(event.clientX, event.clientY)
      ?.closest<HTMLElement>("[data-rocker]")
    if (under?.dataset.action) controls.rock(under.dataset.action, `pointer ${event.pointerId}`)
  })
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, (event) => {
      controls.release(`pointer ${event.pointerId}`)
      controls.lift(event.pointerId)
    })
  }

  addEventListener("click", (event) => {
    const control = closest(event, "[data-action]")
    const byKeyboard = event.detail === 0
    if (control?.dataset.action && (byKeyboard || !(isInBurst || control.hasAttribute("data-press")))) {
      controls.press(control.dataset.action)
    }
  })

  // Left alone, these would click whatever opened under the finger, take the focus, or open a menu.
  for (const type of ["touchend", "mousedown", "contextmenu"]) {
    addEventListener(type, (event) => {
      if (!event.cancelable || !closest(event, PLAYED)) return
      event.preventDefault()
      focus() // An iframe hears no keys until it has the focus.
    })
  }
}

const spot = (event: PointerEvent) => ({ x: event.clientX / innerWidth, y: event.clientY / innerHeight })

const closest = (event: Event, selector: string) =>
  event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null
