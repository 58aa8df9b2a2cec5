import { html, svg } from "lit-html"
import { keyed } from "lit-html/directives/keyed.js"
import { pressedWith } from "../../../runtime/input/controls"
import { icon } from "../../../runtime/shell/icon"
import { element, elements } from "../../../runtime/shell/page"
import { slots } from "../../../runtime/shell/slots"
import type { Shell, View } from "../../../runtime/shell/view"
import { goalsDone, isSilent, placeOf } from "../rules"
import { holds } from "../rules/facts"
import { type Event, type Input, PAGES, type State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { inventory, journal, map } from "./notebook"
import { Prose } from "./prose"
import { story } from "./story"

const SHEETS = { story, journal, inventory, map }
const PRESSES = ["next", "undo", "answer", "finish"] as const

/** A digit clicks the button that shows it. */
function clickByDigit({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (repeat || ctrlKey || metaKey || altKey) return
  elements("#sheet .ways button")[Number(code.replace(/^(Digit|Numpad)/, "")) - 1]?.click()
}

export function view(spec: Spec, { words }: Shell): View<State, Input, Event> {
  const slot = slots("picture", "whole", "place", "stakes", "sheet")
  const sheet = element("#sheet")
  const prose = new Prose(spec, words)
  let lastNews: State["news"] | null = null
  let lastPage = ""
  addEventListener("keydown", clickByDigit)

  const stakes = ({ facts }: State) =>
    Object.entries(spec.variables).map(([key, { icon: look, max }]) => {
      const name = prose.name("variables", key)
      return (
        name &&
        html`<p>${look && icon(look)}<span class=${look ? "unseen" : ""}>${name}</span> ${facts[key]}/${max}</p>`
      )
    })

  return {
    input: (_, intent) => ({
      choose: pressedWith(intent, "choose"),
      pick: pressedWith(intent, "pick"),
      travel: pressedWith(intent, "travel"),
      page: PAGES.find((page) => page === pressedWith(intent, "page")),
      press: PRESSES.find((press) => intent.pressed.includes(press)),
    }),

    gesture({ press, ...rest }) {
      const action = press ?? Object.entries(rest)[0]?.join(":")
      return action ? { action } : null
    },

    reset() {
      lastNews = null
    },
    heard: (state, event) => (isSilent(spec, state) ? { type: "hushed" } : event),
    show() {},

    hud(state) {
      const { scene, facts, page, news } = state
      const place = placeOf(spec, state)
      const moment = [scene, Object.values(facts).join(), news]
      for (const kind of ["picture", "whole"] as const) {
        slot[kind](moment, () =>
          [...place.picture, ...(spec.scenes[scene].picture ?? [])]
            .filter((shown) => holds(shown.if, facts))
            .map(({ picture }) => svg`<use href="#${kind}-${picture}"/>`),
        )
      }
      slot.place(moment, () => prose.name("places", spec.scenes[scene].place))
      slot.stakes(moment, () => stakes(state))
      // Each move makes new news, also one that stays in its scene. Its buttons are new under a double tap.
      slot.sheet([...moment, page, state.attempt], () => keyed(news, SHEETS[page](spec, prose, state)))
      if ((news === lastNews && page === lastPage) || document.body.dataset.phase !== "playing") return
      ;[lastNews, lastPage] = [news, page]
      for (const tab of elements("#tabs button"))
        tab.setAttribute("aria-pressed", String(tab.dataset.action === `page:${page}`))
      sheet.scrollTop = 0
      sheet.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" })
      sheet.focus()
      for (const animation of sheet.getAnimations()) animation.currentTime = 0
    },

    music(state) {
      const tune = placeOf(spec, state).music ?? spec.order.music[0]
      return tune && !isSilent(spec, state) ? [tune] : []
    },

    summary: (state) => ({
      line: prose.ending(state.scene),
      figures: [
        [words.get("goals"), `${goalsDone(spec, state).length}/${spec.order.goals.length}`],
        [words.get("scenes"), `${state.seen.length + 1}/${Object.keys(spec.scenes).length}`],
      ],
    }),
  }
}
