/** Plays a node's program through under one set of starting conditions. */

import { abs } from "../../../runtime/core/maths"
import type { Case, Node } from "../spec.gen"
import { type Fields, Machine, shown, type Value } from "./script/machine"
import { LIMITS, Mistake, type Place, unknown } from "./script/mistake"
import { parse, type Statement } from "./script/parser"

export type Patches = Map<string, Statement[]>

export interface Timeline {
  /** `changes` are the assignments and a patch's comparisons since the event before. */
  events: { name: string; changes: string[] }[]
  ends: { path: string; value: string; isRight: boolean }[]
  mistake: Mistake | null
  isRight: boolean
}

const IN_NODE: Place = { at: 0, isInNode: true }

const CHANGES_SHOWN = 4
const ROUNDING = 1e-6

export function timelineOf(node: Node, { world, timeline, ends }: Case, patches: Patches): Timeline {
  const machine = new Machine()
  const events: Timeline["events"] = []
  let mistake: Mistake | null = null
  machine.patches = patches
  for (const [path, value] of Object.entries(world)) settle(machine.variables, path.split("."), value)
  try {
    const program = parse(node.source, IN_NODE)
    offerEvents(machine, node, program, events)
    machine.run(program)
  } catch (error) {
    if (!(error instanceof Mistake)) throw error
    const isUnquoted = error.cause === "unknown_name" && Object.hasOwn(node.events, error.name)
    mistake = isUnquoted ? new Mistake("no_quotes", error.place, error.name) : error
  }
  const found = Object.entries(ends).map(([path, wanted]) => {
    const value = path
      .split(".")
      .reduce<Value | undefined>(
        (owner, name) => (owner instanceof Map ? owner.get(name) : undefined),
        machine.variables,
      )
    const isRight =
      typeof value === "number" && typeof wanted === "number"
        ? abs(value - wanted) < ROUNDING
        : value === wanted
    return { path, value: value === undefined ? "?" : shown(value).slice(0, 30), isRight }
  })
  const isInOrder = events.map(({ name }) => name).join("\n") === timeline.join("\n")
  return {
    events,
    ends: found,
    mistake,
    isRight: !mistake && isInOrder && found.every(({ isRight }) => isRight),
  }
}

function settle(fields: Fields, [name, ...inner]: string[], value: Value): void {
  const old = fields.get(name)
  const owner = old instanceof Map ? old : new Map()
  fields.set(name, inner.length > 0 ? owner : value)
  if (inner.length > 0) settle(owner, inner, value)
}

function offerEvents(machine: Machine, node: Node, program: Statement[], events: Timeline["events"]): void {
  const causing: string[] = []
  let changes: string[] = []
  const handlers = (statements: Statement[]): (Statement & { kind: "on" })[] =>
    statements.flatMap((each) => {
      if (each.kind === "anomaly") return handlers(machine.patches.get(each.type) ?? each.body)
      return each.kind === "on" ? [each] : []
    })
  const known = (name: Value, place: Place) => {
    if (!Object.hasOwn(node.events, String(name)))
      throw unknown("unknown_event", place, String(name), Object.keys(node.events))
    return String(name)
  }

  machine.trace = (line) => {
    changes = [...changes.slice(1 - CHANGES_SHOWN), line.slice(0, 60)]
  }
  machine.commands.set("happened", {
    takes: ["string"],
    run: ([name], place) => events.map((event) => event.name).includes(known(name, place)),
  })
  machine.commands.set("triggerEvent", {
    takes: ["string"],
    run([given], place) {
      const name = known(given, place)
      if (events.length === LIMITS.events) throw new Mistake("runaway", place)
      events.push({ name, changes })
      changes = []
      if (causing.includes(name)) throw new Mistake("cycle", place, name)
      causing.push(name)
      for (const { event, body } of handlers(program)) if (event === name) machine.run(body)
      causing.pop()
      return true
    },
  })
}
