import { describe, expect, test } from "vitest"
import { levelsOf } from "../../../templates/kits/arcade/bot/answers"
import { copy } from "../../../templates/runtime/core/json"
import { chance, seeded, shuffled } from "../../../templates/runtime/core/random"
import { Run } from "../../../templates/runtime/core/run"
import { trial } from "../../../templates/runtime/core/trial"
import { specsAt } from "../../specs"
import { arcadeOf, example, playing, withMaps } from "./cabinet"

const NAMES = ["catch", "flap", "bricks", "snake", "jumper", "maze", "invaders", "crossing", "moles", "boxes"]
const SPECS = Object.fromEntries(specsAt(NAMES.map(example)).map((spec, i) => [NAMES[i], spec]))
const proofOf = (spec, map) => levelsOf(arcadeOf(withMaps(spec, map))).prove("l1")

test.each(NAMES)("the expert wins every level of %s, and doing nothing does not", (name) => {
  const spec = SPECS[name]
  const arcade = arcadeOf(spec)
  const { outcome, levelsWon, broken } = trial(arcade, spec, "expert", 1)
  expect([outcome, levelsWon, broken]).toEqual(["won", arcade.world.levels, []])
  expect(trial({ ...arcade, goal: () => ({ ticks: 7500 }) }, spec, null, 1).levelsWon).toEqual([])
})

test.each(["catch", "maze", "moles"])(
  "in %s the bot neither reads the dice nor changes the state",
  (name) => {
    const spec = SPECS[name]
    const arcade = arcadeOf(spec)
    const run = new Run(arcade, spec, 1)
    const [bot, blind] = [arcade.bot(spec, "expert", 1), arcade.bot(spec, "expert", 1)]
    for (let tick = 0; tick < 600; tick++) {
      const [before, other] = [copy(run.state), copy(run.state)]
      // Other dice, which are thrown at the same moments.
      for (const dice of [other.random, other.triggers.random]) dice.counter = (dice.counter + 12_345) >>> 0
      const input = bot(run.state)
      expect(blind(other)).toEqual(input)
      if (tick % 20 === 0) expect(copy(run.state)).toEqual(before)
      run.tick(input, () => {})
    }
    expect(run.state.score).toBeGreaterThan(0)
  },
)

test("a frog that misses the raft drowns", () => {
  const run = playing(withMaps(SPECS.crossing, "H........|.|.|.|.|.|.|.|.|.|.|~~~~~~~~~|."))
  expect(run.steps("u")).toContain("so is the current")
})

describe("pushing boxes", () => {
  /** By plain breadth-first search. */
  function fewestMoves(rows) {
    const cells = rows.join("")
    const width = rows[0].length
    const where = (marks) => [...cells].flatMap((mark, cell) => (marks.includes(mark) ? [cell] : []))
    const queue = [[where("@")[0], where("$"), 0]]
    const seen = new Set()
    for (const [player, boxes, moves] of queue) {
      if (boxes.every((box) => cells[box] === ".")) return moves
      for (const step of [1, -1, width, -width]) {
        const to = player + step
        const after = boxes.map((box) => (box === to ? box + step : box)).sort()
        const isFree =
          [to, ...after].every((cell) => cells[cell] !== "#") && new Set(after).size === after.length
        if (isFree && seen.size < seen.add(`${to} ${after}`).size) queue.push([to, after, moves + 1])
      }
    }
    return null
  }

  function room(random) {
    const isInner = (cell, margin) =>
      [cell % 7, Math.floor(cell / 7)].every((each) => each >= margin && each < 7 - margin)
    const cells = Array.from({ length: 49 }, (_, cell) =>
      isInner(cell, 1) && chance(random) > 0.1 ? " " : "#",
    )
    for (const mark of "$$..@") {
      const free = [...cells.keys()].filter(
        (cell) => cells[cell] === " " && isInner(cell, mark === "$" ? 2 : 1),
      )
      cells[shuffled(random, free)[0]] = mark
    }
    return cells.join("").match(/.{7}/g)
  }

  test("both searches agree with a plain one on the fewest moves, and on what cannot be won", () => {
    const random = seeded(1)
    // With a behaviour more, though it changes nothing, the search must step the rules.
    const general = copy(SPECS.boxes)
    general.things.goal.passes = ["wall"]
    const answers = Array.from({ length: 40 }, (_, i) => {
      const rows = room(random)
      const moves = fewestMoves(rows)
      const expected = moves
        ? { verdict: "won", detail: `in ${moves} moves, and no fewer will do` }
        : { verdict: "impossible" }
      expect(proofOf(SPECS.boxes, rows.join("|"))).toMatchObject(expected)
      if (i < 5) expect(proofOf(general, rows.join("|"))).toMatchObject(expected)
      return expected.verdict
    })
    expect(new Set(answers).size).toBe(2)
  })

  test("a full room of 10 by 10 with four boxes is solved", () => {
    const rows = [
      "##########",
      "#@       #",
      "# $ $  . #",
      "#   #    #",
      "# $ $ #. #",
      "#        #",
      "#  ##  . #",
      "#     .  #",
      "#        #",
      "##########",
    ]
    expect(proofOf(SPECS.boxes, rows.join("|")).detail).toMatch(/^in \d\d moves, and no fewer/)
  })

  test.each([
    ["#####|#$ .#|# @ #|#####", "what stands at row 2, column 2 can never be pushed to a place for it"],
    ["#######|#@$ $.#|#######", "there are more things to push than places for them"],
    ["#######|#@$$..#|#######", "every way to push ends with something stuck"],
  ])("%s is impossible, because %s", (map, detail) => {
    expect(proofOf(SPECS.boxes, map)).toEqual({ verdict: "impossible", detail })
  })
})

test.each([
  ["jumper", "......|.B....|######", "it has no flag, and nothing brings one"],
  ["jumper", "...###|.B.#F#|######", "the player cannot get to the flag at row 2, column 5"],
  ["maze", "#####|#M#.#|#####", "the player cannot get to the dot at row 2, column 4"],
])("%s on %s: %s", (name, map, detail) => {
  const spec = copy(SPECS[name])
  if (name === "maze") spec.things.muncher.wraps = false
  expect(proofOf(spec, map)).toEqual({ verdict: "impossible", detail })
})

test("a wall that is higher than a jump is a proof, unless something may throw the player", () => {
  const plain = copy(SPECS.jumper)
  for (const name of ["a stomp", "a mushroom is a spring"]) plain.triggers[name].do = [{ add: { score: 1 } }]
  plain.things.lift.solid = false
  const wall = (height) =>
    ["........", "........", "........", "........", "........", ".B.....F"]
      .map((row, i) => (i >= 6 - height ? `${row.slice(0, 4)}#${row.slice(5)}` : row))
      .join("|")
      .concat("|########")
  expect([3, 4].map((height) => proofOf(plain, wall(height)).verdict)).toEqual(["unknown", "impossible"])
  expect(proofOf(SPECS.jumper, wall(4)).verdict).toBe("unknown")
  expect(levelsOf(arcadeOf(withMaps(plain, wall(3)))).attempt("l1").verdict).toBe("won")
})
