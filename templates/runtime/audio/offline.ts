import type { GameSpec } from "../core/spec.gen"
import { score, stepSeconds } from "./score"
import { Sequencer } from "./sequencer"
import { Synth, secondsOf } from "./synth"

/** A sound as it reaches the limiter. A tune runs on past `seam`, the sample at which it starts over. */
export interface Rendering {
  samples: Float32Array
  rate: number
  seam?: number
}

const RATE = 44_100
const CHUNK_SECONDS = 1

export async function renderSound(spec: GameSpec, name: string): Promise<Rendering> {
  const context = offline(secondsOf(spec.sounds[name]) + 0.05)
  new Synth(context).play(spec.sounds[name], context.destination, 0)
  return { samples: (await context.startRendering()).getChannelData(0), rate: RATE }
}

export async function renderTune(spec: GameSpec, name: string): Promise<Rendering> {
  const tune = spec.music[name]
  const loopSeconds = score(tune).length * stepSeconds(tune)
  const context = offline(loopSeconds + CHUNK_SECONDS)
  const sequencer = new Sequencer(new Synth(context), spec.sounds, tune, context.destination)
  // A chunk at a time: every node that waits for its turn slows the rendering down.
  sequencer.scheduleUntil(2 * CHUNK_SECONDS)
  for (let time = CHUNK_SECONDS; time < loopSeconds; time += CHUNK_SECONDS) {
    void context.suspend(time).then(() => {
      sequencer.scheduleUntil(time + 2 * CHUNK_SECONDS)
      return context.resume()
    })
  }
  const samples = (await context.startRendering()).getChannelData(0)
  return { samples, rate: RATE, seam: Math.round(loopSeconds * RATE) }
}

const offline = (seconds: number) => new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE)
