import { element, prefersCalm } from "./page"

const POOL = 20
const SECONDS = 0.8
const RISE_PX = 42

interface Floater {
  node: HTMLElement
  x: number
  y: number
  age: number
}

/** Numbers and words that rise from a point on screen. When the pool runs out, the oldest gives way. */
export class Floaters {
  private readonly pool: Floater[]
  private next = 0

  constructor() {
    const layer = element("#floaters")
    this.pool = Array.from({ length: POOL }, () => {
      const node = layer.appendChild(document.createElement("span"))
      node.append("")
      return { node, x: 0, y: 0, age: SECONDS }
    })
  }

  /** `style` is a class of the kit's CSS; `x` and `y` are pixels. */
  add(text: string, style: string, x: number, y: number): void {
    const floater = this.pool[this.next]
    this.next = (this.next + 1) % POOL
    Object.assign(floater, { x, y, age: 0 })
    ;(floater.node.firstChild as Text).data = text
    floater.node.className = style
  }

  draw(seconds: number): void {
    for (const floater of this.pool) {
      if (floater.age >= SECONDS) continue
      floater.age += seconds
      const share = Math.min(1, floater.age / SECONDS)
      const y = floater.y - RISE_PX * share * (2 - share)
      const pop = prefersCalm() ? 1 : 1 + Math.max(0, 0.5 - share * 3)
      const scale = pop * Math.min(1, (1 - share) * 5)
      floater.node.style.transform = `translate(${floater.x}px, ${y}px) translate(-50%, -100%) scale(${scale})`
    }
  }

  reset(): void {
    this.draw(SECONDS)
  }
}
