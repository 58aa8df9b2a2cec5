/** The commands of the player's own script. It ends at the first `simulate`. */

import type { Spec } from "../spec.gen"
import { GIVEN_BY } from "./drafts"
import type { Patches } from "./history"
import { type Handle, Machine, shown, type Value } from "./script/machine"
import { LIMITS, Mistake, type Place, unknown } from "./script/mistake"
import { parse, type Statement } from "./script/parser"
import { isMeaningful, tokensOf } from "./script/tokens"
import { isOpen, knownAnomalies, perk } from "./sphere"
import type { Line, State } from "./state"

/** A node, its history, one of its anomalies or a timeline, as `is` says. */
interface Artefact extends Handle {
  node: string
  patches: Patches
  type?: string
}

export interface Compiled {
  lines: Line[]
  mistake: Mistake | null
  timeline: (Artefact & { place: Place }) | null
  /** Every patch that was made, whether or not it reached the timeline. */
  made: { type: string; code: string; statements: Statement[]; place: Place }[]
}

const lengthOf = (patch: string) => tokensOf(patch).filter(isMeaningful).length

export function compile(spec: Spec, state: State, script: string): Compiled {
  const compiled: Compiled = { lines: [], mistake: null, timeline: null, made: [] }
  const machine = new Machine()
  const say = (word: string, name: string) => {
    if (compiled.lines.length < LIMITS.lines) compiled.lines.push({ word, name: name.slice(0, 200) })
  }
  const offer = (name: string, takes: string[], run: (given: never[], place: Place) => Value) =>
    machine.commands.set(name, { takes, run: (given, place) => run(given as never[], place) })

  offer("print", ["any"], ([value]: Value[]) => {
    say("printed", shown(value))
    return value
  })
  offer("accessNode", ["string"], ([address]: string[], place): Artefact => {
    const node = spec.order.nodes.find((name) => spec.nodes[name].address === address)
    if (!node)
      throw unknown(
        "unknown_node",
        place,
        address,
        Object.values(spec.nodes).map((each) => each.address),
      )
    if (!isOpen(spec, state, node)) throw new Mistake("closed_node", place, address)
    say("accessed", address)
    return { is: "node", node, patches: new Map() }
  })
  offer("decompile", ["node"], ([node]: Artefact[]) => {
    say("decompiled", knownAnomalies(spec, state, node.node).join(", "))
    return { ...node, is: "history" }
  })
  offer("locateBug", ["history", "string"], ([history, type]: (Artefact & string)[], place) => {
    if (!Object.hasOwn(spec.nodes[history.node].anomalies, type))
      throw unknown("unknown_anomaly", place, type, knownAnomalies(spec, state, history.node))
    say("located", type)
    return { ...(history as Artefact), is: "bug", type }
  })
  offer("applyPatch", ["history", "bug", "string"], ([history, bug, patch]: (Artefact & string)[], place) => {
    const limit = spec.stakes.tokens + perk(spec, state, "tokens")
    if (bug.node !== history.node) throw new Mistake("unknown_anomaly", place, bug.type)
    // Parsed alone, so that it cannot reach out of its anomaly, and placed where it was typed.
    const statements = parse(patch, {
      at: script.includes(patch) ? script.indexOf(patch) : place.at,
      isInNode: false,
    })
    if (lengthOf(patch) > limit) throw new Mistake("long_patch", place, `${lengthOf(patch)}/${limit}`)
    say("patched", String(bug.type))
    compiled.made.push({ type: String(bug.type), code: patch, statements, place })
    return {
      ...(history as Artefact),
      patches: new Map([...history.patches, [String(bug.type), statements]]),
    }
  })
  offer("recompile", ["history"], ([history]: Artefact[]) => ({ ...history, is: "timeline" }))
  offer("simulate", ["timeline"], ([timeline]: Artefact[], place) => {
    compiled.timeline = { ...timeline, place }
    throw new Mistake("done", place)
  })
  for (const name of ["triggerEvent", "happened"]) {
    offer(name, ["string"], (_, place) => {
      throw new Mistake("only_in_patch", place, name)
    })
  }

  try {
    machine.run(parse(script, { at: 0, isInNode: false }))
  } catch (error) {
    if (!(error instanceof Mistake)) throw error
    if (!compiled.timeline) compiled.mistake = tooEarly(error, script) ?? error
  }
  return compiled
}

/** A name is used before the command that gives it a value. */
function tooEarly({ cause, place, name }: Mistake, script: string): Mistake | undefined {
  if (cause !== "unknown_name") return undefined
  const later = tokensOf(script.slice(place.at))
    .filter(isMeaningful)
    .map(({ text }) => text)
  const at = later.findIndex((text, i) => text === name && later[i + 1] === "=" && later[i + 3] === "(")
  const command = at < 0 ? GIVEN_BY.get(name) : later[at + 2]
  const isDropped = at < 0 && script.slice(0, place.at).includes(`${command}(`)
  return command ? new Mistake(isDropped ? "not_kept" : "too_early", place, name, command) : undefined
}
