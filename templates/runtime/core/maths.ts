/**
 * Maths that gives the same bits in every JavaScript engine.
 * `Math.sin`, `pow`, `hypot` and their kin do not; + - * / and the functions passed on here do.
 */

// biome-ignore lint/style/noRestrictedGlobals: the one place that picks out the exact functions
export const { abs, ceil, floor, imul, max, min, round, sign, sqrt, PI } = Math

export const TAU = 2 * PI

export const clamp = (value: number, low: number, high: number) => max(low, min(high, value))

export const lerp = (from: number, to: number, share: number) => from + (to - from) * share

export const length = (x: number, y: number, z = 0) => sqrt(x * x + y * y + z * z)

export function sin(angle: number): number {
  const turned = angle - TAU * round(angle / TAU)
  const x = abs(turned) > PI / 2 ? sign(turned) * PI - turned : turned
  let series = 1
  for (let n = 16; n > 0; n -= 2) series = 1 - (series * x * x) / (n * (n + 1))
  return x * series
}

export const cos = (angle: number) => sin(angle + PI / 2)

/** For a whole exponent of 0 or more. */
export function power(base: number, exponent: number): number {
  let result = 1
  for (let i = 0; i < exponent; i++) result *= base
  return result
}
