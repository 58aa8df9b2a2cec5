import { isRecord } from "../core/json"

/** A shorter gap is a slow frame. */
const SHORTEST_SECONDS = 1

/** Measures, by the wall clock, the time in which no tick ran: hidden, locked, paused and closed alike. */
export class Absences {
  /** In seconds. `latest` stays ahead of `seen` after the clock has been set back. */
  private marks = { seen: now(), latest: now() }

  /** What a saved run carries, so that the two always belong together. */
  get stamp(): { clock: object } {
    return { clock: { ...this.marks } }
  }

  /** Goes on from a saved run's stamp, or from now. */
  resume(run: unknown): void {
    const { seen, latest } = isRecord(run) && isRecord(run.clock) ? run.clock : this.marks
    const isStamped = run && typeof seen === "number" && typeof latest === "number"
    this.marks = isStamped ? { seen, latest } : { seen: now(), latest: now() }
  }

  /** The seconds away since the last call, or 0. */
  take(): number {
    const { seen, latest } = this.marks
    const time = now()
    this.marks = { seen: time, latest: Math.max(time, latest) }
    // A clock that is put right again leaps over time that has been counted.
    const away = time - (time >= latest ? latest : seen)
    return away >= SHORTEST_SECONDS ? away : 0
  }
}

const now = () => Date.now() / 1000
