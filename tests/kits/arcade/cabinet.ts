/** Plays arcade games that are written in YAML, as an author writes them. */

import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { inTime } from "../../../templates/kits/arcade/bot/lookahead"
import { inTurns } from "../../../templates/kits/arcade/bot/turns"
import { logicOf } from "../../../templates/kits/arcade/logic"
import { Run } from "../../../templates/runtime/core/run"
import { specsAt } from "../../specs"

export const example = (name) => `templates/kits/arcade/examples/${name}.yaml`

export function specsOf(texts) {
  const folder = mkdtempSync(join(tmpdir(), "spielwerk-"))
  const paths = Object.entries(texts).map(([name, yaml]) => {
    const indent = yaml.match(/^ *(?=\S)/m)[0]
    writeFileSync(
      join(folder, `${name}.yaml`),
      `kit: arcade\ntitle: T\n${yaml.replaceAll(`\n${indent}`, "\n")}`,
    )
    return join(folder, `${name}.yaml`)
  })
  try {
    const specs = specsAt(paths)
    return Object.fromEntries(Object.keys(texts).map((name, i) => [name, specs[i]]))
  } finally {
    rmSync(folder, { recursive: true })
  }
}

export const arcadeOf = (spec) => logicOf(spec, spec.turns ? inTurns : inTime)

/** The same game on other maps, whose rows are parted by `|`. */
export function withMaps(spec, ...maps) {
  const levels = Object.fromEntries(maps.map((map, i) => [`l${i + 1}`, { map: map.replaceAll("|", "\n") }]))
  return { ...spec, levels, order: { ...spec.order, levels: Object.keys(levels) } }
}

/** It has stopped waiting for the player. `pass` holds an input for so many ticks, and returns their events. */
export function playing(spec, seed = 1) {
  const arcade = arcadeOf(spec)
  const run = new Run(arcade, spec, seed)
  run.state.phase = "playing"
  const all = (kind) => arcade.world.named(run.state, kind)
  function pass(ticks = 1, input = {}) {
    const events = []
    for (let tick = 0; tick < ticks && run.outcome === "playing"; tick++)
      run.tick(input, (event) => events.push(event.type === "trigger" ? event.subject : event.type))
    return events
  }
  const steps = (ways) => [...ways].flatMap((way) => [...pass(1, INPUTS[way]), ...pass(9)])
  return Object.assign(run, { arcade, all, one: (kind) => all(kind)[0], pass, steps })
}

const INPUTS = {
  r: { x: 1 },
  l: { x: -1 },
  u: { y: -1 },
  d: { y: 1 },
  z: { undo: true },
  "!": { retry: true },
}
