import type { IUniform, Material } from "three"

/** GLSL by where it goes: `head` before all else, and the others after three's chunk of that name. */
type Additions = Record<string, string>

interface Extension {
  uniforms?: Record<string, IUniform>
  vertex?: Additions
  fragment?: Additions
}

/** Adds to the shaders of one of three's materials, and to what was added before. */
export function extend<Kind extends Material>(material: Kind, extension: Extension): Kind {
  const { uniforms, vertex = {}, fragment = {} } = extension
  const { onBeforeCompile } = material
  const key = material.customProgramCacheKey() + JSON.stringify([vertex, fragment])
  material.customProgramCacheKey = () => key
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile(shader, renderer)
    Object.assign(shader.uniforms, uniforms)
    shader.vertexShader = added(shader.vertexShader, vertex)
    shader.fragmentShader = added(shader.fragmentShader, fragment)
  }
  return material
}

function added(source: string, { head = "", ...chunks }: Additions): string {
  return Object.entries(chunks).reduce(
    (text, [chunk, glsl]) => text.replace(`#include <${chunk}>`, `$&\n${glsl}\n`),
    `${head}\n${source}`,
  )
}
