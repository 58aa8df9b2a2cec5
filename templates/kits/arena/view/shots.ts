import { lerp } from "../../../runtime/core/maths"
import type { Shot } from "../../../runtime/scene/follow"
import type { Frame } from "../../../runtime/shell/view"
import { apart } from "../rules/areas"
import { above, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { shownAt } from "./fighters"

const TILT = 45
const SPAN = 15
/** The camera leans from the hero towards the boss: by a share of the way, and so many metres at most. */
const LEAN = { share: 0.5, metres: 5.5 }

/** Where the camera wants to be. On the title and after a win it leaves the left to the text. */
export function shotOf(spec: Spec, state: State, { phase, alpha }: Frame, aspect: number): Shot {
  const { height } = spec.boss
  const [hero, boss] = [shownAt(state.hero, alpha), shownAt(state.boss, alpha)]
  const beside = (y: number, span: number, tilt: number) => ({
    focus: { ...above(boss, y), x: boss.x - (aspect > 1 ? span * aspect * 0.22 : 0) },
    span,
    tilt,
  })
  if (phase === "title") return beside(height * 0.33, height * 1.5, 8)
  if (state.stage === "won") return beside(1, 9, 30)
  if (state.stage === "loot") return { focus: above(boss, 0.7), span: SPAN * 0.8, tilt: TILT }
  if (state.stage === "lost") return { focus: above(hero, 1), span: SPAN * 0.8, tilt: TILT }
  const lean = Math.min(LEAN.share, LEAN.metres / apart(hero, boss))
  const focus = { x: lerp(hero.x, boss.x, lean), y: height * 0.3, z: lerp(hero.z, boss.z, lean) }
  return { focus, span: SPAN, tilt: TILT }
}
