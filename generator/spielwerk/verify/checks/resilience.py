"""Random fingers and keys, turning, hiding, a lost GPU and blocked storage leave the game playable."""

import random
from collections.abc import Callable, Iterator

from spielwerk.verify.handset import UNSEEN, Phone, Pixel, open_phone, probe
from spielwerk.verify.subject import Finding, Subject
from spielwerk.verify.tabs import Leaks

_SEED = 1
_MOVES = 120
_TICKS = 300
_KEYS = [
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "KeyW", "KeyA", "KeyS", "KeyD", "KeyE", "KeyJ"),
    *("KeyR", "KeyQ", "Space", "Enter", "Tab", "Digit1", "Digit2", "Digit3", "Escape"),
]
_WAYS_BACK = ("cancel", "back", "resume", "continue", "start", "restart", "new_game")


def run(subject: Subject) -> Iterator[Finding]:
    leaks = Leaks()
    options = {"test": "saves", "quality": "low"}
    with open_phone(
        subject.browser,
        subject.file,
        subject.size,
        leaks,
        options,
        before=UNSEEN + probe("mishaps"),
        is_new=False,
    ) as phone:
        before = _expert_opening(phone)
        _mistreat(phone, subject)
        is_held = phone.page.evaluate("probe.isHeld()")
        holds = {
            "an input stays held after every finger and key has lifted": not is_held,
            "no button leads back into play": _finds_way_back(phone),
            "the expert's game no longer goes the same way": _expert_opening(phone) == before,
            "nothing is drawn any more": _draws(phone),
        }
    subject.leaks.requests += leaks.requests
    errors = list(dict.fromkeys(leaks.errors))
    yield Finding("mishaps cause no error", not errors, "; ".join(error[:300] for error in errors[:3]))
    misses = [miss for miss, is_fine in holds.items() if not is_fine]
    yield Finding("the game can be played after them", not misses, "; ".join(misses))


def _expert_opening(phone: Phone) -> object:
    phone.call("bot", "expert")
    phone.call("restart", _SEED)
    phone.call("step", _TICKS)
    phone.call("bot", None)
    return phone.call("state")


def _mistreat(phone: Phone, subject: Subject) -> None:
    chance = random.Random(_SEED)
    page, size = phone.page, subject.size
    fingers: dict[str, Pixel] = {}
    keys: set[str] = set()
    mishaps: dict[int, Callable[[], object]] = {
        20: lambda: phone.resize((size[1], size[0])),
        30: lambda: phone.resize(size),
        50: lambda: page.evaluate("probe.hide(true)"),
        55: lambda: page.evaluate("probe.hide(false)"),
        80: lambda: page.evaluate("probe.loseGraphics()"),
    }
    for move in range(_MOVES):
        subject.progress(f"random move {move + 1} of {_MOVES}")
        if move in mishaps:
            mishaps[move]()
        if move % 12 == 0:
            _finds_way_back(phone)
        if chance.random() < 0.7:
            finger = chance.choice("abc")
            if fingers.pop(finger, None) is None or chance.random() < 0.4:
                fingers[finger] = _somewhere(phone, chance)
            phone.fingers(fingers)
        else:
            key = chance.choice(_KEYS)
            (page.keyboard.up if key in keys else page.keyboard.down)(key)
            keys ^= {key}
        phone.call("internal.play" if move % 20 == 0 else "step", chance.randrange(8))
    # A pause lets go of everything, so the last keys go down in play.
    _finds_way_back(phone)
    for key in sorted({*_KEYS[:4], "KeyR"} - keys):
        page.keyboard.down(key)
        keys.add(key)
    phone.fingers({})
    for key in sorted(keys):
        page.keyboard.up(key)
    # Every pause or question lets go of all keys, and would hide one that sticks.
    if not page.evaluate("probe.isHeld()") and _finds_way_back(phone):
        for key in ("ArrowLeft", "Space"):
            page.keyboard.press(key)


def _somewhere(phone: Phone, chance: random.Random) -> Pixel:
    """As often on a control as not."""
    actions = phone.page.evaluate("probe.actions()")
    if actions and chance.random() < 0.5:
        return phone.locate(chance.choice(actions))
    return phone.locate([chance.random(), chance.random()])


def _finds_way_back(phone: Phone) -> bool:
    for _ in range(4):
        if phone.phase != "playing":
            any(phone.page.evaluate("(action) => probe.click(action)", action) for action in _WAYS_BACK)
    return phone.phase == "playing"


def _draws(phone: Phone) -> bool:
    script = """() => {
        const before = probe.graphics().calls
        game.draw()
        return !probe.context() || (!probe.context().isContextLost() && probe.graphics().calls > before)
    }"""
    return bool(phone.page.evaluate(script))
