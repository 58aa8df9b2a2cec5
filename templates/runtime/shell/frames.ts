import { TICK } from "../core/clock"

/** A longer gap is a stall or a sleep, which animations should not leap over. */
const MAX_SECONDS = 0.1

/** Calls `frame` on every animation frame for as long as it returns true, and then costs nothing until woken. */
export class FrameLoop {
  private isRunning = false
  private last: number | null = null

  constructor(private readonly frame: (seconds: number) => boolean) {}

  wake(): void {
    if (this.isRunning) return
    this.isRunning = true
    this.last = null
    requestAnimationFrame(this.run)
  }

  private readonly run = (now: number): void => {
    // The first frame runs a tick, so that the input that woke it is answered at once.
    const seconds = this.last === null ? TICK : Math.min(MAX_SECONDS, (now - this.last) / 1000)
    this.last = now
    this.isRunning = this.frame(seconds)
    if (this.isRunning) requestAnimationFrame(this.run)
  }
}
