from contextlib import ExitStack

import pytest

from project import Project
from spielwerk.verify.browser import chromium
from spielwerk.verify.handset import UNSEEN, Leaks, open_phone


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project(tmp_path)


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone_with(browser):
    """Opens a page on a phone with its clock stopped. An error or a request from it fails the test.

    WebGL paints only with `is_seen`, which a test that reads pixels needs.
    """
    leaks = Leaks()
    with ExitStack() as stack:
        yield lambda file, size=(844, 390), is_seen=False, **options: stack.enter_context(
            open_phone(
                browser, file, size, leaks, {"quality": "low", **options}, before="" if is_seen else UNSEEN
            )
        )
    assert leaks == Leaks()


@pytest.fixture
def desktop_with(browser):
    """Opens a page in a desktop window, after `before` has run in it."""
    errors = []
    with ExitStack() as stack:

        def open_page(file, query="test&quality=low", before="", size=(900, 500), **options):
            context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
            stack.enter_context(context).add_init_script(before)
            page = context.new_page()
            page.on("pageerror", lambda error: errors.append(error.message))
            page.goto(f"{file.as_uri()}?{query}")
            return page

        yield open_page
    assert errors == []
