// Feeds a replay's inputs to the game, with buttons to get to where it went wrong.
if (!window.game) location.search = "test"
else {
  const { seed, skill, ticks, inputs } = JSON.parse(document.getElementById("replay").textContent)
  const { run, kit } = game.internal.parts
  const byTick = inputs.flatMap(([count, input]) => Array(count).fill(input))
  const LAST_TICKS = 480

  const goTo = (tick) => {
    game.restart(seed)
    run.bot = (state) => (state.tick < byTick.length ? byTick[state.tick] : kit.rules.idle)
    game.step(Math.max(0, tick))
  }
  const bar = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" })
  bar.append(document.getElementById("replay-bar").content)
  bar.querySelector("output").value = `Replay: ${skill ?? "idle player"}, seed ${seed}`
  bar.getElementById("again").onclick = () => goTo(0)
  bar.getElementById("skip").onclick = () => goTo(Math.min(ticks, run.state.tick + 600))
  bar.getElementById("end").onclick = () => goTo(ticks - LAST_TICKS)
  goTo(0)
}
