import type { Finding } from "../../../runtime/core/kit"
import type { Spec } from "../spec.gen"
import { rules } from "."
import { explore, MOST_STATES, type Node, waysTo } from "./search"

export function audit(spec: Spec, limit = MOST_STATES): Finding[] {
  const nodes = explore(spec, rules.start(spec, 0), limit)
  const isSampled = nodes.some(({ exits }) => !exits)
  const isEnding = (scene: string) => spec.scenes[scene].ending !== undefined
  const reached = new Set(nodes.map(({ scene }) => scene))
  // What lies behind a state that was not explored is unknown, so that state is not called stuck.
  const hopeful = waysTo(nodes.filter(({ scene, exits }) => !exits || isEnding(scene)))
  const stuck = nodes.find((node) => !hopeful.has(node))

  function reach(kind: string, scenes: string[]): Finding {
    const missed = scenes.filter((scene) => !reached.has(scene)).join(", ")
    return {
      name: `every ${kind} is reached`,
      passed: missed && isSampled ? null : !missed,
      detail: missed ? `no way found to ${missed}` : `all ${scenes.length}`,
    }
  }

  const extent = isSampled ? `sampled, as there are over ${limit} states` : `all ${nodes.length} states`
  return [
    reach("scene", Object.keys(spec.scenes)),
    reach("ending", Object.keys(spec.scenes).filter(isEnding)),
    {
      name: "no state is stuck",
      passed: stuck ? false : !isSampled || null,
      detail: stuck ? `no ending can be reached from ${stuck.scene} after: ${choicesTo(stuck)}` : extent,
    },
  ]
}

function choicesTo(node: Node): string {
  const choices = []
  for (let step = node.from; step; step = step[0].from) choices.push(`${step[0].scene}: ${step[1]}`)
  return choices.reverse().join(" → ") || "no choice"
}
