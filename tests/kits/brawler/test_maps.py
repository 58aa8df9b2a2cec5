"""A mistake in a map, or in the kit's other keys, is reported at its line and column."""

import pytest

BASE = "red-stickman"


def level(*rows):
    """The map's first character is at line 5, column 7."""
    return "levels:\n  roof:\n    map: |\n" + "".join(f"      {row}\n" for row in rows)


@pytest.mark.parametrize(
    ("rows", "place", "says"),
    [
        (["....", ".@.§X", "#####"], "6:10", '"§" stands for nothing here. Choose from: .'),
        ([".@\t.X", "#####"], "5:9", "the unseen character U+0009 stands for nothing"),
        (["...X", "####"], "5:7", 'the map has no start. Put "@" in it.'),
        ([".@..", "####"], "5:7", 'the map has no exit. Put "X" in it.'),
        ([".@.@X", "#####"], "5:10", "a second start"),
        ([".|@.X", "#####"], "5:9", "the start must lie before the first gate"),
        ([".@X|.", "#####"], "5:9", "the exit must lie behind the last gate"),
        ([".@L|.D.X", "########"], "5:12", "no lever opens this door"),
        (["....#", ".@..Z.X", "#######"], "6:11", "needs room: 1 wide and 2 high"),
        ([".@.3|.X", "#######"], "5:10", "needs room: 3 wide and 4 high"),
        ([".@.Z.X", "###.##"], "5:10", "no block below it"),
        (["@" + "Z" * 201 + "X", "#" * 203], "5:208", "past the limit of 200 enemies"),
        (["@X", "#" * 5001], "4:10", "at most 5,000 columns by 40 rows"),
    ],
)
def test_a_faulty_map(project, rows, place, says):
    [mistake] = project.mistakes(level(*rows), BASE)
    assert mistake.startswith(f"game.yaml:{place}: levels.roof.map: ")
    assert says in mistake


def test_ragged_rows_blanks_and_windows_line_ends_are_fine(project):
    ragged = level(".", "", "..  =   ", ".@....X", "#########", "##", "").replace("\n", "\r\n")
    grid = project.vary(ragged, BASE).spec.levels["roof"].map
    assert grid == ".\n\n..  =\n.@....X\n#########\n##"


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ("things: {fan: {mark: Z}}", '2:22: things.fan.mark: "Z" already stands for enemies.zombie.'),
        ("things: {fan: {mark: VV}}", "2:22: things.fan.mark: expected one character"),
        (
            "hero: {combo: [jab, kik]}",
            '2:21: hero.combo.1: there is no "kik" under moves. Did you mean "kick"?',
        ),
        ("moves: {jab: {windup: 1}}", "moves.jab: windup must be shorter than seconds"),
        (
            "enemies: {zombie: {attacks: [{kind: shot}]}}",
            "2:30: enemies.zombie.attacks.0: a shot needs a projectile.",
        ),
        ("levels: {roof: {backdrop: bbZb}}", '2:29: levels.roof.backdrop: "Z" stands for nothing here.'),
        (
            "textures:\n  dirt:\n    pixels: |\n      dd\n      dx",
            '6:8: textures.dirt.pixels: "x" stands for nothing',
        ),
        ("models: {ball: {parts: [{shape: cone, texture: dirt}]}}", "only a box takes a texture."),
        ("world: {weather: {count: 5}}", "2:9: world.weather: this kit draws no weather."),
    ],
)
def test_a_faulty_key(project, changes, says):
    assert any(says in mistake for mistake in project.mistakes(changes, BASE))
