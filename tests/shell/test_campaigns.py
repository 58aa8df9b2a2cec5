import csv
import io
import json
from urllib.parse import parse_qs, urlsplit

import pytest
import segno
from PIL import Image

from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject

CAMPAIGN = """
    kit: dodge
    title: Buns
    laser: null
    casing: false
    things: {rock: {glyph: o, rate: 0.01, after: 600}}
    variables: {buns: {start: 1, name: Buns}}
    round: {seconds: 1}
    rewards:
      coffee: {if: score >= 100, text: "A coffee for {score}", code: KAFFEE&ü7}
      cake: {if: won and score > 499, text: A cake, code: TORTE}
    links: {offer: {label: Shop, url: "https://example.org/?s={score}&c={code}&b={buns}", if: score >= 100}}
    leaderboard: 2
    share: {url: "https://example.org/buns/?from=stand"}
"""
PAD = """
    window.pad = {buttons: Array.from({length: 16}, () => ({pressed: false})), axes: [0, 0]}
    navigator.getGamepads = () => [pad]
    dispatchEvent(new Event("gamepadconnected"))
"""


@pytest.fixture
def page_file(project):
    return project.page(project.load(CAMPAIGN))


def finish(phone, score):
    phone.call("restart")
    phone.call("patch", {"score": score})
    phone.call("step", 61)


def reload(phone):
    phone.page.reload()
    phone.call("manual", True)


def scores(phone):
    rows = phone.page.locator("[data-screen=leaderboard] li")
    return [tuple(row.locator("> *").all_text_contents()[1:]) for row in rows.all()]


@pytest.mark.own_tab
def test_a_reward_is_earned_copied_and_kept_and_the_page_does_not_spell_its_code(page_file, phone_with):
    assert b"KAFFEE" not in page_file.read_bytes()
    phone = phone_with(page_file, test="saves")
    finish(phone, 99)
    assert phone.page.inner_text("#earned").strip() == "1 more point for: A coffee for 99"
    assert not phone.page.is_visible("[data-action=offer]")
    assert phone.page.is_visible(".primary[data-action=restart]")

    finish(phone, 120)
    assert "380 more points for: A cake" in phone.page.inner_text("#earned")
    assert phone.page.locator("[data-screen=end] .primary").all_inner_texts() == ["SHOP"]
    assert phone.page.get_attribute("[data-action=offer]", "href") == (
        "https://example.org/?s=120&c=KAFFEE%26%C3%BC7&b=1"
    )
    phone.page.context.grant_permissions(["clipboard-read"])
    phone.tap("copy_code:coffee")
    assert phone.page.evaluate("navigator.clipboard.readText()") == "KAFFEE&ü7"

    reload(phone)
    phone.tap("rewards")
    assert phone.page.inner_text("#owned").split("\n")[0] == "A coffee for 120"
    phone.tap("back"), phone.tap("settings"), phone.tap("erase_data"), phone.tap("confirm")
    assert phone.page.evaluate("localStorage.length") == 0


def test_the_embedding_page_hears_of_rewards_and_the_offer(page_file, project, desktop_with):
    listen = "<script>heard = []; onmessage = ({data}) => heard.push(data)</script>"
    page = desktop_with(
        project.write("host.html", f'{listen}<iframe width=800 height=450 src="{page_file.as_uri()}?test">')
    )
    frame = page.frames[1]
    frame.evaluate("game.manual(true); game.restart(); game.patch({score: 100}); game.step(61)")
    frame.evaluate("document.addEventListener('click', (event) => event.preventDefault())")
    frame.click("[data-action=offer]")
    page.wait_for_function("heard.length === 5")
    heard = page.evaluate("heard")
    assert [each["event"] for each in heard] == ["ready", "start", "won", "reward", "offer"]
    assert (heard[3]["reward"], heard[3]["code"], heard[4]["score"]) == ("coffee", "KAFFEE&ü7", 100)


