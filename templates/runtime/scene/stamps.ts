import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  type Material,
  Mesh,
  Vector3,
} from "three"
import { matrixOf, type Placing } from "./batch"

const corner = new Vector3()

/** Copies of a small shape in one geometry. A CPU that draws pays more for an instance than for its triangles. */
export class Stamps {
  readonly mesh: Mesh
  private readonly shape: BufferGeometry
  private count = 0

  constructor(
    shape: BufferGeometry,
    material: Material,
    private readonly capacity: number,
  ) {
    this.shape = shape.index ? shape.toNonIndexed() : shape
    const { position, uv } = this.shape.attributes
    const filled = (width: number) =>
      new BufferAttribute(new Float32Array(capacity * position.count * width), width)
    const spots = filled(2)
    for (let i = 0; i < capacity; i++) spots.set(uv.array, i * uv.array.length)
    const geometry = new BufferGeometry().setAttribute("uv", spots)
    for (const name of ["position", "color"])
      geometry.setAttribute(name, filled(3).setUsage(DynamicDrawUsage))
    this.mesh = Object.assign(new Mesh(geometry, Object.assign(material, { vertexColors: true })), {
      frustumCulled: false,
    })
  }

  /** When it is full, the last copy gives way. */
  put(placing: Placing, { r, g, b }: Color): void {
    const [matrix, from] = [matrixOf(placing), this.shape.attributes.position]
    const { position, color } = this.mesh.geometry.attributes
    this.count = Math.min(this.count + 1, this.capacity)
    for (let i = 0, at = (this.count - 1) * from.count; i < from.count; i++, at++) {
      const { x, y, z } = corner.fromBufferAttribute(from, i).applyMatrix4(matrix)
      position.setXYZ(at, x, y, z)
      color.setXYZ(at, r, g, b)
    }
  }

  commit(): void {
    const { geometry } = this.mesh
    const corners = this.count * this.shape.attributes.position.count
    this.count = 0
    this.mesh.visible = corners > 0
    geometry.setDrawRange(0, corners)
    for (const name of corners > 0 ? ["position", "color"] : []) {
      const attribute = geometry.attributes[name] as BufferAttribute
      attribute.clearUpdateRanges()
      attribute.addUpdateRange(0, corners * 3)
      attribute.needsUpdate = true
    }
  }
}
