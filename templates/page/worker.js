// Network first, so that a deploy shows on the next load; the cache answers when the network does not.
const PATIENCE_MS = 4000
// Every game of a host shares its caches, so each names its own by its folder.
const prefix = `spielwerk ${registration.scope} `
const current = prefix + version

addEventListener("install", (event) => {
  const fresh = files.map((file) => new Request(file, { cache: "no-cache" }))
  event.waitUntil(
    caches
      .open(current)
      .then((cache) => cache.addAll(fresh))
      .then(() => skipWaiting()),
  )
})

addEventListener("activate", (event) => {
  const isStale = (name) => name.startsWith(prefix) && name !== current
  const tidy = async () =>
    Promise.all((await caches.keys()).filter(isStale).map((name) => caches.delete(name)))
  event.waitUntil(Promise.all([tidy(), clients.claim()]))
})

addEventListener("fetch", (event) => {
  const file = event.request.url.split(/[?#]/)[0].replace(registration.scope, "") || "index.html"
  if (files.includes(file)) event.respondWith(answer(file))
})

async function answer(file) {
  const fetched = fetch(file, { cache: "no-cache" }).then(
    // A page may not be handed a redirected response, and some hosts redirect index.html to its folder.
    (response) => (response.redirected ? new Response(response.body, response) : response),
    () => null,
  )
  const early = await Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))])
  if (early?.ok) return early
  const kept = await caches.match(file, { cacheName: current })
  return kept ? new Response(kept.body, kept) : ((await fetched) ?? Response.error())
}
