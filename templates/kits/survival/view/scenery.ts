/** What grows in sight of the hero. */

import { Cast } from "../../../runtime/scene/cast"
import { blobs, type Marks } from "../../../runtime/scene/marks"
import { paint } from "../../../runtime/scene/paint"
import type { Stage } from "../../../runtime/scene/stage"
import { hash, resourceAt } from "../rules/land"
import { above, apart, type Place, type State } from "../rules/state"
import type { Resource, Spec } from "../spec.gen"
import type { Lamps } from "./lamps"
import { SIGHT } from "./terrain"
import type { Withering } from "./withering"

const TILES_IN_SIGHT = (2 * SIGHT.aside + 1) * (SIGHT.ahead + SIGHT.behind + 1)
/** Tiles: drawn beyond the picture's sides, and ahead of which only what is tall still shows. */
const MARGIN = 3
const HORIZON = 19
const SHADOW = "#05030f"

export class Scenery {
  private readonly casts: Record<"plants" | "others", Cast>
  private readonly shadows: Marks
  private things: (Place & { resource: Resource; luck: number })[] = []
  private listed = ""

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
    private readonly lamps: Lamps,
    private readonly withering: Withering,
  ) {
    const roles = (plant: boolean) =>
      Object.values(spec.resources)
        .filter((each) => each.plant === plant)
        .map(({ model, grows }): [string, number] => [
          model,
          12 + Math.ceil(TILES_IN_SIGHT * Math.max(...Object.values(grows))),
        ])
    this.casts = {
      plants: new Cast(stage, spec.models, roles(true), (poses) =>
        withering.touch(paint(poses), "vGlow *= 1.0 - wither;"),
      ),
      others: new Cast(stage, spec.models, roles(false)),
    }
    this.shadows = blobs(stage, 400).onLayer(-2)
  }

  reset(): void {
    this.listed = ""
  }

  draw(state: State, focus: Place, worked: Place | null): void {
    const { stage, casts } = this
    const { time } = stage
    const { hero } = state
    const wither = this.withering.value
    this.list(state, Math.round(focus.x), Math.round(focus.z))
    for (const thing of this.things) {
      const { x, z, luck, resource } = thing
      const { model, plant, glow, radius } = resource
      const shake = worked?.x === x && worked.z === z ? 0.06 * Math.sin(time * 40) : 0
      const roll = shake + (plant ? 0.035 * Math.sin(time * 1.4 + x * 0.6 + z) + wither * 0.1 : 0)
      // What would hide the hero ducks.
      const cover =
        radius && plant && z > hero.z
          ? Math.max(0, 1 - apart(thing, { x: hero.x, z: hero.z + 1.6 }) / 1.9)
          : 0
      const scale = (0.85 + luck * 0.35) * (plant ? 1 - wither * 0.12 : 1) * (1 - Math.min(0.55, cover))
      const yaw = ((luck * 37) % (plant ? 6 : 1.2)) - 0.6
      casts[plant ? "plants" : "others"].put(
        model,
        { x, y: 0, z, yaw, roll, scale },
        { motion: "idle", seconds: time },
      )
      if (radius)
        this.shadows.put({ x: x + 0.15, y: 0.03, z: z + 0.1, scale: (radius + 0.35) * scale }, SHADOW)
      if (glow) this.lamps.halo(above(thing, radius ? 1 : 0.4), glow, 1.2 + radius * 2)
    }
    for (const batch of [casts.plants, casts.others, this.shadows]) batch.commit()
  }

  /** Again when the focus is on another tile, after a reset, and now and then for what grew back. */
  private list(state: State, left: number, top: number): void {
    const { spec } = this
    const reasons = [left, top, state.tick >> 6].join()
    if (reasons === this.listed) return
    this.listed = reasons
    this.things = []
    const { camera } = this.stage
    const spread = 1 / camera.projectionMatrix.elements[0]
    for (let z = top - SIGHT.ahead; z <= top + SIGHT.behind; z++) {
      const depth =
        (camera.position.z - z) * Math.cos(camera.rotation.x) -
        camera.position.y * Math.sin(camera.rotation.x)
      const aside = Math.min(SIGHT.aside, Math.ceil(depth * spread) + MARGIN)
      for (let x = left - aside; x <= left + aside; x++) {
        const name = resourceAt(spec, state, x, z)
        const isBelowHorizon = name && top - z > HORIZON && !spec.resources[name].radius
        if (name && !isBelowHorizon)
          this.things.push({ x, z, resource: spec.resources[name], luck: hash(x, z, 7) })
      }
    }
  }
}
