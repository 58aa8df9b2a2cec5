/** The plain look of the lowest quality. A CPU that stands in for the GPU draws it twice as fast. */

import { MeshLambertMaterial, type MeshLambertMaterialParameters } from "three"
import { extend } from "./shading"

/** Set by the stage, before any model is made. */
export const plain = { isOn: false }

/** three's own chunk on lights compiles only in a fragment shader. */
const HEAD = `
  struct Sun { vec3 direction, color; };
  struct Sky { vec3 direction, skyColor, groundColor; };
  struct Lamp { vec3 position, color; float distance; };
  uniform Sun directionalLights[1];
  uniform Sky hemisphereLights[1];
  #if NUM_POINT_LIGHTS > 0
    uniform Lamp pointLights[NUM_POINT_LIGHTS];
  #endif
  uniform vec3 diffuse, emissive, fogColor;
  uniform float fogNear, fogFar, fogDensity;
  varying vec3 vLit;`
/** What three does for each pixel: Lambert's law, gamma and fog. A mesh without normals faces up. */
const LIGHT = `
  vec3 facing = normalize(transformedNormal + viewMatrix[1].xyz * 1e-6);
  Sun sun = directionalLights[0];
  Sky sky = hemisphereLights[0];
  vec3 light = mix(sky.groundColor, sky.skyColor, 0.5 + 0.5 * dot(facing, sky.direction))
    + sun.color * saturate(dot(facing, sun.direction));
  #if NUM_POINT_LIGHTS > 0
    for (int i = 0; i < NUM_POINT_LIGHTS; i++) {
      vec3 way = pointLights[i].position - mvPosition.xyz;
      float reached = saturate(1.0 - pow2(length(way) / pointLights[i].distance));
      light += pointLights[i].color * reached * saturate(dot(facing, normalize(way)));
    }
  #endif
  light *= RECIPROCAL_PI;
  #ifdef GLOWS
    light = mix(light, vec3(1.0), vGlow);
  #endif
  #if defined(USE_COLOR) || defined(USE_INSTANCING_COLOR)
    light *= vColor.rgb;
  #endif
  vLit = pow(diffuse * light + emissive, vec3(0.4545));
  #ifdef FOG_EXP2
    vLit = mix(fogColor, vLit, exp(-pow2(fogDensity * vFogDepth)));
  #elif defined(USE_FOG)
    vLit = mix(vLit, fogColor, smoothstep(fogNear, fogFar, vFogDepth));
  #endif`
const FRAGMENT = `
  #include <uv_pars_fragment>
  #include <map_pars_fragment>
  varying vec3 vLit;
  void main() {
    vec4 diffuseColor = vec4(1.0);
    #include <map_fragment>
    gl_FragColor = vec4(vLit * sqrt(diffuseColor.rgb), 1.0);
    #include <dithering_fragment>
  }`

/** A lit, opaque material. In the plain look it is lit at its corners, and not in every pixel. */
export function matte(parameters: MeshLambertMaterialParameters): MeshLambertMaterial {
  const material = new MeshLambertMaterial(parameters)
  if (!plain.isOn) return material
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = FRAGMENT
  }
  return extend(material, { vertex: { common: HEAD, fog_vertex: LIGHT } })
}
