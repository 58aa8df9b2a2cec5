// Stands in for what a headless browser refuses, and notes what the page asked for.
globalThis.probe ??= {}
probe.locks = []
probe.vibrations = []

Element.prototype.requestFullscreen = async () => {}
ScreenOrientation.prototype.lock = async (to) => void probe.locks.push(to)
Navigator.prototype.vibrate = (pattern) => probe.vibrations.push(pattern) > 0
