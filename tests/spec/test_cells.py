"""A fault can point at one character inside a text."""

import pytest

from spielwerk.spec.game import GameSpec
from spielwerk.spec.tree import Cell


@pytest.fixture(autouse=True)
def question_marks_in_the_help_are_faults(monkeypatch):
    def faults(spec):
        for row, text in enumerate(spec.help["en"].split("\n")):
            if "?" in text:
                yield ("help", "en", Cell(row, text.index("?"))), "here."

    monkeypatch.setattr(GameSpec, "faults", faults)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("|\n    ...\n    .?.\n", "5:6"),
        ("|- # a ? in a comment\n\n      ü\n\n      ü?", "7:8"),
        ("|2\n      ?\n    ...\n", "4:7"),
        ("&anchor\n    |\n    #?\n", "5:6"),
        ("|\r\n    ...\r\n    ..?\r\n", "5:7"),
        ("|\n    " + "." * 500 + "?\n", "4:505"),
        ("a?", "3:8"),
        ('"a?"', "3:9"),
    ],
)
def test_it_is_reported_at_that_line_and_column(project, text, place):
    assert project.mistakes(f"help:\n  en: {text}") == [f"game.yaml:{place}: help.en: here."]


@pytest.mark.parametrize("text", ['"a\\n.?"', ">\n    a\n\n    .?\n"])
def test_where_yaml_moves_the_characters_the_message_counts_within_the_text(project, text):
    assert project.mistakes(f"help:\n  en: {text}") == [
        "game.yaml:3:7: help.en: in its row 2, column 2, here."
    ]
