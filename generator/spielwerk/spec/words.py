"""The interface words that the shell and a kit bring, and a game's changes to them."""

from dataclasses import replace
from functools import cache, reduce

from spielwerk import home, kits
from spielwerk.errors import Problem, SpecError, suggest
from spielwerk.spec.fields import PLACEHOLDER
from spielwerk.spec.read import read
from spielwerk.spec.tree import Node, Scalar, Table, merge


def with_words(game: Table, kit: str, problems: list[Problem]) -> Table:
    """The game with every interface word under `text`."""
    words = _built_in(kit)
    changes = game.present().get("text", Table(game.place))
    if not isinstance(changes, Table):
        return game
    for key, wording in changes.present().items():
        if key not in words.entries:
            hint = suggest(key, words.entries)
            problems.append(Problem(changes.keys[key], f'text: the game shows no "{key}". {hint}'))
            continue
        known = sorted(
            {name for text in _texts(words.entries[key]) for name in PLACEHOLDER.findall(text.text)}
        )
        for text in _texts(wording):
            for name in set(PLACEHOLDER.findall(text.text)).difference(known):
                hint = suggest(name, known) if known else "This text has none."
                problems.append(Problem(text.place, f"text.{key}: unknown placeholder {{{name}}}. {hint}"))
    merged = merge(words, replace(changes, entries=changes.present()))
    return replace(game, entries=game.entries | {"text": merged}, keys={"text": game.place} | game.keys)


@cache
def _built_in(kit: str) -> Table:
    problems: list[Problem] = []
    shell = [home.TEMPLATES / "page" / "words" / f"{part}.yaml" for part in kits.schema(kit).shell]
    parts = [read(path, home.ROOT, problems) for path in (*shell, home.KITS / kit / "words.yaml")]
    if problems:
        raise SpecError(problems)
    return reduce(merge, parts)


def _texts(wording: Node) -> list[Scalar]:
    if isinstance(wording, Table):
        return [text for each in wording.entries.values() for text in _texts(each)]
    return [wording] if isinstance(wording, Scalar) else []
