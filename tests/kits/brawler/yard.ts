import { bot } from "../../../templates/kits/brawler/bot"
import { goal, rules } from "../../../templates/kits/brawler/rules"
import { saving } from "../../../templates/kits/brawler/rules/saving"
import { copy } from "../../../templates/runtime/core/json"
import { Run } from "../../../templates/runtime/core/run"
import { specOf } from "../../specs"

export const STICKMAN = specOf("game_specs/red-stickman.yaml")
export const logic = { rules, goal, bot, saving }

/** The stickman's game with these maps for levels. */
export function specWith(...maps) {
  const spec = copy(STICKMAN)
  const names = maps.map((_, index) => `yard${index || ""}`)
  const rows = (map) => map.trim().replaceAll(" ", "")
  spec.levels = Object.fromEntries(names.map((name, index) => [name, { map: rows(maps[index]) }]))
  spec.order.levels = names
  return spec
}

export function yard(...maps) {
  const spec = specWith(...maps)
  const run = new Run(logic, spec, 1)
  const events = []
  const play = (ticks, input = {}) => {
    for (let i = 0; i < ticks; i++) run.tick(input, (event) => events.push(event))
  }
  return {
    spec,
    state: run.state,
    play,
    count: (type) => events.filter((event) => event.type === type).length,
    /** Returns the ticks that it took. */
    until(holds, input = {}) {
      for (let ticks = 0; ticks < 2000; ticks++) {
        if (holds(run.state)) return ticks
        play(1, input)
      }
      throw new Error(`it never came to pass that ${holds}`)
    },
  }
}
