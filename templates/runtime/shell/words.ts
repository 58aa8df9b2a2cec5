import type { GameSpec } from "../core/spec.gen"

type Wording = GameSpec["text"][string]
type Values = Record<string, string | number>

/** The spec's texts in the player's language. The generator has given every text every language. */
export class Words {
  private numbers!: Intl.NumberFormat
  private plurals!: Intl.PluralRules
  language!: string

  constructor(
    private readonly text: GameSpec["text"],
    language: string,
  ) {
    this.use(language)
  }

  use(language: string): void {
    this.language = language
    this.numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 0 })
    this.plurals = new Intl.PluralRules(language)
  }

  /** One of the interface's words. `count` picks the plural form. */
  get(key: string, values: Values = {}): string {
    return this.say(this.text[key], values)
  }

  say(wording: Wording | null, values: Values = {}): string {
    const forms = wording?.[this.language] ?? ""
    const form =
      typeof forms === "string" ? forms : (forms[this.plurals.select(Number(values.count))] ?? forms.other)
    return form.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
      if (!Object.hasOwn(values, name)) return placeholder
      const value = values[name]
      return typeof value === "number" ? this.number(value) : value
    })
  }

  number(value: number): string {
    return this.numbers.format(value)
  }
}
