import pytest

from spielwerk.build.page import engine_data, render_page

STORY = """
kit: story
title: Capped
start: a
variables: {right: 0}
items: {key: {name: Key, description: A key}}
places: {p: {name: P, scene: a, at: [0.5, 0.5]}}
scenes:
  a: {place: p, text: One, choices: {b: {label: Go, %s}}}
  b: {place: p, text: Two, ending: {name: End}}
"""


def with_trigger(trigger):
    return f"variables: {{x: {{max: 5}}, y: 0}}\ntriggers:\n  t: {trigger}"


@pytest.mark.parametrize(
    ("expression", "column", "message"),
    [
        ("x + scoer", 5, 'Did you mean "score"?'),
        ("x-y > 0", 1, "A minus needs spaces: x - y"),
        ("x > 1 && y", 7, "Write and."),
        ("x > 1 AND y", 7, "in small letters"),
        ("x >", 3, 'expected a name or a number after ">"'),
        ("x => 1", 4, 'before ">"'),
        ("x y", 3, "expected a sign"),
        ("x > 1,5", 6, "decimals with a point"),
        ("x > 1.000", 5, "two ways"),
        ("x > 50%", 7, "0.5 for 50%"),
        ("(x > 1", 1, "not closed"),
        ("x) + (y", 2, "never opened"),
        ("x / 0", 5, "divides by zero"),
        ("mni(x, y)", 1, 'no function "mni"'),
        ("floor(x, y)", 1, "takes one value"),
        ("count(grnut)", 7, 'Did you mean "grunt"?'),
        ("it.health < 5", 1, "there is no `it` here"),
        ("amount > 1", 1, "an event that carries"),
        ("y and x > 5", 7, "above its max of 5"),
        ("(" * 140 + "x" + ")" * 140 + " ** 2", 284, 'before "*"'),
        ("- " * 200 + "x", 1, "nested too deep"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_faulty_expression_is_named_at_its_column(project, expression, column, message):
    [mistake] = project.mistakes(with_trigger(f'\n    if: "{expression}"\n    do: {{end: won}}'))
    assert mistake.startswith(f"game.yaml:5:{9 + column}: triggers.t.if: ")
    assert message in mistake


@pytest.mark.parametrize(
    ("trigger", "message"),
    [
        ("{on: kil, do: {end: won}}", 'Did you mean "kill"?'),
        ("{on: kill.grnut, do: {end: won}}", 'Did you mean "grunt"?'),
        ("{on: button, do: {end: won}}", 'there is no event "button"'),
        ("{on: kill, every: 1, do: {end: won}}", "exactly one of on, every and after"),
        ("{do: {end: won}}", "say when it fires"),
        ("{after: 1, for: wolf, do: {end: won}}", "grunt, enemies"),
        ("{after: 1, do: {end: won, say: Hi}}", "each need a list item"),
        ("{after: 1, do: {add: {z: 1}}}", "Add it under variables"),
        ("{after: 1, do: {set: {wave: 1}}}", "can be read, but not changed"),
        ("{after: 1, do: {set: {x: min(y, 3)}}}", "in quotes"),
        ("{after: 1, do: {boost: {stat: firerate, by: 1}}}", 'Did you mean "fire_rate"?'),
        ("{after: 1, do: {boost: {stat: damage, by: 1, who: grunt}}}", "a stat of the whole game"),
        ("{after: 1, do: {heal: 5}}", "say who is meant"),
        ("{after: 1, do: {remove: it}}", "there is no `it` here"),
        ("{after: 1, do: {remove: base}}", "not a choice here"),
        ("{after: 1, do: {spawn: enemies}}", 'there is no "enemies"'),
        ("{after: 1, do: {go: home}}", 'unknown key "go"'),
    ],
)
def test_a_faulty_trigger_is_named(project, trigger, message):
    first = project.mistakes(with_trigger(trigger))[0]
    assert (first.startswith("game.yaml:4:"), message in first) == (True, True), first


@pytest.mark.parametrize(
    ("action", "warns"),
    [
        ("heal: 5", True),
        ("hurt: {who: it, by: 5}", True),
        ("heal: {who: base, by: 5}", False),
        ("hurt: {within: 3, by: 5}", False),
    ],
)
def test_healing_or_hurting_the_one_just_killed_is_doubted(project, action, warns):
    warnings = project.vary(with_trigger(f"{{on: kill, do: {{{action}}}}}")).warnings
    assert ["as in who: base" in each.message for each in warnings] == [True] * warns


def test_a_triggers_kind_replaces_the_inherited_one(project):
    project.write("base.yaml", f"extends: tiny\n{with_trigger('{on: kill, if: x, do: {add: {y: 1}}}')}")
    trigger = engine_data(project.vary("triggers: {t: {every: 2}}", "base"))["triggers"]["t"]
    assert trigger == {"every": 2, "if": "x", "once": False, "do": [{"add": {"y": 1}}]}


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ("if: right >= 2", 'this can never hold. "right" never goes below 0 or above its max of 1'),
        ("needs: key and right = 2", "this can never hold."),
        ("if: key > 1", "max of 1"),
        ("cost: {right: 2}", 'this can never be paid. "right" never goes below 0 or above its max of 1'),
        ("if: seconds > 2", "read only variables, items and clues"),
    ],
)
def test_a_storys_condition_or_cost_that_can_never_hold_is_a_mistake(project, choice, message):
    [mistake] = project.mistakes(STORY % choice, base=None)
    assert (mistake.startswith("game.yaml:9:"), message in mistake) == (True, True), mistake


@pytest.mark.parametrize("choice", ["if: key or right >= 2", "change: {right: 2}"])
def test_a_part_that_the_max_cuts_off_is_a_warning(project, choice):
    [warning] = project.load(STORY % choice).warnings
    assert "max of 1" in warning.message


def test_an_unknown_name_in_braces_is_a_located_warning(project):
    [warning] = project.load((STORY % "if: key").replace("text: Two", 'text: "{right} {rihgt}"')).warnings
    assert str(warning).startswith("game_specs/game.yaml:10:32: scenes.b.text: unknown placeholder {rihgt}")


@pytest.mark.parametrize(
    ("changes", "is_carried"),
    [
        ("", False),
        ("text: {wave: 'Wave {wave}'}", False),
        ("tagline: 'Wave {wave}'", True),
        ("round: {seconds: 5}", True),
        ("variables: {x: 0}", True),
    ],
)
def test_a_page_carries_the_parts_only_if_it_uses_them(project, changes, is_carried):
    page = render_page(project.vary(changes))
    assert [each in page for each in (b"divided by zero", b"#tally")] == [is_carried] * 2
