// Counts a page's drawing from outside, by wrapping WebGL and the frame clock.
globalThis.probe ??= {}
{
  const gl = WebGL2RenderingContext.prototype
  const totals = { calls: 0, triangles: 0, shaders: 0, objects: 0 }
  /** With `probe.isUnseen`, these are counted but not carried out. */
  const PAINTS = /^(draw|clear)/
  let context = null

  const watch = (method, note) => {
    const original = gl[method]
    gl[method] = function (...given) {
      context = this
      note(...given)
      if (!(probe.isUnseen && PAINTS.test(method))) return original.apply(this, given)
    }
  }
  const draw = (mode, corners, copies = 1) => {
    totals.calls++
    if (mode === gl.TRIANGLES) totals.triangles += (corners / 3) * copies
    else if (mode > gl.TRIANGLES) totals.triangles += (corners - 2) * copies
  }
  watch("drawArrays", (mode, _first, corners) => draw(mode, corners))
  watch("drawElements", (mode, corners) => draw(mode, corners))
  watch("drawRangeElements", (mode, _start, _end, corners) => draw(mode, corners))
  watch("drawArraysInstanced", (mode, _first, corners, copies) => draw(mode, corners, copies))
  watch("drawElementsInstanced", (mode, corners, _type, _offset, copies) => draw(mode, corners, copies))
  watch("clear", () => {})
  watch("linkProgram", () => totals.shaders++)
  for (const kind of ["Buffer", "Texture", "Framebuffer", "Renderbuffer", "VertexArray", "Program"]) {
    watch(`create${kind}`, () => totals.objects++)
    watch(`delete${kind}`, () => totals.objects--)
  }

  probe.graphics = () => ({ ...totals, nodes: document.querySelectorAll("*").length })

  probe.context = () => context

  probe.renderer = () => {
    const info = context?.getExtension("WEBGL_debug_renderer_info")
    return info ? context.getParameter(info.UNMASKED_RENDERER_WEBGL) : null
  }

  // While measuring, every frame is told that 1/60 s has passed. A slow renderer would otherwise
  // run several ticks a frame, which no phone at 60 FPS does.
  const nextFrame = requestAnimationFrame.bind(window)
  let steady = null
  window.requestAnimationFrame = (callback) => nextFrame((now) => callback(steady ?? now))

  /** Lets the page run, and returns the most that one frame drew and the rate of frames. */
  probe.frames = async (count) => {
    const most = { calls: 0, triangles: 0 }
    steady ??= performance.now()
    const start = await new Promise(nextFrame)
    let end = start
    for (let frame = 0; frame < count; frame++) {
      const before = { ...totals }
      steady += 1000 / 60
      end = await new Promise(nextFrame)
      for (const key in most) most[key] = Math.max(most[key], totals[key] - before[key])
    }
    return { ...most, fps: (count * 1000) / (end - start) }
  }
}
