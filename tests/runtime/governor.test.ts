import { expect, test } from "vitest"
import { Governor } from "../../templates/runtime/scene/governor"

/** The level at each frame, on a device that reaches `fps[level]`. */
function levels(governor, fps, seconds) {
  const seen = []
  for (let time = 0; time < seconds; time += 1 / fps[governor.level]) {
    governor.frame(1 / fps[governor.level])
    seen.push(governor.level)
  }
  return seen
}

const changes = (seen) => seen.filter((level, i) => i > 0 && level !== seen[i - 1]).length

test("a fast device keeps the best quality", () => {
  expect(new Set(levels(new Governor(2), [60, 60, 60], 30))).toEqual(new Set([0]))
})

test("an overloaded device settles on the best level that is smooth, and tries higher ever more rarely", () => {
  const seen = levels(new Governor(2), [35, 60, 60], 300)
  expect(seen.filter((level) => level === 1).length / seen.length).toBeGreaterThan(0.97)
  expect(changes(seen)).toBeLessThan(14)
})

test("a cap of 30 is not taken for overload", () => {
  const seen = levels(new Governor(2), [30, 30, 30], 120)
  expect([seen.at(-1), changes(seen)]).toEqual([0, 3])
})

test("the lowest level stays if it helped, even short of smooth", () => {
  expect(levels(new Governor(2), [10, 20, 35], 60).at(-1)).toBe(2)
})

test("quality comes back when the load is gone", () => {
  const governor = new Governor(2)
  levels(governor, [20, 30, 60], 4)
  expect(governor.level).toBe(2)
  expect(levels(governor, [60, 60, 60], 20).at(-1)).toBe(0)
})
