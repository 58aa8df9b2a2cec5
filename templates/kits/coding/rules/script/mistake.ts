/** A position in the player's script, or in a node's own source. */
export interface Place {
  at: number
  isInNode: boolean
}

/** `cause` names the word `error_<cause>`, whose `{name}` is `name`. */
export class Mistake extends Error {
  constructor(
    override readonly cause: string,
    readonly place: Place,
    override readonly name = "",
  ) {
    super(cause)
  }

  get isTimeLoop(): boolean {
    return this.cause === "runaway" || this.cause === "cycle"
  }
}

export const LIMITS = { code: 6000, nesting: 40, steps: 4000, text: 4000, events: 40, lines: 30 }
