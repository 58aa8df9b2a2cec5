import {
  type Box3,
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Points,
  ShaderMaterial,
  Vector3,
} from "three"
import { chance, seeded } from "../core/random"
import type { Weather } from "../core/spec.gen"
import type { Stage } from "./stage"

const VERTEX = `
  uniform vec3 corner, extent, drift;
  uniform float time, size, streak;
  varying vec2 way;
  void main() {
    float own = fract(position.x * 91.0 + position.z * 37.0);
    vec3 sway = vec3(sin(time * (0.6 + own) + own * 40.0), 0.0, cos(time * 0.7 + own * 20.0)) * 0.4;
    vec3 at = corner + mod(position * extent + drift * time * (0.7 + own * 0.6) + sway, extent);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(at, 1.0);
    way = normalize((mat3(modelViewMatrix) * drift).xy * vec2(1, -1) + 1e-4);
    gl_PointSize = streak * size * (0.6 + own * 0.8) * projectionMatrix[1][1] / max(gl_Position.w, 7.0);
  }`
const FRAGMENT = `
  uniform vec3 color;
  uniform float streak;
  varying vec2 way;
  void main() {
    vec2 spot = (gl_PointCoord - 0.5) * mat2(way, streak * vec2(-way.y, way.x));
    gl_FragColor = vec4(color, 0.9 * (1.0 - smoothstep(0.3, 0.5, length(spot))));
    #include <colorspace_fragment>
  }`

/** Flakes that drift through a box without end. The shader moves them, so they cost the CPU nothing. */
export function addWeather(stage: Stage, weather: Weather, box: Box3): void {
  const random = seeded(weather.count)
  const seeds = Array.from({ length: weather.count * 3 }, () => chance(random))
  const uniforms = {
    corner: { value: box.min },
    extent: { value: box.getSize(new Vector3()) },
    drift: { value: new Vector3(...weather.wind) },
    color: { value: new Color(weather.color) },
    streak: { value: weather.streak },
    time: { value: 0 },
    size: { value: 0 },
  }
  const flakes = new Points(
    new BufferGeometry().setAttribute("position", new Float32BufferAttribute(seeds, 3)),
    new ShaderMaterial({
      uniforms,
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
    }),
  )
  flakes.frustumCulled = false
  flakes.onBeforeRender = (renderer) => {
    uniforms.time.value = stage.time
    uniforms.size.value = (weather.size * renderer.domElement.height) / 2
  }
  stage.add(flakes)
}
