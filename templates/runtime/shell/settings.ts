import type { GameSpec } from "../core/spec.gen"
import { outdateSlots } from "./changes"
import { download } from "./handing"
import { element, elements, notify } from "./page"
import type { Saves, Settings } from "./saves"
import type { Words } from "./words"

const SWITCHES = ["music", "sound", "haptics"] as const

/** The switches, the language, and saves as files: whichever of these the page offers. */
export class SettingsPanel {
  constructor(
    private readonly spec: GameSpec,
    private readonly saves: Saves,
    private readonly words: Words,
    private readonly on: {
      changed(): void
      /** Asks, if a game would be lost, and then lets `replace` change the save. */
      importing(replace: () => void): void
    },
  ) {
    const picker = document.querySelector<HTMLInputElement>("#save-file")
    picker?.addEventListener("change", async () => {
      const [file] = picker.files ?? []
      if (file) this.import(await file.text())
      picker.value = ""
    })
    document.body.toggleAttribute("data-vibrates", "vibrate" in navigator)
    // Only Safari has it, and only there does a silent switch mute the page.
    document.body.toggleAttribute("data-silent-switch", "audioSession" in navigator)
    this.reflect()
  }

  get actions(): Record<string, () => void> {
    return {
      ...Object.fromEntries(SWITCHES.map((key) => [key, () => this.toggle(key)])),
      language: () => this.nextLanguage(),
      export: () => this.export(),
      import: () => element("#save-file").click(),
    }
  }

  adopt(settings: Settings): void {
    this.saves.data.settings = { ...settings }
    this.speakSavedLanguage()
    this.changed()
  }

  erase(): void {
    this.saves.erase()
    this.changed()
    notify(this.words.get("data_erased"))
  }

  private toggle(key: (typeof SWITCHES)[number]): void {
    const { settings } = this.saves.data
    settings[key] = !settings[key]
    this.changed()
  }

  private nextLanguage(): void {
    const { languages } = this.spec
    this.saves.data.settings.language =
      languages[(languages.indexOf(this.words.language) + 1) % languages.length]
    this.speakSavedLanguage()
    notify("")
    this.changed()
  }

  private export(): void {
    download(
      `${this.spec.id}.save.json`,
      `data:application/json,${encodeURIComponent(JSON.stringify(this.saves.data))}`,
    )
  }

  private import(text: string): void {
    const save = this.saves.read(text)
    notify(save ? "" : this.words.get("import_failed"))
    if (!save) return
    this.on.importing(() => {
      this.saves.import(save)
      this.adopt(save.settings)
      notify(this.words.get("imported"))
    })
  }

  private speakSavedLanguage(): void {
    const { language } = this.saves.data.settings
    if (language && this.spec.languages.includes(language)) this.words.use(language)
  }

  private changed(): void {
    this.saves.flush()
    this.reflect()
    this.on.changed()
  }

  private reflect(): void {
    const { language } = this.words
    const page = document.documentElement
    if (page.dataset.language !== language) {
      page.lang = page.dataset.language = language
      outdateSlots()
    }
    document.title = this.words.say(this.spec.title)
    for (const label of elements("[data-language-name]")) {
      label.textContent = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language
    }
    for (const key of SWITCHES) {
      for (const control of elements(`[data-action=${key}]`)) {
        control.setAttribute("aria-checked", String(this.saves.data.settings[key]))
      }
    }
  }
}
