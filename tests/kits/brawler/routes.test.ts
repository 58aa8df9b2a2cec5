import fc from "fast-check"
import { expect, test } from "vitest"
import { audit } from "../../../templates/kits/brawler/rules/audit"
import { freshState } from "../../../templates/kits/brawler/rules/levels"
import { Run } from "../../../templates/runtime/core/run"
import { trial } from "../../../templates/runtime/core/trial"
import { logic, STICKMAN, specWith } from "./yard"

const flawIn = (map) => audit(specWith(map))[0].detail
const gap = (width) => `
  .@...${".".repeat(width)}...X
  #####${".".repeat(width)}####`

test("a gap of four is crossed, and at one of seven both the audit and the bot name the column", () => {
  expect(flawIn(gap(4))).toBe("")
  expect(trial(logic, specWith(gap(4)), "expert", 1).outcome).toBe("won")
  expect(flawIn(gap(7))).toBe("in level yard, no jump leads on from column 5, row 1 to the exit in column 16")
  expect(trial(logic, specWith(gap(7)), "expert", 1)).toMatchObject({
    outcome: "playing",
    where: "level 1 (yard), column 5",
  })
})

test("the routes follow the spec's physics", () => {
  const spec = specWith(gap(7))
  spec.hero.speed = 12
  expect(audit(spec)[0].passed).toBe(true)
  expect(trial(logic, spec, "expert", 1).outcome).toBe("won")
})

test("a hole that is too deep to leave is named", () => {
  expect(
    flawIn(`
      .@......X
      ###..####
      ###..####
      ###..####
      ###..####
      #########`),
  ).toMatch(/a player who gets to column [45], row 5 has no way from there to the exit/)
})

test("an enemy out of reach is named", () => {
  expect(
    flawIn(`
      ....Z
      ....#
      .
      .
      .
      .@......X
      #########`),
  ).toMatch(/to the zombie in column 5$/)
})

test("the bot goes back for a lever, rides a lift and takes a ferry", () => {
  const spec = specWith(`
    ...............................X
    ..............####.M..........##
    ..............####
    ..............####
    .L............####
    ===...........####
    ........@.....####
    ###########.U.####
    ##################`)
  expect(audit(spec)[0].detail).toBe("")
  expect(trial(logic, spec, "expert", 1)).toMatchObject({ outcome: "won", metrics: { health: 100 } })
})

test("holding right and hammering every button does not win", () => {
  const hammer = ({ tick }) => ({
    move: 1,
    attack: tick % 8 === 0,
    jump: tick % 30 === 0,
    hold: true,
    use: true,
  })
  expect(trial({ ...logic, bot: () => hammer }, STICKMAN, "expert", 1).metrics.levels).toBe(0)
})

const flail = fc.record({
  ticks: fc.integer({ min: 1, max: 50 }),
  move: fc.constantFrom(-1, -0.4, 0, 0.6, 1, 1),
  jump: fc.boolean(),
  hold: fc.boolean(),
  attack: fc.boolean(),
  use: fc.boolean(),
})

test("no input gets the hero into a block or through a closed gate, and the level can still be finished", () => {
  const level = fc.integer({ min: 0, max: 2 })
  const flails = fc.array(flail, { minLength: 40, maxLength: 80 })
  fc.assert(
    fc.property(level, fc.noBias(fc.integer({ min: 0, max: 5000 })), flails, (level, lead, flails) => {
      const run = new Run(logic, STICKMAN, lead)
      // Lives are not what is being tested.
      run.restart(lead, { ...freshState(STICKMAN, lead, level), lives: 99 })
      const isOn = () => run.state.stage !== "leaving"
      const tick = (input = {}) => {
        run.tick(input, () => {})
        const { broken, where } = run.report()
        if (broken.length > 0) throw new Error(`${where}: ${broken}`)
      }
      run.handTo("expert")
      while (isOn() && run.state.tick < lead) tick()
      run.handTo(null)
      for (const { ticks, ...input } of flails) {
        for (let i = 0; i < ticks && isOn(); i++) tick({ ...input, jump: input.jump && i === 0 })
      }
      run.handTo("expert")
      while (isOn() && run.state.tick < 30_000) tick()
      expect(run.state.stage, run.report().where).toBe("leaving")
    }),
    { numRuns: Number(process.env.RUNS ?? 15), endOnFailure: true },
  )
}, 600_000)
