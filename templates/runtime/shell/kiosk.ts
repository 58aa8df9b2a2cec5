import type { Controls } from "../input/controls"
import { options } from "./page"

const DEFAULT_SECONDS = 60

/** `?kiosk=SECONDS`, for a screen that many share: calls `startOver` once it has been left alone that long. */
export function watchKiosk(controls: Controls, startOver: () => void): void {
  if (!options.has("kiosk")) return
  const seconds = Number(options.get("kiosk")) || DEFAULT_SECONDS
  let timer = 0
  controls.onUse = () => {
    clearTimeout(timer)
    timer = window.setTimeout(() => (controls.isHeld ? controls.onUse() : startOver()), seconds * 1000)
  }
  for (const type of ["pointermove", "input"]) addEventListener(type, controls.onUse)
}
