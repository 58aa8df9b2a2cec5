import { execFileSync } from "node:child_process"

const printed = new Map<string, string>()

/** Specs as their engines get them, from the real generator. All in one call, since it is slow to start. */
export function specsAt(paths: string[]) {
  const fresh = paths.filter((path) => !printed.has(path))
  if (fresh.length > 0) {
    const lines = execFileSync(".venv/bin/python", ["tools/spec_json.py", ...fresh], {
      encoding: "utf8",
      maxBuffer: 1e8,
    })
    for (const [i, line] of lines.trim().split("\n").entries()) printed.set(fresh[i], line)
  }
  return paths.map((path) => JSON.parse(printed.get(path)))
}

export const specOf = (path: string) => specsAt([path])[0]
