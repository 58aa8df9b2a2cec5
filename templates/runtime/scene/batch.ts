import {
  type BufferGeometry,
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  Matrix4,
  Quaternion,
  Vector3,
} from "three"
import type { Point } from "../core/kit"

export interface Placing extends Point {
  /** Radians. At yaw 0 a model looks along +z; a positive pitch tips it forward. */
  yaw?: number
  pitch?: number
  roll?: number
  scale?: number
  /** Scales the width alone. */
  stretch?: number
}

const [position, angles, turn, size, matrix] = [
  new Vector3(),
  new Euler(),
  new Quaternion(),
  new Vector3(),
  new Matrix4(),
]

/** Always the same object. */
export function matrixOf({
  x,
  y,
  z,
  yaw = 0,
  pitch = 0,
  roll = 0,
  scale = 1,
  stretch = 1,
}: Placing): Matrix4 {
  turn.setFromEuler(angles.set(pitch, yaw, roll, "YXZ"))
  return matrix.compose(position.set(x, y, z), turn, size.set(scale * stretch, scale, scale))
}

/** Copies of one geometry in one draw call. Put them anew each frame, then `commit`. */
export class Batch {
  readonly mesh: InstancedMesh
  private readonly attributes: InstancedBufferAttribute[]
  private count = 0

  constructor(
    geometry: BufferGeometry,
    material: Material,
    readonly capacity: number,
  ) {
    this.mesh = new InstancedMesh(geometry, material, capacity)
    this.mesh.frustumCulled = false // Its bounds are computed once, and its instances move.
    this.attributes = [this.mesh.instanceMatrix.setUsage(DynamicDrawUsage)]
  }

  /** Further values for each copy. */
  attribute(size: number): InstancedBufferAttribute {
    const attribute = new InstancedBufferAttribute(new Float32Array(this.capacity * size), size)
    this.attributes.push(attribute.setUsage(DynamicDrawUsage))
    return attribute
  }

  /** Returns the copy's index. When the batch is full, the last copy gives way. */
  put(placing: Placing): number {
    this.count = Math.min(this.count + 1, this.capacity)
    this.mesh.setMatrixAt(this.count - 1, matrixOf(placing))
    return this.count - 1
  }

  commit(): void {
    const { count, mesh } = this
    this.count = 0
    mesh.count = count
    mesh.visible = count > 0
    for (const attribute of count > 0 ? this.attributes : []) {
      attribute.clearUpdateRanges()
      attribute.addUpdateRange(0, count * attribute.itemSize)
      attribute.needsUpdate = true
    }
  }
}
