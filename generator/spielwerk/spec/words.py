"""The interface words that the shell and a kit bring, and a game's changes to them."""

from dataclasses import replace
from functools import cache, reduce
from pathlib import Path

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
    for key in changes.present().keys() - words.entries.keys():
        hint = suggest(key, words.entries)
        problems.append(Problem(changes.keys[key], f'text: the game shows no "{key}". {hint}'))
    catalogues = [each for each in game.names_in("translations").values() if isinstance(each, Table)]
    for key, built_in in words.entries.items():
        rewordings = [changes.entries.get(key), *(each.entries.get(f"text.{key}") for each in catalogues)]
        known = {name for text in _texts(built_in) for name in PLACEHOLDER.findall(text.text)}
        for text in (text for wording in rewordings for text in _texts(wording)):
            for name in set(PLACEHOLDER.findall(text.text)) - known:
                hint = suggest(name, sorted(known)) if known else "This text has none."
                problems.append(Problem(text.place, f"text.{key}: unknown placeholder {{{name}}}. {hint}"))
    merged = merge(words, replace(changes, entries=changes.present()))
    return replace(game, entries=game.entries | {"text": merged}, keys={"text": game.place} | game.keys)


def _built_in(kit: str) -> Table:
    shell = [home.TEMPLATES / "page" / "words" / f"{part}.yaml" for part in kits.schema(kit).shell]
    return reduce(
        merge, (_read(path, path.stat().st_mtime_ns) for path in (*shell, home.KITS / kit / "words.yaml"))
    )


@cache
def _read(path: Path, _version: int) -> Table:
    problems: list[Problem] = []
    words = read(path, home.ROOT, problems)
    if problems:
        raise SpecError(problems)
    return words


def _texts(wording: Node | None) -> list[Scalar]:
    if isinstance(wording, Table):
        return [text for each in wording.entries.values() for text in _texts(each)]
    return [wording] if isinstance(wording, Scalar) else []
