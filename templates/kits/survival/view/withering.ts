import type { MeshLambertMaterial } from "three"

/** What is withered is drawn in this colour, by its brightness. */
const STRAW = "vec3(1.35, 0.66, 0.24)"

/** Lets materials wilt together, from 0 to 1. */
export class Withering {
  value = 0

  /** `more` is further GLSL for the vertex shader, which may read `wither`. */
  touch(material: MeshLambertMaterial, more = ""): MeshLambertMaterial {
    const { onBeforeCompile } = material
    material.customProgramCacheKey = () => `withering ${more}`
    material.onBeforeCompile = (shader, renderer) => {
      onBeforeCompile(shader, renderer)
      shader.uniforms.wither = this
      shader.vertexShader = `uniform float wither;\n${shader.vertexShader}`.replace(
        "#include <project_vertex>",
        `vColor.rgb = mix(vColor.rgb, dot(vColor.rgb, vec3(0.25, 0.4, 0.25)) * ${STRAW}, 0.92 * wither); ${more}\n$&`,
      )
    }
    return material
  }
}
