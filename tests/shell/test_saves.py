import json

import pytest

KEY = "spielwerk:game"
TO_THE_SHOP = """() => {
    game.manual(true); game.bot("expert"); game.restart(1)
    while (game.state().stage !== "shop") game.step(1)
    game.bot(null)
}"""


@pytest.fixture
def page(project, desktop_with):
    return desktop_with(project.page(project.vary()), "test=saves&quality=low")


def reopen(page):
    page.reload()
    page.evaluate("game.manual(true)")


def press(page, *actions):
    for action in actions:
        page.locator(f"[data-action={action}]:visible").click()


def stored(page):
    return json.loads(page.evaluate(f"localStorage['{KEY}']"))


def test_a_run_survives_a_reload_and_a_rebuilt_spec(project, page):
    page.evaluate(TO_THE_SHOP)
    before = page.evaluate("game.state()")
    project.page(project.vary("waves: {one: {grunt: 5}, three: {grunt: 1}}\nupgrades: {power: null}"))
    reopen(page)
    assert page.inner_text("[data-action=start]") == "Continue"
    press(page, "start")
    after = page.evaluate("game.state()")
    assert [after[key] for key in ("stage", "cleared", "money", "score")] == ["shop", 1, before["money"], 20]


def test_a_new_game_asks_before_it_discards_a_run(page):
    page.evaluate(TO_THE_SHOP)
    reopen(page)
    press(page, "new_game")
    assert "erases" in page.inner_text("#question")
    press(page, "cancel", "new_game")
    assert stored(page)["run"]
    press(page, "confirm")
    assert page.evaluate("[document.body.dataset.phase, game.state().cleared]") == ["playing", 0]


def test_the_end_of_a_game_keeps_the_best_and_drops_the_run(page):
    page.evaluate(TO_THE_SHOP)
    page.evaluate("game.bot('expert'); game.step(9999)")
    saved = stored(page)
    assert list(saved) == ["format", "kit", "settings", "best", "run"]
    assert (saved["format"], saved["kit"], saved["best"], saved["run"]) == (1, "defense", {"score": 50}, None)


def test_settings_and_language_are_remembered(page):
    page.evaluate("game.manual(true)")
    press(page, "settings", "music", "language")
    reopen(page)
    assert page.inner_text("[data-action=start]") == "Spielen"
    assert page.get_attribute("[data-action=music]", "aria-checked") == "false"


def test_a_plain_test_run_neither_reads_nor_writes(project, desktop_with):
    page = desktop_with(
        project.page(project.vary()),
        before="Storage.prototype.getItem = Storage.prototype.setItem = () => { touched = 1 }",
    )
    page.evaluate("game.restart(1); game.step(9999)")
    assert page.evaluate("typeof touched") == "undefined"


def test_an_unreadable_save_is_set_aside_with_a_notice(page):
    page.evaluate(f"localStorage['{KEY}'] = '{{broken'")
    reopen(page)
    assert "set aside" in page.inner_text("#notice")
    assert page.evaluate(f"localStorage['{KEY}:set-aside:1']") == "{broken"


def test_blocked_storage_brings_a_notice_and_play_goes_on(project, desktop_with):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    page = desktop_with(project.page(project.vary()), "test=saves&quality=low", before=blocked)
    assert "does not allow saving" in page.inner_text("#notice")
    assert page.evaluate("game.restart(1), game.step(9999)") == "lost"


@pytest.mark.parametrize("file", ["index.html", "game/index.html"])
def test_a_page_waits_for_the_browser_before_it_opens_the_storage(project, desktop_with, file):
    project.vary("languages: [en, de]")
    project.run("build")
    before = """
        window.calls = []
        const note = (owner, name) => (owner[name] = new Proxy(owner[name], {
            apply: (...call) => (calls.push(name), Reflect.apply(...call)),
        }))
        note(URL, "createObjectURL"), note(Storage.prototype, "getItem"), note(Storage.prototype, "setItem")
    """
    calls = desktop_with(project.dist / file, "test=saves&quality=low", before).evaluate("calls")
    assert calls[:2] == ["createObjectURL", "getItem"]


def test_export_and_import_round_trip(project, page, desktop_with):
    page.evaluate(TO_THE_SHOP)
    press(page, "pause")
    with page.expect_download() as download:
        press(page, "export")

    other = desktop_with(project.dist / "game/index.html", "test=saves&quality=low")
    other.evaluate("game.manual(true)")
    for file, notice in ((project.specs / "tiny.yaml", "not a save"), (download.value.path(), "imported")):
        other.set_input_files("#save-file", file)
        other.wait_for_selector(f"#notice:has-text('{notice}')")
    press(other, "start")
    assert other.evaluate("game.state().score") == 20


def test_an_import_asks_before_it_replaces_a_run_and_keeps_the_higher_best(project, page):
    page.evaluate("game.manual(true); game.bot('expert'); game.restart(1); game.step(9999)")
    page.evaluate(TO_THE_SHOP)
    press(page, "pause")
    before = stored(page)
    older = project.write("old.json", json.dumps(before | {"best": {"score": 1}, "run": None}))
    for answer, run in (("cancel", before["run"]), ("confirm", None)):
        page.set_input_files("#save-file", older)
        press(page, answer)
        assert (stored(page)["run"], stored(page)["best"]) == (run, {"score": 50})


def test_leaving_for_the_title_asks_only_while_something_is_unsaved(page):
    page.evaluate(TO_THE_SHOP)
    press(page, "pause", "quit", "start")
    page.evaluate("game.bot('expert'); while (game.state().stage !== 'fight') game.step(1)")
    press(page, "pause", "quit")
    assert "since the game last saved" in page.inner_text("#question")
    page.keyboard.press("Escape")
    assert page.evaluate("[document.body.dataset.phase, document.activeElement.dataset.action]") == [
        "paused",
        "quit",
    ]


def test_the_settings_erase_the_games_data_for_good(page):
    page.evaluate(TO_THE_SHOP)
    press(page, "pause", "music", "erase_data")
    assert stored(page)["run"]
    press(page, "confirm")
    assert page.inner_text("[data-action=start]") == "Play"
    reopen(page)
    assert page.evaluate("localStorage.length") == 0


def test_the_browser_is_asked_once_to_keep_the_storage_when_the_player_begins(project, desktop_with):
    spy = "asked = 0; StorageManager.prototype.persist = async () => { asked++; throw new Error('no') }"
    page = desktop_with(project.page(project.vary()), "test=saves&quality=low", spy)
    assert page.evaluate("game.manual(true), asked") == 0
    press(page, "start", "pause", "resume")
    assert page.evaluate("asked") == 1
