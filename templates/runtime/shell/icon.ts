import { html } from "lit-html"

/** One of the spec's icons, which the page holds as symbols. */
export const icon = (name: string) =>
  html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"></use></svg>`
