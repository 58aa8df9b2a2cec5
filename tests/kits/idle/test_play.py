import json

import pytest

from hasty import Hasty
from spielwerk.verify.run import run_check
from spielwerk.verify.subject import Subject

BASE = "idle-gun"
KEY = "spielwerk:game"
HOUR = 3600
INCOME = 1.5
"""The first weapon's coins a second, without critical hits."""
CLOCK = """
    Date.now = () => 1.8e12 + Number(localStorage.seconds ?? 0) * 1000
    hide = (hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true})
        document.dispatchEvent(new Event("visibilitychange"))
    }
"""
NEXT_MOVE = """() => {
    while (game.step(1) === "playing") {
        const move = game.internal.advice()
        if (move?.action || (move && game.state().test)) return move
    }
}"""


class Player:
    def __init__(self, page):
        self.page = page
        self.begin()

    def begin(self):
        self.page.evaluate("game.manual(true); game.step(0)")

    def passes(self, seconds):
        self.page.evaluate(
            "(more) => { localStorage.seconds = Number(localStorage.seconds ?? 0) + more }", seconds
        )

    def hides_for(self, seconds):
        self.page.evaluate("hide(true)")
        self.passes(seconds)
        self.page.evaluate("hide(false)")

    def reloads(self):
        self.page.reload()
        self.begin()

    @property
    def paid_seconds(self):
        return pytest.approx(self.page.evaluate("game.state().coins") / INCOME)


@pytest.fixture
def file(project):
    return project.page(project.vary("crits: {chance: 0}", BASE))


@pytest.fixture
def player(file, desktop_with):
    return Player(desktop_with(file, "test=saves&quality=low&lang=en", CLOCK, (300, 600)))


def test_a_hidden_tab_is_paid_on_return_with_a_panel(player):
    player.hides_for(HOUR)
    assert player.paid_seconds == HOUR
    assert "fired for 1 hour without you.\n\n+5,400" in player.page.inner_text("#welcome")


def test_a_locked_phone_that_sends_no_event_is_paid(player):
    player.passes(600)
    player.page.evaluate("game.manual(false)")
    player.page.wait_for_selector("#welcome .panel")
    assert player.page.evaluate("game.state().welcome") == {"seconds": 600, "coins": 900}


def test_a_reload_is_paid_once(player):
    player.passes(HOUR)
    for _ in range(2):
        player.reloads()
        assert player.paid_seconds == HOUR


def test_two_short_absences_are_each_paid_once(player):
    player.hides_for(10)
    player.hides_for(6)
    player.reloads()
    assert player.paid_seconds == 16


def test_a_clock_set_back_and_put_right_pays_nothing_and_real_absences_go_on(player):
    player.hides_for(-HOUR)
    assert player.paid_seconds == 0
    player.hides_for(60)
    player.reloads()
    player.hides_for(HOUR - 60)
    assert player.paid_seconds == 60


def test_a_month_away_pays_eight_hours(player):
    player.passes(30 * 24 * HOUR)
    player.reloads()
    assert player.paid_seconds == 8 * HOUR


def test_a_damaged_save_is_set_aside_and_an_exported_one_comes_back(player, tmp_path):
    page = player.page
    player.hides_for(100)
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.click("[data-action=export]")
    download.value.save_as(tmp_path / "save.json")

    save = json.loads((tmp_path / "save.json").read_bytes())
    damaged = json.dumps(save | {"run": save["run"] | {"levels": {"damage": "many"}}})
    page.evaluate("(text) => { localStorage['" + KEY + "'] = text }", damaged)
    player.reloads()
    assert player.paid_seconds == 0
    assert page.evaluate(f"localStorage['{KEY}:set-aside:1']") == damaged

    page.set_input_files("#save-file", tmp_path / "save.json")
    page.click("[data-action=confirm]")
    player.begin()
    assert player.paid_seconds == 100


@pytest.mark.own_tab
def test_the_older_of_two_tabs_stops_and_says_so(player):
    newer = player.page.context.new_page()
    newer.goto(player.page.url)
    Player(newer).hides_for(100)
    player.page.wait_for_selector("[data-phase=title]")
    assert "another tab" in player.page.inner_text("#notice")
    player.page.evaluate("hide(true)")
    assert json.loads(newer.evaluate(f"localStorage['{KEY}']"))["run"]["coins"] == 150


def test_it_is_played_by_touch_to_the_win_and_on(project, phone_with):
    """The first stretch of the real game: the rest is an hour more of the same taps."""
    later = "{mp5: null, pump_gun: null, ak47: null, barrett: null}"
    changes = f"""
        weapons: {later}
        crits: {{chance: 0.5}}
        trophies: {{safecracker: null, master: null}}
        feedback: {{shot.mp5: null, shot.pump_gun: null, shot.ak47: null, shot.barrett: null}}
    """
    phone = phone_with(project.page(project.vary(changes, BASE)), (390, 844))
    phone.tap("start")
    while move := phone.page.evaluate(NEXT_MOVE):
        phone.tap(move.get("action") or [move["x"], move["y"]])
    assert phone.phase == "won"
    phone.tap("continue")
    phone.tap([0.5, 0.5])
    phone.call("internal.play", 1)
    assert (phone.phase, phone.page.evaluate("probe.vibrations.at(-1)")) == ("playing", 10)


