import { asAmount, asRecord, isRecord } from "../core/json"

const SAVE_FORMAT = 1

export interface Settings {
  music: boolean
  sound: boolean
  haptics: boolean
  language: string | null
}

export interface Save {
  format: typeof SAVE_FORMAT
  kit: string
  mode?: string
  settings: Settings
  best: { score: number } | null
  run: unknown
  /** What a kit keeps from game to game, such as each level's best. */
  records?: unknown
}

export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">
export type Trouble = "save_blocked" | "save_set_aside"

export interface SavesSetup {
  id: string
  kit: string
  /** Any but the normal one. */
  mode?: string
  /** Even reaching for the storage can throw. Null keeps everything in memory. */
  shelf: (() => Shelf) | null
  /** Throws if a run does not fit this game. */
  checkRun(run: unknown): void
  onTrouble(trouble: Trouble): void
}

/** One game's entry in a storage that it shares with every other page of its host. */
export class Saves {
  data: Save
  readonly key: string
  /** Another tab has played on, and `data` now holds its run. */
  onOtherTab = () => {}
  private shelf: SavesSetup["shelf"]
  private written: string
  private hasComplained = false

  constructor(private readonly setup: SavesSetup) {
    this.data = blank(setup)
    this.key = keyOf(setup.id, setup.mode)
    this.shelf = setup.shelf
    this.written = JSON.stringify(this.data)
    try {
      this.load()
    } catch {
      this.shelf = null // What could not be read or set aside must not be overwritten.
      this.complain()
    }
  }

  /** Writes if anything changed. */
  flush(): void {
    const text = JSON.stringify(this.data)
    if (text === this.written) return
    try {
      this.shelf?.().setItem(this.key, text)
      this.written = text
    } catch {
      this.complain()
    }
  }

  /** An exported save, whole or not at all. */
  read(text: string): Save | null {
    const { save, isWhole } = this.parse(text)
    return isWhole ? save : null
  }

  /** Takes the place of all but a higher record. */
  import(save: Save): void {
    const { best } = this.data
    this.data = save
    if (best) this.raiseBest(best.score)
    this.flush()
  }

  raiseBest(score: number): void {
    this.data.best = { score: Math.max(score, this.data.best?.score ?? 0) }
  }

  /** Removes all that this game has stored, with what was set aside. */
  erase(): void {
    this.data = blank(this.setup)
    this.written = JSON.stringify(this.data)
    try {
      const shelf = this.setup.shelf?.()
      shelf?.removeItem(this.key)
      for (let slot = 1; shelf?.getItem(this.aside(slot)); slot++) shelf.removeItem(this.aside(slot))
    } catch {
      this.complain()
    }
  }

  /** Another tab has saved. Its run and its record must not be overwritten from here. */
  adopt(text: string): void {
    const { save, isWhole } = this.parse(text)
    if (save.best) this.raiseBest(save.best.score)
    this.data.records = save.records
    const isOtherRun = isWhole && JSON.stringify(save.run) !== JSON.stringify(JSON.parse(this.written).run)
    if (!isOtherRun) return
    this.data.run = save.run
    this.written = JSON.stringify(this.data)
    this.onOtherTab()
  }

  private load(): void {
    const shelf = this.shelf?.()
    const text = shelf?.getItem(this.key)
    if (!shelf || !text) return
    const { save, isWhole } = this.parse(text)
    this.data = save
    this.written = isWhole ? JSON.stringify(save) : "{}"
    if (isWhole) return
    let slot = 1
    while (![null, text].includes(shelf.getItem(this.aside(slot)))) slot++
    shelf.setItem(this.aside(slot), text)
    this.setup.onTrouble("save_set_aside")
    this.flush()
  }

  /** Reads as far as it can, so that a run that no longer fits costs neither settings nor records. */
  private parse(text: string): { save: Save; isWhole: boolean } {
    const save = { ...this.data, settings: { ...this.data.settings } }
    try {
      const stored = asRecord(JSON.parse(text))
      if (stored.format !== SAVE_FORMAT) return { save, isWhole: false }
      const settings = isRecord(stored.settings) ? stored.settings : {}
      for (const key of ["music", "sound", "haptics"] as const) save.settings[key] = settings[key] !== false
      if (typeof settings.language === "string") save.settings.language = settings.language
      if (stored.kit !== save.kit || stored.mode !== save.mode) return { save, isWhole: false }
      save.best = stored.best ? { score: asAmount(asRecord(stored.best).score) } : null
      save.records = stored.records
      if (stored.run) this.setup.checkRun(stored.run)
      save.run = stored.run ?? null
      return { save, isWhole: true }
    } catch {
      return { save, isWhole: false }
    }
  }

  private aside(slot: number): string {
    return `${this.key}:set-aside:${slot}`
  }

  private complain(): void {
    if (!this.hasComplained) this.setup.onTrouble("save_blocked")
    this.hasComplained = true
  }
}

export const keyOf = (id: string, mode?: string) => `spielwerk:${id}${mode ? `:mode:${mode}` : ""}`

function blank({ kit, mode }: SavesSetup): Save {
  const settings = { music: true, sound: true, haptics: true, language: null }
  return { format: SAVE_FORMAT, kit, mode, settings, best: null, run: null }
}
