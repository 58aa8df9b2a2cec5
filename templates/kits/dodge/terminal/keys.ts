import type { Input } from "../rules/state"

type Action = "left" | "right" | "fire"
export type Command = "start" | "pause" | "restart" | "quit"

/** By a key's character, or an arrow's last letter after ESC. */
const KEYS: Record<string, Action | Command | undefined> = {
  ...{ a: "left", "arrow D": "left", d: "right", "arrow C": "right", " ": "fire" },
  ...{ "\r": "start", p: "pause", r: "restart", q: "quit", "\x03": "quit" },
}
/** An escape sequence with its code, modifiers, kind of event and last letter; or else one character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: that is what terminals send
const KEY = /\x1b[[O](\d*)[\d:]*(?:;(\d*)(?::(\d))?)?[\d;:]*([A-Za-z~])|./gs
const RELEASED = "3"
const REPEATED = "2"
const CONTROL = 4

/** Presses of one key this close together are the terminal's repeat, so the key is held. */
const REPEAT_MS = 90
/** Another key ends that repeat, though the first may still be down. It is taken to be, for this long. */
const COAST_MS = { left: 250, right: 250, fire: 1500 }

/** Turns what a terminal sends into the rules' input. Most never say that a key was released. */
export class Keys {
  private pressed = new Set<Action>()
  private readonly heldUntil = { left: 0, right: 0, fire: 0 }
  private reportsReleases = false
  private last: { action: Action; at: number; isRepeating: boolean } | null = null

  /** `obey` hears every command, and "start" with each move. It returns whether the move counts. */
  constructor(private readonly obey: (command: Command) => boolean) {}

  read(text: string, now: number): void {
    for (const [whole, code, modifiers, event, letter] of text.matchAll(KEY)) {
      const isReported = letter === "u" || event !== undefined
      const character = letter === "u" ? String.fromCharCode(Number(code)) : whole
      const isControlC = character === "c" && (Number(modifiers || 1) - 1) & CONTROL
      const meaning = isControlC
        ? "quit"
        : KEYS[letter && letter !== "u" ? `arrow ${letter}` : character.toLowerCase()]
      if (meaning === "left" || meaning === "right" || meaning === "fire") {
        if (event === RELEASED) this.heldUntil[meaning] = 0
        else if (this.obey("start") && event !== REPEATED) this.press(meaning, now)
        if (isReported) this.reportsReleases = true
        if (this.reportsReleases && event !== RELEASED) this.heldUntil[meaning] = Number.POSITIVE_INFINITY
      } else if (meaning && event !== RELEASED && event !== REPEATED) this.obey(meaning)
    }
  }

  take(now: number): Input {
    const { pressed } = this
    const isHeld = (action: Action) => now < this.heldUntil[action]
    this.pressed = new Set()
    return {
      step: Number(pressed.has("right")) - Number(pressed.has("left")),
      move: Number(isHeld("right")) - Number(isHeld("left")),
      fire: pressed.has("fire") || isHeld("fire"),
    }
  }

  private press(action: Action, now: number): void {
    const { last } = this
    const isSoon = last !== null && now - last.at < REPEAT_MS && !this.reportsReleases
    const isTurning = action !== "fire" && last?.action !== "fire"
    if (isSoon && last.isRepeating && last.action !== action && !isTurning)
      this.heldUntil[last.action] = now + COAST_MS[last.action]
    this.last = { action, at: now, isRepeating: isSoon && last.action === action }
    this.pressed.add(action)
  }
}
