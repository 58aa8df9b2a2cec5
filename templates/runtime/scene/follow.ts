import { FogExp2, ShaderChunk, Vector3 } from "three"
import type { Point } from "../core/kit"
import type { Stage } from "./stage"

/** Metres to the focus. So far off, the lens is long and the picture all but isometric. */
const DISTANCE = 30
/** A narrow window shows more, so that it is never less wide than this share of `span`. */
const MIN_ASPECT = 1.2
const RADIANS = Math.PI / 180

export interface Shot {
  focus: Point
  /** Metres from the screen's top to its bottom, at the focus. */
  span: number
  /** Degrees down from level. */
  tilt: number
}

/** Looks along -z and down at a point, and eases after it. Up on screen is -z. */
export class FollowCamera {
  readonly focus = new Vector3()
  private span = 0
  private tilt = 0

  /** `lag` is the seconds in which it makes up about two thirds of the way. */
  constructor(
    private readonly stage: Stage,
    private readonly lag: number,
  ) {}

  /** Call it on every frame. The first shot is cut to. */
  follow({ focus, span, tilt }: Shot, seconds: number): void {
    const { camera, width, height } = this.stage
    const share = this.span ? 1 - Math.exp(-seconds / this.lag) : 1
    this.focus.lerp(focus, share)
    this.span += (span - this.span) * share
    this.tilt += (tilt * RADIANS - this.tilt) * share
    camera.aspect = width / height
    const tall = this.span * Math.max(1, MIN_ASPECT / camera.aspect)
    camera.fov = (2 * Math.atan(tall / 2 / DISTANCE)) / RADIANS
    camera.rotation.set(-this.tilt, 0, 0, "YXZ")
    camera.position.set(0, Math.sin(this.tilt), Math.cos(this.tilt)).multiplyScalar(DISTANCE).add(this.focus)
    camera.updateProjectionMatrix()
    camera.updateMatrixWorld()
  }

  /**
   * Fog that thickens all round the focus, from `clear` metres on. Measured from the lens, as three does it,
   * it would veil the middle of the picture as much as its edges. Call it before the stage warms up.
   */
  fog(color: string, clear: number): FogExp2 {
    ShaderChunk.fog_vertex = `
      #ifdef USE_FOG
        vFogDepth = max(0.0, distance(mvPosition.xyz, vec3(0, 0, -${DISTANCE})) - float(${clear}));
      #endif`
    const fog = new FogExp2(color)
    this.stage.scene.fog = fog
    return fog
  }
}
