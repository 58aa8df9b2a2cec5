import pytest

FIELD = (200, 200)


@pytest.fixture
def phone(project, phone_with):
    phone = phone_with(project.page(project.vary("waves: {one: {grunt: {after: 500}}}")))
    phone.tap("start")
    return phone


def shots_in(phone, ticks):
    before = phone.call("state")["weapon"]["ammo"]
    phone.call("step", ticks)
    return before - phone.call("state")["weapon"]["ammo"]


def test_a_tap_between_two_ticks_is_not_lost(phone):
    phone.tap([0.5, 0.5])
    assert shots_in(phone, 60) == 1


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda phone: phone.touch("touchCancel"),
        lambda phone: phone.page.evaluate("dispatchEvent(new Event('blur'))"),
        lambda phone: [phone.page.keyboard.press("Escape") for _ in range(2)],
    ],
    ids=["cancel", "blur", "pause"],
)
def test_an_interruption_leaves_nothing_held(phone, interrupt):
    phone.touch("touchStart", FIELD)
    assert shots_in(phone, 20) == 2
    interrupt(phone)
    assert shots_in(phone, 60) == 0


def test_a_second_finger_presses_a_button_and_its_lifting_frees_only_itself(phone):
    button = phone.locate("reload")
    phone.touch("touchStart", FIELD)
    phone.call("step", 1)
    phone.touch("touchStart", FIELD, button)
    phone.devtools.send(
        "Input.dispatchTouchEvent",
        {"type": "touchEnd", "touchPoints": [{"x": button[0], "y": button[1], "id": 1}]},
    )
    phone.call("step", 1)
    assert phone.call("state")["weapon"]["reloading"] > 0
    phone.call("step", 70)
    assert shots_in(phone, 30) == 2


def test_keys_go_by_position_not_by_letter(phone):
    phone.call("patch", {"weapon": {"ammo": 1}})
    phone.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {code: 'KeyR', key: 'к'}))")
    phone.call("step", 1)
    assert phone.call("state")["weapon"]["reloading"] > 0


def test_the_keyboard_alone_starts_shops_and_pauses(project, desktop_with):
    page = desktop_with(project.page(project.vary()))
    page.evaluate("game.manual(true)")
    page.keyboard.press("Enter")
    page.evaluate("game.patch({stage: 'shop', money: 1})")
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    page.evaluate("game.step(1)")
    assert page.evaluate("game.state().upgrades.power") == 1
    page.keyboard.press("Escape")
    assert page.get_attribute("body", "data-phase") == "paused"


def test_a_gamepad_starts_aims_and_fires(project, desktop_with):
    pad = (
        "window.pad = {axes: [0, 0], buttons: [{pressed: false}]}; navigator.getGamepads = () => [null, pad]"
    )
    page = desktop_with(project.page(project.vary()), before=pad)
    page.evaluate("game.manual(true); dispatchEvent(new Event('gamepadconnected'))")

    def poll(change, ticks):
        page.evaluate(
            f"async () => {{ {change}; for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }}"
        )
        if ticks:
            page.evaluate(f"game.step({ticks})")

    poll("pad.buttons[0].pressed = true", 0)
    assert page.get_attribute("body", "data-phase") == "playing"
    poll("pad.buttons[0].pressed = false; pad.axes[0] = 1", 30)
    poll("pad.buttons[0].pressed = true", 1)
    assert page.evaluate("game.state().shots[0].aim.x") > 2


def test_a_paused_game_looks_for_a_gamepad(phone):
    def is_found():
        return phone.page.evaluate("""async () => {
          const frames = async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }
          let asked = false
          navigator.getGamepads = () => (asked = true) && []
          await frames()
          dispatchEvent(new Event("gamepadconnected"))
          await frames()
          return asked
        }""")

    phone.call("manual", False)
    phone.page.keyboard.press("Escape")
    assert (phone.phase, is_found()) == ("paused", True)


def test_a_burst_of_taps_on_the_field_does_not_go_on_into_a_menu(phone):
    def tap_at(second, pixel):
        for kind, points in (("touchStart", [{"x": pixel[0], "y": pixel[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": start + second}
            phone.devtools.send("Input.dispatchTouchEvent", event)

    start = phone.page.evaluate("Date.now() / 1000")
    phone.call("manual", False)
    tap_at(0, FIELD)
    phone.call("step", 99_999)
    phone.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    again = phone.locate("restart")
    for second in (0.3, 0.6, 0.9):
        tap_at(second, again)
    assert phone.phase == "lost"
    tap_at(2, again)
    phone.page.wait_for_selector("[data-phase=playing]")


def test_one_finger_owns_the_joystick_until_it_lifts_or_all_is_released(project, phone_with):
    page = "kits/defense/page.html.j2"
    hud = '{% import "page/macros.html.j2" as ui with context %}{{ ui.joystick() }}{{ super() }}'
    project.write(
        f"../templates/{page}", f'{{% extends "spielwerk/{page}" %}}{{% block hud %}}{hud}{{% endblock %}}'
    )
    phone = phone_with(project.page(project.vary()))
    phone.tap("start")

    def steering():
        """In this kit a stick moves the crosshair."""
        places = []
        for _ in range(2):
            phone.call("internal.play", 2)
            places.append(phone.page.locator("#crosshair").bounding_box()["x"])
        return (places[1] > places[0]) - (places[1] < places[0])

    phone.fingers({"thumb": (150, 250)})
    phone.fingers({"thumb": (190, 250)})
    phone.fingers({"thumb": (190, 250), "palm": (60, 300)})
    phone.fingers({"thumb": (190, 250)})
    assert steering() == 1
    phone.fingers({"thumb": (100, 250)})
    assert steering() == -1
    phone.page.evaluate("dispatchEvent(new Event('blur'))")
    assert steering() == 0


@pytest.mark.parametrize("wander", [0, 60])
def test_a_menu_takes_one_tap_and_no_swipe_while_another_finger_rests(phone, wander):
    phone.fingers({"thumb": FIELD})
    phone.fingers({"thumb": FIELD, "other": phone.locate("pause")})
    phone.fingers({"thumb": FIELD})
    x, y = phone.locate("music")
    for fingers in ({"other": (x, y)}, {"other": (x + wander, y)}, {}):
        phone.fingers({"thumb": FIELD, **fingers})
    phone.fingers({})
    assert phone.page.get_attribute("[data-action=music]", "aria-checked") == ("true" if wander else "false")


@pytest.mark.own_tab
def test_a_key_does_not_stay_held_under_command(phone):
    phone.page.keyboard.down("Space")
    assert shots_in(phone, 20) == 2
    phone.page.keyboard.press("Meta")
    assert shots_in(phone, 60) == 0
