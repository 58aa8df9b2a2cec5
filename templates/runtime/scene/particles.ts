import { OctahedronGeometry } from "three"
import type { Point } from "../core/kit"
import type { Burst } from "../core/spec.gen"
import { Marks } from "./marks"
import { plain } from "./plain"
import type { Stage } from "./stage"

const POOL = 360
const DRAG = 2.2
const FIREWORKS = { seconds: 0.4, metres: 12 }

interface Particle extends Point {
  vx: number
  vy: number
  vz: number
  pitch: number
  yaw: number
  scale: number
  left: number
  color: string
  burst: Burst | null
}

/** Every particle of a game in one draw call. When the pool runs out, the oldest gives way. */
export class Particles {
  private readonly marks: Marks
  private readonly pool: Particle[] = Array.from({ length: POOL }, () => ({
    ...{ x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 0, pitch: 0, yaw: 0, scale: 0, left: 0 },
    ...{ color: "", burst: null },
  }))
  private next = 0
  private fuse = 0

  constructor(stage: Stage) {
    this.marks = new Marks(stage, new OctahedronGeometry(0.6), POOL)
  }

  burst(burst: Burst, { x, y, z }: Point): void {
    // A CPU that draws pays for each particle as for a small model.
    const count = plain.isOn ? Math.ceil(burst.count / 2) : burst.count
    for (let i = 0; i < count; i++) {
      const yaw = Math.random() * 2 * Math.PI
      const rise = Math.random() * 1.2 - 0.2
      const speed = burst.speed * (0.4 + Math.random() * 0.6)
      const outward = Math.sqrt(1 - rise * rise) * speed
      Object.assign(this.pool[this.next], {
        ...{
          x,
          y,
          z,
          yaw,
          burst,
          vx: Math.cos(yaw) * outward,
          vy: rise * speed,
          vz: Math.sin(yaw) * outward,
        },
        left: burst.seconds * (0.6 + Math.random() * 0.4),
        color: burst.colors[i % burst.colors.length],
      })
      this.next = (this.next + 1) % POOL
    }
  }

  /** Call it every frame for one burst after another, to either side of a point. */
  celebrate(burst: Burst | null | undefined, at: Point, seconds: number): void {
    this.fuse -= seconds
    if (!burst || this.fuse > 0) return
    this.fuse = FIREWORKS.seconds
    this.burst(burst, { ...at, x: at.x + (Math.random() - 0.5) * FIREWORKS.metres })
  }

  draw(seconds: number): void {
    const drag = Math.exp(-DRAG * seconds)
    for (const particle of this.pool) {
      particle.left -= seconds
      if (particle.left <= 0 || !particle.burst) continue
      particle.vx *= drag
      particle.vz *= drag
      particle.vy = particle.vy * drag - particle.burst.gravity * seconds
      particle.x += particle.vx * seconds
      particle.y += particle.vy * seconds
      particle.z += particle.vz * seconds
      particle.pitch = particle.left * 9
      particle.scale = particle.burst.size * Math.min(1, (2.5 * particle.left) / particle.burst.seconds)
      this.marks.put(particle, particle.color)
    }
    this.marks.commit()
  }

  reset(): void {
    for (const particle of this.pool) particle.left = 0
  }
}
