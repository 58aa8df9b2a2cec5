import type { Speaker } from "../audio/speaker"
import type { GameEvent } from "../core/kit"
import type { Feedback, GameSpec } from "../core/spec.gen"
import { element, prefersCalm } from "./page"
import type { Settings } from "./saves"

const SHAKE_FADE_PER_SECOND = 2.2
const FLASH_SECONDS = 0.45

/** Turns events into what the player hears and feels, as the spec's `feedback` says. */
export class Senses {
  shake = 0
  private flash = 0
  private readonly tint = element("#flash")

  constructor(
    private readonly feedback: GameSpec["feedback"],
    private readonly speaker: Speaker,
    private readonly settings: () => Settings,
  ) {}

  get isFlashing(): boolean {
    return this.flash > 0
  }

  /** Returns the feedback, whose particles are the view's to draw. */
  answer({ type, subject }: GameEvent): Feedback | undefined {
    const feedback: Feedback | undefined = this.feedback[`${type}.${subject}`] ?? this.feedback[type]
    if (!feedback) return undefined
    const { sound, haptics } = this.settings()
    if (sound) for (const name of feedback.sound) this.speaker.play(name)
    // Before the first gesture, vibrating logs an error.
    if (haptics && feedback.vibrate && navigator.userActivation?.hasBeenActive)
      navigator.vibrate?.(feedback.vibrate)
    if (!prefersCalm()) {
      this.shake = Math.max(this.shake, feedback.shake)
      // A flash runs its course, so that a hail of hits cannot strobe.
      if (feedback.flash && this.flash === 0) {
        this.flash = 1
        this.tint.style.color = feedback.flash
      }
    }
    return feedback
  }

  fade(seconds: number): void {
    this.shake = Math.max(0, this.shake - seconds * SHAKE_FADE_PER_SECOND)
    if (this.flash === 0) return
    this.flash = Math.max(0, this.flash - seconds / FLASH_SECONDS)
    this.tint.style.opacity = String(this.flash)
    this.tint.hidden = this.flash === 0
  }
}
