import { TICKS_PER_SECOND } from "../../../runtime/core/clock"
import { exact } from "../../../runtime/core/expression"
import { atan2, clamp, cos, floor, length, max, min, PI, round, sin } from "../../../runtime/core/maths"
import type { Deed, Powers } from "../../../runtime/core/triggers/powers"
import type { Spec, Vocabulary } from "../spec.gen"
import { head } from "./bodies"
import { loseLife, setLives, winLevel } from "./levels"
import { become, bring, bringBeside, bringFromAfar, discard, MOST_THINGS } from "./life"
import { shift } from "./motion"
import { about, type Event, placeOf, type State, type Thing } from "./state"
import { HUGE, playOf, type World } from "./world"

type Doing = Deed<Spec, State, Event, Thing>

const MOST_LIVES = 99
const DEGREE = PI / 180

export function powersOf(world: World): Powers<Spec, State, Event, Vocabulary, Thing> {
  const play = ({ state, emit }: Doing) => playOf(world, state, emit)
  const speedOf = (thing: Thing) => length(thing.speedX, thing.speedY)
  const setSpeed = (thing: Thing, speed: number) => {
    thing.speedX = thing.aheadX * speed
    thing.speedY = thing.aheadY * speed
  }

  return {
    values: {
      score: (_, { score }) => score,
      lives: (_, { lives }) => lives,
      level: (_, { level }) => world.levels.indexOf(level) + 1,
      "level.seconds": (_, { ticks }) => ticks / TICKS_PER_SECOND,
      moves: (_, { moves }) => moves,
      holding: (_, { grip }) => Number(grip.jump || grip.fire),
    },
    setters: { lives: (deed, lives) => setLives(play(deed), clamp(floor(lives), 0, MOST_LIVES)) },
    setScore({ state, emit, it, event }, score) {
      const amount = score - state.score
      // It shows at what was hit or collected, and not at the player.
      const other = event && "other" in event ? (event.other as Thing) : null
      const spot = [other, it, event && "it" in event ? (event.it as Thing) : null].find(
        (each) => each && each.id >= 0 && !world.kinds[each.kind].player,
      )
      const at = placeOf(
        spot ?? it ?? state.things.find(({ kind }) => world.kinds[kind].player) ?? { x: -1, y: -1 },
      )
      state.score = score
      if (amount) emit(amount > 0 ? { type: "scored", amount, at } : { type: "penalty", amount: -amount, at })
    },
    // A saved level's first tick must count as it does in play, where it ends the pause after the level before.
    isPaused: ({ phase, due, opening }) => phase !== "playing" || (due === "level" && opening.won.length > 0),
    isSettled: ({ phase }) => phase === "cleared" || phase === "won",

    verbs: {
      spawn(deed, { kind: name, count, at }) {
        const { state, it } = deed
        const kind = world.kinds[name]
        for (let left = floor(deed.evaluate(count)); left > 0; left--) {
          if (state.things.length >= MOST_THINGS)
            return deed.breach(`tried to bring more than ${MOST_THINGS} things into play`)
          const [x, y] = at?.map((each) => clamp(deed.evaluate(each), -HUGE, HUGE)) ?? kind.at ?? []
          const ahead = it && !kind.at ? { x: it.aheadX, y: it.aheadY } : undefined
          const born =
            x !== undefined && y !== undefined
              ? bring(play(deed), kind, { x, y }, ahead)
              : it
                ? bringBeside(play(deed), kind, it)
                : bringFromAfar(play(deed), kind)
          if (!born) return
        }
      },
      become(deed, { kind: names, seconds, who, within }) {
        deed.each({ who: who ?? undefined, within: within ?? undefined }, (thing) => {
          if (!thing) return
          const beats = seconds == null ? 0 : max(1, round(min(HUGE, deed.evaluate(seconds)) / world.beat))
          thing.spell = beats ? { kind: thing.spell?.kind ?? thing.kind, left: beats } : null
          become(play(deed), thing, world.kinds[names[(names.indexOf(thing.kind) + 1) % names.length]])
        })
      },
      // In a level's first tick, a later trigger may still be about to fill it.
      win: (deed) => void ((deed.event || deed.state.due !== "look") && winLevel(play(deed))),
      lose: (deed) => loseLife(play(deed)),
    },

    crowd: {
      all: ({ things }) => things,
      roster: {
        is: world.is,
        named: (state, name) => world.named(state, name),
        count: ({ counts }, name) => counts[name],
        has(state, thing) {
          const stage = world.stage(state.level)
          return stage.isTile(thing)
            ? stage.isThere(state, thing)
            : thing.id < 0 || state.things.includes(thing)
        },
      },
      isOn: (state, thing, name) =>
        world.at(state, thing).some((each) => each !== thing && world.is(each.kind, name)),
      place: (_, { things }, thing) =>
        placeOf(thing ?? things.find(({ kind }) => world.kinds[kind].player) ?? { x: 0, y: 0 }),
      traits: {
        x: (_, __, { x }) => x,
        y: (_, __, { y }) => y,
        width: (_, __, { width }) => width,
        height: (_, __, { height }) => height,
        speed: (_, __, thing) => speedOf(thing),
        speed_x: (_, __, { speedX }) => speedX,
        speed_y: (_, __, { speedY }) => speedY,
        heading: (_, __, { aheadX, aheadY }) => (exact(atan2(aheadX, -aheadY) / DEGREE) + 360) % 360,
        health: (_, __, { health }) => health,
        age: (_, state, thing) => (world.stage(state.level).isTile(thing) ? state : thing).age * world.beat,
        grounded: (_, __, { airborne }) => Number(airborne === 0),
      },
      adjust({ state }, thing, trait, wanted) {
        const value = clamp(wanted, -HUGE, HUGE)
        const isSteered = world.kinds[thing.kind].player
        if (trait === "x" || trait === "y") {
          thing.to = null
          shift(thing, trait === "x" ? value - thing.x : 0, trait === "y" ? value - thing.y : 0, true)
          thing[trait] = value
        } else if (trait === "width" || trait === "height") thing[trait] = max(0, value)
        else if (trait === "heading") {
          head(thing, exact(sin(value * DEGREE)), exact(-cos(value * DEGREE)))
          if (!isSteered) setSpeed(thing, speedOf(thing))
        } else if (trait === "speed") {
          head(thing, thing.speedX, thing.speedY)
          setSpeed(thing, value)
        } else {
          thing[trait === "speed_x" ? "speedX" : "speedY"] = value
          if (isSteered) state.grip.isLeaping = false
          else head(thing, thing.speedX, thing.speedY)
        }
      },
      heal(_, thing, amount) {
        thing.health = min(world.kinds[thing.kind].health, thing.health + amount)
      },
      hurt(deed, thing, amount) {
        thing.health = max(0, thing.health - amount)
        if (thing.health === 0) discard(play(deed), thing)
        deed.emit(about(thing.health === 0 ? "kill" : "hit", thing))
      },
      remove(deed, thing) {
        discard(play(deed), thing)
        deed.emit(about("removed", thing))
      },
    },
  }
}
