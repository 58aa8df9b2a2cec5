/** The actions that are the same in every kit. A kit's own verbs come first. */

import type { Boostable } from "../boosts"
import { ticksIn } from "../clock"
import { floor, max, min } from "../maths"
import type { Thing } from "./powers"
import { type AnyPowers, type Boosting, breach, type Firing, hasRoom, type Verbs } from "./script"
import type { Values } from "./values"

const MOST_SAYINGS = 2
const MOST_DUE = 20
const READING = { seconds: 2, perLetter: 0.05 }

type Actions = { [Verb in keyof Verbs]: (firing: Firing, given: Verbs[Verb]) => void }

export function actionsOf({ crowd, verbs }: AnyPowers, values: Values, shown: string[]): Actions {
  function boost(firing: Firing, stat: string, by: number, given: Boosting): void {
    const { spec, state, it, trigger: from } = firing
    const left = given.seconds === undefined ? null : ticksIn(min(1e9, firing.evaluate(given.seconds)))
    const give = (holder: Boostable | null) => {
      if (!holder) return
      const others = holder.boosts?.filter((old) => old.stat !== stat || old.from !== from) ?? []
      holder.boosts = left === null || left > 0 ? [...others, { stat, by, from, left }] : others
    }
    const isAimed = it || given.who !== undefined || given.within !== undefined
    if (isAimed && spec.script.crowd?.stats.includes(stat)) firing.each(given, give)
    else give(state)
  }

  function changePlayer(firing: Firing, by: number): void {
    const player = firing.spec.script.crowd?.player
    if (crowd?.changePlayer) crowd.changePlayer(firing, by)
    else if (player) values.change(`${player}.health`, by, true, firing)
  }

  function heal(firing: Firing, thing: Thing, amount: number): void {
    const trait = (name: string) => crowd?.traits[name]?.(firing.spec, firing.state, thing)
    const gained = min(amount, (trait("full_health") ?? Infinity) - (trait("health") ?? 0))
    if (gained > 0) crowd?.heal(firing, thing, gained)
  }

  const changing = (sign: number): Actions["heal"] => {
    return (firing, given) => {
      const amount = firing.evaluate(given.by)
      if (amount <= 0) return
      firing.each(given, (thing) => {
        if (!thing) changePlayer(firing, sign * amount)
        else if (sign > 0) heal(firing, thing, amount)
        else crowd?.hurt(firing, thing, amount)
      })
    }
  }

  return {
    set(firing, given) {
      for (const name in given) values.change(name, firing.evaluate(given[name]), false, firing)
    },
    add(firing, given) {
      for (const name in given) values.change(name, firing.evaluate(given[name]), true, firing)
    },
    say(firing, text) {
      const { state, trigger } = firing
      const lines = Object.values(text)
      const names = shown.filter((name) => lines.some((line) => line.includes(`{${name}}`)))
      const saying = {
        ...{ trigger, text },
        values: Object.fromEntries(names.map((name) => [name, firing.evaluate(name)])),
        left: ticksIn(READING.seconds + READING.perLetter * max(...lines.map((line) => line.length))),
      }
      const others = state.triggers.said.filter((old) => old.trigger !== trigger)
      state.triggers.said = [...others, saying].slice(-MOST_SAYINGS)
    },
    end({ state, trigger }, outcome) {
      state.triggers.end ??= { outcome, by: "trigger", trigger }
    },
    ask(firing, { count, topic, text }) {
      const due = firing.state.questions?.due
      if (due && due.length + count > MOST_DUE)
        breach(firing, `asks no more than ${MOST_DUE} questions at once`)
      else due?.push(...Array(count).fill({ trigger: firing.trigger, topic, text }))
    },
    boost: (firing, given) => boost(firing, given.stat, firing.evaluate(given.by), given),
    slow: (firing, given) =>
      boost(firing, firing.spec.script.crowd?.slows ?? "", -firing.evaluate(given.by), given),
    spawn(firing, { kind, count }) {
      const most = firing.spec.script.crowd?.most ?? 0
      for (let left = floor(firing.evaluate(count)); crowd && left > 0 && hasRoom(firing); left--) {
        if (crowd.all(firing.state).length >= most)
          return breach(firing, `tried to bring more than ${most} things into play`)
        crowd.spawn?.(firing, kind)
      }
    },
    remove: (firing, given) => firing.each(given, (thing) => thing && crowd?.remove?.(firing, thing)),
    heal: changing(1),
    hurt: changing(-1),
    ...verbs,
  }
}
