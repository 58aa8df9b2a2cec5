import { expect, test } from "vitest"
import { bot } from "../../../templates/kits/cards/bot"
import { goal, rules } from "../../../templates/kits/cards/rules"
import { deckOf, playable } from "../../../templates/kits/cards/rules/deck"
import { MAX_TURNS } from "../../../templates/kits/cards/rules/report"
import { saving } from "../../../templates/kits/cards/rules/saving"
import { copy, patch } from "../../../templates/runtime/core/json"
import { pick, seeded } from "../../../templates/runtime/core/random"
import { trial } from "../../../templates/runtime/core/trial"
import { specOf } from "../../specs"

const COLORS = specOf("game_specs/energy-colors.yaml")
const MAU_MAU = specOf("templates/kits/cards/starter.yaml")

/** With opponents who move on every tick. */
function seating(base, players, changes = {}) {
  const spec = copy(base)
  const kinds = Object.values(base.opponents)
  spec.order.opponents = ["a", "b", "c", "d", "e"].slice(0, players - 1)
  spec.opponents = Object.fromEntries(
    spec.order.opponents.map((name, i) => [name, { ...kinds[i % 2], seconds: 0 }]),
  )
  patch(spec, changes)
  return spec
}

function table(spec, given) {
  const state = rules.start(spec, 1)
  patch(state, { discards: ["green/5"], suit: "green", turn: 0, turns: 0, penalty: 0, ...given })
  return { state, act: (move) => rules.step(spec, state, move, () => {}) }
}

const cardsOf = ({ hands, pile, discards }) => [...hands.flat(), ...pile, ...discards].sort().join()

/** The rulebooks of both games, written again without the kit's help. */
function isLegal(spec, { hands, discards, suit, penalty, stage }, card) {
  const rank = (each) => each.split("/").at(-1)
  const matches = (each) =>
    each.includes("/") && (each.startsWith(`${suit}/`) || rank(each) === rank(discards.at(-1)))
  if (!hands[0].includes(card) || stage === "choose" || (stage === "drawn" && card !== hands[0].at(-1)))
    return false
  if (penalty) return spec.rules.stacking && rank(card) === "7"
  if (card === "draw4") return !hands[0].some(matches)
  return card === "wild" || rank(card) === "jack" || matches(card)
}

test.each([
  ["Energy Colors", COLORS],
  ["Mau-Mau", MAU_MAU],
])("10,000 games of %s with 2 to 6 players end, keep every card and take no illegal move", (_, base) => {
  const specs = [2, 3, 4, 5, 6].map((players) => seating(base, players))
  const deck = deckOf(base)
  const faults = []
  for (let seed = 0; seed < 10_000; seed++) {
    const spec = specs[seed % specs.length]
    const state = rules.start(spec, seed)
    const random = seeded(-seed)
    const act = (move) => rules.step(spec, state, move, () => {})
    while (state.stage !== "over" && state.turns < MAX_TURNS) {
      if (state.turn === 0) {
        const card = pick(random, pick(random, [deck, state.hands[0]]))
        const [held, expected] = [state.hands[0].length, isLegal(spec, state, card)]
        act({ play: card })
        if (state.hands[0].length < held !== expected) faults.push(`seed ${seed}: ${card}`)
        if (expected) continue
      }
      const [card] = playable(spec, state)
      if (state.turn !== 0) act(null)
      else if (state.stage === "choose") act({ choose: pick(random, spec.order.suits) })
      else act(card ? { play: card } : "draw")
    }
    if (state.stage !== "over") faults.push(`seed ${seed} does not end`)
    if (cardsOf(state) !== [...deck].sort().join()) faults.push(`seed ${seed} changes the deck`)
  }
  expect(faults).toEqual([])
})

test("each colour has one 0 and two of the rest, and there are four of each black card", () => {
  const count = (card) => deckOf(COLORS).filter((each) => each === card).length
  const cards = ["pink/0", "blue/1", "green/9", "purple/skip", "pink/reverse", "pink/draw2", "wild", "draw4"]
  expect(cards.map(count)).toEqual([1, 2, 2, 2, 2, 2, 4, 4])
  expect([deckOf(COLORS).length, deckOf(MAU_MAU).length]).toEqual([108, 32])
})

