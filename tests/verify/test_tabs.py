from contextlib import suppress

import pytest

from spielwerk.verify.handset import UNSEEN, open_phone
from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject
from spielwerk.verify.tabs import Leaks

TRACES = """[
    localStorage.length, sessionStorage.length, name, "trace" in window, innerWidth, innerHeight,
    matchMedia("(prefers-color-scheme: dark)").matches,
]"""


@pytest.fixture
def opened(project, browser):
    page = project.page(project.vary())
    return lambda leaks=None, is_new=False: open_phone(
        browser, page, (844, 390), leaks or Leaks(), {"quality": "low"}, before=UNSEEN, is_new=is_new
    )


def test_a_used_tab_is_as_a_new_one(opened):
    with opened() as first:
        first.page.evaluate("""() => {
            name = window.trace = sessionStorage.trace = "trace"
            addEventListener("pagehide", () => (localStorage.late = "trace"))
        }""")
        first.devtools.send(
            "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
        )
        first.resize((320, 568))
        first.fingers({"thumb": (100, 100)})
        assert first.page.evaluate(TRACES) == [0, 1, "trace", True, 320, 568, True]
    leaks = Leaks()
    with opened(leaks) as used, opened(is_new=True) as new:
        assert used.page is first.page and new.page is not first.page
        assert used.page.evaluate(TRACES) == new.page.evaluate(TRACES)
        used.tap("start")
        assert (used.phase, leaks) == ("playing", Leaks())


def test_a_leak_counts_against_its_own_page(opened):
    earlier, later = Leaks(), Leaks()
    for name, leaks in (("earlier", earlier), ("later", later)):
        with opened(leaks) as phone:
            phone.page.evaluate("(name) => console.error(name)", name)
    assert (earlier.errors, later.errors) == (["earlier"], ["later"])


def test_a_tab_in_which_something_went_wrong_is_closed(opened):
    with suppress(ZeroDivisionError), opened() as phone:
        raise ZeroDivisionError
    assert phone.page.is_closed()


def test_a_frozen_page_holds_up_no_other(opened):
    with opened() as frozen:
        frozen.fingers({"thumb": (100, 100)})
        frozen.page.evaluate("void setTimeout(() => { while (true); })")
    with opened() as phone:
        assert frozen.page.is_closed() and phone.phase == "title"


def test_a_check_that_breaks_under_a_key_fails_no_later_one(project, browser):
    game = project.vary("""
        checks:
          breaks: {given: {enemies: 1}, steps: [{key: KeyR}], expect: {tick: 1}}
          reloads: {given: {weapon: {ammo: 1}}, steps: [{key: KeyR}], expect: {weapon.reloading: {min: 0.01}}}
    """)
    findings = run_check("rules", Subject(game, project.page(game), browser, timing=False)).findings
    assert [(each.name, each.passed) for each in findings][-2:] == [("breaks", False), ("reloads", True)]
