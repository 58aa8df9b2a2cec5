/** Runs ChronoScript. Names live in maps, so a script reaches nothing but what it is handed. */

import { LIMITS, Mistake, type Place } from "./mistake"
import type { Expression, Statement } from "./parser"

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

export const kindOf = (value: Value) =>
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
/** A command is dearer than a step, so that a loop of them ends sooner. */
const COMMAND_STEPS = 20
/** Long sums and chains of events nest deeper than brackets do. */
const MAX_DEPTH = LIMITS.nesting * 10

export class Machine {
  readonly variables: Fields = new Map()
  readonly commands = new Map<string, Command>()
  /** What takes the place of an anomaly, by its type. */
  patches = new Map<string, Statement[]>()
  onAssign = (_path: string, _value: Value) => {}
  private steps = 0
  private depth = 0

  run(statements: Statement[]): void {
    for (const statement of statements) this.step(statement, () => this.execute(statement))
  }

  read(path: string[], place: Place): Value {
    let value: Value | undefined = this.variables
    for (const [index, name] of path.entries()) {
      value = value instanceof Map ? value.get(name) : undefined
      if (value === undefined)
        throw new Mistake(
          "unknown_name",
          place,
          path
            .slice(0, index + 1)
            .join(".")
            .slice(0, 60),
        )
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
    this.onAssign(path.join("."), value)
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
    if (sign === "==" || sign === "!=") return (a === b) === (sign === "==")
    if (sign === "+" && (typeof a === "string" || typeof b === "string")) return shown(a) + shown(b)
    if (b === 0 && (sign === "/" || sign === "%")) throw new Mistake("by_zero", expression)
    return ARITHMETIC[sign](this.number(a, left), this.number(b, right))
  }

  private call(call: Expression & { kind: "call" }): Value {
    const command = this.commands.get(call.name)
    if (!command) throw new Mistake("unknown_command", call, call.name.slice(0, 60))
    const given = call.given.map((each) => this.evaluate(each))
    const { takes } = command
    if (given.length !== takes.length || takes.some((kind, i) => kind !== "any" && kind !== kindOf(given[i])))
      throw new Mistake("wrong_use", call, `${call.name}(${takes.join(", ")})`)
    this.steps += COMMAND_STEPS
    return command.run(given, call)
  }

  private holds(test: Expression): boolean {
    const value = this.evaluate(test)
    if (typeof value !== "boolean") throw new Mistake("not_truth", test, shown(value).slice(0, 30))
    return value
  }

  private number(value: Value, place: Place): number {
    if (typeof value !== "number") throw new Mistake("not_number", place, shown(value).slice(0, 30))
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
