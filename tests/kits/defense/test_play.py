import shutil

import pytest

from spielwerk.verify.run import CHECKS, run_check
from spielwerk.verify.subject import Subject

NEXT_MOVE = """() => {
    for (let ticks = 1; game.step(1) === "playing"; ticks++) {
        const move = game.internal.advice()
        if (move?.action || (move && ticks >= 15)) return move
    }
}"""

HERO_IS_RED = """() => {
    const pen = new OffscreenCanvas(1, 1).getContext("2d")
    game.draw()
    pen.drawImage(scene, scene.width * 0.507, scene.height * 0.79, 4, 4, 0, 0, 1, 1)
    const [red, green] = pen.getImageData(0, 0, 1, 1).data
    return red > green + 100
}"""


def test_the_file_alone_is_played_by_touch_to_a_win_and_to_a_loss(project, phone_with):
    alone = shutil.copy(project.page(project.vary(base="penguin-massacre")), project.root / "alone.html")
    phone = phone_with(alone)
    phone.tap("start")
    is_down = False
    while move := phone.page.evaluate(NEXT_MOVE):
        if is_down:
            phone.touch("touchEnd")
        if is_down := "action" not in move:
            phone.touch("touchStart", phone.locate([move["x"], move["y"]]))
        else:
            phone.tap(move["action"])
    assert phone.phase == "won"
    assert "10/10" in phone.page.inner_text("#summary")

    if is_down:
        phone.touch("touchEnd")
    phone.tap("restart")
    while phone.call("step", 60) == "playing":
        phone.tap([0.05, 0.5])
    assert phone.phase == "lost"


@pytest.mark.parametrize("spot", [(0.5, 0.35), (0.5, 0.6)])
def test_holding_one_spot_is_no_winning_plan(project, phone_with, spot):
    phone = phone_with(project.page(project.vary(base="penguin-massacre")))
    phone.tap("start")
    while phone.phase == "playing":
        phone.touch("touchStart", phone.locate(spot))
        phone.page.evaluate("() => { while (game.step(30) === 'playing' && game.state().stage !== 'shop'); }")
        phone.touch("touchEnd")
        while offer := phone.page.query_selector(".offer[aria-disabled=false]"):
            phone.tap(offer.get_attribute("data-action"))
            phone.call("step", 1)
        if phone.phase == "playing":
            phone.tap("next")
            phone.call("step", 1)
    assert phone.phase == "lost"


def test_a_five_line_variation_verifies(project, browser):
    changes = """
        title: Pink Panic
        orientation: portrait
        palette: {coat: "#d6336c"}
        enemies: {walker: {health: 12}}
    """
    game = project.vary(changes, base="penguin-massacre")
    subject = Subject(game, project.page(game), browser, timing=False)
    assert [verdict for check in CHECKS if not (verdict := run_check(check, subject)).passed] == []


def test_health_colour_tune_and_orientation_follow_the_yaml(project, phone_with):
    def observe(changes):
        phone = phone_with(project.page(project.vary(changes, base="penguin-massacre")), is_seen=True)
        is_asked_to_rotate = phone.page.is_visible("#rotate")
        if is_asked_to_rotate:
            phone.tap("play_anyway")
        phone.call("restart", 1)
        phone.call("step", 1)
        return {
            "health": phone.call("state")["enemies"][0]["health"],
            "hero": phone.page.evaluate(HERO_IS_RED),
            "tune": phone.page.evaluate(
                "game.internal.renderTune('carnival').then(({samples}) => samples[5000].toFixed(4))"
            ),
            "rotate": is_asked_to_rotate,
        }

    original = observe("")

    def differences(changes):
        return [key for key, value in observe(changes).items() if value != original[key]]

    assert differences("enemies: {walker: {health: 33}}") == ["health"]
    assert differences('palette: {coat: "#f00"}') == ["hero"]
    assert differences("music: {carnival: {patterns: {parade: {pizzicato: D4 E4}}}}") == ["tune"]
    assert "rotate" in differences("orientation: portrait")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ("enemies: {grunt: {spawns: {grunt: 1}}}", "spawn itself without end"),
        ("enemies: {grunt: {path: wiggle}}", "straight, zigzag, hop"),
        ("weapons: {gun: {price: 5}}", "needs a weapon to start with"),
        ("upgrades: {power: {damage: 0}}", "needs an effect"),
        ("upgrades: {gun: {name: A, icon: dot, price: 1, rate: 1}}", "a weapon has this name too"),
        (
            "enemies: {egg: {name: A, model: block, health: 1, speed: 1, spawns: {grunt: 50}}}\n"
            "waves: {one: {egg: 50}}",
            "limit of 600",
        ),
    ],
)
def test_a_mistake_in_the_kits_keys_is_located(project, changes, cause):
    [mistake] = project.mistakes(changes)
    assert mistake.startswith("game.yaml:")
    assert cause in mistake
