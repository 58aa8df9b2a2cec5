import gc
from contextlib import ExitStack

import pytest
from playwright.sync_api import Locator, Page

from project import Project
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UNSEEN, open_phone, probe
from spielwerk.verify.tabs import Leaks

# axe passes over what is not painted, so a page that loads it shows itself.
SPARED = f"""{UNSEEN} Object.defineProperty(window, "axe", {{configurable: true, set(value) {{
    Object.defineProperty(window, "axe", {{value, writable: true}})
    probe.setUnseen(false)
}}}});"""
LONG = ("test_every_kit.py", "test_wheel.py")


def pytest_collection_modifyitems(items):
    """The long ones go first, so that no core is left waiting for one at the end."""
    items.sort(key=lambda item: item.path.name not in LONG)
    gc.set_threshold(100_000)  # As the command does.
    gc.freeze()


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SPIELWERK_CACHE", str(tmp_path_factory.getbasetemp() / "cache"))


@pytest.fixture(autouse=True)
def no_blank_screenshots(monkeypatch):
    """Two screenshots of an unpainted page would always be equal."""
    for kind in (Page, Locator):

        def screenshot(self, take=kind.screenshot, **options):
            assert not self.evaluate("globalThis.probe?.isUnseen"), "Open the page with is_seen=True."
            return take(self, **options)

        monkeypatch.setattr(kind, "screenshot", screenshot)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone_with(browser, request):
    """Opens a page on a phone with its clock stopped. An error or a request from it fails the test.

    It paints and synthesises only with `is_seen`, which a test that reads pixels or samples needs.
    """
    leaks = Leaks()
    is_new = request.node.get_closest_marker("own_tab") is not None
    with ExitStack() as stack:

        def open_page(file, size=(844, 390), is_seen=False, **options):
            options, before = {"quality": "low", **options}, "" if is_seen else SPARED
            return stack.enter_context(open_phone(browser, file, size, leaks, options, 1, before, is_new))

        yield open_page
    assert leaks == Leaks()


@pytest.fixture
def desktop_with(browser):
    """Opens a page in a desktop window, after `before` has run in it. `is_seen` is as on a phone."""
    errors = []
    with ExitStack() as stack:

        def open_page(file, query="test&quality=low", before="", size=(900, 500), is_seen=False, **options):
            context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
            stack.enter_context(context).add_init_script(
                before if is_seen else probe("sparing") + SPARED + before
            )
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(f"{file.as_uri()}?{query}")
            return page

        yield open_page
    assert errors == []
