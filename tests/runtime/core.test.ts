import fc from "fast-check"
import { expect, test } from "vitest"
import { FixedStep } from "../../templates/runtime/core/clock"
import { patch } from "../../templates/runtime/core/json"
import { atan2, cos, sin, turnTo } from "../../templates/runtime/core/maths"
import { chance, seeded } from "../../templates/runtime/core/random"

test("sin and cos agree with the engine's own to ten places", () => {
  fc.assert(
    fc.property(fc.double({ min: -1000, max: 1000, noNaN: true }), (angle) => {
      expect(sin(angle)).toBeCloseTo(Math.sin(angle), 10)
      expect(cos(angle)).toBeCloseTo(Math.cos(angle), 10)
    }),
  )
})

test("chance is even, and neighbouring seeds start far apart", () => {
  const tenths = Array(10).fill(0)
  for (let seed = 0; seed < 10_000; seed++) tenths[Math.floor(chance(seeded(seed)) * 10)]++
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(120)
})

test.each([30, 60, 90, 120, 144])("a screen of %i Hz runs 60 ticks a second", (hertz) => {
  const clock = new FixedStep()
  let ticks = 0
  for (let frame = 0; frame < hertz * 10; frame++) ticks += clock.ticksDue(1 / hertz)
  expect(ticks).toBe(600)
})

test("a jittery 60 Hz screen runs one tick every frame", () => {
  const clock = new FixedStep()
  const ticks = Array.from({ length: 100 }, (_, frame) => clock.ticksDue(1 / 60 + (frame % 2 ? 3e-4 : -3e-4)))
  expect(new Set(ticks)).toEqual(new Set([1]))
})

test("a stall is not caught up on", () => {
  const clock = new FixedStep()
  expect([clock.ticksDue(10), clock.ticksDue(1 / 60)]).toEqual([6, 1])
})

test("a patch merges maps, replaces lists, and reaches into a list by index", () => {
  const state = { a: { b: 1, c: 2 }, list: [1, 2], others: [{ x: 1, y: 1 }] }
  patch(state, { a: { b: 5 }, list: [9], others: { 0: { x: 2 } } })
  expect(state).toEqual({ a: { b: 5, c: 2 }, list: [9], others: [{ x: 2, y: 1 }] })
})

test("atan2 is as good as the engine's own, in every quadrant", () => {
  const side = fc.integer({ min: -2000, max: 2000 })
  fc.assert(fc.property(side, side, (y, x) => Math.abs(atan2(y / 7, x / 7) - Math.atan2(y, x)) < 1e-12))
  expect(atan2(5e-324, 0)).toBeCloseTo(Math.PI / 2)
  expect([atan2(0, -1), atan2(0, 0), turnTo(3, -3)]).toEqual([Math.PI, 0, 2 * Math.PI - 6])
})
