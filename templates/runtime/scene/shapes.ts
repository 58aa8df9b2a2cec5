import {
  BoxGeometry,
  BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  ShapeUtils,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three"
import type { Part } from "../core/spec.gen"
import { plain } from "./plain"

/** In the plain look: the share of its sides that a round shape keeps, and the fewest that still look round. */
const COARSE = { share: 0.6, fewest: 5 }

/** A part's primitive, centred in a unit cube, ready to be scaled by its size. */
export function primitive(part: Part): BufferGeometry {
  const { taper } = part
  const coarse = Math.min(part.sides, Math.max(COARSE.fewest, Math.round(part.sides * COARSE.share)))
  const sides = plain.isOn ? coarse : part.sides
  const rings = Math.max(2, Math.round(sides * 0.62))
  switch (part.shape) {
    case "sphere":
      return new SphereGeometry(0.5, sides, rings)
    case "dome":
      return new SphereGeometry(0.5, sides, Math.ceil(rings / 2), 0, 2 * Math.PI, 0, Math.PI / 2)
        .scale(1, 2, 1)
        .translate(0, -0.5, 0)
    case "capsule": {
      const slender = Math.max(1, part.size[1] / part.size[0])
      return new CapsuleGeometry(0.5, slender - 1, Math.ceil(rings / 2), sides).scale(1, 1 / slender, 1)
    }
    case "cone":
      return new CylinderGeometry(0, 0.5, 1, sides)
    case "cylinder":
      return new CylinderGeometry(0.5 * taper, 0.5, 1, sides)
    case "torus": {
      const tube = part.thickness / 2
      return new TorusGeometry(0.5 - tube, tube, Math.max(3, sides >> 1), sides).scale(1, 1, 0.5 / tube)
    }
    case "outline":
      return prism(part.points.map(([x, y]) => new Vector2(x, y)))
    default:
      return taperedBox(taper)
  }
}

function taperedBox(taper: number): BufferGeometry {
  const box = new BoxGeometry()
  const corners = box.attributes.position
  for (let i = 0; i < corners.count; i++) {
    if (corners.getY(i) > 0) corners.setXYZ(i, corners.getX(i) * taper, 0.5, corners.getZ(i) * taper)
  }
  return box
}

/** three's own extrusion would bring every kind of curve into the page. */
function prism(outline: Vector2[]): BufferGeometry {
  if (ShapeUtils.isClockWise(outline)) outline.reverse()
  const faces = ShapeUtils.triangulateShape(outline, [])
  const count = outline.length
  const back = faces.flatMap(([a, b, c]) => [c + count, b + count, a + count])
  const walls = outline.flatMap((_, a) => {
    const b = (a + 1) % count
    return [a, a + count, b, b, a + count, b + count]
  })
  const corners = [0.5, -0.5].flatMap((z) => outline.flatMap(({ x, y }) => [x, y, z]))
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(corners, 3))
    .setIndex([...faces.flat(), ...back, ...walls])
}
