import type { Point } from "../../../runtime/core/kit"
import type { Random } from "../../../runtime/core/random"

/** In blocks: x is a figure's middle and y its feet. */
export interface Spot {
  x: number
  y: number
}

export interface Body extends Spot {
  vx: number
  vy: number
  grounded: boolean
  /** The platform that it rides, or "". */
  riding: string
}

/** All that running and jumping needs. Timers, here and below, count ticks. */
export interface Runner extends Body {
  coyote: number
  jumpBuffer: number
  /** On the way up from a jump, which letting go of the button cuts short. */
  jumping: boolean
  /** Knocked back, and deaf to the stick. */
  shoved: number
}

export interface Hero extends Runner {
  was: Spot
  facing: number
  health: number
  strength: number
  /** The last firm ground, to return to after a fall. */
  footing: Spot
  shielded: number
  attackBuffer: number
  move: { name: string; ticks: number; inAir: boolean; struck: number[] } | null
  /** The next move of the combo, and how long it stays on offer. */
  combo: { next: number; ticks: number }
}

export interface Enemy extends Body {
  id: number
  kind: string
  was: Spot
  home: Spot
  facing: number
  health: number
  doing: "sleep" | "walk" | "windup" | "attack" | "recover" | "reel"
  /** Since it began what it is doing. */
  ticks: number
  /** Where the hero was when it began to warn of a shot, or took off for a leap. Moving on dodges both. */
  aim: Spot
  /** How many attacks it has finished. */
  turn: number
}

export interface Missile extends Spot {
  model: string
  vx: number
  vy: number
  damage: number
  /** A wave along the ground, which no blow stops. */
  isWave: boolean
  ticks: number
}

/** What a run has to show, which a checkpoint keeps. */
export interface Tally {
  score: number
  kills: number
}

export interface State extends Tally {
  tick: number
  random: Random
  /** `down` is the collapse, `beaten` the choice after the last life, and `leaving` the cheer at the exit. */
  stage: "play" | "down" | "beaten" | "leaving" | "won" | "lost"
  /** Since the stage began. */
  ticks: number
  level: number
  /** The gates that are open. */
  section: number
  /** The level's ticks, less those of hit-stops. Platforms go by it. */
  clock: number
  hitStop: number
  lives: number
  hero: Hero
  /** Those of the section that is being fought for. */
  enemies: Enemy[]
  missiles: Missile[]
  /** The clock at which each thing was used, by its id. */
  used: Record<string, number>
  atStart: Tally
  checkpoint: Spot & Tally & { strength: number }
}

export interface Input {
  /** From -1, left, to 1. */
  move?: number
  /** Pressed in this tick. */
  jump?: boolean
  attack?: boolean
  use?: boolean
  /** The jump button is down. */
  hold?: boolean
  choice?: "retry" | "give_up"
}

export type Event = { at: Point; subject?: string } & (
  | { type: "jump" | "land" | "bump" | "fall" | "deflect" | "gate" | "power" | "swing" | "use" }
  | { type: "alert" | "windup" | "attack" | "slam" | "level_start" | "level_cleared" | "death" }
  | { type: "hurt"; amount: number }
  | { type: "hit" | "heavy_hit" | "kill"; amount: number; enemy: Enemy }
)

export type Emit = (event: Event) => void

export const above = ({ x, y }: Spot, height = 0): Point => ({ x, y: y + height, z: 0 })

export const bodyAt = ({ x, y }: Spot): Body => ({ x, y, vx: 0, vy: 0, grounded: true, riding: "" })

export const runnerAt = (spot: Spot): Runner => ({
  ...bodyAt(spot),
  coyote: 0,
  jumpBuffer: 0,
  jumping: false,
  shoved: 0,
})

export const heroAt = ({ x, y }: Spot, health: number, strength: number): Hero => ({
  ...runnerAt({ x, y }),
  was: { x, y },
  facing: 1,
  health,
  strength,
  footing: { x, y },
  shielded: 0,
  attackBuffer: 0,
  move: null,
  combo: { next: 0, ticks: 0 },
})
