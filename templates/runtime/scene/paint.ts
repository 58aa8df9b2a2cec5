import { MeshDepthMaterial, MeshLambertMaterial, type Texture } from "three"

const POSING = `
  uniform sampler2D poses;
  attribute vec2 act;
  vec4 poseRow(int part) {
    ivec2 at = ivec2(int(rig.x) * 3 + part, act.x);
    return mix(texelFetch(poses, at, 0), texelFetch(poses, at + ivec2(0, ceil(fract(act.x))), 0), fract(act.x));
  }`
const PLACE = "transformed = vec4(position, 1.0) * mat3x4(poseRow(0), poseRow(1), poseRow(2));"
const TURN = "objectNormal = vec4(normal, 0.0) * mat3x4(poseRow(0), poseRow(1), poseRow(2));"
const POSE = `${PLACE}
  vColor.rgb = mix(vColor.rgb, vec3(1.0), act.y);
  vGlow = max(vGlow, act.y);
  vFlash = act.y;`
/** A texture would show through white vertex colours. */
const WHITEN = `
  #ifdef USE_MAP
    outgoingLight = mix(outgoingLight, vec3(1.0), vFlash);
  #endif`

/**
 * The material of models: flat-shaded vertex colours with glow.
 * With `poses`, each instance's `act` attribute holds its row in them and how white it flashes.
 */
export function paint(poses?: Texture): MeshLambertMaterial {
  const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true })
  material.customProgramCacheKey = () => (poses ? "posed" : "still")
  material.onBeforeCompile = (shader) => {
    shader.uniforms.poses = { value: poses }
    shader.vertexShader =
      `attribute vec2 rig; varying float vGlow, vFlash; ${poses ? POSING : ""}\n${shader.vertexShader}`
        .replace("#include <beginnormal_vertex>", `$&\n${poses ? TURN : ""}`)
        .replace("#include <begin_vertex>", `$&\nvGlow = rig.y; ${poses ? POSE : "vFlash = 0.0;"}`)
    shader.fragmentShader = `varying float vGlow, vFlash;\n${shader.fragmentShader}`.replace(
      "#include <opaque_fragment>",
      `outgoingLight = mix(outgoingLight, diffuseColor.rgb, vGlow);${WHITEN}\n$&`,
    )
  }
  return material
}

/** What the sun sees of a posed model, so that its shadow moves with it. */
export function posedDepth(poses: Texture): MeshDepthMaterial {
  const material = new MeshDepthMaterial()
  material.onBeforeCompile = (shader) => {
    shader.uniforms.poses = { value: poses }
    shader.vertexShader = `attribute vec2 rig; ${POSING}\n${shader.vertexShader}`.replace(
      "#include <begin_vertex>",
      `$&\n${PLACE}`,
    )
  }
  return material
}
