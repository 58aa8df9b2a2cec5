import { type Report, untrue } from "../../../runtime/core/kit"
import { abs, floor } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { sizeOf } from "./bodies"
import { mapOf } from "./map"
import { isBlocked } from "./physics"
import { HERO } from "./running"
import type { State } from "./state"
import { terrainOf } from "./terrain"

const IN_VIEW = 14

export function report(spec: Spec, state: State): Report {
  const { hero, level, kills, lives } = state
  const map = mapOf(spec, state)
  const terrain = terrainOf(map, state)
  const near = state.enemies.filter(({ x }) => abs(x - hero.x) < IN_VIEW)
  const invariants = {
    "the hero is outside every block and closed door": !isBlocked(terrain, hero.x, hero.y, HERO),
    "the hero is before the closed gate": hero.x < map.sections[state.section].to,
    "the hero's health is within its bounds": hero.health >= 0 && hero.health <= spec.hero.health,
    "every enemy is alive and outside every block": near.every(
      (enemy) => enemy.health > 0 && !isBlocked(terrain, enemy.x, enemy.y, sizeOf(spec, enemy)),
    ),
  }
  return {
    score: state.score,
    where: `level ${level + 1} (${map.name}), column ${floor(hero.x) + 1}`,
    load: near.length + new Set(near.map(({ kind }) => kind)).size * 2 + state.missiles.length,
    broken: untrue(invariants),
    metrics: { levels: level + Number(state.stage === "won"), kills, lives, health: hero.health },
  }
}
