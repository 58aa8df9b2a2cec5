import { Vector3 } from "three"
import { afterEach, expect, test } from "vitest"
import { frontsOf } from "../../../templates/kits/defense/view/fronts"
import { drawnRig } from "../../../templates/runtime/scene/model"
import { plain } from "../../../templates/runtime/scene/plain"

afterEach(() => {
  plain.isOn = false
})

test.each([
  ["with shadows, all", false, [0, 0, 30], 6],
  ["from straight ahead, the front", true, [0, 0, 30], 1],
  ["from above a corner, three", true, [30, 30, 30], 3],
  ["also a side that a shake could show", true, [4.8, 0, 30], 2],
])("of a box's sides are kept: %s", (_, isPlain, eye, sides) => {
  const box = { shape: "box", size: [10, 10, 10], at: [0, 0, 0], turn: [0, 0, 0], taper: 1, sides: 4 }
  const rig = drawnRig({ box: { parts: [box], joints: {}, motions: {} } }, "box")
  plain.isOn = isPlain
  expect(frontsOf([{ rig }], new Vector3(...eye)).index.count).toBe(sides * 6)
})
