// Plays and records whole games with the page's own rules and bots, and draws nothing.
globalThis.probe ??= {}
{
  /** A report costs as much as a tick, and stages last seconds. */
  const REPORT_EVERY = 20

  /** Like `core/trial.ts`, it stops at a broken invariant. `watch` gets a report on `every` so many ticks. */
  function play(skill, seed, every, watch) {
    const { kit, spec, Run } = game.internal.parts
    const { ticks: limit, isToLast } = kit.goal(spec)
    const run = new Run(kit, spec, seed)
    const bot = skill ? kit.bot(spec, skill, seed) : () => kit.rules.idle
    const ignore = () => {}
    let input
    while (true) {
      const report = run.state.tick % every ? null : run.report()
      if (report) watch(run.state.tick, report, input)
      if (report?.broken.length || run.outcome !== "playing") break
      if (run.state.tick >= limit || (!skill && run.waits)) break
      input = bot(run.state)
      run.tick(input, ignore)
    }
    const { tick: ticks } = run.state
    const hasLasted = isToLast && run.outcome === "playing" && ticks === limit
    return { ...run.report(), seed, ticks, outcome: hasLasted ? "won" : run.outcome }
  }

  const stageOf = ({ where }) => where.split(", ")[0]

  /** With the tick and the metrics at which each stage was first reached. */
  function sample(skill, seed) {
    const stages = new Map()
    const end = play(skill, seed, REPORT_EVERY, (tick, report) => {
      const stage = stageOf(report)
      if (!stages.has(stage)) stages.set(stage, { stage, tick, metrics: report.metrics })
    })
    const stage = stageOf(end)
    if (!stages.has(stage)) stages.set(stage, { stage, tick: end.ticks, metrics: end.metrics })
    return { ...end, stage, stages: [...stages.values()] }
  }

  /** Returns at once, so that several pages work at the same time. */
  probe.startSampling = (skill, seeds) => {
    probe.sampled = new Promise(setTimeout).then(() =>
      JSON.stringify(seeds.map((seed) => sample(skill, seed))),
    )
  }

  /** The inputs as pairs of a count of ticks and what was given in each of them. */
  probe.record = (skill, seed) => {
    const stretches = []
    const { outcome, ticks, where } = play(skill, seed, 1, (tick, _, input) => {
      if (tick === 0) return
      const text = JSON.stringify(input)
      if (stretches.at(-1)?.[1] === text) stretches.at(-1)[0]++
      else stretches.push([1, text])
    })
    const inputs = stretches.map(([count, text]) => [count, JSON.parse(text)])
    return JSON.stringify({ skill, seed, outcome, ticks, where, inputs })
  }
}
