import type { GameSpec, Tune } from "../core/spec.gen"
import { type Note, score, stepSeconds } from "./score"
import type { Synth } from "./synth"

/** Loops a tune on the audio clock, scheduling only a little ahead: a whole tune at once would stall a frame. */
export class Sequencer {
  private readonly steps: Note[][]
  private readonly stepSeconds: number
  private readonly level: GainNode
  private next = 0
  /** When step 0 sounded, or would have. */
  private origin = 0

  constructor(
    private readonly synth: Synth,
    private readonly sounds: GameSpec["sounds"],
    tune: Tune,
    into: AudioNode,
  ) {
    this.steps = score(tune)
    this.stepSeconds = stepSeconds(tune)
    this.level = new GainNode(synth.context, { gain: tune.volume })
    this.level.connect(into)
  }

  scheduleUntil(time: number): void {
    // After a pause or a stall the tune goes on from where it was, and does not play the missed notes in a heap.
    const late = this.synth.context.currentTime - this.timeOf(this.next)
    if (late > 0) this.origin += late
    for (; this.timeOf(this.next) < time; this.next++) {
      for (const { sound, pitch, ties } of this.steps[this.next % this.steps.length]) {
        const playing = { pitch, sustain: ties * this.stepSeconds }
        this.synth.play(this.sounds[sound], this.level, this.timeOf(this.next), playing)
      }
    }
  }

  private timeOf(step: number): number {
    return this.origin + step * this.stepSeconds
  }
}
