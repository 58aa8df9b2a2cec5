import pytest

from project import TINY


@pytest.mark.parametrize(
    "typed", ["no", "on", "16:9", "2048", "1.50", "true", "1e6", "007", "2026-01-02", ".inf"]
)
def test_a_text_is_what_was_typed(project, typed):
    assert project.vary(f"title: {typed}").spec.title["en"] == typed


def test_an_exponent_is_a_number_even_where_a_whole_one_is_wanted(project):
    assert project.vary("currency: {start: 1e6}").spec.currency.start == 1_000_000


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: f"---\n{text}\n---\n".encode(),
    ],
)
def test_however_a_spec_is_saved_it_builds_the_same_bytes(project, save):
    text = TINY.replace("Tiny", "Größe")
    clean = project.page(project.load(text)).read_bytes()
    assert project.page(project.load(save(text))).read_bytes() == clean


def test_anchors_and_merge_keys_work_and_x_keys_are_ignored(project):
    game = project.vary("""
        x-slow: &slow {name: Slow, model: block, health: 1, speed: 1}
        x-tough: &tough {health: 50}
        enemies:
          a: {<<: [*tough, *slow], speed: 3}
    """)
    assert (game.spec.enemies["a"].health, game.spec.enemies["a"].speed) == (50, 3)


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("theme:\n  accent: #ff0000", "3:11", 'Put it in quotes: "#ff0000"'),
        ("theme: {accent: #ff0000}\nid: a", "2:17", 'Put it in quotes: "#ff0000"'),
        ("world:\n  sky:\n    - #abc", "4:7", 'Put it in quotes: "#abc"'),
        ("enemies:\n  grunt:", "3:3", "write null to remove"),
        ("title: {en: Hi, you}", "2:17", "a comma starts the next key"),
        ("enemies: {grunt: {speed: 1,5}}", "2:28", "decimals with a point"),
        ("wave_seconds: 1,5", "2:15", "decimals with a point"),
        ("wave_seconds: 5 s", "2:15", "without a unit"),
        ('wave_seconds: "5"', "2:15", "without quotes"),
        ("title: She says: hello", "2:16", 'a second ": "'),
        ("base:\n\thealth: 5", "3:1", "indented with a tab"),
        ("base: {health:5}", "2:8", "a space after its colon"),
        ("base:\n  health:40\n  name: A", "3:3", '"health:40" needs a space'),
        ("id: a\ntitle: A\nid: b", "4:1", "given twice, on lines 2 and 4"),
        ('title: "open\nid: a', "2:8", "never closed"),
        ('title: "A" and B', "2:12", "in quotes"),
        ("title: *bold", "2:8", "put it in quotes"),
        ("title: !wow A", "2:8", "in quotes"),
        ("title: [Beta]", "2:1", "in quotes"),
        ("base:\n    health: 5\n  name: A", "4:3", "not indented like"),
        ("x-a: &a [*a]", "2:10", "no anchor &a"),
        ("id: a\n---\nid: b", "4:1", "a second document"),
    ],
)
def test_a_slip_in_the_yaml_is_located_and_its_cause_named(project, typed, place, cause):
    [mistake] = project.mistakes(typed)
    assert mistake.startswith(f"game.yaml:{place}: ")
    assert cause in mistake


def test_a_file_in_a_legacy_encoding_is_refused_at_the_character(project):
    [mistake] = project.mistakes("kit: defense\ntitle: Bär".encode("cp1252"), base=None)
    assert mistake.startswith("game.yaml:2:9")
    assert "UTF-8" in mistake


BOMB = "x-0: &a0 [1, 1]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
TOWER = "x-0: &a0 [1]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 100))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#" * 5_000_001, "5 MB"),
        ("a: " + "[" * 100_000, "64 levels"),
        (TOWER, "64 levels"),
        (BOMB, "500,000 values"),
    ],
    ids=["size", "depth", "depth by aliases", "values"],
)
def test_a_limit_is_refused_by_name(project, content, limit):
    [mistake] = project.mistakes(content, base=None)
    assert limit in mistake
