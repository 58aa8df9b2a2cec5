/** Which triggers fire in a tick, in written order, and the chain of those that they set off. */

import { ticksIn } from "../clock"
import type { Reading } from "../expression"
import { floor, max } from "../maths"
import { chance } from "../random"
import { actionsOf } from "./actions"
import type { Thing } from "./powers"
import {
  type AnyPowers,
  breach,
  type Firing,
  type Happening,
  hasRoom,
  type Script,
  type Scripted,
  type Touch,
  type Trigger,
} from "./script"
import { Values } from "./values"

const LONGEST_CHAIN = 20

interface Ready extends Trigger {
  name: string
  index: number
  holds: Reading<Firing>
  /** `on`, taken apart. */
  type: string
  subject: string
}

export class Triggers {
  readonly values: Values
  /** A search for every possible future puts its own dice here. */
  dice = ({ triggers }: Scripted, sides: number) =>
    sides ? floor(chance(triggers.random) * sides) : chance(triggers.random)
  private readonly all: Ready[]
  private readonly actions: Record<string, (firing: Firing, given: never) => void>

  constructor(
    private readonly spec: Script,
    private readonly powers: AnyPowers,
    variables: ReadonlySet<string>,
  ) {
    this.values = new Values(spec, powers, variables)
    this.actions = actionsOf(powers, this.values, spec.script.shown)
    this.all = (spec.order.triggers ?? []).map((name, index) => {
      const {
        on,
        touch,
        every,
        after,
        once,
        for: each,
        if: condition = 1,
        do: actions = [],
      } = spec.triggers?.[name] ?? {}
      const [type, ...subject] = on?.split(".") ?? [touch ? "touch" : ""]
      const holds = this.values.reading(condition)
      return {
        name,
        index,
        type,
        subject: subject.join("."),
        touch,
        every,
        after,
        once,
        for: each,
        holds,
        do: actions,
      }
    })
  }

  /** For reading values outside a trigger, too. */
  firing(state: Scripted, emit: (event: Happening) => void = () => {}): Firing {
    const firing: Firing = {
      spec: this.spec,
      state,
      emit,
      random: state.triggers.random,
      trigger: "",
      it: null,
      other: null,
      event: null,
      work: 0,
      each: (aim, act) => this.values.aiming.each(firing, aim, act),
      evaluate: (expression) => this.values.of(expression, firing),
      breach: (fault) => breach(firing, fault),
      roll: (sides) => this.dice(state, sides),
    }
    return firing
  }

  /** Answers `events`, and with `isNewTick` the clock too. What the actions cause goes to `emit`. */
  react(state: Scripted, events: Happening[], isNewTick: boolean, emit: (event: Happening) => void): void {
    let caused: Happening[] = []
    const firing = this.firing(state, (event) => {
      caused.push(event)
      emit(event)
    })
    // Every firing is an event, so the chain ends with a round in which none fired.
    for (let link = 0, heard = events; link === 0 || heard.length > 0; link++, heard = caused) {
      caused = []
      if (link > LONGEST_CHAIN) this.blame(firing, heard)
      else for (const trigger of this.all) this.consider(trigger, firing, heard, isNewTick && link === 0)
    }
  }

  /** Answers the touches on the way one by one, since each may end the move. Returns the events that are left. */
  onTheWay(state: Scripted, events: Happening[], emit: (event: Happening) => void): Happening[] {
    const isEarly = (event: Happening) => (event as Touch).isEarly
    if (!events.some(isEarly)) return events
    const isOver = () => this.powers.isPaused?.(state)
    for (const event of events.filter(isEarly)) if (!isOver()) this.react(state, [event], false, emit)
    return events.filter((event) => !isEarly(event) && !(event.type === "touch" && isOver()))
  }

  private blame(firing: Firing, events: Happening[]): void {
    for (const { type, subject = "" } of events) {
      if (type === "trigger")
        breach({ ...firing, trigger: subject }, `is in a chain of more than ${LONGEST_CHAIN} triggers`)
    }
  }

