import { execFileSync } from "node:child_process"

/** A spec as its engine gets it, from the real generator. */
export const specOf = (path: string) =>
  JSON.parse(execFileSync(".venv/bin/python", ["tools/spec_json.py", path], { encoding: "utf8" }))
