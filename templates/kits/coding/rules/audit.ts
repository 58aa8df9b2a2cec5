import type { Finding } from "../../../runtime/core/kit"
import type { Spec } from "../spec.gen"
import { rules } from "."
import { referenceOf, scriptOf } from "./drafts"
import { runScript } from "./judging"

/** The verdict on these patches, or the mistake that kept it from coming to one. */
export function verdictOn(spec: Spec, node: string, patches: Record<string, string>): string {
  const state = { ...rules.start(spec, 0), node, mended: [...spec.order.nodes] }
  state.drafts[node] = scriptOf(spec.nodes[node], patches)
  runScript(spec, state, () => {})
  const { slip } = state.console
  if (state.simulation) return state.simulation.verdict
  return `${slip?.word} ${slip?.name} at ${slip?.line}:${slip?.column} of the ${slip?.isInNode ? "source" : "script"}`
}

/** Each node passes with its reference patches, and fails without any one of them. */
export function audit(spec: Spec): Finding[] {
  return spec.order.nodes.map((node) => {
    const reference = referenceOf(spec.nodes[node])
    const verdict = verdictOn(spec, node, reference)
    const misses = Object.keys(reference).flatMap((type) => {
      const { [type]: _, ...others } = reference
      const without = verdictOn(spec, node, others)
      return without === "wrong" || without === "loop" ? [] : `without a patch for ${type}: ${without}`
    })
    const detail = [
      ...(verdict === "mended" ? [] : [`with its reference patches: ${verdict}`]),
      ...misses,
    ].join("; ")
    return { name: `${node} needs its patches and passes with them`, passed: !detail, detail }
  })
}
