import { boosted } from "../../runtime/core/boosts"
import { ticksIn } from "../../runtime/core/clock"
import type { Skill } from "../../runtime/core/kit"
import { abs, max, min, sign } from "../../runtime/core/maths"
import { chance, seeded } from "../../runtime/core/random"
import { quickening } from "./rules/sky"
import { covers, type Input, type State, widthOf } from "./rules/state"
import type { Spec } from "./spec.gen"

/** Seconds between looks, how far ahead they reach, and the share of looks that miss the danger. */
const HABITS = {
  expert: { looks: 0.1, ahead: 0.7, lapses: 0 },
  novice: { looks: 0.25, ahead: 0.6, lapses: 0.25 },
}
/** Room that it leaves around a thing that crosses its row. */
const MARGIN_SECONDS = 0.05

export function bot(spec: Spec, skill: Skill, seed: number): (state: State) => Input {
  const random = seeded(seed + 1)
  const { looks, ahead, lapses } = HABITS[skill]
  let wanted = -1
  return (state) => {
    if (wanted < 0 || (state.tick % ticksIn(looks) === 0 && chance(random) >= lapses))
      wanted = bestColumn(spec, state, ahead)
    const { x } = state.ship
    const hasTarget = state.things.some(
      (thing) => thing.y > 0 && !spec.things[thing.kind].gives && covers(spec, thing, x),
    )
    return { move: sign(wanted - x), fire: hasTarget && spec.laser !== null }
  }
}

/** The nearest column that can be reached and stayed in, and best one with something to catch or shoot. */
function bestColumn(spec: Spec, state: State, ahead: number): number {
  const { x } = state.ship
  const inView = state.things
    .filter(({ y }) => y >= 0)
    .map((thing) => {
      const speed = thing.speed * quickening(spec, state) * max(0.01, boosted("fall_speed", state, thing))
      const arrives = (spec.field.rows - 1 - thing.y) / speed
      const [isGift, width] = [spec.things[thing.kind].gives !== null, widthOf(spec, thing.kind)]
      return { thing, width, arrives, leaves: arrives + 1 / speed, isGift }
    })

  function worth(column: number): number {
    const steps = abs(column - x)
    let value = -steps
    let danger = 0
    for (const { thing, width, arrives, leaves, isGift } of inView) {
      for (
        let under = max(thing.x, min(x, column));
        under < thing.x + width && under <= max(x, column);
        under++
      ) {
        const step = abs(under - x)
        const [from, to] = [
          (step - 1) / spec.ship.speed,
          step === steps ? step / spec.ship.speed + ahead : (step + 1) / spec.ship.speed,
        ]
        if (!isGift && arrives < to + MARGIN_SECONDS && leaves > from)
          danger = max(danger, 1000 / (0.05 + abs(arrives)))
        else if (step === steps && arrives > from) value += isGift ? 12 : spec.laser ? 3 / thing.health : 0
      }
    }
    return value - danger
  }

  const rated = Array.from({ length: spec.field.columns }, (_, column) => ({ column, worth: worth(column) }))
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).column
}
