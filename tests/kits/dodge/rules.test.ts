import fc from "fast-check"
import { expect, test } from "vitest"
import { bot } from "../../../templates/kits/dodge/bot"
import { goal, rules, saving } from "../../../templates/kits/dodge/rules"
import { Keys } from "../../../templates/kits/dodge/terminal/keys"
import { copy, patch } from "../../../templates/runtime/core/json"
import { Run } from "../../../templates/runtime/core/run"
import { trial } from "../../../templates/runtime/core/trial"
import { specOf } from "../../specs"

const ROCKS = specOf("game_specs/asteroid-dodge.yaml")
const DIVER = specOf("templates/kits/dodge/starter.yaml")
const logic = { rules, goal, saving, bot }
const SEEDS = Array.from({ length: 20 }, (_, i) => 100 + i)

/** With nothing falling but what the test puts there. */
function sky(base, thing, changes = {}) {
  const spec = copy(base)
  for (const each of Object.values(spec.things)) each.after = 600
  patch(spec, changes)
  const run = new Run(logic, spec, 1)
  const { state } = run
  state.things.push({
    x: state.ship.x,
    y: 0,
    was: 0,
    speed: 1,
    health: spec.things[thing.kind].health,
    ...thing,
  })
  const play = (ticks, input = {}) => {
    for (let i = 0; i < ticks; i++) run.tick(input, () => {})
  }
  return { run, state, play }
}

test("nothing passes through anything at any speed", () => {
  const speed = fc.double({ min: 0.5, max: 5000, noNaN: true })
  fc.assert(
    fc.property(speed, speed, fc.double({ min: 0, max: 18, noNaN: true }), (falling, flying, y) => {
      const [shot, still] = [0, 1].map(() =>
        sky(ROCKS, { kind: "asteroid", y, speed: falling }, { laser: { speed: flying } }),
      )
      shot.play(1, { fire: true })
      for (const { play } of [shot, still]) play(2400)
      expect([shot.state.score, shot.run.outcome, still.run.outcome]).toEqual([10, "playing", "lost"])
    }),
  )
})

test("a ship cannot run through an asteroid in its row", () => {
  const { run, play } = sky(ROCKS, { kind: "asteroid", x: 17, y: 19, was: 19 }, { ship: { speed: 60 } })
  play(12, { move: 1 })
  expect(run.outcome).toBe("lost")
})

test("sitting still with the trigger held does not last, the expert does, and the novice sometimes", () => {
  const camped = SEEDS.filter(
    (seed) => trial({ ...logic, bot: () => () => ({ fire: true }) }, ROCKS, "expert", seed).outcome === "won",
  )
  const lasted = (skill) => SEEDS.filter((seed) => trial(logic, ROCKS, skill, seed).outcome === "won").length
  expect(camped).toEqual([])
  expect(lasted("expert")).toBeGreaterThanOrEqual(18)
  expect(lasted("novice")).toBeGreaterThan(0)
  expect(lasted("novice")).toBeLessThan(16)
})

test("a wide thing is hit anywhere, and takes its hit points", () => {
  const { state, play } = sky(DIVER, { kind: "anchor", x: 6 })
  play(90, { fire: true })
  expect([state.score, state.things[0].health]).toEqual([0, 1])
  play(60, { fire: true })
  expect([state.score, state.things]).toEqual([50, []])
})

test("lasers pass a pick-up, and the ship gets its gift", () => {
  const { state, play } = sky(DIVER, { kind: "air", speed: 10 })
  play(100, { fire: true })
  expect([state.ship.lives, state.ship.shield > 2]).toEqual([4, true])
})

test("a crash costs one life, however many things come at once", () => {
  const { state, play } = sky(DIVER, { kind: "jellyfish", speed: 10 })
  state.things.push({ ...state.things[0], y: -1 })
  play(120)
  expect(state.ship.lives).toBe(2)
})

function typing(...presses) {
  const keys = new Keys(() => true)
  for (const [at, text] of presses) {
    keys.take(at)
    keys.read(text, at)
  }
  return keys
}

test("without key-ups, a press is one step, and firing does not stop a held arrow at once", () => {
  const single = typing([0, "\x1b[D"])
  expect([single.take(1), single.take(17)]).toMatchObject([{ step: -1 }, { step: 0, move: 0 }])
  const held = typing([0, "d"], [400, "d"], [433, "d"], [450, " "])
  expect([held.take(460), held.take(600), held.take(900)]).toMatchObject([
    { move: 1, fire: true },
    { move: 1 },
    { move: 0 },
  ])
})

test("with key-ups, two keys are held until each is released", () => {
  const keys = typing([0, "\x1b[32u"], [10, "\x1b[C"], [20, "\x1b[32;1:3u"])
  expect(keys.take(5000)).toMatchObject({ move: 1, fire: false })
  keys.read("\x1b[1;1:3C", 5001)
  expect(keys.take(5002)).toMatchObject({ move: 0 })
})
