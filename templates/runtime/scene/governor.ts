const WINDOW_SECONDS = 1
const SLOW_FPS = 50
const SMOOTH_FPS = 57
/** Lower quality is only worth keeping if it brought this much more. */
const WORTHWHILE = 1.15
const FIRST_PATIENCE = 5

/**
 * Picks a quality level, 0 being the best, from the frame rate.
 *
 * A low rate may be overload or a cap, such as the 30 FPS of iOS in Low Power Mode. Only trying tells them
 * apart: if the lowest level is no faster, the quality is given back and that rate is accepted.
 */
export class Governor {
  level = 0
  private frames = 0
  private seconds = 0
  /** Where the way down began. */
  private descent: { level: number; fps: number } | null = null
  private accepted = Number.POSITIVE_INFINITY
  private smoothWindows = 0
  /** Smooth windows to wait for before trying a better level; doubles each time that fails. */
  private patience = FIRST_PATIENCE
  private hasJustRisen = false

  constructor(private readonly lowest: number) {}

  /** Returns whether the level changed. */
  frame(seconds: number): boolean {
    if (seconds === 0) return false
    this.frames++
    this.seconds += seconds
    if (this.seconds < WINDOW_SECONDS) return false
    const fps = this.frames / this.seconds
    const before = this.level
    this.frames = this.seconds = 0
    if (fps < Math.min(SLOW_FPS, this.accepted / WORTHWHILE)) this.struggle(fps)
    else this.cope(fps)
    this.hasJustRisen = this.level < before
    return this.level !== before
  }

  private struggle(fps: number): void {
    if (this.hasJustRisen) this.patience *= 2
    this.smoothWindows = 0
    this.descent ??= { level: this.level, fps }
    if (this.level < this.lowest) {
      this.level++
      return
    }
    if (fps < this.descent.fps * WORTHWHILE) this.level = this.descent.level
    this.accepted = fps
    this.descent = null
  }

  private cope(fps: number): void {
    this.descent = null
    this.smoothWindows = fps >= SMOOTH_FPS ? this.smoothWindows + 1 : 0
    if (this.smoothWindows > 0) this.accepted = Number.POSITIVE_INFINITY
    if (this.smoothWindows >= this.patience && this.level > 0) {
      this.level--
      this.smoothWindows = 0
    }
  }
}
