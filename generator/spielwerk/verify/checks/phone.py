"""Every screen fits small and large phones and can be read, and the orientation is asked for and locked."""

from collections.abc import Iterator
from functools import partial
from itertools import chain

from spielwerk.verify.handset import UPRIGHT, Phone, Size, turned
from spielwerk.verify.legibility import Legibility
from spielwerk.verify.subject import SEED, Finding, Subject

_PHONES = [(320, 568), UPRIGHT]
_BETWEEN = (375, 667)
"""Where a stick shares the bottom row with buttons, they may meet at this size alone."""
_BROWSER_BARS = 100
_LONGEST_NAME = 12


def run(subject: Subject) -> Iterator[Finding]:
    spec = subject.game.spec
    legibility = Legibility(spec)
    with subject.open(quality="low") as phone:
        address = phone.page.url
        for language in spec.languages:
            if language != spec.languages[0]:
                phone.visit(address, lang=language)
            yield _layout(subject, phone, language, legibility)
        yield legibility.finding()
        if spec.orientation != "any":
            phone.resize(subject.size)
            phone.visit(address)
            misses = _orientation_faults(phone, spec.orientation, subject.size)
            yield Finding(f"{spec.orientation} is locked and asked for", not misses, "; ".join(misses))


def _layout(subject: Subject, phone: Phone, language: str, legibility: Legibility) -> Finding:
    spec = subject.game.spec
    ways = ["portrait", "landscape"] if spec.orientation == "any" else [spec.orientation]
    whole = [turned(size, way) for way in ways for size in _PHONES]
    sizes = [(width, height - bars) for width, height in whole for bars in (0, _BROWSER_BARS)]
    faults: dict[str, str] = {}
    count = 0
    for screen in chain(screens(subject, phone), _at_a_kiosk(subject, phone)):
        subject.progress(f"{screen} in {language}")
        count += 1
        # To and fro, so that each screen starts at the size where the last one ended.
        looks = [(size, "layoutFaults") for size in (sizes if count % 2 else reversed(sizes))]
        if phone.ask("hasStick"):
            looks[1:1] = [(turned(_BETWEEN, way), "overlapFaults") for way in ways]
        for size, look in looks:
            for fault in phone.resize(size, then=f"probe.{look}()"):
                faults.setdefault(fault, f"{fault} ({screen}, {size[0]}×{size[1]})")
            if (language, size) == (spec.languages[0], subject.size):
                legibility.look(phone, screen)
    detail = "; ".join(list(faults.values())[:8]) or f"{count} screens at {len(sizes)} sizes"
    return Finding(f"layout in {language}", not faults, detail)


def screens(subject: Subject, phone: Phone) -> Iterator[str]:
    """Leads the page through its screens, and names each when it is there."""
    press = partial(_press, phone)
    yield "title"
    for panel in ("settings", "help", "modes", "topics"):
        if press(panel):
            yield panel
            if press("erase_data"):
                yield "question"
                press("cancel")
            press("back")
    if press("erase_data"):  # A card table without help has it in the open.
        yield "question"
        press("cancel")
    recording = subject.expert_game(phone)
    phone.replay(recording)
    if press("pause"):
        yield "pause"
        press("resume")
    # One more button is a new set, so this passes through the fullest state of the game.
    while phone.ask("playToNewControls", recording.trial["ticks"]):
        yield phone.call("internal.report")["where"]
    yield phone.phase
    yield from _after_the_end(phone)
    phone.ask("idleOut", SEED)
    yield phone.phase
    if press("rewards"):
        yield "rewards"
        press("back")


def _after_the_end(phone: Phone) -> Iterator[str]:
    if _press(phone, "enter_name"):
        letters = [each for each in phone.ask("actions") if each.startswith("letter:")]
        for _ in range(_LONGEST_NAME):
            _press(phone, "letter:W" if "letter:W" in letters else letters[0])
        yield "name"
    if _press(phone, "save_name") or _press(phone, "leaderboard"):
        yield "leaderboard"
        _press(phone, "back")
    if _press(phone, "result"):
        yield "result"
        _press(phone, "back")
    phone.page.evaluate("navigator.share = undefined")  # The system's sheet is not ours to judge.
    if _press(phone, "share"):
        yield "share"
        _press(phone, "back")


def _at_a_kiosk(subject: Subject, phone: Phone) -> Iterator[str]:
    """As a challenged visitor and the staff see it."""
    spec = subject.game.spec
    if not (spec.leaderboard or spec.share):
        return
    phone.visit(phone.page.url, kiosk="9999", staff="", beat="88888")
    if _press(phone, "clear_board"):
        _press(phone, "cancel")
        yield "the staff's leaderboard"
        _press(phone, "back")
    phone.replay(subject.expert_game(phone))
    phone.call("step", subject.expert_game(phone).trial["ticks"])
    yield "the end of a challenge"
    if _press(phone, "share"):
        yield "QR code"
        _press(phone, "back")
    if _press(phone, "quit"):
        yield "title at a kiosk"


def _press(phone: Phone, action: str) -> bool:
    """Not a touch: whether a finger gets through is what the layout check itself reports."""
    return bool(phone.page.evaluate("(action) => probe.click(action)", action))


def _orientation_faults(phone: Phone, orientation: str, size: Size) -> list[str]:
    def is_prompting() -> bool:
        return phone.page.is_visible("#rotate")

    phone.tap("start")
    phone.resize(size)
    holds = {
        "the start tap does not lock it": orientation in phone.page.evaluate("probe.locks"),
        "the rotate prompt shows when held right": not is_prompting(),
    }
    phone.resize((size[1], size[0]))
    holds["no rotate prompt shows when held wrong"] = is_prompting()
    holds["the game runs on when held wrong"] = phone.phase != "playing"
    layout: list[str] = phone.page.evaluate("probe.layoutFaults()")
    return [fault for fault, is_fine in holds.items() if not is_fine] + layout
