import { chance, seeded } from "../core/random"
import type { Filter, Layer } from "../core/spec.gen"

export interface Playing {
  /** Multiplies every pitch. */
  pitch?: number
  /** Seconds added to every layer's hold. */
  sustain?: number
}

/** Where an exponential fade is cut off; it cannot reach 0. */
const SILENT = 0.0005
const NOISE_SECONDS = 2
const CONCERT_PITCH = 440

/** Plays a spec's sounds on a live or an offline context. */
export class Synth {
  private readonly noise: AudioBuffer
  private readonly curves = new Map<number, Float32Array<ArrayBuffer>>()
  private readonly random = seeded(1)

  constructor(readonly context: BaseAudioContext) {
    this.noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate)
    const samples = this.noise.getChannelData(0)
    for (let i = 0; i < samples.length; i++) samples[i] = chance(this.random) * 2 - 1
  }

  play(sound: readonly Layer[], into: AudioNode, when: number, playing: Playing = {}): void {
    for (const layer of sound) {
      const { repeats = 0, seconds = 0, fade = 1 } = layer.echo ?? {}
      for (let echo = 0; echo <= repeats; echo++) {
        const volume = layer.volume * fade ** echo
        if (volume > SILENT) this.voice(layer, into, when + layer.delay + echo * seconds, volume, playing)
      }
    }
  }

  private voice(layer: Layer, into: AudioNode, start: number, volume: number, playing: Playing): void {
    const { pitch = 1, sustain = 0 } = playing
    const release = start + layer.attack + layer.hold + sustain
    const end = release + layer.seconds

    const envelope = new GainNode(this.context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + layer.attack)
    envelope.gain.setValueAtTime(volume, release).exponentialRampToValueAtTime(SILENT, end)

    const source = this.source(layer, pitch, start, end)
    let tail: AudioNode = source
    if (layer.distortion) tail = tail.connect(this.distortion(layer.distortion))
    if (layer.filter) tail = tail.connect(this.filter(layer.filter, start, end))
    tail.connect(envelope).connect(into)
    source.stop(end)
    source.onended = () => envelope.disconnect()
  }

  private source(layer: Layer, pitch: number, start: number, end: number): AudioScheduledSourceNode {
    if (layer.wave === "noise") {
      const noise = new AudioBufferSourceNode(this.context, { buffer: this.noise, loop: true })
      const rates = layer.pitch.map((hertz) => (hertz * pitch) / CONCERT_PITCH)
      sweep(noise.playbackRate, rates, start, end)
      noise.start(start, chance(this.random) * NOISE_SECONDS)
      return noise
    }
    const tone = new OscillatorNode(this.context, { type: layer.wave })
    const pitches = layer.pitch.map((hertz) => hertz * pitch)
    sweep(tone.frequency, pitches, start, end)
    if (layer.vibrato) {
      const wobble = new OscillatorNode(this.context, { frequency: layer.vibrato.rate })
      wobble.connect(new GainNode(this.context, { gain: layer.vibrato.depth * 100 })).connect(tone.detune)
      wobble.start(start)
      wobble.stop(end)
    }
    tone.start(start)
    return tone
  }

  private filter(filter: Filter, start: number, end: number): AudioNode {
    const type = filter.lowpass ? "lowpass" : filter.highpass ? "highpass" : "bandpass"
    const node = new BiquadFilterNode(this.context, { type, Q: filter.q })
    sweep(node.frequency, filter[type] ?? [], start, end)
    return node
  }

  private distortion(amount: number): AudioNode {
    const drive = 1 + amount * 30
    const curve =
      this.curves.get(amount) ?? new Float32Array(257).map((_, i) => Math.tanh((i / 128 - 1) * drive))
    this.curves.set(amount, curve)
    return new WaveShaperNode(this.context, { curve })
  }
}

export function secondsOf(sound: readonly Layer[]): number {
  const echoes = ({ echo }: Layer) => (echo ? echo.seconds * echo.repeats : 0)
  return Math.max(
    ...sound.map((layer) => layer.delay + layer.attack + layer.hold + layer.seconds + echoes(layer)),
  )
}

/** Slides through the values at even intervals. Past its range a parameter would log a warning. */
function sweep(parameter: AudioParam, values: readonly number[], start: number, end: number): void {
  const [first, ...rest] = values.map((value) => Math.min(value, parameter.maxValue))
  parameter.value = first
  if (rest.length > 0) parameter.setValueAtTime(first, start)
  rest.forEach((value, i) => {
    parameter.exponentialRampToValueAtTime(value, start + ((end - start) * (i + 1)) / rest.length)
  })
}
