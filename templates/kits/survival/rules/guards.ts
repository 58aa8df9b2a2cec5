/** Creatures whose lair is a landmark. */

import { max } from "../../../runtime/core/maths"
import type { Spec } from "../spec.gen"
import { landOf } from "./land"
import type { Place, State } from "./state"

/** The landmark that a creature guards, if it is a guard. */
export const postOf = (spec: Spec, state: State, kind: string): Place | undefined =>
  landOf(spec, state).landmarks.get(spec.creatures[kind].lair ?? "")

export const guardsLeft = (spec: Spec, state: State, kind: string) =>
  max(...Object.values(spec.creatures[kind].appears)) - state.defeated[kind]

/** The kinds that still guard a resource. */
export const guardsOf = (spec: Spec, state: State, resource: string) =>
  spec.order.creatures.filter(
    (kind) =>
      spec.creatures[kind].lair === resource &&
      postOf(spec, state, kind) &&
      guardsLeft(spec, state, kind) > 0,
  )