def test_a_name_is_typed_by_touch_keys_and_gamepad_and_a_reload_loses_no_letter(page_file, phone_with):
    phone = phone_with(page_file, test="saves")
    finish(phone, 5)
    for action in ("enter_name", "letter:A", "letter:B", "unletter", "letter: "):
        phone.tap(action)
    phone.page.keyboard.type("p<b>")
    phone.page.evaluate(f"() => {{ {PAD} }}")
    phone.page.focus("[data-action='letter:A']")
    columns = len(phone.page.evaluate("getComputedStyle(letters).gridTemplateColumns").split())
    for button in (13, 15, 0):  # Down, right, A
        for is_down in ("true", "false"):
            phone.page.evaluate(f"pad.buttons[{button}].pressed = {is_down}; probe.frames(2)")
    reload(phone)
    phone.tap("leaderboard")
    assert scores(phone) == [(f"A p<b>{chr(ord('B') + columns)}", "5")]


@pytest.mark.own_tab
def test_a_kiosk_keeps_the_board_alone_and_only_its_staff_can_export_or_clear_it(page_file, phone_with):
    phone = phone_with(page_file, test="saves", kiosk="600")
    for score, name in ((100, "low"), (300, "=1;@x"), (200, 'Zoë, "Z"')):
        finish(phone, score)
        phone.tap("enter_name")
        assert phone.page.input_value("#name") == ""
        phone.page.fill("#name", name)
        phone.page.keyboard.press("Enter")
    finish(phone, 200)
    assert not phone.page.is_visible("[data-action=enter_name]")
    phone.tap("quit"), phone.tap("settings"), phone.tap("erase_data"), phone.tap("confirm")
    assert "rewards" not in phone.ask("actions")
    reload(phone)
    assert phone.page.evaluate("Object.keys(localStorage)") == ["spielwerk:game:leaderboard"]
    assert "Zoë" in phone.page.inner_text("#waiting") and "clear_board" not in phone.ask("actions")

    phone.page.clock.install()
    phone.page.dispatch_event("#waiting h2", "pointerdown")
    phone.page.clock.fast_forward(5000)
    with phone.page.expect_download() as saved:
        phone.tap("export_board")
    rows = list(csv.reader(io.StringIO(saved.value.path().read_text(encoding="utf-8-sig"))))
    assert [row[:3] for row in rows] == [
        ["Rank", "Name", "Score"],
        ["1", "'=1;'@x", "300"],
        ["2", 'Zoë, "Z"', "200"],
    ]
    phone.tap("clear_board"), phone.tap("cancel")
    assert len(scores(phone)) == 2
    phone.tap("clear_board"), phone.tap("confirm")
    assert phone.page.evaluate("localStorage.length") == 0


def test_two_tabs_share_a_board_and_a_damaged_one_is_set_aside(page_file, phone_with):
    phone = phone_with(page_file, test="saves")
    other = json.dumps([{"name": "Other", "score": 50, "time": 1}])
    phone.page.evaluate("(text) => localStorage.setItem('spielwerk:game:leaderboard', text)", other)
    finish(phone, 5)
    assert scores(phone) == [("Other", "50"), ("…", "5")]
    phone.page.evaluate("localStorage.setItem('spielwerk:game:leaderboard', '[1')")
    reload(phone)
    assert phone.page.evaluate("localStorage['spielwerk:game:leaderboard:set-aside']") == "[1"


def test_the_share_sheet_gets_a_picture_and_a_link_that_sets_the_same_game(page_file, phone_with):
    phone = phone_with(page_file)
    phone.page.evaluate(
        "navigator.canShare = () => true; navigator.share = async (data) => { shared = data }; 0"
    )
    finish(phone, 1234)
    phone.tap("share")
    text, picture = phone.page.evaluate(
        "async () => [shared.text, [...new Uint8Array(await shared.files[0].arrayBuffer())]]"
    )
    assert text.startswith("I scored 1,234 in Buns.") and Image.open(io.BytesIO(bytes(picture))).size == (
        1200,
        630,
    )
    query = {key: value for key, [value] in parse_qs(urlsplit(text.split()[-1]).query).items()}
    assert (query["from"], query["beat"]) == ("stand", "1234")

    friend = phone_with(page_file, **query)
    assert friend.page.inner_text(".title .challenge") == "Score to beat: 1,234"
    phone.call("restart", phone.page.evaluate("game.internal.parts.run.seed")), friend.tap("start")
    assert friend.call("state")["random"] == phone.call("state")["random"]
    finish(friend, 1235)
    assert friend.page.inner_text("[data-screen=end] .challenge") == "You beat 1,234!"


