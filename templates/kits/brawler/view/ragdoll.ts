/** Any jointed model as points and rods, let go from the pose that it is in. */

import { Matrix4, Quaternion, Vector3 } from "three"
import { clamp } from "../../../runtime/core/maths"
import type { Rig } from "../../../runtime/scene/model"
import type { Terrain } from "../rules/terrain"

const STEP = 1 / 120
const GRAVITY = 24
const RELAXATIONS = 5
const RADIUS = 0.12
/** The share of its sliding that a point loses in each step on the ground. */
const FRICTION = 0.12
const DEPTH = 0.35
/** How far a limb may fold towards the bone that carries it, against how it was let go. */
const FOLD = 0.8
const LOWEST = -20

interface Point {
  at: Vector3
  was: Vector3
}

interface Bone {
  pivot: Point
  tip: Point
  /** As it was let go. */
  start: { matrix: Matrix4; pivot: Vector3; along: Vector3 }
}

export class Ragdoll {
  private readonly bones: Bone[]
  private readonly points: Point[] = []
  private readonly rods: [a: Point, b: Point, shortest: number, longest: number][] = []
  private owed = 0

  /** `pose` has each joint's matrix in the world. The blow pushes hardest at `height`, which sets the body spinning. */
  constructor(rig: Rig, pose: Matrix4[], blow: Vector3, height: number) {
    const pointAt = (at: Vector3) => {
      const share = 1.25 - Math.min(1, Math.abs(at.y - height) * 0.7)
      // Limbs on either side part a little, so that the body does not fold flat.
      const speed = new Vector3(blow.x * share, blow.y, Math.sin(this.points.length * 2.4) * 0.6)
      this.points.push({ at, was: at.clone().addScaledVector(speed, -STEP) })
      return this.points[this.points.length - 1]
    }
    const joints = [...rig.joints]
    this.bones = joints.map(([key, { pivot }], index) => {
      const centres = rig.pieces
        .filter(({ joint }) => joint === key)
        .map(({ matrix }) => new Vector3().applyMatrix4(matrix))
      const farthest = centres.reduce(
        (a, b) => (b.distanceTo(pivot) > a.distanceTo(pivot) ? b : a),
        pivot.clone().add({ x: 0, y: 0.05, z: 0 }),
      )
      const [from, to] = [pivot.clone(), farthest].map((each) => each.applyMatrix4(pose[index]))
      const start = {
        matrix: pose[index].clone(),
        pivot: from.clone(),
        along: to.clone().sub(from).normalize(),
      }
      return { pivot: pointAt(from), tip: pointAt(to), start }
    })
    // A bone is rigid, with the pivots of those that it carries.
    joints.forEach(([key], index) => {
      const carried = this.bones.filter((_, other) => joints[other][1].parent === key)
      const own = [this.bones[index].pivot, this.bones[index].tip, ...carried.map(({ pivot }) => pivot)]
      own.forEach((a, i) => {
        for (const b of own.slice(i + 1)) this.rods.push([a, b, a.at.distanceTo(b.at), a.at.distanceTo(b.at)])
      })
      for (const { tip } of carried) {
        for (const point of own.slice(0, 2))
          this.rods.push([point, tip, point.at.distanceTo(tip.at) * FOLD, Infinity])
      }
    })
  }

  /** Returns each joint's matrix after so many seconds more. */
  advance(terrain: Terrain, seconds: number): Matrix4[] {
    for (this.owed += Math.min(seconds, 3); this.owed >= STEP; this.owed -= STEP) this.step(terrain)
    return this.bones.map(({ pivot, tip, start }) => {
      const turn = new Quaternion().setFromUnitVectors(start.along, tip.at.clone().sub(pivot.at).normalize())
      return new Matrix4()
        .makeRotationFromQuaternion(turn)
        .setPosition(pivot.at)
        .multiply(new Matrix4().makeTranslation(start.pivot.clone().negate()))
        .multiply(start.matrix)
    })
  }

  private step(terrain: Terrain): void {
    const gap = new Vector3()
    for (const { at, was } of this.points) {
      gap.subVectors(at, was).y -= GRAVITY * STEP * STEP
      was.copy(at)
      at.add(gap)
    }
    for (let i = 0; i < RELAXATIONS; i++) {
      for (const [a, b, shortest, longest] of this.rods) {
        const now = gap.subVectors(b.at, a.at).length() || 1
        a.at.add(gap.multiplyScalar((now - clamp(now, shortest, longest)) / now / 2))
        b.at.sub(gap)
      }
    }
    for (const { at, was } of this.points) {
      if (terrain.isSolid(Math.floor(at.x), Math.floor(was.y))) at.x = was.x
      const row = Math.floor(at.y - RADIUS)
      if (was.y > row + 0.9 && terrain.bears(Math.floor(at.x), row))
        at.lerp(was, FRICTION).y = row + 1 + RADIUS
      at.set(at.x, Math.max(at.y, LOWEST), clamp(at.z, -DEPTH, DEPTH))
    }
  }
}
