import {
  AdditiveBlending,
  type BufferGeometry,
  CircleGeometry,
  Color,
  type Material,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
} from "three"
import { Batch, type Placing } from "./batch"
import { plain } from "./plain"
import { extend } from "./shading"
import type { Stage } from "./stage"
import { Stamps } from "./stamps"

const parsed = new Map<string, Color>()
/** Up to so many corners, a shape is cheaper to stamp than to instance. */
const SMALL = 24
const GLOW_RIM = 1.15

function instances(geometry: BufferGeometry, material: Material, capacity: number) {
  const batch = new Batch(geometry, material, capacity)
  const { mesh } = batch
  mesh.instanceColor = batch.attribute(3)
  return {
    mesh,
    put: (placing: Placing, color: Color) => void mesh.setColorAt(batch.put(placing), color),
    commit: () => batch.commit(),
  }
}

/** Unlit shapes, each in a colour of its own. */
export class Marks {
  private readonly batch: Pick<Stamps, "mesh" | "put" | "commit">

  constructor(stage: Stage, geometry: BufferGeometry, capacity: number, material = new MeshBasicMaterial()) {
    const isStamped = plain.isOn && (geometry.index ?? geometry.attributes.position).count <= SMALL
    this.batch = isStamped
      ? new Stamps(geometry, material, capacity)
      : instances(geometry, material, capacity)
    stage.add(this.batch.mesh)
  }

  put(placing: Placing, color: string): void {
    const rgb = parsed.get(color) ?? new Color(color)
    parsed.set(color, rgb)
    this.batch.put(placing, rgb)
  }

  /** A higher layer is drawn later, and so over a lower if both are see-through; most are at 0. */
  onLayer(layer: number): this {
    this.batch.mesh.renderOrder = layer
    return this
  }

  commit(): void {
    this.batch.commit()
  }
}

const seeThrough = (opacity: number, depthTest = true) =>
  new MeshBasicMaterial({ transparent: true, opacity, depthWrite: false, depthTest, fog: depthTest })

/** Round shadows of radius 1 under figures: a tenth of the cost of drawing a crowd again for the sun. */
export const blobs = (stage: Stage, capacity: number) =>
  new Marks(
    stage,
    new CircleGeometry(1, plain.isOn ? 6 : 10).rotateX(-Math.PI / 2),
    capacity,
    seeThrough(0.3),
  )

/** Circles of radius 1 on the ground. */
export const rings = (stage: Stage, capacity: number) =>
  new Marks(stage, new RingGeometry(0.86, 1, 28).rotateX(-Math.PI / 2), capacity, seeThrough(0.85))

/** Upright discs of light, of radius 1, that fade to their rim. They stand in for lamps. */
export function glows(stage: Stage, capacity: number): Marks {
  const material = Object.assign(seeThrough(1), { blending: AdditiveBlending, fog: false })
  const head = "varying vec2 spot;"
  extend(material, {
    vertex: { head, begin_vertex: `spot = (uv * 2.0 - 1.0) * ${GLOW_RIM};` },
    fragment: { head, color_fragment: "diffuseColor.rgb *= pow3(max(0.0, 1.0 - length(spot)));" },
  })
  // A hexagon round the disc.
  return new Marks(stage, new CircleGeometry(GLOW_RIM, 6), capacity, material)
}

/** Upright unit squares over everything else, the later over the earlier. */
export const bars = (stage: Stage, capacity: number) =>
  new Marks(stage, new PlaneGeometry(), capacity, seeThrough(1, false))
