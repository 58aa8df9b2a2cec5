/** The figures above the field, the banner between levels, and the hints. */

import { ticksIn } from "../../../runtime/core/clock"
import { plainSlots } from "../../../runtime/shell/changes"
import { element, tag } from "../../../runtime/shell/page"
import type { Records } from "../../../runtime/shell/records"
import type { Shell } from "../../../runtime/shell/view"
import type { State } from "../rules/state"
import type { World } from "../rules/world"

const BANNER_TICKS = ticksIn(1.3)
/** How long a hint stays: in ticks of play, or in turns. */
const HINT = { ticks: ticksIn(4), moves: 2 }
const MOST_HEARTS = 5

export function hudOf({ spec, levels }: World, shell: Shell, records: Records): (state: State) => void {
  const { words } = shell
  const slot = plainSlots("score", "lives", "level", "moves", "banner", "hint")
  const heart = element("#lives .icon")
  const levelOf = ({ level }: State) => (spec.order.levels.length > 0 ? spec.levels[level] : {})

  function hearts(lives: number): (Node | string)[] {
    const isCounted = lives > MOST_HEARTS || lives === 0
    const icons = Array.from({ length: isCounted ? 1 : lives }, () => heart.cloneNode(true))
    element("#lives").hidden = Math.max(spec.lives ?? 0, lives) < 2
    return [
      tag("span.unseen", words.get("lives")),
      ...icons,
      tag(isCounted ? "b" : "span.unseen", String(lives)),
    ]
  }

  /** A heading, and a line under it. */
  function bannerOf(state: State): string[] {
    const { level, ticks, phase, moves } = state
    if (phase === "cleared") return [words.get("cleared"), records.isBeaten ? words.get("new_best") : ""]
    if (levels.length < 2 || moves > 0 || ticks >= (spec.turns ? BANNER_TICKS : 1)) return ["", ""]
    return [
      words.get("level_number", { number: levels.indexOf(level) + 1 }),
      words.say(levelOf(state).name ?? null),
    ]
  }

  /** The controls in a game's first level, as the title words them; and then the level's own hint. */
  function hintOf(state: State): string {
    const { ticks, moves, results, phase } = state
    const turn = Math.floor(spec.turns ? moves / HINT.moves : ticks / HINT.ticks)
    if (turn > 1 || (phase !== "playing" && phase !== "ready")) return ""
    const controls = element(`.controls[data-for=${shell.device()}]`).querySelectorAll(
      `[lang="${words.language}"]`,
    )
    const line = results.length === 0 ? [...controls].map((each) => each.textContent).join(" · ") : ""
    const hints = [line, words.say(levelOf(state).hint ?? null)].filter(Boolean)
    return (spec.turns ? [hints.join("\n")] : hints)[turn] ?? ""
  }

  return (state) => {
    const { score, lives, level, moves } = state
    const [[heading, line], hint] = [bannerOf(state), hintOf(state)]
    slot.score([score], () => [words.number(score)])
    slot.moves([moves], () => [String(moves)])
    slot.level([level], () => [`${levels.indexOf(level) + 1}/${levels.length}`])
    slot.lives([lives], () => hearts(lives))
    slot.banner([heading, line], () => [heading && tag("h2.outlined", heading), line && tag("p", line)])
    slot.hint([hint], () => [hint && tag("p", hint)])
  }
}
