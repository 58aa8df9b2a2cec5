import { floor, imul, lerp } from "./maths"

/** A seeded generator as plain JSON, so that it is saved and copied with the state. */
export interface Random {
  counter: number
}

const GOLDEN_RATIO = 0x9e3779b9

/** The seed is scrambled, so that seeds 1 and 2 share no stretch of their sequences. */
export const seeded = (seed: number): Random => ({ counter: scramble(seed | 0) })

export const seededBy = (name: string) =>
  seeded([...name].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 0))

/** From 0 up to, not including, 1. */
export function chance(random: Random): number {
  random.counter = (random.counter + GOLDEN_RATIO) >>> 0
  return scramble(random.counter) / 0x1_0000_0000
}

export const between = (random: Random, low: number, high: number) => lerp(low, high, chance(random))

export const pick = <T>(random: Random, items: readonly T[]): T => items[floor(chance(random) * items.length)]

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items]
  return items.map(() => left.splice(floor(chance(random) * left.length), 1)[0])
}

/** The constants are those of MurmurHash3's finaliser. */
function scramble(bits: number): number {
  const once = imul(bits ^ (bits >>> 16), 0x85ebca6b)
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35)
  return (twice ^ (twice >>> 16)) >>> 0
}
