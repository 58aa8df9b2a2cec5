import { Euler, Vector3 } from "three"
import type { Point } from "../core/kit"
import { bars, type Marks } from "./marks"
import type { Stage } from "./stage"

const BORDER = 0.06
const LAYERS = 3

export interface Gauge {
  at: Point
  /** Metres. */
  width: number
  height: number
  color: string
  /** How full it is, from 0 to 1. */
  share: number
  /** Up to this share it is white, to show what was just lost. */
  trail?: number
}

/** Health bars that face the camera, over everything else and in one draw call. Put them anew each frame. */
export class Gauges {
  private readonly marks: Marks
  private readonly facing = new Euler()
  private readonly centre = new Vector3()

  constructor(
    private readonly stage: Stage,
    capacity: number,
    private readonly ink: string,
  ) {
    this.marks = bars(stage, capacity * LAYERS).onLayer(0.5)
  }

  put({ at, width, height, color, share, trail = 0 }: Gauge): void {
    const { quaternion } = this.stage.camera
    const { x: pitch, y: yaw } = this.facing.setFromQuaternion(quaternion, "YXZ")
    const layer = (part: number, border: number, color: string) => {
      const centre = this.centre.set(((part - 1) * width) / 2, 0, 0).applyQuaternion(quaternion)
      const scale = height + 2 * border
      this.marks.put(
        { ...centre.add(at), pitch, yaw, scale, stretch: (part * width + 2 * border) / scale },
        color,
      )
    }
    layer(1, BORDER, this.ink)
    layer(trail, 0, "#fff")
    layer(share, 0, color)
  }

  commit(): void {
    this.marks.commit()
  }
}
