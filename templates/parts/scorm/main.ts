/** Reports to a learning platform, and saves there. Only the page that `pack --scorm` writes has it. */

import { Deck } from "../../runtime/core/questions/deck"
import type { GameSpec } from "../../runtime/core/spec.gen"
import { onAnswer, type Questioned, toldOf } from "../../runtime/shell/answers"
import type { Host } from "../../runtime/shell/host"
import { offer } from "../../runtime/shell/parts"
import { isCounted, reportAnswer, reportEnd } from "./marks"
import { Platform } from "./platform"
import { shelfOn } from "./shelf"

/** A commit goes to the platform's server, and some make the page wait for it. */
const COMMIT_MS = 20_000

const platform = Platform.join()
const troubles = new Set<string>()
let tell = (_word: string) => {}

/** Each once. Those that come before the game is there wait for it. */
function complain(word: string): void {
  if (!troubles.has(word)) tell(word)
  troubles.add(word)
}

if (platform) {
  const shelf = shelfOn(platform, complain)
  offer(() => () => shelf, "shelf")
} else complain("no_platform")

offer((host: Host<Questioned>, spec: GameSpec) => {
  tell = (word) => host.notify(host.words.get(word))
  troubles.forEach(tell)
  if (platform) attend(host, spec, platform)
  return host
}, "host")

function attend(host: Host<Questioned>, spec: GameSpec, platform: Platform): void {
  const { game, words, saves, actions } = host
  const deck = new Deck(spec)
  const counts = isCounted(platform)
  // Any other mode may be an easier game.
  const isMarked = !saves.data.mode
  let answers = platform.number("interactions._count") ?? 0

  function commit(): void {
    saves.flush()
    // Some platforms forget the save of a lesson that is not suspended, and others never close one that is.
    const isDone = platform.get("core.lesson_status") === "passed" && !saves.data.run
    platform.set("core.exit", isDone ? "" : "suspend")
    if (!platform.commit()) complain("no_platform")
  }

  function tellOfMode(): void {
    const mode = words.say(spec.modes?.normal?.name ?? null) || words.get("mode_normal")
    host.notify(words.get("mode_unreported", { mode }))
  }

  if (counts && ["", "not attempted"].includes(platform.get("core.lesson_status")))
    platform.set("core.lesson_status", "incomplete")
  commit()

  onAnswer(host, (answer) => {
    const told = toldOf(deck, words, answer)
    const truth = deck.questions[answer.name].answer
    const isTyped = deck.choices(answer.name, answer.seed).length === 0
    const own =
      typeof truth === "boolean"
        ? ({
            type: "true-false",
            answer: truth ? "t" : "f",
            given: ["", "t", "f"][Number(answer.given)],
          } as const)
        : ({ type: isTyped ? "fill-in" : "choice" } as const)
    const labels = [
      ...(game.run.report().isPractice ? ["PRACTICE"] : []),
      ...(isMarked ? [] : [`MODE ${saves.data.mode}`]),
    ]
    if (counts) reportAnswer(platform, answers++, { ...told, ...own, isRight: answer.isRight, labels })
    queueMicrotask(commit) // When the game has kept this tick.
  })
  game.watchers.push((news) => {
    if (news !== "end") return
    const { run } = game
    const report = run.report()
    const played = { outcome: run.outcome, ticks: run.state.tick, goal: game.kit.goal(spec) }
    if (report.isPractice) tell("practice_unreported")
    else if (!isMarked) tellOfMode()
    else if (counts) reportEnd(platform, { ...report, ...played, target: spec.round?.target })
    commit()
  })

  for (const [name, act] of Object.entries(actions)) {
    if (!name.startsWith("mode:") || name === `mode:${saves.data.mode ?? "normal"}`) continue
    actions[name] = () => {
      commit()
      platform.handOver()
      act()
    }
  }
  setInterval(() => platform.commit(), COMMIT_MS)
  document.addEventListener("visibilitychange", () => document.hidden && commit())
  addEventListener("pagehide", () => {
    commit()
    platform.finish()
  })
  // A page that comes back from the browser's cache has finished its session.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload())

  // The page's head has looked for the pupil's language only in the browser's storage.
  const { language } = saves.data.settings
  while (language && spec.languages.includes(language) && words.language !== language) {
    saves.data.settings.language = words.language
    actions.language()
  }
  if (!isMarked) tellOfMode()
  const field = document.querySelector<HTMLInputElement>("#pupil")
  if (field) field.value = platform.get("core.student_name")
}
