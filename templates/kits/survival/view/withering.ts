import type { IUniform, MeshLambertMaterial } from "three"
import { extend } from "../../../runtime/scene/shading"

/** What is withered is drawn in this colour, by its brightness. */
const STRAW = "vec3(1.35, 0.66, 0.24)"

/** Lets materials wilt together, from 0 to 1. */
export class Withering {
  value = 0

  /** `more` is further GLSL for the vertex shader, which may read `wither` and the vector `air`. */
  touch(material: MeshLambertMaterial, more = "", air?: IUniform): MeshLambertMaterial {
    const wilt = `vColor.rgb = mix(vColor.rgb, dot(vColor.rgb, vec3(0.25, 0.4, 0.25)) * ${STRAW}, 0.92 * wither);`
    return extend(material, {
      uniforms: { wither: this, ...(air && { air }) },
      vertex: { head: "uniform float wither; uniform vec3 air;", displacementmap_vertex: wilt + more },
    })
  }
}
