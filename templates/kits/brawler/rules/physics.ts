/** Boxes among blocks. No speed reaches a block a tick, so nothing can tunnel. */

import { TICK } from "../../../runtime/core/clock"
import { abs, clamp, floor, max } from "../../../runtime/core/maths"
import type { Body, Spot } from "./state"
import { DECK_WIDTH, type Deck, type Terrain } from "./terrain"

export interface Size {
  half: number
  height: number
}

/** Touching is not overlapping. */
const SKIN = 1e-6
const TOP_FALL_SPEED = 26
/** Below this, one has fallen out of the map. */
export const PIT = -3

export const approach = (value: number, goal: number, step: number) =>
  value + clamp(goal - value, -step, step)

export const touches = (a: Spot, of: Size, b: Spot, other: Size) =>
  abs(a.x - b.x) < of.half + other.half && a.y < b.y + other.height && b.y < a.y + of.height

export function isBlocked(terrain: Terrain, x: number, y: number, { half, height }: Size): boolean {
  for (let column = floor(x - half + SKIN); column < x + half - SKIN; column++) {
    for (let row = floor(y + SKIN); row < y + height - SKIN; row++) {
      if (terrain.isSolid(column, row)) return true
    }
  }
  return false
}

/** Whether there is a floor under x, at most `drop` blocks below y. */
export function hasFloor(terrain: Terrain, x: number, y: number, drop = 0): boolean {
  for (let down = 0; down <= drop; down++)
    if (terrain.bears(floor(x), floor(y + SKIN) - 1 - down)) return true
  return false
}

/** One tick of motion. */
export function travel(terrain: Terrain, body: Body, size: Size, gravity: number): void {
  const decks = terrain.decks(body.x)
  const carried = body.riding ? (decks.find(({ id }) => id === body.riding)?.dx ?? 0) : 0
  slide(terrain, body, size, body.vx * TICK + carried)

  // The mean of both speeds makes a jump exactly as high as the spec says.
  const vy = max(body.vy - gravity * TICK, -TOP_FALL_SPEED)
  const y = body.y + ((body.vy + vy) / 2) * TICK
  const rode = body.riding
  body.vy = vy
  body.grounded = false
  body.riding = ""
  if (y > body.y) rise(terrain, body, size, y)
  else sink(terrain, body, size, y, decks, rode)
}

function sink(terrain: Terrain, body: Body, size: Size, y: number, decks: Deck[], rode: string): void {
  const line = floor(body.y + SKIN)
  let ground = y <= line && rests(terrain, body.x, line, size) ? line : -Infinity
  for (const deck of decks) {
    const isOver = abs(body.x - deck.x) < DECK_WIDTH / 2 + size.half
    const meets = deck.id === rode || (body.y >= deck.y - deck.dy - SKIN && y <= deck.y)
    // With a foot on each, the one under its middle carries it.
    const isOnTop = deck.y > ground || (deck.y === ground && abs(body.x - deck.x) < DECK_WIDTH / 2)
    if (isOver && meets && isOnTop && !isBlocked(terrain, body.x, deck.y, size)) {
      ground = deck.y
      body.riding = deck.id
    }
  }
  body.grounded = ground > -Infinity
  body.y = body.grounded ? ground : y
  if (body.grounded) body.vy = 0
}

function slide(terrain: Terrain, body: Body, size: Size, dx: number): void {
  const x = body.x + dx
  if (dx === 0) return
  if (isBlocked(terrain, x, body.y, size)) {
    body.x = dx > 0 ? floor(x + size.half - SKIN) - size.half : floor(x - size.half + SKIN) + 1 + size.half
    body.vx = 0
  } else body.x = x
}

/** A head that only grazes a corner slips past it. */
const SIDESTEPS = [0, 0.12, -0.12, 0.24, -0.24]

function rise(terrain: Terrain, body: Body, size: Size, y: number): void {
  for (const dx of SIDESTEPS) {
    if (isBlocked(terrain, body.x + dx, y, size)) continue
    body.x += dx
    body.y = y
    return
  }
  body.y = floor(y + size.height - SKIN) - size.height
  body.vy = 0
}

function rests(terrain: Terrain, x: number, line: number, { half }: Size): boolean {
  for (let column = floor(x - half + SKIN); column < x + half - SKIN; column++) {
    if (terrain.bears(column, line - 1)) return true
  }
  return false
}
