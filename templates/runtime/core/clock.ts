import { floor, min, round } from "./maths"

export const TICKS_PER_SECOND = 60
export const TICK = 1 / TICKS_PER_SECOND

/** After a stall the game loses time; catching up in full would stall the next frame too. */
const MAX_CATCH_UP = 6
/** Frame times wobble around a tick's length, which must not make frames of no tick and of two. */
const JITTER = 0.05

export const ticksIn = (seconds: number) => round(seconds * TICKS_PER_SECOND)

/** Turns frames of any length into whole ticks. */
export class FixedStep {
  /** How far the present lies between the last two ticks, from 0 to 1. */
  alpha = 0

  ticksDue(seconds: number): number {
    const owed = min(this.alpha + seconds * TICKS_PER_SECOND, MAX_CATCH_UP)
    const ticks = floor(owed + JITTER)
    this.alpha = owed - ticks
    return ticks
  }
}
