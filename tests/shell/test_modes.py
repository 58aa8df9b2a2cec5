import datetime
import gzip
import json
import re
import textwrap

import pytest

from spielwerk.build.page import engine_data, render_page
from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject

MODES = """
    modes:
      quick:
        name: Quick
        changes:
          tagline: Hurry
          theme: {background: "#123456"}
          round: {seconds: 1}
          waves: {two: null}
      tough: {name: Tough, after_winning: quick, changes: {base: {health: 7}}}
      today: {name: Today, daily: true}
"""


def pick(phone, mode):
    phone.tap("modes")
    with phone.page.expect_navigation():
        phone.tap(f"mode:{mode}")
    phone.call("manual", True)


def test_a_mode_is_the_game_that_its_changes_make_and_adds_little(project, phone_with):
    game = project.vary(MODES)
    file = project.page(game)
    for name, mode in game.modes.items():
        page = phone_with(file, mode=name).page
        assert json.loads(page.text_content("#spec")) | {"theme": 0} == engine_data(mode) | {"theme": 0}
        assert page.locator("#tally").count() == (name == "quick")
    page = phone_with(file, mode="quick").page
    assert page.inner_text(".tagline") == "Hurry"
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(18, 52, 86)"
    assert phone_with(file, mode="constructor").page.evaluate("document.body.dataset.mode") == "normal"
    whole, largest = (len(gzip.compress(render_page(each))) for each in (game, game.modes["quick"]))
    assert whole - largest < 2500


def test_a_mode_gets_its_whole_style_and_repeats_no_font(project, phone_with):
    game = project.vary("theme: {typeface: cartoon}\n" + textwrap.dedent(MODES))
    file = project.page(game)
    assert file.read_text(encoding="utf-8").count("@font-face") == 1
    for name, mode in game.modes.items():
        alone = re.search("<style>(.*?)</style>", render_page(mode).decode(), re.DOTALL)[1]
        assert phone_with(file, mode=name).page.text_content("style") == alone


def test_each_mode_has_its_own_save_and_a_win_unlocks_another(project, phone_with):
    phone = phone_with(project.page(project.vary()), test="saves")
    phone.tap("start"), phone.tap("pause"), phone.tap("music")
    before = json.loads(phone.page.evaluate("localStorage['spielwerk:game']"))

    project.page(project.vary(MODES))
    phone.page.reload()
    phone.call("manual", True)
    assert phone.page.is_disabled("[data-action='mode:tough']")
    pick(phone, "quick")
    assert not phone.page.is_visible("[data-action=new_game]")
    assert phone.page.get_attribute("[data-action=music]", "aria-checked") == "false"
    phone.call("restart"), phone.call("patch", {"bonus": 40}), phone.call("step", 61)
    assert phone.page.inner_text("[data-screen=end] [data-action=modes]") == "Unlocked: Tough"
    pick(phone, "tough")
    assert phone.call("state")["base"]["health"] == 7
    assert "Won · Best: 40" in phone.page.text_content("[data-action='mode:quick']")
    assert json.loads(phone.page.evaluate("localStorage['spielwerk:game']")) == before

    phone.tap("settings"), phone.tap("erase_data"), phone.tap("confirm")
    assert phone.page.evaluate("localStorage.length") == 0


def test_a_daily_mode_takes_its_dice_from_the_date(project, desktop_with):
    page = desktop_with(project.page(project.vary(MODES)), "test&quality=low&mode=today")
    page.clock.set_fixed_time(datetime.datetime(2031, 3, 9, 12))
    page.click("[data-action=start]")
    assert page.evaluate("game.internal.parts.run.seed") == 20310309


def test_verify_plays_each_mode(project, browser):
    game = project.vary("modes: {hopeless: {name: No, changes: {round: {seconds: 1, target: 1e6}}}}")
    findings = run_check("playable", Subject(game, project.page(game), browser, timing=False)).findings
    assert [each.name for each in findings if each.passed is False] == ["mode hopeless: the expert wins"]


@pytest.mark.parametrize(
    ("mode", "said"),
    [
        ("changes: {base: {health: lots}}", "2:47: in the mode a, base.health: expected a number"),
        ("changes: {kit: dodge}", "2:32: modes.a.changes: all modes share their kit."),
        ("after_winning: norml", 'Did you mean "normal"?'),
        ("after_winning: a", "could only be unlocked by winning it"),
    ],
)
def test_a_mistake_in_a_mode_is_located(project, mode, said):
    [mistake] = project.mistakes(f"modes: {{a: {{name: A, {mode}}}}}")
    assert said in mistake


def test_a_modes_texts_are_listed_and_translated_and_a_variation_inherits_no_mode(project):
    project.vary(MODES)
    assert "modes.quick.changes.tagline" in project.run("texts", "game", "--lang=fr", "--out=-").stdout
    game = project.vary(MODES + "    translations: {de: {modes.quick.changes.tagline: Schnell}}")
    assert (game.modes["quick"].spec.tagline["de"], game.warnings) == ("Schnell", [])
    project.write("base.yaml", (project.specs / "game.yaml").read_text(encoding="utf-8"))
    assert project.vary("", "base").modes == {}


def test_a_kiosk_goes_back_to_its_own_mode_and_language(project, phone_with):
    phone = phone_with(project.page(project.vary(MODES)), kiosk="1")
    first = phone.page.url
    phone.tap("settings"), phone.tap("language"), phone.tap("back")
    pick(phone, "quick")
    phone.tap("start")
    phone.page.wait_for_url(first)


def test_a_word_may_belong_to_one_mode_and_a_modes_placeholders_are_checked(project):
    changes = "{tagline: 'x {foo}', rewards: {a: {if: won, text: A}}}"
    game = project.vary(f"text: {{copy_code: Go}}\nmodes: {{a: {{name: A, changes: {changes}}}}}")
    assert game.modes["a"].spec.text["copy_code"]["en"] == "Go"
    assert ["unknown placeholder {foo}" in each.message for each in game.warnings] == [True]
