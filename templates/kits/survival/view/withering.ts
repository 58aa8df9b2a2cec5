import type { IUniform, MeshLambertMaterial } from "three"

/** What is withered is drawn in this colour, by its brightness. */
const STRAW = "vec3(1.35, 0.66, 0.24)"

/** Further GLSL for the vertex shader, which may read `wither`. */
interface More {
  uniforms?: Record<string, IUniform>
  declarations?: string
  code?: string
}

/** Lets materials wilt together, from 0 to 1. */
export class Withering {
  value = 0

  touch(
    material: MeshLambertMaterial,
    { uniforms, declarations = "", code = "" }: More = {},
  ): MeshLambertMaterial {
    const { onBeforeCompile } = material
    material.customProgramCacheKey = () => `withering ${code}`
    material.onBeforeCompile = (shader, renderer) => {
      onBeforeCompile(shader, renderer)
      Object.assign(shader.uniforms, { wither: this }, uniforms)
      shader.vertexShader = `uniform float wither; ${declarations}\n${shader.vertexShader}`.replace(
        "#include <project_vertex>",
        `vColor.rgb = mix(vColor.rgb, dot(vColor.rgb, vec3(0.25, 0.4, 0.25)) * ${STRAW}, 0.92 * wither); ${code}\n$&`,
      )
    }
    return material
  }
}
