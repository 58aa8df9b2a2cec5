import type { Controls } from "./controls"

/** Pixels from the centre to full tilt. */
const REACH = 46
const DEAD_ZONE = 0.14

/** A stick that appears where a finger lands in `zone`. That finger owns it until it lifts. */
export function listenToJoystick(controls: Controls, zone: HTMLElement): void {
  let hold: { finger: number; x: number; y: number } | null = null

  function tilt(x: number, y: number): void {
    controls.thumb = Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y }
    zone.toggleAttribute("data-held", hold !== null)
    zone.style.setProperty("--centre", `${hold?.x}px ${hold?.y}px`)
    zone.style.setProperty("--tilt", `${x * REACH}px ${y * REACH}px`)
  }

  function letGo(): void {
    hold = null
    tilt(0, 0)
  }

  zone.addEventListener("pointerdown", ({ pointerId, clientX, clientY }) => {
    if (hold) return
    hold = { finger: pointerId, x: clientX, y: clientY }
    tilt(0, 0)
  })
  addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (hold?.finger !== pointerId) return
    const [dx, dy] = [clientX - hold.x, clientY - hold.y]
    const full = Math.max(REACH, Math.hypot(dx, dy))
    // Past full tilt the centre trails the finger, so that turning round takes no long way back.
    hold.x = clientX - (dx / full) * REACH
    hold.y = clientY - (dy / full) * REACH
    tilt(dx / full, dy / full)
  })
  for (const type of ["pointerup", "pointercancel"] as const) {
    addEventListener(type, ({ pointerId }) => hold?.finger === pointerId && letGo())
  }
  controls.onReleaseAll = letGo
}
