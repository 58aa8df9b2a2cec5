/** The fixed camera, and all that stands still in front of it. */

import { Box3, Mesh, Vector3 } from "three"
import type { Point } from "../../../runtime/core/kit"
import { clamp, lerp } from "../../../runtime/core/maths"
import { between, type Random, seededBy } from "../../../runtime/core/random"
import { ground } from "../../../runtime/scene/ground"
import { transform } from "../../../runtime/scene/model"
import { rigOf } from "../../../runtime/scene/modelling"
import { paint } from "../../../runtime/scene/paint"
import type { Stage } from "../../../runtime/scene/stage"
import { addWeather } from "../../../runtime/scene/weather"
import { REACH, widthOf } from "../rules/field"
import type { Moving } from "../rules/state"
import type { Props, Spec } from "../spec.gen"
import { frontsOf } from "./fronts"

const EYES = { landscape: new Vector3(0, 9.4, 12.5), portrait: new Vector3(0, 12.5, 11) }
/** The share of the screen that stays above the horizon, and the metres of ground in view behind the hero. */
const SKY = 0.31
const BEHIND = { landscape: 2, portrait: 3.4 }
/** As much where a wide field is in a tall window: it moves to the middle, above the thumbs. */
const BEHIND_TURNED = 7
/** The field's last metres fall away, so that enemies come up over a crest. */
const CREST = { metres: 2.5, steepness: 0.3 }
const MAGNIFIED = 1.35
const HALF_WORLD = 62

const layoutOf = (spec: Spec) => (spec.orientation === "portrait" ? "portrait" : "landscape")
const eyeOf = (spec: Spec) => EYES[layoutOf(spec)]
const crestOf = (spec: Spec) => CREST.metres - spec.field.depth

/** The rules' field is flat; on screen, everything on it is lowered by this. */
export const dipAt = (spec: Spec, z: number) => -CREST.steepness * Math.max(0, crestOf(spec) - z) ** 2

/** Where a point of the rules' field is in the scene. */
export const shown = (spec: Spec, { x, y, z }: Point): Point => ({ x, y: y + dipAt(spec, z), z })

export const shownBetween = (spec: Spec, { x, y, z, was }: Moving, alpha: number) =>
  shown(spec, { x: lerp(was.x, x, alpha), y: lerp(was.y, y, alpha), z: lerp(was.z, z, alpha) })

/** Far figures are drawn larger than perspective would have them, so that their faces read on a phone. */
export const magnifiedAt = (spec: Spec, z: number) => lerp(1, MAGNIFIED, clamp(z / crestOf(spec), 0, 1))

/** Shows the whole field in a window of any shape, with the hero at the bottom. */
export function frameField(spec: Spec, { camera, width, height }: Stage): void {
  const layout = layoutOf(spec)
  camera.position.copy(eyeOf(spec))
  camera.lookAt(0, 0, -spec.field.depth / 4)
  camera.updateMatrixWorld()
  const slopes = (x: number, z: number) => {
    const seen = new Vector3(x, 0, z).applyMatrix4(camera.matrixWorldInverse)
    return seen.divideScalar(-seen.z)
  }
  const isTurned = layout === "landscape" && height > width * 1.3
  const bottom = slopes(0, isTurned ? BEHIND_TURNED : BEHIND[layout]).y
  const horizon = slopes(widthOf(spec) / 2 + 1.5, crestOf(spec))
  const side = Math.max(horizon.x, slopes(REACH + 0.7, -1).x)
  const tall = Math.max((horizon.y - bottom) / (1 - SKY), (2 * side * height) / width)
  const half = (tall * width) / height / 2
  const { near, far } = camera
  camera.projectionMatrix.makePerspective(
    -half * near,
    half * near,
    (bottom + tall) * near,
    bottom * near,
    near,
    far,
  )
  camera.projectionMatrixInverse.copy(camera.projectionMatrix).invert()
  document.body.style.setProperty("--horizon", `${100 * (1 - (horizon.y - bottom) / tall)}%`)
}

