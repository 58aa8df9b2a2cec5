// Bundles the entry file named on the command line, and prints the engine as JSON.
import { readFileSync } from "node:fs"
import { buildSync } from "esbuild"

const { outputFiles, metafile } = buildSync({
  entryPoints: [process.argv[2]],
  bundle: true,
  minify: true,
  format: "iife",
  target: "safari15.4",
  legalComments: "none", // Whole licence texts go into the page instead.
  metafile: true,
  write: false,
})

const [{ inputs }] = Object.values(metafile.outputs)
const packages = Object.keys(inputs).flatMap(
  (path) => path.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g) ?? [],
)
const licence = (name) => [name, readFileSync(`node_modules/${name}/LICENSE`, "utf8")]
const licences = Object.fromEntries([...new Set(packages)].sort().map(licence))

process.stdout.write(JSON.stringify({ code: outputFiles[0].text, licences }))
