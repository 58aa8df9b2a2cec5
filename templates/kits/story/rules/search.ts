/** Every state that a player can reach, and the moves between them. */

import { pick, seeded } from "../../../runtime/core/random"
import type { Spec } from "../spec.gen"
import { moves, type Position } from "./moves"

export const MOST_STATES = 100_000
/** Past the limit, random walks go on for this share of it. */
const SAMPLED_SHARE = 0.5

export interface Node extends Position {
  /** The last step of the first way found here, which is a shortest one unless the search sampled. */
  from?: [Node, string]
  /** Left out where the search did not go on. */
  exits?: Node[]
  entries: [Node, string][]
}

/** The first node is the start. */
export function explore(spec: Spec, start: Position, limit = MOST_STATES): Node[] {
  // A fact that no choice reads opens and closes no way, so states that differ only in it are one.
  const read = new Set(
    Object.values(spec.scenes)
      .flatMap(({ choices }) => Object.values(choices))
      .flatMap(({ if: shown = "", needs = "", cost = {} }) => [
        ...`${shown} ${needs}`.split(" "),
        ...Object.keys(cost),
      ]),
  )
  const nodes = new Map<string, Node>()

  function nodeAt({ scene, facts }: Position, from?: Node["from"]): Node {
    const key = `${Object.values(facts)} ${scene}`
    const node = nodes.get(key) ?? { scene, facts, from, entries: [] }
    nodes.set(key, node)
    if (from) node.entries.push(from)
    return node
  }

  function exitsOf(node: Node): Node[] {
    node.exits ??= moves(spec, node).map((move) => nodeAt(move, [node, move.by]))
    return node.exits
  }

  const facts = Object.fromEntries(Object.entries(start.facts).filter(([name]) => read.has(name)))
  const first = nodeAt({ scene: start.scene, facts })
  for (const node of nodes.values()) {
    if (nodes.size > limit) break
    exitsOf(node)
  }
  const random = seeded(1)
  for (let node = first, steps = nodes.size > limit ? limit * SAMPLED_SHARE : 0; steps > 0; steps--)
    node = pick(random, exitsOf(node)) ?? first
  return [...nodes.values()]
}

/** Each node from which one of `targets` can be reached, with its first step there. */
export function waysTo(targets: Node[]): Map<Node, [Node, string] | null> {
  const ways = new Map<Node, [Node, string] | null>(targets.map((node) => [node, null]))
  for (const node of ways.keys())
    for (const [earlier, by] of node.entries) if (!ways.has(earlier)) ways.set(earlier, [node, by])
  return ways
}
