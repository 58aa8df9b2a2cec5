/** Runs ChronoScript. Names live in maps, so a script reaches nothing but what it is handed. */

import { LIMITS, Mistake, type Place, unknown } from "./mistake"
import type { Expression, Statement } from "./parser"
import { COMPARISONS } from "./tokens"

/** What commands hand each other. A script can only pass it on. */
export interface Handle {
  is: string
}

export type Fields = Map<string, Value>
export type Value = number | string | boolean | Fields | Handle

export interface Command {
  /** The kind of each value that it takes, as `kindOf` names them, or "any". */
  takes: string[]
  run(given: Value[], place: Place): Value
}

const kindOf = (value: Value) =>
  value instanceof Map ? "fields" : typeof value === "object" ? value.is : typeof value

export const shown = (value: Value) =>
  typeof value === "object"
    ? `<${kindOf(value)}>`
    : String(typeof value === "number" ? Number(value.toFixed(6)) : value)

const ARITHMETIC: Record<string, (a: number, b: number) => number | boolean> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
}
/** The command that gives each kind of handle. */
const MAKERS = new Map(
  Object.entries({ node: "accessNode", history: "decompile", bug: "locateBug", timeline: "recompile" }),
)
/** A command is dearer than a step, so that a loop of them ends sooner. */
const COMMAND_STEPS = 20
/** Long sums and chains of events nest deeper than brackets do. */
const MAX_DEPTH = LIMITS.nesting * 10

/** With the names that the command buttons write. */
function usageOf(name: string, takes: string[]): string {
  const string = name === "applyPatch" ? "`…`" : '"…"'
  const written: Record<string, string> = { string, any: "…", history: "rawHistory", timeline: "newTimeline" }
  return `${name}(${takes.map((kind) => written[kind] ?? kind).join(", ")})`
}

function unfit(cause: string, value: Value, of: Expression): Mistake {
  if (!(value instanceof Map && of.kind === "path")) return new Mistake(cause, of, shown(value).slice(0, 30))
  return new Mistake("no_field", of, of.path.join("."), [...of.path, [...value.keys()][0]].join("."))
}

export class Machine {
  readonly variables: Fields = new Map()
  readonly commands = new Map<string, Command>()
  /** What takes the place of an anomaly, by its type. */
  patches = new Map<string, Statement[]>()
  /** Hears of each assignment, and of each comparison in a patch. */
  trace = (_line: string) => {}
  private steps = 0
  private depth = 0

  run(statements: Statement[]): void {
    for (const statement of statements) this.step(statement, () => this.execute(statement))
  }

  read(path: string[], place: Place): Value {
    let value: Value = this.variables
    for (const [index, name] of path.entries()) {
      const fields: Fields = value instanceof Map ? value : new Map()
      const found = fields.get(name)
      if (found === undefined) {
        const whole = (last: string) => [...path.slice(0, index), last].join(".")
        throw unknown("unknown_name", place, whole(name), [...fields.keys(), "true", "false"].map(whole))
      }
      value = found
    }
    return value
  }

  private execute(statement: Statement): void {
    if (statement.kind === "assign") this.assign(statement.path, this.evaluate(statement.value), statement)
    else if (statement.kind === "do") this.evaluate(statement.call)
    else if (statement.kind === "if") this.run(this.holds(statement.test) ? statement.yes : statement.no)
    else if (statement.kind === "anomaly") this.run(this.patches.get(statement.type) ?? statement.body)
    else if (statement.kind === "while") while (this.holds(statement.test)) this.run(statement.body)
  }

  private assign(path: string[], value: Value, place: Place): void {
    // Only fields that exist, or a typo would quietly make a new one.
    if (path.length > 1) this.read(path, place)
    const owner = this.read(path.slice(0, -1), place) as Fields
    owner.set(path[path.length - 1], value)
    this.trace(`${path.join(".")} = ${shown(value)}`)
  }

  private evaluate(expression: Expression): Value {
    return this.step(expression, () => {
      if (expression.kind === "value") return this.checked(expression.value, expression)
      if (expression.kind === "path") return this.read(expression.path, expression)
      if (expression.kind === "call") return this.call(expression)
      if (expression.kind === "binary") return this.checked(this.combine(expression), expression)
      return expression.sign === "!"
        ? !this.holds(expression.of)
        : -this.number(this.evaluate(expression.of), expression)
    })
  }

  private combine(expression: Expression & { kind: "binary" }): Value {
    const { sign, left, right } = expression
    if (sign === "&&") return this.holds(left) && this.holds(right)
    if (sign === "||") return this.holds(left) || this.holds(right)
    const [a, b] = [this.evaluate(left), this.evaluate(right)]
    if (sign === "+" && (typeof a === "string" || typeof b === "string")) return shown(a) + shown(b)
    if (b === 0 && (sign === "/" || sign === "%")) throw new Mistake("by_zero", expression)
    const result =
      sign in ARITHMETIC
        ? ARITHMETIC[sign](this.number(a, left), this.number(b, right))
        : (a === b) === (sign === "==")
    if (COMPARISONS.includes(sign) && !expression.isInNode)
      this.trace(`${shown(a)} ${sign} ${shown(b)} → ${result}`)
    return result
  }

  private call(call: Expression & { kind: "call" }): Value {
    const command = this.commands.get(call.name)
    if (!command && this.variables.has(call.name))
      throw new Mistake("no_sign", call, call.name.slice(0, 60), "(")
    if (!command) throw unknown("unknown_command", call, call.name, this.commands.keys())
    const given = call.given.map((each) => this.evaluate(each))
    const { takes } = command
    const wrong = takes.findIndex((kind, i) => kind !== "any" && kind !== kindOf(given[i]))
    const maker = given.length === takes.length && MAKERS.get(takes[wrong])
    if (maker) throw new Mistake("wrong_result", call.given[wrong], call.name, maker)
    if (given.length !== takes.length || wrong >= 0)
      throw new Mistake("wrong_use", call, usageOf(call.name, takes))
    this.steps += COMMAND_STEPS
    return command.run(given, call)
  }

  private holds(test: Expression): boolean {
    const value = this.evaluate(test)
    if (typeof value !== "boolean") throw unfit("not_truth", value, test)
    return value
  }

  private number(value: Value, of: Expression): number {
    if (typeof value !== "number") throw unfit("not_number", value, of)
    return value
  }

  private checked(value: Value, place: Place): Value {
    const isHuge =
      typeof value === "string"
        ? value.length > LIMITS.text
        : typeof value === "number" && !Number.isFinite(value)
    if (isHuge) throw new Mistake("too_large", place)
    return value
  }

  private step<T>(place: Place, work: () => T): T {
    if (++this.steps > LIMITS.steps) throw new Mistake("runaway", place)
    if (++this.depth > MAX_DEPTH) throw new Mistake("too_deep", place)
    const result = work()
    this.depth--
    return result
  }
}
