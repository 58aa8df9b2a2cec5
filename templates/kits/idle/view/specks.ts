import { BufferGeometry, Color, Float32BufferAttribute, type Object3D, Points, PointsMaterial } from "three"
import type { Point } from "../../../runtime/core/kit"
import type { Burst } from "../../../runtime/core/spec.gen"

const POOL = 160
/** In the sketch's pixels. */
const SIZES = [4, 8]
const LARGE_FROM = 0.2
const DRAG = 3

interface Speck extends Point {
  vx: number
  vy: number
  gravity: number
  left: number
  color: Color
}

/** Square particles: muzzle flash, casings and debris. When a pool runs out, the oldest gives way. */
export class Specks {
  private readonly pools = SIZES.map((size) => {
    const [position, color] = [0, 1].map(() => new Float32BufferAttribute(POOL * 3, 3))
    const geometry = new BufferGeometry().setAttribute("position", position).setAttribute("color", color)
    const points = new Points(
      geometry,
      new PointsMaterial({ size, sizeAttenuation: false, vertexColors: true }),
    )
    // The material would multiply its size by the screen's pixel ratio, which the sketch does not have.
    points.onBeforeRender = (renderer) => {
      points.material.size = size / renderer.getPixelRatio()
    }
    points.frustumCulled = false
    return { points, position, color, specks: [] as Speck[] }
  })

  constructor(scene: Object3D) {
    scene.add(...this.pools.map(({ points }) => points))
  }

  /** Towards `heading`, give or take `spread`, in radians. */
  burst(
    { count, speed, size, seconds, gravity, colors }: Burst,
    at: Point,
    heading = 0,
    spread = Math.PI,
  ): void {
    const { specks } = this.pools[Number(size >= LARGE_FROM)]
    for (let i = 0; i < count; i++) {
      const angle = heading + (Math.random() * 2 - 1) * spread
      const pace = speed * (0.4 + Math.random() * 0.6)
      specks.push({
        ...{ x: at.x, y: at.y, z: 3, vx: Math.cos(angle) * pace, vy: Math.sin(angle) * pace, gravity },
        left: seconds * (0.6 + Math.random() * 0.4),
        color: new Color(colors[i % colors.length]),
      })
    }
    specks.splice(0, specks.length - POOL)
  }

  draw(seconds: number): void {
    const drag = Math.exp(-DRAG * seconds)
    for (const pool of this.pools) {
      pool.specks = pool.specks.filter(({ left }) => left > 0)
      pool.specks.forEach((speck, i) => {
        speck.left -= seconds
        speck.vx *= drag
        speck.vy = speck.vy * drag - speck.gravity * seconds
        speck.x += speck.vx * seconds
        speck.y += speck.vy * seconds
        pool.position.setXYZ(i, speck.x, speck.y, speck.z)
        pool.color.setXYZ(i, speck.color.r, speck.color.g, speck.color.b)
      })
      pool.position.needsUpdate = pool.color.needsUpdate = true
      pool.points.geometry.setDrawRange(0, pool.specks.length)
    }
  }

  reset(): void {
    for (const pool of this.pools) pool.specks = []
  }
}
