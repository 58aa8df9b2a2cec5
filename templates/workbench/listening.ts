import type { Rendering } from "../runtime/audio/offline"
import { drawSpectrogram } from "./spectrogram"

let context: AudioContext | undefined
let playing: AudioBufferSourceNode | undefined

/** Gives a tile its spectrogram, its figures and its play button. A tune loops until it is stopped. */
export function offerListening(tile: HTMLElement, { samples, rate, seam }: Rendering): void {
  const once = samples.subarray(0, seam)
  const peak = once.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)
  drawSpectrogram(tile.querySelector("canvas") as HTMLCanvasElement, once, rate)
  tile.querySelector("output")?.append(`${(once.length / rate).toFixed(2)} s · peak ${peak.toFixed(2)}`)
  tile.classList.toggle("clips", peak > 1)

  const button = tile.querySelector("button") as HTMLElement
  button.addEventListener("click", () => {
    const isStopping = seam && button.getAttribute("aria-pressed") === "true"
    playing?.stop()
    if (isStopping) return
    context ??= new AudioContext()
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate })
    buffer.getChannelData(0).set(samples)
    // The rendering runs past the seam, so looping from its end keeps the notes that ring over it.
    const loopStart = (samples.length - (seam ?? 0)) / rate
    const source = new AudioBufferSourceNode(context, {
      buffer,
      loop: Boolean(seam),
      loopStart,
      loopEnd: buffer.duration,
    })
    source.onended = () => button.setAttribute("aria-pressed", "false")
    source.connect(context.destination)
    source.start()
    playing = source
    button.setAttribute("aria-pressed", "true")
  })
}
