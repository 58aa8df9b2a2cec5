import { type BufferGeometry, Vector3 } from "three"
import type { Placed } from "../../../runtime/scene/model"
import { geometryOf } from "../../../runtime/scene/modelling"
import { plain } from "../../../runtime/scene/plain"

/** The most metres by which a shake moves the scene. */
const SHAKEN = 0.65

/** Scenery for a camera that never moves. The plain look has no shadows, so it needs no face that is turned away. */
export function frontsOf(placed: Placed[], eye: Vector3): BufferGeometry {
  const geometry = geometryOf(placed)
  const { index, attributes, userData } = geometry
  // A model's file brings levels of detail, which are places in the index.
  if (!plain.isOn || !index || userData.figures) return geometry
  const [a, b, c] = [new Vector3(), new Vector3(), new Vector3()]
  const kept: number[] = []
  for (let i = 0; i < index.count; i += 3) {
    const face = index.array.subarray(i, i + 3)
    for (const [n, corner] of [a, b, c].entries()) corner.fromBufferAttribute(attributes.position, face[n])
    if (b.sub(a).cross(c.sub(a)).normalize().dot(a.sub(eye)) < SHAKEN) kept.push(...face)
  }
  geometry.setIndex(kept).setDrawRange(0, kept.length)
  return geometry
}
