import type { Logic, Outcome, Report, Skill, Ticked } from "./kit"
import { Run } from "./run"

/** A whole game that a bot played unseen. */
export interface Trial extends Report {
  seed: number
  outcome: Outcome
  ticks: number
  heaviestTick: number
}

/**
 * Ends with the game, at the goal's time limit, or at the first broken invariant.
 * With no skill nobody plays, and it also ends when the game waits.
 */
export function trial<Spec, State extends Ticked, Input, Event>(
  logic: Logic<Spec, State, Input, Event>,
  spec: Spec,
  skill: Skill | null,
  seed: number,
): Trial {
  const run = new Run(logic, spec, seed)
  const { ticks: limit, isToLast } = logic.goal(spec)
  const heaviest = { tick: 0, load: 0 }
  let report = run.report()
  run.handTo(skill)
  while (run.outcome === "playing" && !run.waits && run.state.tick < limit && report.broken.length === 0) {
    run.tick(logic.rules.idle, () => {})
    report = run.report()
    if (report.load > heaviest.load) Object.assign(heaviest, { tick: run.state.tick, load: report.load })
  }
  const { tick: heaviestTick, load } = heaviest
  const outcome = isToLast && run.outcome === "playing" && run.state.tick === limit ? "won" : run.outcome
  return { ...report, load, seed, outcome, ticks: run.state.tick, heaviestTick }
}