@pytest.mark.own_tab
def test_ten_hours_leave_memory_nodes_and_drawing_flat(project, phone_with):
    def measure():
        phone.call("patch", {"menu": "perks", "test": None})
        for _ in range(6):
            phone.call("internal.play", 5)
        before = phone.page.evaluate("probe.graphics()")
        phone.call("draw")
        after = phone.page.evaluate("probe.graphics()")
        phone.page.evaluate("probe.vibrations.length = 0")  # The probe's own log.
        phone.devtools.send("HeapProfiler.collectGarbage")
        heap = phone.devtools.send("Runtime.getHeapUsage")["usedSize"]
        return {**after, "calls": after["calls"] - before["calls"], "heap": heap}

    phone = phone_with(project.page(project.vary(base=BASE)), (200, 400))
    phone.call("bot", "expert")
    phone.call("step", 3 * HOUR * 60)
    phone.tap("continue")
    phone.call("internal.play", HOUR * 30)
    phone.call("bot", None)
    early = measure()
    phone.call("bot", "expert")
    for _ in range(10):
        phone.call("internal.play", HOUR * 60)
    phone.call("bot", None)
    late = measure()
    assert phone.call("state")["tick"] > 11 * HOUR * 60
    assert late["heap"] < early["heap"] * 1.15
    assert late["calls"] <= early["calls"] + 1  # A bullet may be in the air.
    assert [late[key] <= early[key] for key in ("nodes", "objects", "shaders")] == [True] * 3


def test_verify_fails_a_weapon_of_1000_triangles(project, browser):
    # 82 boxes have 984 triangles, and a prism on five corners has 16.
    prism = "{shape: outline, points: [[0, 0], [2, 0], [3, 1], [1, 2], [0, 1]]}"
    parts = f"[{{shape: box, ring: {{count: 41}}, mirror: x}}, {prism}]"
    game = project.vary(
        f"models: {{mp5: {{parts: {parts}, motions: null}}}}\nbudgets: {{minutes: 0.1}}", BASE
    )
    findings = run_check("playable", Subject(game, project.page(game), browser, timing=False)).findings
    failed = [(each.name, each.detail) for each in findings if "triangles" in each.name and not each.passed]
    assert failed == [("triangles of mp5", "1000, to stay under 1000")]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("weapons: {mp5: {boss: null}}", "it needs a boss"),
        ("upgrades: {damage: {damage: 0}}", "it needs an effect"),
        ("trophies: {warm: {milestone: {taps: 5}}}", "give exactly one of"),
        ("trophies: {eagle: {milestone: {weapon: eagle}}}", 'no "eagle" under weapons'),
        ("upgrades: {oil: {name: A, icon: coin, price: 1, rate: 1}}", "under upgrades too"),
    ],
)
def test_a_mistake_in_the_kits_keys_is_located(project, changes, cause):
    [mistake] = project.mistakes(changes, BASE)
    assert cause in mistake


def test_a_double_tap_starts_a_test_and_giving_up_asks(project, phone_with):
    phone = phone_with(project.page(project.vary(base=BASE)), (390, 844))
    phone.tap("start")
    hasty = Hasty(phone)
    hasty.taps("test", 2)
    assert phone.call("state")["test"]
    assert not phone.page.is_visible("#question")
    for action in ("test", "confirm"):
        hasty.taps(action, 1)
    assert phone.call("state")["test"] is None


def test_a_running_test_outlasts_a_pause_and_a_reload(player):
    page = player.page
    page.click("[data-action=test]")
    before = page.evaluate("game.internal.play(300), game.state().test")
    page.click("[data-action=pause]")
    player.passes(60)
    page.click("[data-action=resume]")
    assert page.evaluate("game.step(300), game.state().test") == before
    page.click("[data-action=collect]")
    page.reload()
    player.begin()
    assert page.evaluate("game.state().test") == pytest.approx(before, abs=0.5)
    assert page.evaluate("game.step(60), game.state().test.seconds") < 24.5


def test_the_title_shows_the_saved_weapon_and_a_rebirth_asks_first(project, phone_with):
    phone = phone_with(project.page(project.vary(base="idle-gun")), (390, 844), test="saves")
    phone.tap("start")
    phone.call("patch", {"weapons": ["glock", "desert_eagle", "mp5"], "totals": {"earned": 1e12}})
    phone.call("step", 60)
    phone.page.reload()
    phone.call("manual", True)
    assert (phone.phase, phone.call("state")["weapon"]) == ("title", "mp5")
    phone.tap("start"), phone.tap("perks"), phone.call("step", 1)
    phone.tap("rebirth"), phone.tap("cancel"), phone.call("step", 1)
    assert phone.call("state")["weapon"] == "mp5"
