import { ticksIn } from "../../../runtime/core/clock"
import { abs, clamp, floor, min } from "../../../runtime/core/maths"
import type { Deed, Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { bearing } from "./areas"
import { gapTo } from "./hero"
import { scoreOf } from "./report"
import { above, type Boss, begin, type Event, type State } from "./state"
import { MOST_SPAWNED, zoneOf } from "./zones"

type Doing = Deed<Spec, State, Event, Boss>

/** The stage tells of a beaten boss only after the hit-stop. */
const isOn = ({ stage, boss }: State) => stage === "fight" && boss.health > 0

function setHealth({ spec, state, emit }: Doing, who: "hero" | "boss", wanted: number): void {
  const figure = state[who]
  const health = clamp(wanted, 0, spec[who].health)
  if (!isOn(state) || health === figure.health) return
  const isGain = health > figure.health
  const told = { amount: abs(health - figure.health), at: above(figure, 1.3) }
  figure.health = health
  if (who === "boss") emit({ type: isGain ? "healed" : "boss_hurt", ...told, it: state.boss })
  else emit({ type: isGain ? "hero_healed" : "hero_hurt", ...told })
  if (state.hero.health === 0) state.stage = "lost"
}

export const powers: Powers<Spec, State, Event, Vocabulary, Boss> = {
  values: {
    score: scoreOf,
    "hero.health": (_, { hero }) => hero.health,
    "boss.health": (_, { boss }) => boss.health,
    phase: (_, { phase }) => phase + 1,
    fighting: (_, state) => Number(isOn(state)),
    exposed: (_, state) => Number(isOn(state) && state.boss.doing === "recover"),
    distance: gapTo,
    hits: (_, { tally }) => tally.hits,
    wounds: (_, { tally }) => tally.wounds,
    dashes: (_, { tally }) => tally.dashes,
  },
  setters: {
    "hero.health": (deed, value) => setHealth(deed, "hero", value),
    "boss.health": (deed, value) => setHealth(deed, "boss", value),
    phase({ spec, state }, value) {
      const phase = min(floor(value), spec.order.phases.length) - 1
      if (!isOn(state) || phase <= state.phase) return
      state.phase = phase
      // It breaks off its attack, whose areas would outlast it.
      state.zones = state.zones.filter((zone) => zone.isSpawned)
      begin(state.boss, "roar")
    },
  },
  verbs: {
    attack({ state }, name) {
      state.boss.next = name
    },
    spawn({ spec, state, random, evaluate, breach }, given) {
      const { count, gap } = spec.attacks[given.kind]
      const facing = bearing(state.boss, state.hero)
      for (let made = 0, all = floor(evaluate(given.count)) * count; isOn(state) && made < all; made++) {
        if (state.zones.filter((zone) => zone.isSpawned).length >= MOST_SPAWNED)
          return breach(`tried to bring more than ${MOST_SPAWNED} things into play`)
        const index = made % count
        const zone = zoneOf(spec, state, given.kind, index, facing, random)
        state.zones.push({ ...zone, ticks: 0 - index * ticksIn(gap), isSpawned: true })
      }
    },
    remove({ state }, { who }) {
      state.zones = state.zones.filter(({ attack }) => who !== "attacks" && who !== attack)
    },
  },
  crowd: {
    all: (state) => (isOn(state) ? [state.boss] : []),
    place: (_, { hero }, boss) => above(boss ?? hero, 1.3),
    traits: {
      health: (_, __, { health }) => health,
      full_health: (spec) => spec.boss.health,
    },
    heal: (deed, { health }, amount) => setHealth(deed, "boss", health + amount),
    hurt: (deed, { health }, amount) => setHealth(deed, "boss", health - amount),
  },
}
