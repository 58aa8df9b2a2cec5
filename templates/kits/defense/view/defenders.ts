/** The hero with the weapon in hand, and the helpers at their work. */

import type { Point } from "../../../runtime/core/kit"
import type { Acting, Cast } from "../../../runtime/scene/cast"
import type { Marks } from "../../../runtime/scene/marks"
import type { Stage } from "../../../runtime/scene/stage"
import type { Frame } from "../../../runtime/shell/view"
import type { Event, State } from "../rules/state"
import { upgraded } from "../rules/weapons"
import type { Helper, Spec } from "../spec.gen"

/** How quickly a figure comes round, as a rate of decay a second. */
const TURN_RATE = 22
const RECOIL_METRES = 0.3
/** A helper's round: a stay at each post, and the walk to the next. */
const ROUND = { stay: 4, walk: 1.8 }

export function defenderRoles(spec: Spec): [model: string, count: number][] {
  const held = Object.values(spec.weapons).map(({ model }) => model)
  const helpers = Object.values(spec.upgrades).map(({ helper }) => helper?.model)
  return [spec.hero.model, ...held, ...helpers].flatMap((model) => (model ? [[model, 1]] : []))
}

export class Defenders {
  /** Where a helper is at work. */
  site: Point | null = null
  private yaw = 0
  private facing = Math.PI
  private shotAt = Number.NEGATIVE_INFINITY

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
    private readonly cast: Cast,
    private readonly shadows: Marks,
  ) {}

  show(event: Event, { shots }: State): void {
    if (event.type !== "shot") return
    this.shotAt = this.stage.time
    this.face(shots[shots.length - 1].aim)
  }

  draw(state: State, frame: Frame, aim: Point | null): void {
    if (aim) this.face(aim)
    this.drawHero(state, frame)
    for (const name of this.spec.order.upgrades) {
      const { helper } = this.spec.upgrades[name]
      if (helper && state.upgrades[name] > 0) this.drawHelper(helper, state)
    }
  }

  private face({ x, z }: Point): void {
    this.facing = Math.PI - Math.atan2(x, -z)
  }

  private drawHero(state: State, { phase, seconds }: Frame): void {
    const { spec, cast, stage } = this
    const { model, stands_at: y, hand } = spec.hero
    this.shadows.put({ x: 0, y: y + 0.03, z: 0, scale: 0.7 }, spec.theme.background)
    if (phase === "lost") {
      cast.put(model, { x: 0, y: y + 0.4, z: 0.6, pitch: -1.35 })
      return
    }

    const isFighting = phase !== "title" && state.stage === "fight"
    const isFirstFrame = seconds === 0 && phase !== "paused"
    const wanted = isFighting ? this.facing : -0.25
    this.yaw +=
      (wanted - this.yaw) * (isFirstFrame ? 1 : 1 - Math.exp(-TURN_RATE * seconds * (isFighting ? 1 : 0.3)))
    const { yaw } = this
    const shooting = (stage.time - this.shotAt) / cast.secondsOf(model, "shoot")
    const reloading = state.weapon.reloading / upgraded(spec, state).reload

    let acting: Acting = { motion: "idle", seconds: stage.time }
    if (state.stage === "breather" || state.stage === "won") acting = { motion: "cheer", seconds: stage.time }
    else if (reloading > 0) acting = { motion: "reload", share: 1 - reloading }
    else if (shooting < 1) acting = { motion: "shoot", share: shooting }
    cast.put(model, { x: 0, y, z: 0, yaw }, acting)

    const weapon = spec.weapons[state.weapon.name].model
    if (!weapon) return
    const kick = Math.max(0, 1 - shooting)
    const forward = hand[2] - kick * RECOIL_METRES
    const x = hand[0] * Math.cos(yaw) + forward * Math.sin(yaw)
    const z = forward * Math.cos(yaw) - hand[0] * Math.sin(yaw)
    const raised = acting.motion === "cheer" ? 0.9 : Math.sin(reloading * Math.PI) * 0.9
    cast.put(
      weapon,
      { x, y: y + hand[1], z, yaw, pitch: -0.1 - kick * 0.2 - raised },
      { motion: "shoot", share: 1 - kick },
    )
  }

  private drawHelper({ model, posts }: Helper, state: State): void {
    const { time } = this.stage
    const period = ROUND.stay + ROUND.walk
    const visit = Math.floor(time / period)
    const [from, to] = [posts[visit % posts.length], posts[(visit + 1) % posts.length]]
    const walked = Math.max(0, ((time % period) - ROUND.stay) / ROUND.walk)
    const [dx, dz] = [to[0] - from[0], to[1] - from[1]]
    const at = { x: from[0] + dx * walked, y: 0, z: from[1] + dz * walked }
    const isWalking = walked > 0 && from !== to
    const hasWork = state.stage === "fight" && state.base.health < this.spec.base.health
    const yaw = isWalking ? Math.atan2(dx, dz) : hasWork ? Math.atan2(at.x, at.z) : 0
    this.cast.put(
      model,
      { ...at, yaw },
      { motion: isWalking ? "walk" : hasWork ? "work" : "idle", seconds: time },
    )
    this.shadows.put({ ...at, y: 0.03, scale: 0.5 }, this.spec.theme.background)
    this.site = { ...at, y: 1 }
  }
}
