import type { Mesh, Scene } from "three"
import type { Frame } from "../shell/view"

function shaderOf(mesh: Mesh): string {
  const [material] = [mesh.material].flat()
  return [
    material.type,
    material.transparent,
    material.customProgramCacheKey(),
    "instanceMatrix" in mesh,
  ].join()
}

/** Play, and a still picture, need the whole scene at once. */
export const canWait = ({ phase, seconds }: Frame) => phase === "title" && seconds > 0

/**
 * Brings a scene in behind the title, one shader a frame, in the order in which it was built. Compiling all of
 * them at once would freeze the title's buttons.
 */
export class Unveiling {
  private veiled: Mesh[] = []

  constructor(scene: Scene) {
    scene.traverse((object) => {
      if (!("material" in object)) return
      object.layers.disable(0)
      this.veiled.push(object as Mesh)
    })
  }

  /** Returns whether the scene is whole. */
  advance(frame: Frame): boolean {
    const first = canWait(frame) && this.veiled.find(({ visible }) => visible)
    const next = first && shaderOf(first)
    for (const mesh of this.veiled) if (!next || shaderOf(mesh) === next) mesh.layers.enable(0)
    this.veiled = this.veiled.filter(({ layers }) => !layers.isEnabled(0))
    return this.veiled.length === 0
  }
}
