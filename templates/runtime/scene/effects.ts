import type { Point } from "../core/kit"
import type { Burst, GameSpec } from "../core/spec.gen"
import type { Frame } from "../shell/view"
import { Floaters, type Floating } from "./floaters"
import { Particles } from "./particles"
import type { Stage } from "./stage"

/** What events leave in a scene: particles, floating numbers, and fireworks after a win. */
export class Effects {
  private readonly particles: Particles
  private readonly floaters: Floaters

  constructor(
    private readonly spec: GameSpec,
    stage: Stage,
  ) {
    this.particles = new Particles(stage)
    this.floaters = new Floaters(stage, spec.theme.ink)
  }

  burst(burst: Burst | null | undefined, at: Point): void {
    if (burst) this.particles.burst(burst, at)
  }

  float(floating: Floating | undefined): void {
    if (floating) this.floaters.add(floating)
  }

  draw({ phase, seconds }: Frame, fireworksAt: Point): void {
    if (phase === "won") this.particles.celebrate(this.spec.feedback.won?.burst, fireworksAt, seconds)
    this.particles.draw(seconds)
    this.floaters.draw()
  }

  reset(): void {
    this.particles.reset()
    this.floaters.reset()
  }
}
