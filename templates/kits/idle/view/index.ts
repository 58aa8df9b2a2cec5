import type { Burst, World } from "../../../runtime/core/spec.gen"
import { Floaters } from "../../../runtime/scene/floaters"
import { Stage } from "../../../runtime/scene/stage"
import { clock } from "../../../runtime/shell/clock"
import type { Shell, View } from "../../../runtime/shell/view"
import type { Event, Input, State } from "../rules/state"
import type { Spec } from "../spec.gen"
import { gesture, input, risk } from "./hands"
import { Hud } from "./hud"
import { AIM, alongAim, frameSheet, ROOM, SHEET, TARGET, walletOn } from "./layout"
import { Range } from "./range"
import { sketchOn } from "./sketch"
import { Specks } from "./specks"

/** Cel shading has its own light. */
const UNLIT: World = {
  sky: ["#000"],
  ground: ["#000"],
  light: { sun: "#000", shade: "#000", direction: [0, 1, 0] },
  weather: null,
}
/** No eye follows more shots than this; the rest only count. */
const DRAWN_EVERY = { shot: 0.07, number: 0.4 }

export function view(spec: Spec, shell: Shell): View<State, Input, Event> {
  const { words } = shell
  let unit = 1
  let wallet = TARGET
  const stage = new Stage(UNLIT, shell, (stage) => {
    unit = frameSheet(stage)
    wallet = walletOn(stage, unit)
  })
  const scene = sketchOn(stage, spec.theme.ink, () => unit * SHEET.height)
  const range = new Range(spec, stage, scene)
  const specks = new Specks(scene)
  const floaters = new Floaters(stage, spec.theme.ink)
  const hud = new Hud(spec, shell)
  const casing: Burst = {
    colors: [spec.paper.casings],
    count: 1,
    speed: 7,
    size: 0.1,
    seconds: 1.1,
    gravity: 16,
  }
  let landing = TARGET
  let drawnAt = { shot: -1, number: -1 }
  let unshown = { damage: 0, coins: 0 }

  function isDue(kind: keyof typeof DRAWN_EVERY): boolean {
    if (stage.time - drawnAt[kind] < DRAWN_EVERY[kind]) return false
    drawnAt[kind] = stage.time
    return true
  }

  /** Hits that come too fast to read are added up. */
  function count(state: State, { type, amount: damage, pay: coins }: Event & { type: "hit" | "crit" }): void {
    unshown = { damage: unshown.damage + damage, coins: unshown.coins + coins }
    if (!isDue("number")) return
    const { text, accent, danger } = spec.theme
    const isCrit = type === "crit"
    const hit = `${words.measure(unshown.damage)}${isCrit ? "!" : ""}`
    const at = (dx: number, dy: number) => ({ x: TARGET.x + dx, y: TARGET.y + dy, z: 3 })
    floaters.add({
      text: hit,
      at: at(0, 0.9),
      color: isCrit || state.test ? danger : text,
      size: isCrit ? 2.2 : 1.6,
    })
    floaters.add({ text: `+${words.measure(unshown.coins)}`, at: at(0.2, -2.7), color: accent, size: 1.4 })
    unshown = { damage: 0, coins: 0 }
  }

  let isShotDrawn = false
  return {
    input,
    gesture,
    risk: (state, action) => risk(spec, state, action),
    hud: (state) => hud.draw(state),

    reset() {
      drawnAt = { shot: -1, number: -1 }
      unshown = { damage: 0, coins: 0 }
      for (const part of [range, specks, floaters, hud]) part.reset()
    },

    show(state, event, feedback) {
      const { muzzle, ejects } = spec.weapons[state.weapon]
      const burst = feedback?.burst
      hud.show(event, state)
      if (event.type === "tap") drawnAt.shot = -1
      else if (event.type === "shot") {
        isShotDrawn = isDue("shot")
        if (!isShotDrawn) return
        landing = range.shoot()
        if (burst) specks.burst(burst, range.onWeapon(state.weapon, muzzle), AIM, 0.6)
        if (ejects) specks.burst(casing, range.onWeapon(state.weapon, ejects), AIM + 1.5, 0.3)
      } else if (event.type === "hit" || event.type === "crit") {
        count(state, event)
        if (burst && isShotDrawn) specks.burst(burst, landing)
      } else if (burst) specks.burst(burst, event.type === "bought" ? alongAim(ROOM.distance) : TARGET)
    },

    draw(state, frame) {
      if (frame.phase === "title" && stage.time - drawnAt.shot > 1.2) {
        drawnAt.shot = stage.time
        range.shoot()
      }
      if (frame.phase !== "title") range.drawGoal(state)
      range.draw(state, wallet)
      specks.draw(frame.seconds)
      floaters.draw()
      stage.draw(frame)
    },

    summary: ({ totals, weapon, rebirth }) => ({
      line: words.get("won_line", { name: words.say(spec.weapons[weapon].name) }),
      figures: [
        [words.get("time"), clock(totals.seconds - rebirth.since)],
        [words.get("shots"), words.number(totals.shots)],
      ],
    }),
  }
}
