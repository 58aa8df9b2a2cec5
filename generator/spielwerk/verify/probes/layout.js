// Finds a page's controls, and what is wrong with them on a phone.
globalThis.probe ??= {}
{
  const MIN_TARGET = 44
  /** Pixels by which two boxes may overlap, since a line's box is taller than its letters. */
  const GRAZE = 2
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]")
  const controls = () => [...document.querySelectorAll("[data-action]")].filter(isShown)
  const ancestors = (element) =>
    element.parentElement ? [element.parentElement, ...ancestors(element.parentElement)] : []

  /** Scrolls to an element as a finger could: only in boxes that let it. */
  const reveal = (element) => {
    for (const box of ancestors(element)) {
      const { overflowX, overflowY } = getComputedStyle(box)
      if (!/auto|scroll/.test(overflowX + overflowY)) continue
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
    [...document.querySelectorAll("main :is(h1, h2, h3, p, li, dd)")]
      .filter((text) => isShown(text) && text.innerText.trim())
      .filter((text) => {
        const { left, right, top, bottom, height } = reveal(text)
        // A text taller than the screen is read by scrolling through it.
        return !isOnScreen(
          height > innerHeight / 2 ? { left, right, top: 0, bottom: 0 } : { left, right, top, bottom },
        )
      })
      .map((text) => `the text "${text.innerText.trim().slice(0, 30)}" runs off the screen`)

  /** What of a box is left by those round the element that cut off or scroll their content. */
  const clipped = (box, element) =>
    [element, ...ancestors(element)]
      .filter((each) => getComputedStyle(each).overflow !== "visible")
      .map((each) => each.getBoundingClientRect())
      .reduce(common, box)
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  })
  const hasRoom = ({ left, top, right, bottom }) => Math.min(right - left, bottom - top) > GRAZE

  /** Every text and icon on show, with a function for its boxes. Text in an SVG is part of a picture. */
  probe.marks = () => {
    const mark = (element, name, text, boxes) => ({
      ...{ element, name, text },
      boxes: () => [...boxes()].map((box) => clipped(box, element)).filter(hasRoom),
    })
    const texts = [...document.querySelectorAll("main :not(svg *, textarea)")]
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim() && isShown(node.parentElement))
      .map((node) =>
        mark(node.parentElement, `the text "${node.data.trim().slice(0, 30)}"`, node.data, () => {
          const range = new Range()
          range.selectNode(node)
          return range.getClientRects()
        }),
      )
    const icons = [...document.querySelectorAll(".icon, .glyph")].filter(isShown).map((icon) => {
      const own = icon.querySelector("use")?.getAttribute("href").replace("#icon-", "")
      const name = own ?? icon.closest("[data-action]")?.dataset.action
      return {
        ...mark(icon, name ? `the icon "${name}"` : "an icon", null, () => icon.getClientRects()),
        icon: own,
      }
    })
    return [...texts, ...icons]
  }

  const tallyFaults = () => {
    const chips = [...document.querySelectorAll("#tally > *")].filter(isShown)
    if (chips.length === 0) return []
    const whole = (element, name) => ({
      ...{ element, name },
      boxes: () => [clipped(element.getBoundingClientRect(), element)],
    })
    const menus = [...document.querySelectorAll("[data-screen], [role=dialog], .panel")].filter(isShown)
    const others = [...controls().map((each) => whole(each, `"${each.dataset.action}"`)), ...probe.marks()]
    return chips.flatMap((chip) => {
      const name = `the chip "${chip.innerText.trim().replace(/\s+/g, " ").slice(0, 30)}"`
      const box = chip.getBoundingClientRect()
      const meets = ({ element, boxes }) =>
        !chip.contains(element) &&
        !element.contains(chip) &&
        boxes().some((each) => hasRoom(common(each, box)))
      if (!isOnScreen(box)) return [`${name} is off the screen`]
      const other = !menus.some((menu) => meets(whole(menu))) && others.find(meets)
      return other ? [`${name} overlaps ${other.name}`] : []
    })
  }

  /** Controls that a thumb holds, and the stick where it rests, must have their room to themselves. */
  probe.overlapFaults = () => {
    const sticks = [...document.querySelectorAll("[data-stick] i")].filter(isShown)
    const all = [...controls(), ...sticks].map((element) => ({
      element,
      name: sticks.includes(element) ? "the stick" : `"${element.dataset.action}"`,
      isHeld: element.matches("[data-press], [data-stick] i"),
      box: clipped(element.getBoundingClientRect(), element),
    }))
    const meet = (a, b) =>
      (a.isHeld || b.isHeld) && !a.element.contains(b.element) && hasRoom(common(a.box, b.box))
    return all.flatMap((a, index) =>
      all
        .slice(index + 1)
        .filter((b) => meet(a, b))
        .map((b) => `${a.name} overlaps ${b.name}`),
    )
  }

  probe.hasStick = () => [...document.querySelectorAll("[data-stick]")].some(isShown)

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
    return [
      ...(overflows ? ["the page overflows"] : []),
      ...tallyFaults(),
      ...controls().flatMap(faultsOf),
      ...probe.overlapFaults(),
      ...cutOffTexts(),
    ]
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