export function buildLandscape(spec: Spec, stage: Stage): void {
  const { world, field } = spec
  stage.haze(world.sky[world.sky.length - 1], field.depth + 12, field.depth + 260)
  stage.shade(0, -field.depth / 3, field.depth * 1.15)

  const extent = new Box3(new Vector3(-HALF_WORLD, 0, -field.depth - 3), new Vector3(HALF_WORLD, 13, 9))
  stage.add(ground(extent, 2.1, world.ground, (x, z) => heightAt(spec, x, z)))
  if (world.weather) {
    const half = widthOf(spec) / 2 + 6
    addWeather(stage, world.weather, new Box3(new Vector3(-half, -1, -field.depth), new Vector3(half, 13, 7)))
  }

  const { props } = spec.order
  const isFar = (name: string) => ["distance", "sky"].includes(spec.props[name].where)
  const scatter = (names: string[]) =>
    new Mesh(
      frontsOf(
        names.flatMap((name) => scattered(spec, name)),
        eyeOf(spec),
      ),
      paint(),
    )
  const near = scatter(props.filter((each) => !isFar(each)))
  near.castShadow = true
  stage.add(near, scatter(props.filter(isFar)))
}

/** Returns the switch between the base and its ruin. */
export function buildBase(spec: Spec, stage: Stage): (isLost: boolean) => void {
  const [whole, ruin] = [spec.base.model, spec.base.ruin ?? spec.base.model].map((model) => {
    const mesh = new Mesh(frontsOf([{ rig: rigOf(spec.models, model) }], eyeOf(spec)), paint())
    mesh.castShadow = true
    return mesh
  })
  stage.add(whole, ruin)
  return (isLost) => {
    if (whole.visible === isLost) stage.recastShadows()
    whole.visible = !isLost
    ruin.visible = isLost
  }
}

/** How far from the centre line enemies may be. */
const halfWidthAt = (spec: Spec, z: number) =>
  lerp(REACH + 2, widthOf(spec) / 2 + 1, clamp(-z / spec.field.depth, 0, 1))

/** Flat where the game is played, and rolling beside it. */
function heightAt(spec: Spec, x: number, z: number): number {
  const outside = clamp((Math.abs(x) - halfWidthAt(spec, z) - 1) / 9, 0, 1)
  const ripple = 0.07 * (Math.sin(x * 1.7 + z) * Math.cos(z * 1.3 - x) - 1)
  return (
    dipAt(spec, z) +
    ripple +
    outside * (1 + 0.7 * Math.sin(x * 0.31 + z * 0.23) + 0.3 * Math.sin(z * 0.9 + x))
  )
}

function scattered(spec: Spec, name: string) {
  const props = spec.props[name]
  const rig = rigOf(spec.models, props.model)
  const random = seededBy(name)
  return Array.from({ length: props.count }, (_, index) => {
    // Evenly spread and then jittered: pure chance leaves clumps and holes.
    const share = (index + between(random, 0.15, 0.85)) / props.count
    const { x, y, z } = siteOf(spec, props.where, share, index % 2 ? 1 : -1, random)
    const scale = between(random, ...props.scale)
    const yaw = props.where === "distance" ? between(random, 0, 360) : between(random, -35, 35)
    return { rig, matrix: transform([x, y, z], [0, yaw, 0], [scale, scale, scale]) }
  })
}

function siteOf(spec: Spec, where: Props["where"], share: number, side: number, random: Random): Point {
  const crest = crestOf(spec)
  const onGround = (x: number, z: number) => ({ x, y: heightAt(spec, x, z) - 0.05, z })
  /** Far things stand on the line of sight over the crest, which hides their feet. */
  const beyond = (metres: number, above: number) => {
    const eye = eyeOf(spec)
    const reach = 1 + metres / (eye.z - crest)
    return {
      x: lerp(-1, 1, share) * HALF_WORLD * 0.8 * reach,
      y: eye.y * (1 - reach) + above,
      z: crest - metres,
    }
  }
  switch (where) {
    case "field": {
      const z = lerp(-REACH - 1.5, crest, share)
      return onGround(between(random, -1, 1) * halfWidthAt(spec, z), z)
    }
    case "edges": {
      const z = lerp(-1, crest, share)
      const margin = 2 + between(random, 0, 1) ** 1.5 * lerp(5, 16, share)
      return onGround(side * (halfWidthAt(spec, z) + margin), z)
    }
    case "horizon":
      return beyond(between(random, 14, 26), -1.5)
    case "distance":
      return beyond(between(random, 45, 85), -2)
    case "sky":
      return beyond(between(random, 90, 120), between(random, 24, 42))
  }
}
