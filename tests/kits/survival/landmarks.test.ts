import fc from "fast-check"
import { expect, test } from "vitest"
import { build } from "../../../templates/kits/survival/rules/buildings"
import { isWater, Land, nearest, resourceAt } from "../../../templates/kits/survival/rules/land"
import { goalOf } from "../../../templates/kits/survival/view/guide"
import { ECLIPSE, world } from "./world"

const { landmarks } = new Land(ECLIPSE, 1)
const QUIET = { corrupted_fiends: 999, luminous_stalkers: 999 }
const beside = (name, tiles) => ({ x: landmarks.get(name).x + tiles, z: landmarks.get(name).z })
const kinds = ({ creatures }) => creatures.map(({ kind }) => kind)

test("every seed has each landmark at its distance, alone in a dry clearing", () => {
  const hasAll = (seed) => {
    const { state } = world({}, ECLIPSE, seed)
    const places = new Land(ECLIPSE, seed).landmarks
    expect(places.size).toBe(6)
    for (const [name, place] of places) {
      const isInTheWay = (x, z) =>
        isWater(ECLIPSE, state, x, z) || ![name, null].includes(resourceAt(ECLIPSE, state, x, z))
      expect(resourceAt(ECLIPSE, state, place.x, place.z)).toBe(name)
      expect(Math.abs(Math.hypot(place.x, place.z) - ECLIPSE.resources[name].landmark.distance)).toBeLessThan(
        1,
      )
      expect(nearest(place, 4.9, isInTheWay)).toBeNull()
    }
  }
  fc.assert(fc.property(fc.integer({ min: 0, max: 2 ** 32 - 1 }), hasAll), { seed: 1, numRuns: 40 })
})

test("guards come only near their landmark, in their phase, and less those that were defeated", () => {
  const roused = (phase, tiles, well_stalkers = 0) => {
    const { state, play } = world({
      phase,
      hero: beside("well", tiles),
      arrivals: QUIET,
      defeated: { well_stalkers },
    })
    play(1)
    return kinds(state).length
  }
  expect([roused("moon", 10), roused("moon", 14), roused("sun", 10)]).toEqual([3, 0, 0])
  expect([roused("moon", 10, 2), roused("moon", 10, 3)]).toEqual([1, 0])
})

test("a guard goes back into its landmark when the hero has fled", () => {
  const { state, play } = world({ hero: beside("temple", 10), arrivals: QUIET })
  play(1)
  expect(kinds(state)).toEqual(["matriarch"])
  Object.assign(state.hero, beside("temple", -25))
  play(5)
  expect(kinds(state)).toEqual([])
})

test("a landmark yields only once its guards are defeated, and never again", () => {
  const { state, play } = world({ phase: "sun", hero: beside("well", 1.2), arrivals: QUIET })
  const open = () => {
    play(0, { act: "press" })
    play(6)
    return state.items.boots
  }
  expect(open()).toBe(0)
  state.defeated.well_stalkers = 3
  expect(open()).toBe(1)
  state.growth += 1e6
  expect([open(), open()]).toEqual([1, 1])
  state.items.wall = 1
  build(ECLIPSE, state, "wall", landmarks.get("well"), () => {})
  expect([open(), state.buildings, open()]).toEqual([1, [], 1])
})

test("the arrow leads to a quest's landmark from anywhere", () => {
  const goals = ["throne", "crater"].map((quest) => goalOf(ECLIPSE, world({ quest }).state))
  expect(goals).toEqual([landmarks.get("throne"), landmarks.get("crater")])
})
