import gzip

import pytest

from hasty import Hasty
from spielwerk import home

BASE = "energy-colors"
NEXT_MOVE = """() => {
    while (game.step(1) === "playing") {
        const move = game.internal.advice()
        if (move) return move.action
    }
}"""
AXE = home.ROOT / "node_modules" / "axe-core" / "axe.min.js"


@pytest.fixture
def file(project):
    return project.page(project.vary(base=BASE))


def test_a_whole_game_is_played_by_taps(file, phone_with):
    phone = phone_with(file, (320, 568))
    taps = 0
    while action := phone.page.evaluate(NEXT_MOVE):
        phone.tap(action)
        taps += 1
    assert taps >= 7
    assert "Spiel beendet" in phone.page.inner_text("#status")


def test_a_whole_game_is_played_by_keyboard_alone(file, desktop_with):
    page = desktop_with(file, "test&seed=3")
    page.evaluate("game.manual(true)")
    played = set()
    while action := page.evaluate(NEXT_MOVE):
        for _ in range(40):
            if page.evaluate("document.activeElement.dataset.action") == action:
                break
            page.keyboard.press("ArrowRight")
        else:
            pytest.fail(f"the arrow keys do not reach {action}")
        page.keyboard.press("Enter")
        played.add(action.partition(":")[0])
    assert played >= {"play", "draw", "choose"}
    assert "Spiel beendet" in page.inner_text("#status")


def test_closing_the_rules_gives_the_focus_back(file, desktop_with):
    page = desktop_with(file)
    page.focus("[data-action=help]")
    for key in ("Enter", "Escape"):
        page.keyboard.press(key)
    assert page.evaluate("document.activeElement.dataset.action") == "help"


def test_a_double_tap_on_draw_does_not_pass(file, phone_with):
    phone = phone_with(file)
    phone.call("patch", {"suit": "blue", "hands": {"0": ["pink/skip"]}, "pile": ["blue/7"]})
    Hasty(phone).taps("draw", 2)
    assert phone.call("state")["stage"] == "drawn"


def test_a_new_game_asks_once_a_move_was_made_and_never_after_the_end(file, phone_with):
    phone = phone_with(file)

    def asks():
        phone.tap("new_game")
        return phone.page.evaluate("probe.click('cancel')")

    assert not asks()
    phone.call("bot", "expert")
    phone.call("step", 200)
    assert asks()
    phone.call("step", 99_999)
    assert not asks()


@pytest.mark.parametrize(("change", "way"), [("", ["help"]), ("help: null", [])])
def test_its_data_can_be_erased_with_or_without_rules(project, phone_with, change, way):
    phone = phone_with(project.page(project.vary(change, "energy-colors")), (320, 468), test="saves")
    phone.call("bot", "expert")
    phone.call("step", 99_999)
    for action in (*way, "erase_data", "confirm"):
        assert phone.page.evaluate("probe.layoutFaults()") == []
        phone.tap(action)
    assert phone.page.evaluate("JSON.parse(localStorage['spielwerk:game']).best") is None


@pytest.mark.own_tab
def test_forced_dark_mode_leaves_the_cards_as_they_are(project, phone_with):
    phone = phone_with(project.page(project.vary("brand: {cards: paper}", "energy-colors")), is_seen=True)
    phone.page.emulate_media(color_scheme="dark")
    before = phone.page.screenshot()
    phone.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert phone.page.screenshot() == before


def test_it_opens_in_play_with_nothing_but_the_table(file, phone_with):
    phone = phone_with(file)
    actions = {action.partition(":")[0] for action in phone.page.evaluate("probe.actions()")}
    assert (phone.phase, actions) == ("playing", {"pile", "help", "new_game", "draw", "play"})
    phone.page.keyboard.press("Escape")
    assert phone.phase == "playing"
    assert len(gzip.compress(file.read_bytes())) < 40_000