test("no black card opens, and an opening reverse skips you only when two play", () => {
  const openings = (players) =>
    Array.from({ length: 300 }, (_, seed) => rules.start(seating(COLORS, players), seed))
  const turnsAfterReverse = (states) =>
    new Set(states.filter((s) => s.discards[0].endsWith("reverse")).map((s) => s.turn))
  expect(openings(3).filter(({ discards }) => !discards[0].includes("/"))).toEqual([])
  expect([turnsAfterReverse(openings(2)), turnsAfterReverse(openings(3))]).toEqual([
    new Set([1]),
    new Set([0]),
  ])
})

test("a reverse between two players also skips", () => {
  const { state, act } = table(seating(COLORS, 2), { hands: { 0: ["green/reverse", "pink/1"] } })
  act({ play: "green/reverse" })
  expect([state.turn, state.round]).toEqual([0, 2])
})

test("again keeps the turn", () => {
  const spec = seating(COLORS, 3, { ranks: { 1: { effect: ["again"] } } })
  const { state, act } = table(spec, { hands: { 0: ["green/1", "pink/1"] } })
  act({ play: "green/1" })
  expect([state.turn, playable(spec, state)]).toEqual([0, ["pink/1"]])
})

test("after a free draw only the drawn card plays", () => {
  const spec = seating(COLORS, 3, { rules: { free_draw: true } })
  const { state, act } = table(spec, { hands: { 0: ["green/1"] }, pile: ["green/2"] })
  act("draw")
  expect(playable(spec, state)).toEqual(["green/2"])
})

test("opponents pick any colour, or their longest, and may prefer action cards", () => {
  const picks = (changes, hand) =>
    new Set(
      Array.from({ length: 40 }, (_, counter) => {
        const spec = seating(COLORS, 3, { opponents: { a: changes } })
        const { state, act } = table(spec, { turn: 1, random: { counter }, hands: { 1: hand } })
        act(null)
        return `${state.discards.at(-1)} ${state.suit}`
      }),
    )
  expect(picks({}, ["wild", "pink/1"]).size).toBe(4)
  expect(picks({ chooses: "longest" }, ["wild", "pink/1"])).toEqual(new Set(["wild pink"]))
  expect(picks({ prefers: "action" }, ["green/1", "green/skip"])).toEqual(new Set(["green/skip green"]))
})

test("a save comes back as it was, and fits a rebuilt deck and table", () => {
  const spec = seating(COLORS, 3)
  const state = rules.start(spec, 5)
  const player = bot(spec, "expert", 5)
  while (state.turns < 9) rules.step(spec, state, player(state), () => {})
  const kept = copy(saving.keep(spec, state))
  expect(saving.resume(spec, kept)).toEqual({ ...state, notice: null })

  const rebuilt = seating(COLORS, 4, { ranks: { 0: { count: 3 }, wild: { count: 1 } } })
  rebuilt.order.opponents.reverse()
  const resumed = saving.resume(rebuilt, kept)
  const tame = (hand) => hand.filter((card) => card !== "wild")
  expect(cardsOf(resumed)).toBe(deckOf(rebuilt).sort().join())
  expect([resumed.hands[0], resumed.hands[3]].map(tame)).toEqual(state.hands.slice(0, 2).map(tame))
  expect(() => saving.resume(spec, { ...kept, pile: 7 })).toThrow()
})

test("a saved game in which nobody has moved follows a rebuilt deal", () => {
  const kept = saving.keep(COLORS, rules.start(COLORS, 1))
  expect(saving.resume(seating(COLORS, 3, { rules: { hand: 3 } }), kept).hands[0]).toHaveLength(3)
})

test("skill counts: the expert wins more often than the novice", () => {
  const spec = seating(COLORS, 3)
  const wins = (skill) =>
    Array.from({ length: 400 }, (_, seed) => trial({ rules, goal, bot, saving }, spec, skill, seed)).filter(
      ({ outcome }) => outcome === "won",
    ).length
  expect(wins("expert")).toBeGreaterThan(wins("novice"))
})
