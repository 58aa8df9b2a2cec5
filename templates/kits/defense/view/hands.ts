/** From fingers, keys and sticks to the rules' input, and back. */

import { TICK } from "../../../runtime/core/clock"
import type { Point } from "../../../runtime/core/kit"
import { clamp } from "../../../runtime/core/maths"
import { type Bindings, type Intent, pressedWith, type Spot } from "../../../runtime/input/controls"
import { PAD, STEERING } from "../../../runtime/input/gamepad"
import type { Stage } from "../../../runtime/scene/stage"
import type { Gesture } from "../../../runtime/shell/view"
import { centreOf, heightOf } from "../rules/field"
import type { Aim, Enemy, Input, State } from "../rules/state"
import { ownedWeapons } from "../rules/weapons"
import type { Spec } from "../spec.gen"
import { shown } from "./landscape"

export const bindings: Bindings = {
  ...STEERING,
  fire: { keys: ["Space"], pad: [PAD.a, PAD.r2] },
  reload: { keys: ["KeyR"], pad: [PAD.x, PAD.l2] },
  cycle: { keys: ["KeyQ"], pad: [PAD.y, PAD.l1, PAD.r1] },
  ...Object.fromEntries([1, 2, 3, 4].map((slot) => [`slot:${slot}`, { keys: [`Digit${slot}`] }])),
}

/** Fingers are blunt: a touch this many pixels beside an enemy means that enemy. */
const FINGER_PX = 34
/** The crosshair's speed, in screen heights a second. */
const CROSSHAIR_SPEED = 1.1

export class Hands {
  /** Where keys and sticks aim; null until they are used. */
  crosshair: Spot | null = null
  /** What the trigger is held on. */
  aim: Aim | null = null
  private lockedAt: Spot = { x: 0, y: 0 }

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
  ) {}

  input(state: State, intent: Intent): Input {
    const { pressed, held, touch } = intent
    const named = (verb: string) => pressedWith(intent, verb)
    this.steer(intent)
    const spot = touch ?? (held.has("fire") ? this.crosshair : null)
    const tap = touch?.fresh || pressed.includes("fire")
    this.aim = spot && state.stage === "fight" ? this.aimAt(state, spot, tap) : null

    const owned = ownedWeapons(this.spec, state)
    const following = owned[(owned.indexOf(state.weapon.name) + 1) % owned.length]
    return {
      fire: this.aim ?? undefined,
      tap,
      reload: pressed.includes("reload"),
      weapon: named("weapon") ?? (pressed.includes("cycle") ? following : owned[Number(named("slot")) - 1]),
      buy: named("buy"),
      next: pressed.includes("next"),
    }
  }

  gesture({ fire, reload, weapon, buy, next }: Input): Gesture | null {
    const action =
      (buy && `buy:${buy}`) || (weapon && `weapon:${weapon}`) || (next && "next") || (reload && "reload")
    return action ? { action } : fire ? this.spotOf(fire) : null
  }

  private steer({ direction, held, touch }: Intent): void {
    if (touch) this.crosshair = null
    else if (direction.x || direction.y || held.has("fire")) {
      const { x, y } = this.crosshair ?? { x: 0.5, y: 0.45 }
      const step = CROSSHAIR_SPEED * TICK
      this.crosshair = {
        x: clamp(x + (direction.x * step * this.stage.height) / this.stage.width, 0.02, 0.98),
        y: clamp(y + direction.y * step * 0.7, 0.12, 0.85),
      }
    }
  }

  /** A finger that stays put keeps its enemy, even as that walks out from under it. */
  private aimAt(state: State, spot: Spot, isFresh: boolean): Aim {
    const stays = !isFresh && this.pixels(spot, this.lockedAt) < FINGER_PX / 2
    const locked = stays ? state.enemies.find(({ id }) => id === this.aim?.target) : undefined
    const enemy = locked ?? this.enemyNear(state, spot)
    if (!locked) this.lockedAt = spot
    return enemy
      ? { ...centreOf(this.spec, enemy), target: enemy.id }
      : { ...this.pointUnder(spot), target: null }
  }

  private enemyNear(state: State, spot: Spot): Enemy | undefined {
    let best: { enemy?: Enemy; gap: number } = { gap: FINGER_PX }
    for (const enemy of state.enemies) {
      const centre = this.spotOf(centreOf(this.spec, enemy))
      const radius = this.pixels(
        centre,
        this.spotOf({ x: enemy.x, y: enemy.y + heightOf(this.spec, enemy), z: enemy.z }),
      )
      const gap = this.pixels(centre, spot) - radius * 0.7
      if (gap < best.gap) best = { enemy, gap }
    }
    return best.enemy
  }

  /** On the ground, or for a touch in the sky, above the field's far end. Never behind the hero. */
  private pointUnder(spot: Spot): Point {
    const eye = this.stage.camera.position
    const ray = this.stage.rayThrough(spot)
    const toFarEnd = (-this.spec.field.depth - eye.z) / ray.z
    const reach = ray.y < 0 ? Math.min(-eye.y / ray.y, toFarEnd) : toFarEnd
    return {
      x: eye.x + ray.x * reach,
      y: Math.max(0, eye.y + ray.y * reach),
      z: Math.min(-1, eye.z + ray.z * reach),
    }
  }

  private spotOf(point: Point): Spot {
    return this.stage.spotOf(shown(this.spec, point))
  }

  private pixels(a: Spot, b: Spot): number {
    return Math.hypot((a.x - b.x) * this.stage.width, (a.y - b.y) * this.stage.height)
  }
}
