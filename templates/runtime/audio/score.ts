import type { Tune } from "../core/spec.gen"
import type { Note } from "./synth"

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 }
const ACCIDENTALS: Record<string, number> = { "#": 1, b: -1 }

export const stepSeconds = (tune: Tune) => 60 / tune.bpm / tune.steps_per_beat

/** The notes that start at each step of one pass through a tune. */
export function score(tune: Tune): Note[][] {
  return tune.order.flatMap((name) => {
    const tracks = Object.entries(tune.patterns[name]).map(([sound, track]) =>
      parse(sound, track, stepSeconds(tune)),
    )
    const length = Math.max(...tracks.map((track) => track.length))
    return Array.from({ length }, (_, step) => tracks.flatMap((track) => track[step % track.length]))
  })
}

function parse(sound: string, track: string, seconds: number): Note[][] {
  let sounding: Note[] = []
  return (track.match(/[^\s|]+/g) ?? []).map((step) => {
    if (step === "-") {
      for (const note of sounding) note.sustain += seconds
      return []
    }
    sounding =
      step === "." ? [] : step.split("+").map((name) => ({ sound, pitch: pitchOf(name), sustain: 0 }))
    return sounding
  })
}

/** Against A4, at which a sound plays as designed. */
function pitchOf(note: string): number {
  if (note === "x") return 1
  const semitones = SEMITONES[note[0]] + (ACCIDENTALS[note[1]] ?? 0)
  return 2 ** (Number(note.at(-1)) - 4 + semitones / 12)
}
