import { type BufferGeometry, Color } from "three"
import { between, seeded } from "../../../runtime/core/random"
import type { Patch } from "../spec.gen"

/** Metres within which a corner of the ground moves onto the edge, so that the edge is no row of teeth. */
const PULL = 0.8
/** How much a facet's brightness may differ from its neighbours'. */
const GRAIN = 0.13

/** Paints the middle of the ground anew. A model laid over it would have every pixel there lit twice. */
export function paintPatch(ground: BufferGeometry, { radius, colors }: Patch): void {
  const { position, color } = ground.attributes
  const shades = colors.map((each) => new Color(each))
  const random = seeded(radius)
  const edgeAt = (x: number, z: number) => {
    const angle = Math.atan2(x, z)
    return radius * (1 + 0.04 * Math.sin(angle * 5) + 0.03 * Math.sin(angle * 13))
  }
  /** Where a corner lies, from 0 in the middle to 1 on the edge. */
  const settle = (corner: number) => {
    const [x, z] = [position.getX(corner), position.getZ(corner)]
    const [far, edge] = [Math.hypot(x, z), edgeAt(x, z)]
    if (Math.abs(far - edge) > PULL) return far / edge
    position.setX(corner, (x * edge) / far).setZ(corner, (z * edge) / far)
    return 1
  }

  for (let first = 0; first < position.count; first += 3) {
    const corners = [first, first + 1, first + 2]
    const shares = corners.map(settle)
    if (shares.some((share) => share > 1)) continue
    const grain = 1 + between(random, -GRAIN, GRAIN)
    for (const [index, corner] of corners.entries()) {
      const along = shares[index] * (shades.length - 1)
      const shade = shades[Math.floor(along)].clone().lerp(shades[Math.ceil(along)], along % 1)
      color.setXYZ(corner, shade.r * grain, shade.g * grain, shade.b * grain)
    }
  }
}
