/** A fact that no choice ahead can read opens and closes no way, so states that differ only in it are one. */

import { namesIn } from "../../../runtime/core/expression"
import type { Scene, Spec } from "../spec.gen"

const linksOf = ({ choices, puzzle, next }: Scene) => [
  ...Object.entries(choices).map(([name, { to }]) => to ?? name),
  ...(puzzle ? [puzzle.solved, puzzle.failed] : []),
  ...(next ? [next] : []),
]

export const readIn = ({ choices }: Scene) =>
  Object.values(choices).flatMap((choice) => [
    ...namesIn(choice.if ?? 0),
    ...namesIn(choice.needs ?? 0),
    ...Object.keys(choice.cost ?? {}),
  ])

/** Returns whether a fact can still be read from a scene on. `jumps` can be reached from every scene. */
export function readAhead(spec: Spec, jumps: string[] = []): (fact: string, scene: string) => boolean {
  const scenes = Object.values(spec.scenes)
  const index = new Map(Object.keys(spec.scenes).map((name, i) => [name, i]))
  const before = scenes.map((): number[] => [])
  const readers = new Map<string, number[]>()
  scenes.forEach((scene, i) => {
    for (const to of [...linksOf(scene), ...jumps]) before[index.get(to) ?? i].push(i)
    for (const fact of readIn(scene)) readers.set(fact, [...(readers.get(fact) ?? []), i])
  })
  const marks = new Map<string, Uint8Array>()
  for (const [fact, ahead] of readers) {
    const reached = new Set(ahead)
    const isRead = new Uint8Array(scenes.length)
    for (const scene of reached) {
      isRead[scene] = 1
      for (const earlier of before[scene]) reached.add(earlier)
    }
    marks.set(fact, isRead)
  }
  return (fact, scene) => marks.get(fact)?.[index.get(scene) ?? 0] === 1
}
