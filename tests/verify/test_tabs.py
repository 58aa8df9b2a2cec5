from contextlib import suppress

import pytest

from spielwerk.verify.handset import UNSEEN, open_phone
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
            addEventListener("pagehide", () => { localStorage.late = "trace"; throw new Error("late") })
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
