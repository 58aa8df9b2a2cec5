import {
  DirectionalLight,
  Fog,
  HemisphereLight,
  type Object3D,
  PerspectiveCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from "three"
import type { Point } from "../core/kit"
import type { World } from "../core/spec.gen"
import type { Spot } from "../input/controls"
import { element } from "../shell/page"
import type { Frame, Shell } from "../shell/view"
import { prepare } from "./modelling"
import { plain } from "./plain"
import { Quality } from "./quality"
import { Unveiling } from "./unveiling"

/** No eye tells a phone's third pixel from its second, and it costs as much again. */
const MAX_PIXEL_RATIO = 2
const SHADOW_MAP = 2048
const SHAKE_METRES = 0.45

/** Lights a scene, and returns its sun. */
export function light(scene: Scene, world: Pick<World, "light" | "ground">): DirectionalLight {
  const sun = new DirectionalLight(world.light.sun, 2.2)
  sun.position.fromArray(world.light.direction)
  scene.add(sun, sun.target, new HemisphereLight(world.light.shade, world.ground[0], 2.5))
  return sun
}

/** The canvas, camera and light of a 3D game. The sky is the page's own background, seen through the canvas. */
export class Stage {
  readonly scene = new Scene()
  readonly camera = new PerspectiveCamera(50, 1, 1, 400)
  /** The canvas in CSS pixels. */
  width = 1
  height = 1
  /** Seconds drawn so far. */
  time = 0
  /** Whether the unveiling is over. */
  isWhole = false
  private unveiling?: Unveiling
  private readonly quality: Quality
  private readonly renderer: WebGLRenderer
  private readonly sun: DirectionalLight
  private readonly shadowed: Object3D[] = []
  private readonly scratch = new Vector3()
  private isStale = true

  /** `fit` frames the camera, now and whenever the canvas changes shape. */
  constructor(
    world: World,
    shell: Shell,
    private readonly fit: (stage: Stage) => void,
  ) {
    const canvas = element<HTMLCanvasElement>("#scene")
    this.quality = new Quality(canvas)
    plain.isOn = this.quality.isPlain
    this.renderer = new WebGLRenderer({ canvas, context: this.quality.context, alpha: true })
    this.renderer.setClearAlpha(0)
    this.renderer.shadowMap.enabled = !plain.isOn
    this.renderer.shadowMap.autoUpdate = false
    this.recastShadows()

    this.sun = light(this.scene, world)

    const refit = () => {
      this.measure()
      shell.redraw()
    }
    addEventListener("resize", refit)
    canvas.addEventListener("webglcontextlost", () => shell.interrupt("graphics_lost"))
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer.setClearAlpha(0)
      this.recastShadows()
      refit()
    })
    this.measure()
  }

  haze(color: string, from: number, to: number): void {
    this.scene.fog = new Fog(color, from, to)
  }

  /** Lets the sun cast shadows within `radius` of a point on the ground. */
  shade(x: number, z: number, radius: number, texels = SHADOW_MAP): void {
    const { sun } = this
    sun.target.position.set(x, 0, z)
    sun.position.setLength(radius * 2).add(sun.target.position)
    sun.castShadow = true
    sun.shadow.mapSize.setScalar(texels)
    sun.shadow.bias = -0.002
    Object.assign(sun.shadow.camera, {
      left: -radius,
      right: radius,
      top: radius,
      bottom: -radius,
      far: radius * 4,
    })
  }

  /** Moves the shaded area, and draws the shadows anew. It moves by whole texels, or their edges would crawl. */
  follow(x: number, y: number, z: number): void {
    const { position, target, shadow } = this.sun
    const { quaternion, right } = shadow.camera
    const texel = (2 * right) / shadow.mapSize.x
    const centre = this.scratch.set(x, y, z).applyQuaternion(quaternion.clone().invert())
    centre.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(quaternion)
    position.sub(target.position).add(centre)
    target.position.copy(centre)
    this.recastShadows()
  }

  /** Shadows are drawn once, and again when this is called. */
  recastShadows(): void {
    this.renderer.shadowMap.needsUpdate = true
  }

  add(...objects: Object3D[]): void {
    this.scene.add(...objects)
    this.shadowed.push(...objects.filter((object) => object.receiveShadow))
  }

  draw(frame: Frame): void {
    const { seconds, shake } = frame
    this.time += seconds
    // A frame that compiles a shader says nothing about the device.
    if ((this.isWhole && this.quality.frame(seconds)) || this.isStale) this.applyQuality()
    const { camera, time } = this
    const offset = this.scratch
      .set(Math.sin(time * 71), Math.cos(time * 59), 0)
      .multiplyScalar(shake * SHAKE_METRES)
    this.scene.position.copy(offset)
    prepare(this.scene, this.camera, this.renderer)
    this.unveiling ??= new Unveiling(this.scene)
    if (!this.isWhole && this.unveiling.advance(frame)) this.warmUp()
    this.renderer.render(this.scene, camera)
  }

  /** Where a point is on screen. */
  spotOf({ x, y, z }: Point): Spot {
    const seen = this.scratch.set(x, y, z).project(this.camera)
    return { x: (seen.x + 1) / 2, y: (1 - seen.y) / 2 }
  }

  /** The direction from the camera through a spot on screen. */
  rayThrough({ x, y }: Spot): Point {
    return new Vector3(x * 2 - 1, 1 - y * 2, 0).unproject(this.camera).sub(this.camera.position).normalize()
  }

  /** Compiles the shaders of what is hidden too, so that none stalls a frame in play. */
  private warmUp(): void {
    const { scene, camera, renderer } = this
    this.isWhole = true
    renderer.compile(scene, camera)
    this.recastShadows()
    // That leaves out the shadows' shaders, which only drawing brings.
    const hidden = scene.children.filter((object) => object.customDepthMaterial && !object.visible)
    if (plain.isOn || hidden.length === 0) return
    for (const object of hidden) object.visible = true
    renderer.render(scene, camera)
    for (const object of hidden) object.visible = false
    this.recastShadows()
  }

  private measure(): void {
    this.width = Math.max(1, innerWidth)
    this.height = Math.max(1, innerHeight)
    this.isStale = true
    this.fit(this)
  }

  /** Resizing clears the canvas, so it waits until just before a frame is drawn. */
  private applyQuality(): void {
    const { resolution, shadows } = this.quality.level
    this.renderer.setDrawingBufferSize(
      this.width,
      this.height,
      Math.min(devicePixelRatio, MAX_PIXEL_RATIO) * resolution,
    )
    // This is a uniform; turning the shadow map off would recompile every shader.
    for (const object of this.shadowed) object.receiveShadow = shadows
    this.isStale = false
  }
}