def test_links_a_language_switch_and_a_logo_appear_where_the_spec_has_them(project, phone_with):
    project.write("logo.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>')
    changes = """
        languages: [de, en]
        theme: {logo: logo.svg}
        links:
          imprint: {label: Impressum, url: "https://example.org/"}
          offer: {label: Karriere, url: "https://example.org/jobs"}
    """
    phone = phone_with(project.page(project.vary(changes, BASE)), (390, 844), lang="de")
    phone.tap("language")
    assert "Your hand" in phone.page.inner_text("body")
    assert phone.page.evaluate("document.querySelector('.logo').naturalWidth") == 40
    assert [phone.page.is_visible(f"[data-action={link}]") for link in ("imprint", "offer")] == [True, False]
    phone.call("bot", "expert")
    phone.call("step", 99_999)
    assert phone.page.is_visible("[data-action=offer]")
    assert phone.page.evaluate("probe.layoutFaults()") == []


def test_a_reload_resumes_the_game_and_a_new_game_is_another(file, desktop_with):
    def cards():
        return page.evaluate("game.manual(true), [game.state().hands, game.state().pile]")

    page = desktop_with(file, "test=saves", before="requestAnimationFrame = () => {}")
    for moves in ("", "game.bot('expert'); game.step(400)"):
        page.evaluate(f"game.manual(true); {moves}")
        before = cards()
        page.reload()
        assert cards() == before
    page.dispatch_event("[data-action=new_game]", "click")
    assert cards() == before
    page.dispatch_event("[data-action=confirm]", "click")
    assert cards() != before


def test_the_page_sleeps_while_it_waits_and_a_click_wakes_it(file, desktop_with):
    counting = """{
        const request = requestAnimationFrame
        asked = 0
        requestAnimationFrame = (frame) => (asked++, request(frame))
        askedInFiveFrames = async () => {
            const before = asked
            for (let i = 0; i < 5; i++) await new Promise(request)
            return asked - before
        }
    }"""
    page = desktop_with(file, "test&seed=1", before=counting)
    page.wait_for_selector(".your_turn")
    page.evaluate("askedInFiveFrames()")
    assert page.evaluate("askedInFiveFrames()") == 0
    page.locator("[data-playable]").first.click()
    page.wait_for_function("game.state().discards.length > 1")


@pytest.mark.parametrize(
    "show", ["", "game.patch({stage: 'choose'})", "document.querySelector('[data-action=help]').click()"]
)
def test_axe_finds_nothing_serious(file, desktop_with, show):
    page = desktop_with(file, "test&seed=1")
    page.evaluate(f"game.manual(true); {show}")
    page.add_script_tag(path=AXE)
    violations = page.evaluate("axe.run()")["violations"]
    assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []


def test_cards_carry_their_colours_name(file, phone_with):
    phone = phone_with(file)
    phone.call("patch", {"discards": ["green/5"], "suit": "green", "hands": {"0": ["green/2", "pink/skip"]}})
    for name in ("Grün 2, spielbar", "Rosa Aussetzen, nicht spielbar"):
        assert phone.page.get_by_role("button", name=name).count() == 1


@pytest.mark.parametrize(
    ("changes", "mistake"),
    [
        ("rules: {hand: 30}\nranks: {1: null, 2: null, 3: null}", "2:15: rules.hand: the deck has 84 cards"),
        ("ranks: {skip: {effect: skipp}}", '2:24: ranks.skip.effect: "skipp" is not a choice here. Did you'),
        ("theme: {logo: logo.png}", "2:15: theme.logo: there is no file"),
        ("ranks: {wild: {plays: matching}}", "2:9: ranks.wild: a card without a suit"),
        ("ranks: {draw2: {effect: skip}}", "2:9: ranks.draw2: a penalty already costs"),
        ("ranks: {1: 100, 2: 100}", "2:1: ranks: the deck has 892 cards"),
    ],
)
def test_a_mistake_in_the_kits_keys_is_located(project, changes, mistake):
    [found] = project.mistakes(changes, BASE)
    assert found.startswith(f"game.yaml:{mistake}")


def test_the_table_tells_of_a_penalty_a_lost_turn_and_the_direction(project, phone_with):
    phone = phone_with(project.page(project.vary(base="energy-colors")), (390, 844))
    table = {"turn": 0, "stage": "play", "suit": "blue", "discards": ["blue/draw2"], "direction": 1}
    phone.call("patch", table | {"penalty": 2})
    assert phone.page.inner_text(".outlook") == "Du musst 2 Karten ziehen."
    phone.call("patch", table | {"penalty": 0, "direction": -1, "hands": {0: ["blue/skip", *["pink/1"] * 7]}})
    assert phone.page.inner_text(".outlook") == "Danach: Mina"
    rights = phone.page.locator("#hand button").evaluate_all(
        "(all) => all.map((x) => x.getBoundingClientRect().right)"
    )
    assert max(rights) < 390
    phone.tap("play:blue/skip"), phone.call("step", 1)
    assert phone.page.inner_text("#opponents .skipped").split("\n")[-2:] == ["Mina", "setzt aus"]
