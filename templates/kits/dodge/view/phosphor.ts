import { element } from "../../../runtime/shell/page"
import type { Frame, Shell } from "../../../runtime/shell/view"
import type { Cell } from "../picture"
import type { Spec } from "../spec.gen"

/** The afterglow halves in this time. */
const AFTERGLOW_SECONDS = 0.04
/** A glyph's sprite is this many cells across, for its halo. */
const HALO = 3
/** The ship stands out by its size. */
const SHIP = 1.6
const DIM = 0.4
const SHAKE_PIXELS = 9

/** A grid of characters that glow, and fade when they move on. */
export class Phosphor {
  private readonly canvas = element<HTMLCanvasElement>("#scene")
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D
  private readonly sprites = new Map<string, HTMLCanvasElement>()
  private glows = new Map<string, Cell & { level: number }>()

  constructor(
    private readonly spec: Spec,
    shell: Shell,
  ) {
    addEventListener("resize", () => shell.redraw())
  }

  draw(cells: Cell[], { seconds, shake }: Frame): void {
    const { canvas, pen, glows } = this
    const { columns, rows } = this.spec.field
    const ratio = Math.min(2, devicePixelRatio)
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((length) =>
      Math.round(length * ratio),
    )
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height })
      this.sprites.clear()
    }
    // Half a cell is left all round, for the halos.
    const [across, down] = [width / (columns + 1), height / (rows + 1)]
    const size = Math.max(4, Math.min(across * 1.6, down * 1.2))

    for (const [key, glow] of glows) {
      glow.level *= seconds ? 0.5 ** (seconds / AFTERGLOW_SECONDS) : 0
      if (glow.level < 0.04) glows.delete(key)
    }
    for (const cell of cells) glows.set(`${cell.x} ${cell.y}`, { ...cell, level: cell.isDim ? DIM : 1 })

    pen.clearRect(0, 0, width, height)
    const jolt = (Math.random() - 0.5) * shake * SHAKE_PIXELS * ratio
    for (const { x, y, glyph, color, level, isShip } of glows.values()) {
      const sprite = this.sprite(glyph, color, isShip ? size * SHIP : size)
      pen.globalAlpha = level
      pen.drawImage(
        sprite,
        Math.round((x + 1) * across + jolt - sprite.width / 2),
        Math.round((y + 1) * down - sprite.height / 2),
      )
    }
  }

  /** A blur for each character in each frame would cost far more than a copy. */
  private sprite(glyph: string, color: string, size: number): HTMLCanvasElement {
    const known = this.sprites.get(glyph + color + size)
    if (known) return known
    const sprite = document.createElement("canvas")
    sprite.width = sprite.height = Math.ceil(size * HALO)
    const pen = sprite.getContext("2d") as CanvasRenderingContext2D
    const font = `700 ${size}px ${getComputedStyle(document.body).fontFamily}`
    Object.assign(pen, {
      font,
      textAlign: "center",
      textBaseline: "middle",
      fillStyle: color,
      shadowColor: color,
    })
    for (const blur of [size * 0.9, size * 0.3]) {
      pen.shadowBlur = blur
      pen.fillText(glyph, sprite.width / 2, sprite.height / 2)
    }
    this.sprites.set(glyph + color + size, sprite)
    return sprite
  }
}
