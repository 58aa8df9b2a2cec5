"""Gives every text one entry for each of the game's languages."""

import re
from collections import defaultdict

from spielwerk.errors import Place, Problem
from spielwerk.spec.fields import LANGUAGE
from spielwerk.spec.tree import Faulty, Items, KeyPath, Node, Scalar, Table, dotted

DEFAULT_LANGUAGE = "en"


class Translations:
    def __init__(self, root: Table, problems: list[Problem]) -> None:
        written = root.present().get("languages")
        names = written.items if isinstance(written, Items) else [written]
        self.languages = [name.text for name in names if isinstance(name, Scalar)] or [DEFAULT_LANGUAGE]
        self.declared = written.place if written else root.place
        self.problems = problems
        self.missing: dict[str, list[tuple[KeyPath, Place]]] = defaultdict(list)

    def complete(self, text: Node, path: KeyPath) -> Node:
        if isinstance(text, Scalar):
            return self._table(text.place, dict.fromkeys(self.languages, text))
        if not isinstance(text, Table):
            return text
        written = text.present()
        for key, node in written.items():
            if not re.fullmatch(LANGUAGE, key) and not isinstance(node, Faulty):
                message = f'{dotted(path)}: "{key}" is not a language code such as de or en.'
                self.problems.append(Problem(text.keys[key], message))
        if not written and not text.under:
            self.problems.append(Problem(text.place, f"{dotted(path)}: expected a text."))
        choices = (written.get(each) for each in (self.languages[0], DEFAULT_LANGUAGE, *written))
        fallback = next(filter(None, choices), Faulty(text.place))
        entries = {}
        for language in self.languages:
            own = written.get(language) or written.get(language.split("-")[0]) or text.under
            if not own:
                self.missing[language].append((path, text.place))
            entries[language] = own or fallback
        return self._table(text.place, entries)

    def warnings(self) -> list[Problem]:
        """One for each language, not one for each text."""
        warnings = []
        for language, texts in self.missing.items():
            names = ", ".join(dotted(path) for path, _ in texts[:3])
            more = f" and {len(texts) - 3} more" if len(texts) > 3 else ""
            place = texts[0][1] if len(texts) == 1 else self.declared
            warnings.append(
                Problem(place, f'no "{language}" text for {names}{more}; another language stands in.')
            )
        return warnings

    @staticmethod
    def _table(place: Place, entries: dict[str, Node]) -> Table:
        return Table(place, entries, dict.fromkeys(entries, place))
