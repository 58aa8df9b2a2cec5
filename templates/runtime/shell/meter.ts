import { html } from "lit-html"

/** A bar that is filled to `share`, with a text at each end. */
export const meter = (share: number, label: string, value = "") => html`
  <span class="meter"><i style="transform: scaleX(${Math.min(1, share).toFixed(3)})"></i><span>${label}</span><span>${value}</span></span>`
