const ROWS = 96
const HERTZ = { lowest: 40, highest: 16_000 }
/** Each row listens to this many of its own periods, so that low notes are sharp and high ones quick. */
const PERIODS = 14
const WINDOW = { shortest: 128, longest: 2048 }
const RANGE_DB = 70

export function drawSpectrogram(canvas: HTMLCanvasElement, samples: Float32Array, rate: number): void {
  const columns = Math.min(900, Math.round(canvas.clientWidth))
  const image = new ImageData(columns, ROWS)
  for (let row = 0; row < ROWS; row++) {
    const hertz = HERTZ.highest * (HERTZ.lowest / HERTZ.highest) ** (row / (ROWS - 1))
    const levelAt = listenerFor(hertz / rate)
    for (let column = 0; column < columns; column++) {
      const level = levelAt(samples, ((column + 0.5) / columns) * samples.length)
      const heat = Math.max(0, 1 + (20 * Math.log10(level) + 10) / RANGE_DB)
      image.data.set(
        [heat * 400 - 40, heat ** 3 * 300, 24 + 130 * Math.sin(heat * 4.2) ** 2, 255],
        (row * columns + column) * 4,
      )
    }
  }
  Object.assign(canvas, { width: columns, height: ROWS })
  canvas.getContext("2d")?.putImageData(image, 0, 0)
}

/** The amplitude of one frequency, in cycles a sample, around a sample. */
function listenerFor(frequency: number): (samples: Float32Array, centre: number) => number {
  const size = Math.round(Math.min(WINDOW.longest, Math.max(WINDOW.shortest, PERIODS / frequency)))
  const [cosines, sines] = [Math.cos, Math.sin].map((wave) =>
    new Float32Array(size).map(
      (_, i) => wave(2 * Math.PI * frequency * i) * Math.sin((Math.PI * i) / size) ** 2,
    ),
  )
  return (samples, centre) => {
    const start = Math.round(centre - size / 2)
    let [real, imaginary] = [0, 0]
    for (let i = Math.max(0, -start); i < Math.min(size, samples.length - start); i++) {
      real += samples[start + i] * cosines[i]
      imaginary += samples[start + i] * sines[i]
    }
    return (4 * Math.hypot(real, imaginary)) / size
  }
}
