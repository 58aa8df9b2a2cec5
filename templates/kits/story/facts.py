"""How a condition is written, and which facts a story names."""

import re
from collections.abc import Iterator
from typing import Annotated

from pydantic import AfterValidator, Field

from spielwerk.spec.fields import Section, matching

_WORD = r"(?!(?:not|and|or)\b)[^\W\d_][\w-]{0,63}"
_TERM = rf"(?:not {_WORD}|{_WORD}(?: (?:[<>]=?|=) -?[0-9]{{1,6}})?)"


def _spaced(condition: str) -> str:
    """One space between words, which is what the rules split at."""
    return " ".join(re.sub(r"[<>]=?|==?", lambda sign: f" {sign[0].replace('==', '=')} ", condition).split())


Path = tuple[str | int, ...]
Word = Annotated[str, matching(_WORD, "a name without spaces that starts with a letter")]
Condition = Annotated[
    str,
    Field(max_length=500),
    AfterValidator(_spaced),
    matching(rf"{_TERM}(?: (?:and|or) {_TERM})*", 'a condition such as "key and not alarm or coins >= 3"'),
]


def facts_named(value: object, path: Path) -> Iterator[tuple[Path, str]]:
    """Every fact that a condition or an effect names, and where."""
    match value:
        case Section():
            for key, child in value:
                here = (*path, key.rstrip("_"))
                if key in ("if_", "needs", "done", "silent") and child:
                    yield from ((here, word) for word in child.split() if re.fullmatch(_WORD, word))
                elif key in ("gain", "lose"):
                    yield from (((*here, i), name) for i, name in enumerate(child))
                elif key in ("change", "cost"):
                    yield from (((*here, name), name) for name in child)
                else:
                    yield from facts_named(child, here)
        case dict() | list():
            for step, child in value.items() if isinstance(value, dict) else enumerate(value):
                yield from facts_named(child, (*path, step))
