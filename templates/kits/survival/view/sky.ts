/** The skyboxes of two phases, and the blend between them that also tints light, haze and water. */

import { Color, DirectionalLight, HemisphereLight, Mesh, PlaneGeometry, ShaderMaterial, Vector3 } from "three"
import { ticksIn } from "../../../runtime/core/clock"
import { clamp, lerp } from "../../../runtime/core/maths"
import type { Stage } from "../../../runtime/scene/stage"
import { nextPhase, ticksLeft } from "../rules/cycle"
import type { State } from "../rules/state"
import type { Phase, Spec } from "../spec.gen"

const BLEND_TICKS = ticksIn(8)
/** How far the blend has come when the rules change over. */
const FORETASTE = 0.4

const VERTEX = `
  varying vec2 spot;
  void main() {
    spot = position.xy;
    gl_Position = vec4(position.xy, 0.9999, 1.0);
  }`
const FRAGMENT = `
  uniform vec3 boxes[8], view;
  uniform float blend;
  varying vec2 spot;
  vec3 skybox(vec3 top, vec3 horizon, vec3 orb, vec3 look) {
    vec2 p = vec2(spot.x * view.x, spot.y), to = p - vec2(0.3 * view.x, 0.78), cell = floor(p * 34.0);
    float time = view.y, far = length(to), luck = fract(sin(dot(cell, vec2(12.99, 78.23))) * 43758.5);
    vec3 sky = mix(horizon, top, smoothstep(0.4, 1.05, p.y));
    float star = step(0.95, luck) * smoothstep(0.26, 0.0, length(fract(p * 34.0) - 0.5)) * (0.7 + 0.5 * sin(time * 2.0 + luck * 900.0));
    float wave = p.y - 0.74 - 0.09 * sin(p.x * 1.7 + time * 0.2 + view.z);
    float veil = exp(-wave * (wave > 0.0 ? 9.0 : -34.0)) * (0.7 + 0.3 * sin(p.x * 19.0 + 3.0 * sin(p.x * 5.0 + time * 0.6)));
    sky += look.x * (star + veil * horizon.gbb * vec3(0.3, 1.1, 0.8));
    float rays = look.y * (0.6 + 0.4 * sin(atan(to.y, to.x) * 14.0 + time * 0.7));
    sky += orb * (0.35 * exp(-far * 8.0) + rays * 1.6 * exp(-far * 5.0));
    float seas = 1.0 - 0.2 * look.x * smoothstep(0.2, 0.8, sin(to.x * 37.0 + 1.0) * sin(to.y * 31.0 + to.x * 17.0));
    sky = mix(sky, orb * seas, smoothstep(0.135, 0.128, far));
    return sky * (1.0 - look.z * smoothstep(0.126, 0.12, far));
  }
  void main() {
    vec3 sky = skybox(boxes[4], boxes[5], boxes[6], boxes[7]);
    if (blend < 1.0) sky = mix(skybox(boxes[0], boxes[1], boxes[2], boxes[3]), sky, blend);
    gl_FragColor = vec4(sky, 1.0);
    #include <colorspace_fragment>
  }`

export class Sky {
  private readonly uniforms = {
    boxes: { value: new Float32Array(24) },
    view: { value: new Vector3() },
    blend: { value: 0 },
  }
  private readonly colors = new Map<string, Color>()
  private readonly direction = new Vector3()
  private from: Phase
  private to: Phase
  private seen: string | null = null
  private before: string | null = null
  private since = 0
  private painted = ""

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
  ) {
    const { uniforms } = this
    const material = new ShaderMaterial({ uniforms, vertexShader: VERTEX, fragmentShader: FRAGMENT })
    // Last, so that only what the land leaves open is shaded.
    stage.add(
      Object.assign(new Mesh(new PlaneGeometry(2, 2), material), { frustumCulled: false, renderOrder: 0.5 }),
    )
    this.from = this.to = spec.phases[spec.order.phases[0]]
  }

  reset(): void {
    this.seen = this.before = null
  }

  amount(of: (phase: Phase) => number): number {
    return lerp(of(this.from), of(this.to), this.uniforms.blend.value)
  }

  tint(target: Color, of: (phase: Phase) => string): Color {
    return target.lerpColors(this.color(of(this.from)), this.color(of(this.to)), this.uniforms.blend.value)
  }

  draw(state: State): void {
    const { stage, uniforms } = this
    const mix = this.blend(state)
    uniforms.view.value.set(stage.width / stage.height, stage.time, state.hero.x * 0.02)
    if (mix === this.painted) return
    this.painted = mix
    for (const [index, { sky }] of [this.from, this.to].entries()) {
      const colors = [sky.top, sky.horizon, sky.orb].flatMap((each) => this.color(each).toArray())
      uniforms.boxes.value.set([...colors, sky.stars, sky.rays, sky.cover], index * 12)
    }
    if (stage.scene.fog) this.tint(stage.scene.fog.color, ({ sky }) => sky.horizon)
    for (const lamp of stage.scene.children) {
      if (lamp instanceof HemisphereLight) {
        lamp.groundColor.copy(this.tint(lamp.color, ({ light }) => light.shade)).multiplyScalar(0.5)
      } else if (lamp instanceof DirectionalLight) {
        this.tint(lamp.color, ({ light }) => light.sun)
        const towards = this.direction.fromArray(this.to.light.direction)
        lamp.position.fromArray(this.from.light.direction).lerp(towards, uniforms.blend.value)
      }
    }
  }

  /** Returns a name for the mixture. */
  private blend(state: State): string {
    const { spec } = this
    const { phase } = state
    if (phase !== this.seen) [this.before, this.seen, this.since] = [this.seen, phase, this.stage.time]
    // After a win the rules stand still, and the sky goes on alone.
    const clock = state.outcome === "won" ? ticksIn(2 * (this.stage.time - this.since)) : state.clock
    const left = ticksLeft(spec, state)
    const isEnding = left < BLEND_TICKS
    const [from, to] = isEnding ? [phase, nextPhase(spec, phase)] : [this.before ?? phase, phase]
    this.from = spec.phases[from]
    this.to = spec.phases[to]
    const head = this.from.seconds && this.to.seconds ? FORETASTE : 0
    const share = isEnding ? head * (1 - left / BLEND_TICKS) : head + (1.5 * clock) / BLEND_TICKS
    this.uniforms.blend.value = clamp(share, 0, 1)
    return [from, to, this.uniforms.blend.value].join()
  }

  private color(hex: string): Color {
    const color = this.colors.get(hex) ?? new Color(hex)
    this.colors.set(hex, color)
    return color
  }
}