  private consider(trigger: Ready, firing: Firing, events: Happening[], isNewTick: boolean): void {
    const { name, type, subject, every, after, once } = trigger
    const { done, ticks } = firing.state.triggers
    if ((once || after !== undefined) && done.includes(name)) return
    firing.trigger = name
    firing.event = firing.other = null
    if (type) {
      for (const event of events) {
        if (event.type !== type || (once && done.includes(name))) continue
        firing.event = event
        if (trigger.touch) this.meet(trigger, trigger.touch, firing, event as Touch)
        else if (!subject || this.isAbout(event, subject)) {
          firing.other = (trigger.for && event.it) || null
          this.goThrough(trigger, firing, event.it ?? null, false)
        }
      }
    } else if (every !== undefined) {
      if (isNewTick && ticks % max(1, ticksIn(every)) === 0) this.goThrough(trigger, firing, null, false)
    } else if (after !== undefined) {
      if (!isNewTick || ticks < ticksIn(after)) return
      done.push(name)
      this.goThrough(trigger, firing, null, false)
    } else this.goThrough(trigger, firing, null, true)
  }

  private isAbout({ subject = "", it }: Happening, name: string): boolean {
    return subject === name || (it !== undefined && this.values.aiming.roster.is(subject, name))
  }

  /** What an earlier trigger has removed touches nothing more. */
  private meet(trigger: Ready, [first, second]: [string, string], firing: Firing, touch: Touch): void {
    const { is, has } = this.values.aiming.roster
    const { it, other, subject, otherSubject } = touch
    const isInOrder = is(subject, first) && is(otherSubject, second)
    if (!isInOrder && !(is(otherSubject, first) && is(subject, second))) return
    firing.other = isInOrder ? other : it
    if (touch.isSpent || !has(firing.state, it) || !has(firing.state, other)) return
    const wasSettled = this.powers.isSettled?.(firing.state)
    this.goThrough(trigger, firing, isInOrder ? it : other, false)
    if (!wasSettled && this.powers.isSettled?.(firing.state)) touch.isSpent = true
  }

  /** Once, or once for each thing of its `for`. */
  private goThrough(trigger: Ready, firing: Firing, it: Thing | null, isOnChange: boolean): void {
    const { state } = firing
    const { roster } = this.values.aiming
    if (!trigger.for) {
      firing.it = it
      if (this.isDue(trigger, firing, isOnChange ? state.triggers : null)) this.fire(trigger, firing)
      return
    }
    const due: Thing[] = []
    for (const thing of roster.named(state, trigger.for)) {
      firing.it = thing
      if (this.isDue(trigger, firing, isOnChange ? thing : null)) due.push(thing)
    }
    for (const thing of due) {
      firing.it = thing
      if (roster.has(state, thing)) this.fire(trigger, firing)
    }
  }

  /** With a `watcher`, which remembers the last look, only as the condition becomes true. */
  private isDue({ name, holds }: Ready, firing: Firing, watcher: Pick<Thing, "held"> | null): boolean {
    const isTrue = Boolean(holds(firing))
    if (!watcher) return isTrue
    const { held } = watcher
    if (isTrue === Boolean(held?.includes(name))) return false
    watcher.held = isTrue ? [...(held ?? []), name] : held?.filter((each) => each !== name)
    return isTrue
  }

  private fire(trigger: Ready, firing: Firing): void {
    const { spec, state, it, event } = firing
    const { done, fired } = state.triggers
    if (!hasRoom(firing)) return
    if (trigger.once && !done.includes(trigger.name)) done.push(trigger.name)
    fired[trigger.index]++
    const at = it ? this.powers.crowd?.place(spec, state, it) : event?.at
    firing.emit({ type: "trigger", subject: trigger.name, at })
    for (const action of trigger.do) {
      for (const [verb, given] of Object.entries(action)) this.actions[verb](firing, given as never)
    }
    // What it did may have made its own condition false, and another trigger may make it true again at once.
    const isOnChange = !trigger.type && trigger.every === undefined && trigger.after === undefined
    if (isOnChange) this.isDue(trigger, firing, trigger.for ? it : state.triggers)
  }
}
