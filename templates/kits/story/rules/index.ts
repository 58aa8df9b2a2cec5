import { ticksIn } from "../../../runtime/core/clock"
import { type Goal, type Rules, untrue } from "../../../runtime/core/kit"
import type { Spec } from "../spec.gen"
import { bounded, changed, changesOf, firstFacts, holds } from "./facts"
import { FAIL, moves, NEXT, type Position, SOLVE, withinReach } from "./moves"
import type { Emit, Event, Input, State } from "./state"

export const rules: Rules<Spec, State, Input, Event> = {
  idle: {},

  start: (spec) => ({
    tick: 0,
    page: "story",
    scene: spec.start,
    facts: changed(spec, firstFacts(spec), changesOf(spec.scenes[spec.start])),
    seen: [],
    places: [spec.scenes[spec.start].place],
    attempt: [],
    news: {},
    outcome: "playing",
  }),

  step(spec, state, input, emit) {
    const heard: Emit = (event) => emit(isSilent(spec, state) ? { type: "hushed" } : event)
    if (input.page) {
      state.page = input.page
      heard({ type: "turned" })
    } else if (input.travel) travel(spec, state, input.travel, heard)
    else if (state.page === "story") act(spec, state, input, heard)
  },

  outcome: (state) => state.outcome,

  waits: () => true,

  report: (spec, state) => ({
    score: goalsDone(spec, state).reduce(
      (sum, { points }) => sum + points,
      spec.scenes[state.scene].ending?.points ?? 0,
    ),
    where: `scene ${state.scene}`,
    ending: spec.scenes[state.scene].ending ? state.scene : undefined,
    load: state.attempt.length,
    broken: untrue({
      "facts are within their bounds": Object.entries(state.facts).every(
        ([name, value]) => value === bounded(spec, name, value),
      ),
    }),
    metrics: { scenes: state.seen.length },
  }),
}

export const goalsDone = (spec: Spec, { facts }: State) =>
  Object.values(spec.goals).filter(({ done }) => holds(done, facts))

export const placeOf = (spec: Spec, { scene }: State) => spec.places[spec.scenes[scene].place]

export function isSilent(spec: Spec, state: State): boolean {
  const { silent } = placeOf(spec, state)
  return silent !== undefined && holds(silent, state.facts)
}

function act(spec: Spec, state: State, { choose, pick, press }: Input, emit: Emit): void {
  const { puzzle, ending, choices } = spec.scenes[state.scene]
  const take = (by: string) => {
    const move = moves(spec, state).find((each) => each.by === by)
    if (move) enter(spec, state, move, emit)
  }
  const isFull = state.attempt.length === puzzle?.answer.length
  if (choose && Object.hasOwn(choices, choose)) take(choose)
  else if (press === "next") take(NEXT)
  else if (press === "finish" && ending) state.outcome = ending.lost ? "lost" : "won"
  else if (press === "answer" && isFull) {
    const isRight = puzzle.answer.every((sign, i) => sign === state.attempt[i])
    take(isRight ? SOLVE : FAIL)
    emit({ type: isRight ? "solved" : "failed" })
  } else if (press === "undo" || (pick && !isFull && puzzle?.signs.includes(pick))) {
    state.attempt = pick ? [...state.attempt, pick] : state.attempt.slice(0, -1)
    emit({ type: "picked" })
  }
}

function travel(spec: Spec, state: State, place: string, emit: Emit): void {
  const scene = spec.places[place]?.scene
  if (withinReach(spec, state).has(scene)) enter(spec, state, { scene, facts: state.facts }, emit)
}

function enter(spec: Spec, state: State, { scene, facts }: Position, emit: Emit): void {
  const { place } = spec.scenes[scene]
  const news = Object.keys(facts)
    .map((name) => [name, facts[name] - state.facts[name]] as const)
    .filter(([, amount]) => amount !== 0)
  if (!state.seen.includes(state.scene)) state.seen.push(state.scene)
  state.places = [...state.places.filter((each) => each !== place), place]
  Object.assign(state, { scene, facts, page: "story", attempt: [], news: Object.fromEntries(news) })
  emit({ type: "entered", subject: scene })
  for (const [subject, amount] of news) {
    if (Object.hasOwn(spec.variables, subject)) {
      if (amount < 0) emit({ type: "spent", subject })
    } else if (amount > 0) emit({ type: Object.hasOwn(spec.items, subject) ? "found" : "noted", subject })
  }
}

export const goal = (spec: Spec): Goal => ({
  ticks: ticksIn(120 + Object.keys(spec.scenes).length * 5),
  seeds: 10,
  wins: 10,
})
