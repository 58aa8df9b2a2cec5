import { MeshDepthMaterial, MeshLambertMaterial, type Texture } from "three"
import { extend } from "./shading"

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
  return extend(new MeshLambertMaterial({ vertexColors: true, flatShading: true }), {
    uniforms: { poses: { value: poses } },
    vertex: {
      head: `attribute vec2 rig; varying float vGlow, vFlash; ${poses ? POSING : ""}`,
      beginnormal_vertex: poses ? TURN : "",
      begin_vertex: `vGlow = rig.y; ${poses ? POSE : "vFlash = 0.0;"}`,
    },
    fragment: {
      head: "varying float vGlow, vFlash;",
      envmap_fragment: `outgoingLight = mix(outgoingLight, diffuseColor.rgb, vGlow);${WHITEN}`,
    },
  })
}

/** What the sun sees of a posed model, so that its shadow moves with it. */
export function posedDepth(poses: Texture): MeshDepthMaterial {
  return extend(new MeshDepthMaterial(), {
    uniforms: { poses: { value: poses } },
    vertex: { head: `attribute vec2 rig; ${POSING}`, begin_vertex: PLACE },
  })
}
