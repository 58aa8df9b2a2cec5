import { type Box3, BufferGeometry, Color, Float32BufferAttribute, Mesh } from "three"
import { between, chance, seeded } from "../core/random"
import { matte } from "./plain"

/** Low-poly ground across a box: irregular facets of about `cell` metres, in drifts of the given colours. */
export function ground(
  box: Box3,
  cell: number,
  colors: readonly string[],
  heightAt: (x: number, z: number) => number,
): Mesh {
  const random = seeded(cell)
  const columns = Math.ceil((box.max.x - box.min.x) / cell)
  const rows = Math.ceil((box.max.z - box.min.z) / cell)
  const jitter = () => between(random, -0.33, 0.33)
  const grid = Array.from({ length: rows + 1 }, (_, row) =>
    Array.from({ length: columns + 1 }, (_, column) => {
      const x = box.min.x + (column + jitter()) * cell
      const z = box.min.z + (row + jitter()) * cell
      return [x, heightAt(x, z), z]
    }),
  )

  const shades = colors.map((color) => new Color(color))
  const [positions, tints]: number[][] = [[], []]
  const facet = (...corners: number[][]) => {
    const [x, , z] = corners[0]
    const drift = (Math.sin(x * 0.21 + Math.sin(z * 0.33) * 2) * Math.sin(z * 0.42 + x * 0.07) + 1) / 2
    const shade = shades[Math.floor((drift * 0.7 + chance(random) * 0.3) * shades.length)]
    for (const corner of corners) {
      positions.push(...corner)
      tints.push(shade.r, shade.g, shade.b)
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [a, b] = grid[row].slice(column)
      const [c, d] = grid[row + 1].slice(column)
      facet(a, c, b)
      facet(d, b, c)
    }
  }
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(tints, 3))
  geometry.computeVertexNormals()
  const mesh = new Mesh(geometry, matte({ vertexColors: true, flatShading: true }))
  mesh.receiveShadow = true
  mesh.renderOrder = 0.1 // After what stands on it, so that no hidden pixel is shaded.
  return mesh
}
