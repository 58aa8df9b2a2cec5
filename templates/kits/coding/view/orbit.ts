import { lerp, turnTo } from "../../../runtime/core/maths"

const STEPS = 24
/** Nearer to the middle than this, a place has no bearing worth keeping. */
const HUB = 0.15
/** Radians by which a link curls into the middle. */
const CURL = 1.1

const polar = ([x, y]: readonly number[]) => ({
  radius: Math.hypot(x * 2 - 1, y * 2 - 1),
  angle: Math.atan2(y * 2 - 1, x * 2 - 1),
})

/** The points of a link between two places on the map. It bends round the middle, as an orbit would. */
export function orbit(from: readonly number[], to: readonly number[]): string {
  const [outer, inner] = [polar(from), polar(to)].sort((a, b) => b.radius - a.radius)
  const end = outer.angle + turnTo(outer.angle, inner.angle)
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const share = step / STEPS
    const radius = lerp(outer.radius, inner.radius, share)
    const angle = lerp(outer.angle, inner.radius < HUB ? outer.angle + CURL : end, share)
    return step === STEPS
      ? [inner.radius * Math.cos(end), inner.radius * Math.sin(end)]
      : [radius * Math.cos(angle), radius * Math.sin(angle)]
  }).join(" ")
}
