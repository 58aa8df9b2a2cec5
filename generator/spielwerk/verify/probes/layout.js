// Finds a page's controls, and what is wrong with them on a phone.
globalThis.probe ??= {}
{
  const MIN_TARGET = 44
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]")
  const controls = () => [...document.querySelectorAll("[data-action]")].filter(isShown)
  const ancestors = (element) =>
    element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : []

  /** Scrolls to an element as a finger could: only in boxes that let it. */
  const reveal = (element) => {
    for (const box of ancestors(element)) {
      const { overflowX, overflowY } = getComputedStyle(box)
      const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()]
      if (/auto|scroll/.test(overflowY))
        box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2
      if (/auto|scroll/.test(overflowX))
        box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2
    }
    return element.getBoundingClientRect()
  }
  const isOnScreen = ({ left, top, right, bottom }) =>
    left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1

  const faultsOf = (control) => {
    const name = `"${control.dataset.action}"`
    const box = reveal(control)
    if (Math.min(box.width, box.height) < MIN_TARGET - 0.5) {
      return [`${name} is ${Math.round(box.width)}×${Math.round(box.height)} px, under ${MIN_TARGET}`]
    }
    if (!isOnScreen(box)) return [`${name} is out of reach`]
    const spots = [
      [0.5, 0.5],
      [0.2, 0.5],
      [0.8, 0.5],
      [0.5, 0.2],
      [0.5, 0.8],
    ]
    const tops = spots.map(([x, y]) =>
      document.elementFromPoint(box.left + box.width * x, box.top + box.height * y),
    )
    return tops.every((top) => control.contains(top)) ? [] : [`${name} is covered`]
  }

  const cutOffTexts = () =>
    [...document.querySelectorAll("main :is(h1, h2, p, li, dd)")]
      .filter((text) => isShown(text) && text.innerText.trim())
      .filter((text) => {
        const { left, right, top, bottom, height } = reveal(text)
        // A text taller than the screen is read by scrolling through it.
        return !isOnScreen(
          height > innerHeight / 2 ? { left, right, top: 0, bottom: 0 } : { left, right, top, bottom },
        )
      })
      .map((text) => `the text "${text.innerText.trim().slice(0, 30)}" runs off the screen`)

  probe.actions = () => controls().map((control) => control.dataset.action)

  const named = (action) => controls().find((control) => control.dataset.action === action)

  probe.click = (action) => {
    const control = named(action)
    control?.click()
    return control !== undefined
  }

  probe.touchNothing = () => dispatchEvent(new PointerEvent("pointerdown", { pointerType: "touch" }))

  probe.locate = (action) => {
    const control = named(action)
    const box = control && reveal(control)
    return box ? [box.left + box.width / 2, box.top + box.height / 2] : null
  }

  probe.layoutFaults = () => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement
    const overflows =
      Math.max(scrollWidth, document.body.scrollWidth) > clientWidth || scrollHeight > clientHeight
    return [...(overflows ? ["the page overflows"] : []), ...controls().flatMap(faultsOf), ...cutOffTexts()]
  }

  /** Plays on until the controls differ from every set seen so far; false once the game is over. */
  const seen = new Set()
  probe.playToNewControls = (lastTick) => {
    for (let tick = game.state().tick; tick < lastTick; ) {
      // Late in a long game, little is new.
      const stride = Math.max(10, Math.round(tick / 150))
      if (game.step(stride) !== "playing") return false
      tick += stride
      const kinds = probe
        .actions()
        .map((action) => action.split(":")[0])
        .join()
      if (!seen.has(kinds)) return Boolean(seen.add(kinds))
    }
    return false
  }
}
