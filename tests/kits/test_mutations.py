"""Whatever is done to a real spec, the result is a page that plays or a located error."""

import os
import random
import re
import shutil

import pytest

from spielwerk import home
from spielwerk.errors import SpecError
from spielwerk.spec.find import games_in
from spielwerk.spec.load import load
from spielwerk.verify.handset import UNSEEN, open_phone
from spielwerk.verify.tabs import Leaks

SPECS = [*games_in(home.GAMES).values(), *sorted(home.KITS.glob("*/starter.yaml"))]
ROUNDS = int(os.environ.get("MUTATIONS", "30"))
"""`MUTATIONS=1000 pytest tests/kits/test_mutations.py` searches further."""
PLAYED = ROUNDS // 15

VALUES = [
    *(
        "",
        "null",
        "0",
        "-1",
        "1",
        "0.001",
        "1e9",
        "1e999",
        ".nan",
        "true",
        "no",
        "1,5",
        "16:9",
        "[]",
        "{}",
        "[[]]",
    ),
    *(
        "[null]",
        "{a: b}",
        "{de: []}",
        "#f00",
        "'</script>'",
        "'{x}'",
        "constructor",
        "__proto__",
        "*gone",
        "&a",
    ),
    *("!x", "''", "../..", "a: b", "ü" * 70, "'\\0'", '"\\0"', '"\\ud800"', "|", "- a", "<<"),
]


def mutated(text, chance):
    lines = text.splitlines(keepends=True)
    at = chance.randrange(len(lines))
    tokens = list(re.finditer(r"[\w./#\"-]+", text))
    token, other = chance.choices(tokens, k=2)
    number = chance.choice([each for each in tokens if re.fullmatch(r"-?[\d.]+", each[0])] or tokens)
    cut = chance.randrange(len(text))
    return chance.choice(
        [
            text[: token.start()] + chance.choice(VALUES) + text[token.end() :],
            text[: token.start()] + other[0] + text[token.end() :],
            text[: number.start()]
            + chance.choice(["0", "-1", "1", "0.001", "40", "999"])
            + text[number.end() :],
            re.sub(rf"\b{re.escape(token[0])}\b", chance.choice(["constructor", "10", "a b"]), text),
            "".join(
                [
                    *lines[:at],
                    re.sub(r":.*", lambda _: f": {chance.choice(VALUES)}", lines[at]),
                    *lines[at + 1 :],
                ]
            ),
            "".join(lines[:at] + lines[at + chance.choice([1, 1, 5]) :]),
            "".join([*lines[:at], chance.choice(["  ", "\t", chance.choice(lines)]), *lines[at:]]),
            text[:cut] + chance.choice(["", *"[]{}:,'\"#&*\n"]) + text[cut + 1 :],
        ]
    )


@pytest.mark.parametrize("original", SPECS, ids=lambda path: f"{load(path, home.GAMES).spec.kit}-{path.stem}")
def test_a_mutated_spec_plays_or_is_refused_with_a_place(project, browser, original):
    spec = shutil.copy(original, project.specs / original.name)
    if original.with_suffix("").is_dir():
        shutil.copytree(original.with_suffix(""), spec.with_suffix(""))
    files = [spec, *sorted(spec.with_suffix("").rglob("*.yaml"))]
    chance = random.Random(1)
    outcomes = []
    for _ in range(ROUNDS):
        file = chance.choice([spec, chance.choice(files)])
        clean = file.read_text(encoding="utf-8")
        file.write_text(mutated(clean, chance), encoding="utf-8")
        try:
            page = project.page(load(spec, project.specs))
        except SpecError as error:
            assert error.problems
            for problem in error.problems:
                assert problem.place.line <= max(1, len(problem.place.source.lines)) + 1
                assert not re.search("pydantic|Input should|Value error", problem.message)
            outcomes.append("refused")
        else:
            outcomes.append("built")
            if outcomes.count("built") <= PLAYED:
                assert errors_in_play(browser, page) == []
        file.write_text(clean, encoding="utf-8")
    assert set(outcomes) == {"built", "refused"}


def errors_in_play(browser, page):
    leaks = Leaks()
    with open_phone(
        browser, page, (400, 400), leaks, {"quality": "low"}, before=UNSEEN, is_new=False
    ) as phone:
        phone.call("bot", "expert")
        phone.call("restart", 1)
        phone.call("internal.play", 900)
    return leaks.errors
