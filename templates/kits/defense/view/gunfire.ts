/** Shots in the air, the rings of their blasts, and the marks of the player's aim. */

import type { Point } from "../../../runtime/core/kit"
import type { Cast } from "../../../runtime/scene/cast"
import type { Marks } from "../../../runtime/scene/marks"
import type { Stage } from "../../../runtime/scene/stage"
import { element } from "../../../runtime/shell/page"
import type { Frame } from "../../../runtime/shell/view"
import { radiusOf } from "../rules/field"
import type { Event, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import type { Hands } from "./hands"
import { dipAt, shownBetween } from "./landscape"

const MAX_IN_THE_AIR = 64
const BLAST_SECONDS = 0.3
/** Shots grow with distance by this much a metre, or they would be lost from sight. */
const GROWTH = 0.03

export const gunfireRoles = (spec: Spec) =>
  Object.values(spec.weapons).map(({ projectile }): [string, number] => [projectile, MAX_IN_THE_AIR])

export class Gunfire {
  private blasts: (Point & { radius: number; since: number })[] = []
  private readonly crosshair = element("#crosshair")

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
    private readonly cast: Cast,
    private readonly ground: { shadows: Marks; rings: Marks },
  ) {}

  show(event: Event): void {
    if (event.type !== "impact") return
    const radius = this.spec.weapons[event.subject].splash
    if (radius) this.blasts.push({ ...event.at, radius, since: this.stage.time })
  }

  draw(state: State, { alpha }: Frame, hands: Hands): void {
    const { spec, stage } = this
    for (const shot of state.stage === "lost" ? [] : state.shots) {
      const at = shownBetween(spec, shot, alpha)
      const [dx, dy, dz] = [shot.x - shot.was.x, shot.y - shot.was.y, shot.z - shot.was.z]
      const heading = { yaw: Math.atan2(dx, dz), pitch: -Math.atan2(dy, Math.hypot(dx, dz)) }
      const { projectile, splash } = spec.weapons[shot.weapon]
      this.cast.put(
        projectile,
        { ...at, ...heading, scale: 1 - at.z * GROWTH },
        { motion: "fly", seconds: stage.time },
      )
      this.ground.shadows.put({ ...this.floorAt(at), scale: 0.3 }, spec.theme.background)
      if (splash) this.ring(shot.aim, splash * shot.flown * 0.3)
    }
    this.blasts = this.blasts.filter(({ since }) => stage.time - since < BLAST_SECONDS)
    for (const blast of this.blasts)
      this.ring(blast, blast.radius * Math.sqrt((stage.time - blast.since) / BLAST_SECONDS))
    this.drawAim(state, hands)
  }

  private drawAim(state: State, { aim, crosshair }: Hands): void {
    const target = state.enemies.find(({ id }) => id === aim?.target)
    if (aim && state.stage === "fight")
      this.ring(target ?? aim, target ? radiusOf(this.spec, target) * 1.7 : 0.6)
    this.crosshair.toggleAttribute("hidden", !crosshair)
    if (crosshair)
      this.crosshair.style.transform = `translate(${crosshair.x * 100}vw, ${crosshair.y * this.stage.height}px)`
  }

  private ring(at: Point, scale: number): void {
    this.ground.rings.put({ ...this.floorAt(at), scale }, this.spec.theme.accent)
  }

  private floorAt({ x, z }: Point): Point {
    return { x, y: dipAt(this.spec, z) + 0.05, z }
  }
}
