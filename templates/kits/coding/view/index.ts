import { html } from "lit-html"
import { pressedWith } from "../../../runtime/input/controls"
import { meter } from "../../../runtime/shell/meter"
import { element, elements } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Shell, View } from "../../../runtime/shell/view"
import { preparedDraft } from "../rules"
import { COMMANDS } from "../rules/drafts"
import { preview } from "../rules/judging"
import { hintPrice, isOpen, knownAnomalies, perk } from "../rules/sphere"
import { type Event, type Input, PAGES, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { Editor } from "./editor"
import { addCommand, erase, insert, step } from "./edits"
import { Pages } from "./pages"
import { timelines } from "./timelines"
import { commands, names, SNIPPETS, signs } from "./tray"

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  const pages = new Pages(spec, words)
  const editor = new Editor(shell)
  const slot = slots(
    "stakes",
    "nodes",
    "legend",
    "brief",
    "source",
    "console",
    "commands",
    "names",
    "signs",
    "offers",
    "simulation",
  )
  let last: State | undefined
  let place = ""

  // Not through the rules' ticks: only within the tap itself may a page open the phone's keyboard.
  element("#tray").addEventListener("mousedown", (event) => event.preventDefault())
  element("#tray").addEventListener("click", ({ target }) => {
    const [verb, ...rest] = (target as Element).closest("button")?.dataset.action?.split(":") ?? []
    const text = rest.join(":")
    const command = COMMANDS.find((each) => each === text)
    const state = last as State
    if (verb === "write") editor.change((old) => insert(old, SNIPPETS.get(text) ?? text))
    else if (verb === "previous" || verb === "next")
      editor.change((old) => step(old, verb === "next" ? 1 : -1))
    else if (verb === "erase") editor.change(erase)
    else if (verb === "undo") editor.undo()
    else if (verb === "keyboard") editor.toggleKeyboard()
    else if (command)
      editor.change((old) =>
        addCommand(old, command, spec.nodes[state.node], knownAnomalies(spec, state, state.node)),
      )
  })

  function drawDesk(state: State, moment: unknown[]): void {
    const { node } = state
    const draft = state.drafts[node]
    const { slip } = state.console
    const known = knownAnomalies(spec, state, node)
    const { next, buttons } = commands(draft, known)
    const advice = () => {
      if (next) return words.get("advice_command", { name: next })
      if (!perk(spec, state, "foresees"))
        return words.get(shell.device() === "touch" ? "advice_tap" : "advice_type")
      const { word, ...counts } = preview(spec, state)
      return words.get(word, counts)
    }
    slot.source([node, known.length], () => pages.source(state))
    slot.console([...moment, state.console, slip, draft, shell.device()], () =>
      pages.console(state, advice()),
    )
    slot.commands([next], () => buttons)
    slot.names([node], () => names(spec.nodes[node]))
    slot.signs([], signs)
    if (element("#tray").dataset.next !== (next ?? "")) {
      element("#tray").dataset.next = next ?? ""
      element("#commands").scrollLeft =
        (document.querySelector<HTMLElement>("#commands .primary")?.offsetLeft ?? 0) - 60
    }
    editor.show(node, draft, slip && !slip.isInNode ? slip.at : null)
  }

  /** Shows the page, and takes a keyboard's focus along. */
  function turnTo(state: State): void {
    const isLocked = !isOpen(spec, state, state.node)
    const page = isLocked && state.page === "code" ? "brief" : state.page
    Object.assign(document.body.dataset, { page, locked: isLocked })
    for (const tab of elements("#tabs button"))
      tab.setAttribute("aria-pressed", String(tab.dataset.action === `page:${page}`))
    element("#desk").inert = state.simulation !== null
    const now = `${page} ${state.node} ${state.simulation !== null}`
    if (now === place) return
    place = now
    for (const each of elements("#brief, #names, #signs")) each.scrollTo(0, 0)
    editor.reveal()
    const anomaly = document.querySelector<HTMLElement>("#source .tag")
    element("#source").scrollTop = (anomaly?.offsetTop ?? 0) - 28
    if (document.activeElement?.matches("body, :focus-visible") && shell.device() === "keys")
      element(
        state.simulation
          ? "[data-action=close]"
          : page === "code"
            ? "#script"
            : `#tabs [data-action="page:${page}"]`,
      ).focus()
  }

  return {
    input: (_, intent) => ({
      draft: editor.take(),
      page: PAGES.find((page) => page === pressedWith(intent, "page")),
      open: pressedWith(intent, "node"),
      buy: pressedWith(intent, "buy"),
      show: pressedWith(intent, "case"),
      ...Object.fromEntries(
        ["run", "hint", "reset", "close"].map((action) => [action, intent.pressed.includes(action)]),
      ),
    }),

    gesture({ page, open, buy, run, hint, close }) {
      const action =
        (page && `page:${page}`) ||
        (open && `node:${open}`) ||
        (buy && `buy:${buy}`) ||
        (run && "run") ||
        (hint && "hint") ||
        (close && "close")
      return action ? { action } : null
    },

    risk: (state, action) =>
      action === "reset" && state.drafts[state.node] !== preparedDraft(spec, state, state.node)
        ? { warning: "discard_script", yes: action }
        : undefined,

    reset() {
      place = ""
    },
    show() {},

    hud(state) {
      const { node, trust, integrity, simulation, earned } = state
      const moment = [node, trust, earned, state.mended.length, state.upgrades.length, hintPrice(spec, state)]
      last = state
      slot.stakes(
        [...moment, integrity],
        () => html`
        ${meter(integrity / spec.stakes.integrity, words.get("integrity"), String(integrity))}
        <p><small>${words.get("trust")}</small> <b>${trust}</b></p>`,
      )
      slot.legend(moment, () => pages.legend(state))
      slot.nodes(moment, () => pages.map(state))
      slot.brief([...moment, state.hints[node], state.failures[node]], () => pages.brief(state))
      slot.offers([...moment, integrity], () => pages.shop(state))
      slot.simulation(
        [...moment, simulation, simulation?.shown],
        () => simulation && timelines(spec, words, simulation, perk(spec, state, "traces") > 0),
      )
      drawDesk(state, moment)
      turnTo(state)
    },

    summary: ({ mended, integrity, hasWon }) => ({
      line: words.get(hasWon ? "won_line" : "lost_line"),
      figures: [
        [words.get("nodes"), `${mended.length}/${spec.order.nodes.length}`],
        [words.get("integrity"), String(integrity)],
      ],
    }),
  }
}
