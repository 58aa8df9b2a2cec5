import type { GameSpec } from "../core/spec.gen"
import { asDesigned, Samples } from "./samples"
import { score, stepSeconds } from "./score"
import { Sequencer } from "./sequencer"
import { SAMPLE_RATE, synthesise } from "./synth"

/** A sound as it reaches the limiter. A tune runs on past `seam`, the sample at which it starts over. */
export interface Rendering {
  samples: Float32Array
  rate: number
  seam?: number
}

const CHUNK_SECONDS = 1

export async function renderSound(spec: GameSpec, name: string): Promise<Rendering> {
  const [{ buffer }] = await synthesise(spec.sounds, [asDesigned(name)])
  return { samples: buffer.getChannelData(0), rate: SAMPLE_RATE }
}

export async function renderTune(spec: GameSpec, name: string): Promise<Rendering> {
  const tune = spec.music[name]
  const recorded = new Samples()
  await recorded.record(spec.sounds, score(tune).flat())
  const loopSeconds = score(tune).length * stepSeconds(tune)
  const context = new OfflineAudioContext(
    1,
    Math.ceil((loopSeconds + CHUNK_SECONDS) * SAMPLE_RATE),
    SAMPLE_RATE,
  )
  const sequencer = new Sequencer(recorded, tune, context.destination)
  // A chunk at a time: every node that waits for its turn slows the rendering down.
  // Firefox cannot suspend, and gets it all at once.
  const chunk = "suspend" in OfflineAudioContext.prototype ? CHUNK_SECONDS : loopSeconds
  sequencer.scheduleUntil(chunk + CHUNK_SECONDS)
  for (let time = chunk; time < loopSeconds; time += chunk) {
    void context.suspend(time).then(() => {
      sequencer.scheduleUntil(time + 2 * CHUNK_SECONDS)
      return context.resume()
    })
  }
  const samples = (await context.startRendering()).getChannelData(0)
  return { samples, rate: SAMPLE_RATE, seam: Math.round(loopSeconds * SAMPLE_RATE) }
}
