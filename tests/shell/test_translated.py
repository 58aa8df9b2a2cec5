"""A page whose language changes in play. A browser's translation replaces text nodes, and changes `lang`."""

import pytest

TRANSLATE = """() => {
    document.documentElement.lang = "fr"
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), texts = []
    while (walker.nextNode()) texts.push(walker.currentNode)
    for (const text of texts) {
        const parent = text.parentElement
        if (!text.data.trim() || !parent.translate || parent.matches("font, textarea")) continue
        const font = document.createElement("font")
        font.textContent = text.data
        text.before(font)
        text.remove()
    }
}"""


@pytest.mark.parametrize(("slug", "ticks"), [("energy-colors", 150), ("time-warden", 200), ("idle-gun", 400)])
def test_a_translated_page_shows_what_an_untranslated_one_does(project, phone_with, slug, ticks):
    file = project.page(project.vary("", slug))
    shown = []
    for script in ("0", TRANSLATE):
        phone = phone_with(file, (390, 844) if slug == "idle-gun" else (844, 390))
        phone.call("bot", "expert"), phone.call("restart", 1)
        shown.append([])
        for _ in range(4):
            phone.page.evaluate(script)
            phone.call("step", ticks), phone.call("draw")
            shown[-1].append(phone.page.inner_text("main").split())
    assert shown[0] == shown[1] and shown[0][0] != shown[0][-1]
    assert phone.page.locator(":is(pre, code) font").count() == 0


@pytest.mark.parametrize("slug", ["red-stickman", "time-warden"])
def test_another_language_in_mid_game_reaches_the_whole_hud(project, phone_with, slug):
    phone = phone_with(project.page(project.vary("", slug)), (844, 390), lang="de")

    def shown_after(script):
        phone.call("bot", "expert"), phone.call("restart", 1), phone.call("step", 300)
        phone.page.evaluate(script)
        phone.call("step", 0)
        return phone.page.inner_text("#hud")

    switched = shown_after("document.querySelector('[data-action=language]').click()")
    phone.visit(phone.page.url, lang="en")
    assert switched == shown_after("0") != ""
