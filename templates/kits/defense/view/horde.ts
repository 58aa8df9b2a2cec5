/** The enemies on screen: marching, flinching, striking and tumbling away. */

import type { Point } from "../../../runtime/core/kit"
import { clamp, lerp } from "../../../runtime/core/maths"
import type { Cast } from "../../../runtime/scene/cast"
import { bars, type Marks } from "../../../runtime/scene/marks"
import type { Stage } from "../../../runtime/scene/stage"
import type { Frame } from "../../../runtime/shell/view"
import { heightOf, marchOf, radiusOf, widthOf } from "../rules/field"
import { fullHealth } from "../rules/growth"
import type { Enemy, Event, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { dipAt, magnifiedAt, shownBetween } from "./landscape"

const ENTRY_SECONDS = 0.4
const FLINCH_SECONDS = 0.16
const FALL = { seconds: 0.75, most: 14 }
const BAR = { width: 1.2, height: 0.16, edge: 0.07, most: 60 }
const PARADE = 8
/** Metres down the far slope, from where no shadow can be seen. */
const BEHIND_CREST = 0.2
const MOST_SPAWNED = 1200

const isSpawning = ({ triggers = {} }: Spec) =>
  Object.values(triggers).some((each) => each.do.some(({ spawn }) => spawn))

/** The most of each kind that can be on screen at once. */
export function hordeRoles(spec: Spec): [model: string, count: number][] {
  const most = new Map(spec.order.enemies.map((kind) => [kind, 0]))
  for (const wave of Object.values(spec.waves)) {
    const counts = new Map<string, number>()
    const add = (kind: string, count: number) => {
      counts.set(kind, (counts.get(kind) ?? 0) + count)
      for (const [child, each] of Object.entries(spec.enemies[kind].spawns)) add(child, count * each)
    }
    for (const [kind, { count }] of Object.entries(wave))
      add(kind, Math.ceil(count * (spec.endless?.most ?? 1)))
    for (const [kind, count] of counts) most.set(kind, Math.max(count, most.get(kind) ?? 0))
  }
  // What a trigger spawns may bring a brood of any kind.
  if (isSpawning(spec)) for (const kind of most.keys()) most.set(kind, MOST_SPAWNED)
  return [...most].map(([kind, count]) => [spec.enemies[kind].model, count + FALL.most + PARADE])
}

export class Horde {
  /** The waves survived, with which an endless game's enemies grow. */
  cleared = 0
  /** When each enemy was last hit. */
  private readonly hits = new Map<number, number>()
  private fallen: { enemy: Enemy; since: number }[] = []
  private readonly bars: Marks

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
    private readonly cast: Cast,
    private readonly ground: { shadows: Marks; rings: Marks },
  ) {
    this.bars = bars(stage, BAR.most * 2)
  }

  reset(): void {
    this.hits.clear()
    this.fallen = []
  }

  show(event: Event): void {
    const { time } = this.stage
    if (event.type === "hit" || event.type === "blocked") this.hits.set(event.it.id, time)
    if (event.type === "kill" || event.type === "removed") {
      this.hits.delete(event.it.id)
      this.fallen = [...this.fallen.slice(1 - FALL.most), { enemy: event.it, since: time }]
    }
  }

  draw(state: State, { phase, alpha }: Frame): void {
    this.cleared = state.cleared
    if (phase === "title") this.parade()
    else for (const enemy of state.enemies) this.march(enemy, alpha, phase === "lost")
    this.fallen = this.fallen.filter(({ since }) => this.stage.time - since < FALL.seconds)
    for (const { enemy, since } of this.fallen) this.tumble(enemy, (this.stage.time - since) / FALL.seconds)
    this.bars.commit()
  }

  private march(enemy: Enemy, alpha: number, isJubilant: boolean): void {
    const { spec, stage } = this
    const { model, scale, speed, windup } = spec.enemies[enemy.kind]
    const at = shownBetween(spec, enemy, alpha)
    const flash = clamp(1 - (stage.time - (this.hits.get(enemy.id) ?? -1)) / FLINCH_SECONDS, 0, 1)
    // What the crest cannot hide grows into view.
    const entry = clamp((marchOf(spec) - enemy.distance) / speed / ENTRY_SECONDS + flash, 0.01, 1)
    const size = entry * this.sizeOf(enemy)
    const isStriking = enemy.distance === 0 && !isJubilant
    if (isJubilant) at.y += Math.abs(Math.sin(stage.time * 6 + enemy.id)) * 0.5
    const yaw = Math.atan2(-at.x, -at.z + (isStriking ? 0 : 6))
    this.cast.put(
      model,
      { ...at, yaw, pitch: -0.35 * flash, scale: scale * size, stretch: 1 + 0.25 * flash },
      isStriking
        ? { motion: "attack", share: enemy.windup / windup, flash }
        : { motion: "walk", seconds: stage.time + enemy.id * 0.37, flash: flash * 0.8 },
    )
    const floor = { x: at.x, y: dipAt(spec, at.z) + 0.03, z: at.z }
    const radius = radiusOf(spec, enemy) * size
    if (floor.y > -BEHIND_CREST) this.ground.shadows.put({ ...floor, scale: radius }, spec.theme.background)
    if (isStriking) {
      this.ground.rings.put(
        { ...floor, scale: radius * lerp(2.2, 1, enemy.windup / windup) },
        spec.theme.danger,
      )
    }
    this.healthBar(enemy, at)
  }

  private healthBar(enemy: Enemy, { x, y, z }: Point): void {
    const { boss } = this.spec.enemies[enemy.kind]
    const health = fullHealth(this.spec, this, enemy.kind)
    if (boss || enemy.health >= health) return
    const { ink, danger } = this.spec.theme
    const top = y + heightOf(this.spec, enemy) * this.sizeOf(enemy) + 0.6
    const filled = (BAR.width * enemy.health) / health
    const frame = BAR.height + 2 * BAR.edge
    this.bars.put({ x, y: top, z, scale: frame, stretch: (BAR.width + 2 * BAR.edge) / frame }, ink)
    this.bars.put(
      { x: x - (BAR.width - filled) / 2, y: top, z, scale: BAR.height, stretch: filled / BAR.height },
      danger,
    )
  }

  private tumble(enemy: Enemy, share: number): void {
    const { model, scale } = this.spec.enemies[enemy.kind]
    const side = enemy.id % 2 ? 1 : -1
    const z = enemy.z - 3.5 * share
    const y = enemy.y * (1 - share) + dipAt(this.spec, z) + 9 * share * (1 - share) + share
    const shrink = Math.min(1, (1 - share) * 3)
    this.cast.put(
      model,
      {
        x: enemy.x + side * 1.5 * share,
        y,
        z,
        pitch: -5 * share,
        roll: side * 2.5 * share,
        scale: scale * shrink * this.sizeOf(enemy),
      },
      { motion: "walk", seconds: share * 3, flash: Math.max(0, 1 - share * 6) },
    )
  }

  /** Behind the title, the enemies line up on both sides and cannot keep still. */
  private parade(): void {
    const { spec, stage } = this
    const kinds = spec.order.enemies.filter((kind) => !spec.enemies[kind].boss)
    for (let i = 0; i < PARADE && kinds.length > 0; i++) {
      const { model, scale, height } = spec.enemies[kinds[i % kinds.length]]
      const side = i % 2 ? 1 : -1
      const rank = Math.floor(i / 2)
      const x = side * widthOf(spec) * (0.13 + 0.052 * rank)
      const z = -5.2 - (rank % 2) * 3 - rank * 0.5
      const acting = { motion: "walk", seconds: stage.time + i * 0.37 }
      this.cast.put(model, { x, y: height * 0.6, z, yaw: -side * 0.35, scale }, acting)
      this.ground.shadows.put({ x, y: 0.03, z, scale: scale * 0.6 }, spec.theme.background)
    }
  }

  /** A boss is large enough as it is. */
  private sizeOf(enemy: Enemy): number {
    return this.spec.enemies[enemy.kind].boss ? 1 : magnifiedAt(this.spec, enemy.z)
  }
}
