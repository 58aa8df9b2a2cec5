import { options } from "../shell/page"
import { UnsupportedError } from "../shell/view"
import { Governor } from "./governor"

const LEVELS = [
  { name: "high", resolution: 1, shadows: true },
  { name: "medium", resolution: 0.75, shadows: true },
  { name: "low", resolution: 0.5, shadows: false },
]
const LOWEST = LEVELS.length - 1

/** How well a canvas is drawn: as `?quality` says, or else as well as the frame rate allows. */
export class Quality {
  readonly context: WebGL2RenderingContext
  /** A page that starts at the lowest level has the plain look for good, with no smooth edges or shadows. */
  readonly isPlain: boolean
  private readonly fixed = LEVELS.findIndex(({ name }) => name === options.get("quality"))
  private readonly governor = new Governor(LOWEST)

  constructor(canvas: HTMLCanvasElement) {
    const open = (attributes: WebGLContextAttributes) =>
      canvas.getContext("webgl2", { powerPreference: "high-performance", ...attributes })
    // The caveat is that there is no GPU, and the best level would stall the page for seconds.
    const fine = this.fixed !== LOWEST && open({ failIfMajorPerformanceCaveat: this.fixed < 0 })
    const context = fine || open({ antialias: false })
    if (!context) throw new UnsupportedError("no_webgl")
    this.context = context
    this.isPlain = !fine
    if (!fine) this.governor.level = LOWEST
  }

  get level() {
    return LEVELS[this.fixed < 0 ? this.governor.level : this.fixed]
  }

  /** Returns whether the level changed. */
  frame(seconds: number): boolean {
    return this.fixed < 0 && this.governor.frame(seconds)
  }
}
