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

export function atan2(y: number, x: number): number {
  if (y === 0) return x < 0 ? PI : 0
  if (x < 0) return sign(y) * PI - atan2(y, -x)
  // Scaled, or the squares of tiny and huge sides would be 0 or Infinity.
  const [across, up] = [x / max(x, abs(y)), y / max(x, abs(y))]
  // Halving the angle twice brings its tangent under 0.42, where the series is quick.
  const half = up / (length(across, up) + across)
  const t = half / (length(1, half) + 1)
  let series = 0
  for (let n = 31; n > 0; n -= 2) series = 1 / n - series * t * t
  return 4 * t * series
}

/** The shorter way from one angle to another, from -PI to PI. */
export const turnTo = (from: number, to: number) => to - from - TAU * round((to - from) / TAU)

/** For a whole exponent of 0 or more. */
export function power(base: number, exponent: number): number {
  let result = 1
  for (let left = exponent, square = base; left > 0; left = floor(left / 2), square *= square) {
    if (left % 2) result *= square
  }
  return result
}
