// Keeps a served page current: reloads it after a rebuild, and covers it while its spec has mistakes.
{
  const { path, status: loaded } = JSON.parse(document.getElementById("spielwerk-status").textContent)
  const overlay = document.documentElement
    .appendChild(document.createElement("div"))
    .attachShadow({ mode: "open" })
  const tag = (name, ...content) => {
    const element = document.createElement(name)
    element.append(...content)
    return element
  }

  const show = ({ version, problems }) => {
    if (version !== loaded.version) {
      const { phase = "title" } = document.body.dataset
      history.replaceState({ wasPlaying: phase !== "title" }, "")
      return location.reload()
    }
    const heading = tag("h1", `${problems.length} ${problems.length === 1 ? "mistake" : "mistakes"} to mend`)
    const sections = problems.map(({ place, message, source }) =>
      tag("section", tag("h2", place), tag("p", message), tag("pre", source.join("\n"))),
    )
    const style = document.getElementById("spielwerk-overlay").content.cloneNode(true)
    overlay.replaceChildren(...(problems.length ? [style, tag("aside", heading, ...sections)] : []))
  }

  // A browser allows few connections to one host, so a hidden page gives its own back.
  let events
  const listen = () => {
    events?.close()
    if (document.hidden) return
    events = new EventSource(`/_events/${path.split("/").map(encodeURIComponent).join("/")}`)
    events.onmessage = ({ data }) => show(JSON.parse(data))
  }
  document.addEventListener("visibilitychange", listen)
  listen()
  show(loaded)

  if (history.state?.wasPlaying) document.querySelector("[data-action=start]")?.click()
  history.replaceState(null, "")
}
