// What befalls a page on a phone: blocked storage from the start, and the rest on request.
globalThis.probe ??= {}

Object.defineProperty(window, "localStorage", {
  get() {
    throw new DOMException("Storage is blocked", "SecurityError")
  },
})
// A link that a stray finger follows is the player leaving, not the page leaking.
addEventListener("click", (event) => event.target.closest?.("a[href]") && event.preventDefault(), true)

probe.hide = (hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true })
  dispatchEvent(new Event(hidden ? "blur" : "focus"))
  document.dispatchEvent(new Event("visibilitychange"))
}

probe.loseGraphics = async () => {
  const context = probe.context()
  const switcher = context?.getExtension("WEBGL_lose_context")
  const event = (type) =>
    new Promise((resolve) => context.canvas.addEventListener(type, resolve, { once: true }))
  if (!switcher) return
  switcher.loseContext()
  await event("webglcontextlost")
  game.draw()
  await new Promise(setTimeout)
  switcher.restoreContext()
  await event("webglcontextrestored")
}

probe.isHeld = () => {
  const { controls } = game.internal.parts
  controls.take()
  const { held, touch, direction } = controls.take()
  return held.size > 0 || touch !== null || direction.x !== 0 || direction.y !== 0
}