def test_at_a_kiosk_a_link_is_a_qr_code(page_file, phone_with):
    phone = phone_with(page_file, kiosk="600", seed="7")
    finish(phone, 100)
    codes = []
    for action in ("share", "offer"):
        phone.tap(action)
        codes.append(phone.page.evaluate("qr.toDataURL()"))
        side = phone.page.evaluate("qr.width")
        phone.tap("back")
    assert len(set(codes)) == 2 and len(phone.page.context.pages) == 1
    assert (
        side
        == segno.make(phone.page.get_attribute("[data-action=offer]", "href"), error="L").symbol_size()[0]
    )


def test_at_a_kiosk_no_link_leaves_the_game_and_names_have_the_languages_letters(project, phone_with):
    changes = """
        languages: [uk]
        round: {seconds: 1}
        triggers: {a: {after: 0, do: {add: {score: 1}}}}
        leaderboard: 3
        share: {}
        links:
          imprint: {label: Terms, url: "https://example.org"}
          offer: {label: A, url: "https://a.org/{lang}"}
    """
    phone = phone_with(project.page(project.vary(changes)), kiosk="600")
    phone.call("step", 61), phone.tap("imprint")
    assert (phone.page.is_visible("#qr"), len(phone.page.context.pages)) == (True, 1)
    phone.tap("back"), phone.tap("enter_name"), phone.tap("letter:Ї")
    assert phone.page.input_value("#name") == "Ї"
    assert phone.page.get_attribute("[data-action=offer]", "href") == "https://a.org/uk"


def test_verify_fails_a_reward_that_no_bot_earns(project, browser):
    game = project.vary("rewards: {easy: {if: won, text: A}, hard: {if: score > 1e9, text: B}}")
    findings = run_check("playable", Subject(game, project.page(game), browser, timing=False)).findings
    verdicts = {each.name.split('"')[1]: each for each in findings if "reward" in each.name}
    assert (verdicts["easy"].passed, verdicts["hard"].passed) == (True, False)
    assert "expert 0 of 20" in verdicts["hard"].detail


@pytest.mark.parametrize("base", ["energy-colors", "tiny"])
def test_the_new_screens_fit_phones(project, browser, base):
    changes = """
        rewards:
          a: {if: score >= 0, text: Ein Gutschein, code: WWWWWWWWWWWWWWWWWWWWWWWW}
          b: {if: score > 1e6, text: B}
        links: {offer: {label: Zum Laden, url: "https://example.org"}}
        leaderboard: {}
        share: {}
        languages: [de]
    """
    game = project.vary(changes, base)
    findings = run_check("phone", Subject(game, project.page(game), browser, timing=False)).findings
    assert [each.detail for each in findings if each.passed is False] == []


def test_mistakes_in_conditions_are_located(project):
    assert project.mistakes("rewards: {a: {if: scroe > 1, text: A}}")[0].startswith(
        'game.yaml:2:19: rewards.a.if: there is no "scroe"'
    )
    assert "cannot roll dice" in project.mistakes("rewards: {a: {if: random() < 0.1, text: A}}")[0]
    [warning] = project.vary("links: {offer: {label: A, url: 'https://example.org/{scor}'}}").warnings
    assert 'Did you mean "score"?' in warning.message


def test_a_score_is_judged_as_it_is_shown_and_a_passed_tier_is_not_suggested(project, phone_with):
    changes = """
        round: {seconds: 1, target: 500}
        triggers: {a: {after: 0, do: {set: {score: 499.6}}}}
        rewards: {silver: {if: 100 <= score < 500, text: Silver}, gold: {if: score >= 500, text: Gold}}
    """
    phone = phone_with(project.page(project.vary(changes)))
    assert (phone.call("step", 61), phone.page.inner_text("#earned")) == ("won", "Gold")


def test_play_that_goes_on_after_a_win_has_one_entry_and_keeps_its_name(project, phone_with):
    changes = """
        leaderboard: 5
        triggers: {a: {after: 1, do: [{add: {score: 9}}, {end: won}]}, b: {after: 2, do: {end: lost}}}
    """
    phone = phone_with(project.page(project.vary(changes, "idle-gun")), (390, 844), test="saves")
    phone.call("step", 61), phone.tap("enter_name"), phone.tap("letter:A")
    reload(phone)
    assert phone.call("step", 200) == "lost"
    assert [name for name, _ in scores(phone)] == ["A"]
