/** The ground and water near the hero: a fixed window of chunks in one mesh, refilled while out of sight. */

import { BufferAttribute, BufferGeometry, Color, Mesh, MeshLambertMaterial, PlaneGeometry } from "three"
import { matte } from "../../../runtime/scene/plain"
import { extend } from "../../../runtime/scene/shading"
import type { Stage } from "../../../runtime/scene/stage"
import { CHUNK, hash, type Land, landOf, noise } from "../rules/land"
import type { Place, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import type { Sky } from "./sky"
import type { Withering } from "./withering"

const WINDOW = { columns: 5, rows: 4 }
/** Tiles from the focus that can be on screen. */
export const SIGHT = { aside: 24, ahead: 25, behind: 11 }
const VALUES = CHUNK * CHUNK * 18
const LEVELS = { bed: -0.9, water: -0.14, flats: -0.08, flood: -0.02 }
/** The two triangles of a tile, by its corners. */
const CORNERS = [0, 2, 1, 3, 1, 2]
const RIPPLES = `
  float ripple = sin(sea.y * 5.0 + 2.0 * sin(sea.x * 1.3 + time * 0.7)) * sin(sea.x * 1.9 - sea.y + time);
  outgoingLight += diffuseColor.rgb * (0.22 + 0.05 * ripple) + smoothstep(0.88, 0.96, ripple) * 0.22;`

export class Terrain {
  private readonly positions = new BufferAttribute(new Float32Array(WINDOW.columns * WINDOW.rows * VALUES), 3)
  private readonly colors = this.positions.clone()
  private readonly held: ({ land: Land; left: number; top: number } | undefined)[] = []
  private readonly shades: Map<string, Color[]>
  private readonly levels: Map<string, number>
  private readonly time = { value: 0 }
  private readonly water: Mesh<PlaneGeometry, MeshLambertMaterial>

  constructor(
    private readonly spec: Spec,
    private readonly stage: Stage,
    withering: Withering,
  ) {
    const terrain = Object.entries(spec.terrain)
    const flats = Object.values(spec.phases).flatMap(({ floods }) => floods)
    this.shades = new Map(terrain.map(([name, { colors }]) => [name, colors.map((each) => new Color(each))]))
    this.levels = new Map(
      terrain.map(([name, { water }]) => [
        name,
        water ? LEVELS.bed : flats.includes(name) ? LEVELS.flats : 0,
      ]),
    )
    const geometry = new BufferGeometry()
      .setAttribute("position", this.positions)
      .setAttribute("color", this.colors)
    const ground = new Mesh(geometry, withering.touch(matte({ vertexColors: true, flatShading: true })))
    const surface = new MeshLambertMaterial({ flatShading: true, transparent: true, opacity: 0.82 })
    const head = "uniform float time; varying vec2 sea;"
    extend(surface, {
      uniforms: { time: this.time },
      vertex: { head, begin_vertex: "sea = (modelMatrix * vec4(position, 1.0)).xz;" },
      fragment: { head, envmap_fragment: RIPPLES },
    })
    this.water = new Mesh(new PlaneGeometry(56, 40, 14, 40).rotateX(-Math.PI / 2), surface)
    this.water.renderOrder = -3
    ground.frustumCulled = this.water.frustumCulled = false
    stage.add(ground, this.water)
  }

  draw(state: State, focus: Place, sky: Sky): void {
    const land = landOf(this.spec, state)
    const { columns, rows } = WINDOW
    const [first, topmost] = [Math.floor(focus.x / CHUNK) - 2, Math.floor(focus.z / CHUNK) - 2]
    let hasFilled = false
    for (let row = topmost; row < topmost + rows; row++) {
      for (let column = first; column < first + columns; column++) {
        const slot = (((row % rows) + rows) % rows) * columns + (((column % columns) + columns) % columns)
        const [left, top, held] = [column * CHUNK, row * CHUNK, this.held[slot]]
        if (held?.land === land && held.left === left && held.top === top) continue
        const isInSight =
          Math.abs(left + CHUNK / 2 - focus.x) < SIGHT.aside + CHUNK / 2 &&
          top < focus.z + SIGHT.behind &&
          top + CHUNK > focus.z - SIGHT.ahead
        // One a frame, unless the camera has cut to a new place.
        if (hasFilled && !isInSight) continue
        hasFilled = true
        this.held[slot] = { land, left, top }
        this.fill(slot, land, left, top)
      }
    }
    const level = sky.amount(({ floods }) => (floods.length > 0 ? LEVELS.flood : LEVELS.water))
    this.water.position.set(focus.x, level, Math.round(focus.z) - 8.5)
    sky.tint(this.water.material.color, ({ water }) => water)
    this.time.value = this.stage.time
  }

  private fill(slot: number, land: Land, left: number, top: number): void {
    const { positions, colors } = this
    const level = (x: number, z: number) => this.levels.get(land.at(x, z).terrain) ?? 0
    // A corner is jittered, and lies at the mean level of the four tiles that meet in it.
    const grid = Array.from({ length: (CHUNK + 1) ** 2 }, (_, i) => {
      const [x, z] = [left + (i % (CHUNK + 1)), top + Math.floor(i / (CHUNK + 1))]
      const y = (level(x, z) + level(x - 1, z) + level(x, z - 1) + level(x - 1, z - 1)) / 4
      return [x - 0.8 + hash(x, z, 1) * 0.6, y, z - 0.8 + hash(x, z, 2) * 0.6]
    })
    let vertex = (slot * VALUES) / 3
    for (let i = 0; i < CHUNK * CHUNK; i++) {
      const [column, row] = [i % CHUNK, Math.floor(i / CHUNK)]
      const [x, z] = [left + column, top + row]
      const shades = this.shades.get(land.at(x, z).terrain) ?? []
      const drift = noise(x / 3, z / 3, 3)
      for (let half = 0; half < 2; half++) {
        const luck = hash(x, z, 4 + half)
        const { r, g, b } = shades[Math.floor((drift * 0.7 + luck * 0.3) * shades.length)]
        for (let corner = 0; corner < 3; corner++) {
          const which = CORNERS[half * 3 + corner]
          const at = grid[(row + (which >> 1)) * (CHUNK + 1) + column + (which & 1)]
          const shade = 0.96 + luck * 0.08 + at[1] * 0.8
          positions.setXYZ(vertex, at[0], at[1], at[2])
          colors.setXYZ(vertex++, r * shade, g * shade, b * shade)
        }
      }
    }
    for (const attribute of [positions, colors]) {
      attribute.addUpdateRange(slot * VALUES, VALUES)
      attribute.needsUpdate = true
    }
  }
}
