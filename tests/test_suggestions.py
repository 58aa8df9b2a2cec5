import pytest

from spielwerk.errors import nearest, suggest

KNOWN = [
    "health",
    "filter",
    "gate",
    "color",
    "reload",
    "enemies",
    "box",
    "fire_rate",
    "wall",
    "kit",
    "x",
    "name",
    "spawned",
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("helth", "health"),
        ("heallth", "health"),
        ("jealth", "health"),
        ("colour", "color"),
        ("relaod", "reload"),
        ("nane", "name"),
        ("kti", "kit"),
        ("enemy", "enemies"),
        ("boxes", "box"),
        ("gates", "gate"),
        ("reloaded", "reload"),
        ("spawn", "spawned"),
        ("HEALTH", "health"),
        ("fireRate", "fire_rate"),
        ("fire-rat", "fire_rate"),
        *((word, None) for word in ("heals", "heal", "file", "crate", "fall", "hit", "y", "", "h" * 100_000)),
    ],
    ids=lambda value: str(value)[:10],
)
def test_only_a_slip_of_typing_is_a_near_miss(typed, meant):
    assert nearest(typed, iter(KNOWN)) == meant


def test_the_choices_are_given_with_a_near_miss_and_without():
    assert suggest("helth", iter(["speed", "health"])) == 'Did you mean "health"? Choose from: speed, health.'
    assert suggest("heals", ["speed", "health"]) == "Choose from: speed, health."
    assert suggest("heals", []) == "There is none yet."


def test_of_thousands_of_names_the_neighbours_are_listed():
    said = suggest("room 2500 west", [f"room {number}" for number in range(5000)])
    assert ("room 2500," in said, said.endswith(", and 4,950 more."), len(said) < 700) == (True, True, True)
