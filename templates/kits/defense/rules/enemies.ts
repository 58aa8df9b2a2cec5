import { TICK } from "../../../runtime/core/clock"
import { clamp, floor, max, min, round, TAU } from "../../../runtime/core/maths"
import { between } from "../../../runtime/core/random"
import type { Spec } from "../spec.gen"
import { centreOf, marchOf, place } from "./field"
import { type Emit, type Enemy, pointOf, type State } from "./state"

/** How far from their parent the spawned ones land. */
const SCATTER = { lane: 0.16, metres: 2.5 }

export function spawn(
  spec: Spec,
  state: State,
  where: Pick<Enemy, "kind" | "lane" | "distance">,
  emit: Emit,
): void {
  const { kind } = where
  const stride = between(state.random, 0, TAU)
  const origin = { x: 0, y: 0, z: 0 }
  const enemy = {
    id: state.nextId++,
    ...where,
    health: spec.enemies[kind].health,
    stride,
    windup: 0,
    ...origin,
    was: origin,
  }
  place(spec, enemy)
  enemy.was = pointOf(enemy)
  state.enemies.push(enemy)
  if (!state.met.includes(kind)) {
    state.met.push(kind)
    emit({ type: "arrival", subject: kind })
  }
}

export function moveEnemies(spec: Spec, state: State, emit: Emit): void {
  for (const enemy of state.enemies) {
    enemy.was = pointOf(enemy)
    enemy.stride += TICK
    if (enemy.distance > 0) enemy.distance = max(0, enemy.distance - spec.enemies[enemy.kind].speed * TICK)
    else attackBase(spec, state, enemy, emit)
    place(spec, enemy)
  }
}

function attackBase(spec: Spec, state: State, enemy: Enemy, emit: Emit): void {
  const { damage, windup } = spec.enemies[enemy.kind]
  enemy.windup += TICK
  if (enemy.windup < windup) return
  enemy.windup = 0
  state.base.health = max(0, state.base.health - damage)
  emit({ type: "base_hit", subject: enemy.kind, at: centreOf(spec, enemy), amount: damage, enemy })
}

export const damageTo = (spec: Spec, enemy: Enemy, damage: number) =>
  max(1, round(damage - spec.enemies[enemy.kind].armor))

export function hurt(
  spec: Spec,
  state: State,
  enemy: Enemy,
  blow: { damage: number; knockback: number },
  emit: Emit,
): void {
  const amount = damageTo(spec, enemy, blow.damage)
  const type = amount < blow.damage / 2 ? "blocked" : "hit"
  enemy.health -= amount
  emit({ type, subject: enemy.kind, at: centreOf(spec, enemy), amount, enemy })
  if (enemy.health <= 0) kill(spec, state, enemy, emit)
  else if (!spec.enemies[enemy.kind].boss)
    enemy.distance = min(marchOf(spec), enemy.distance + blow.knockback)
}

function kill(spec: Spec, state: State, enemy: Enemy, emit: Emit): void {
  const { reward, points, spawns } = spec.enemies[enemy.kind]
  state.enemies.splice(state.enemies.indexOf(enemy), 1)
  state.kills++
  state.money += reward
  extendStreak(spec, state, emit)
  state.score += points * multiplier(spec, state)
  emit({ type: "kill", subject: enemy.kind, at: centreOf(spec, enemy), amount: reward, enemy })
  for (const [kind, count] of Object.entries(spawns)) {
    for (let i = 0; i < count; i++) {
      const lane = clamp(enemy.lane + between(state.random, -SCATTER.lane, SCATTER.lane), -1, 1)
      const distance = min(marchOf(spec), enemy.distance + between(state.random, 0, SCATTER.metres))
      spawn(spec, state, { kind, lane, distance }, emit)
    }
  }
}

export const multiplier = (spec: Spec, state: State) =>
  min(spec.streak.limit, 1 + floor(state.streak.kills / spec.streak.kills))

function extendStreak(spec: Spec, state: State, emit: Emit): void {
  const before = multiplier(spec, state)
  state.streak = { kills: state.streak.kills + 1, left: spec.streak.seconds }
  if (multiplier(spec, state) > before) emit({ type: "streak", amount: multiplier(spec, state) })
}

export function fadeStreak({ streak }: State): void {
  streak.left = max(0, streak.left - TICK)
  if (streak.left === 0) streak.kills = 0
}
