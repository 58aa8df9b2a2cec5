"""Gives every text one entry for each of the game's languages."""

import re
from collections import defaultdict

from spielwerk.errors import Place, Problem, suggest
from spielwerk.spec.fields import LANGUAGE
from spielwerk.spec.tree import Faulty, Items, KeyPath, Node, Scalar, Table, dotted, is_null

DEFAULT_LANGUAGE = "en"


class Translations:
    def __init__(self, root: Table, problems: list[Problem]) -> None:
        written = root.present().get("languages")
        names = written.items if isinstance(written, Items) else [written]
        self.languages = [name.text for name in names if isinstance(name, Scalar)] or [DEFAULT_LANGUAGE]
        self.declared = written.place if written else root.place
        self.problems = problems
        self.catalogues = {
            language: table
            for language, table in root.names_in("translations").items()
            if isinstance(table, Table)
        }
        self.seen: set[str] = set()
        self.missing: dict[str, list[tuple[KeyPath, Place]]] = defaultdict(list)

    def complete(self, text: Node, path: KeyPath) -> Node:
        self.seen.add(dotted(path))
        if isinstance(text, Scalar):
            text = Table(text.place, under=text)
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
            general = language.split("-")[0]
            found = (self._translated(code, path) or written.get(code) for code in (language, general))
            own = next(filter(None, found), text.under)
            if not own:
                self.missing[language].append((path, text.place))
            entries[language] = own or fallback
        return self._table(text.place, entries)

    def _translated(self, language: str, path: KeyPath) -> Node | None:
        text = self.catalogues[language].entries.get(dotted(path)) if language in self.catalogues else None
        return None if text is None or is_null(text) else text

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
        for language, catalogue in self.catalogues.items():
            if language not in {code for each in self.languages for code in (each, each.split("-")[0])}:
                warnings.append(
                    Problem(self.declared, f'"{language}" is translated, but not among the languages.')
                )
            elif unused := [key for key in catalogue.present() if key not in self.seen]:
                more = f" Nor has it {len(unused) - 1} more of these." if len(unused) > 1 else ""
                message = f'the game has no text "{unused[0]}". {suggest(unused[0], sorted(self.seen))}{more}'
                warnings.append(Problem(catalogue.keys[unused[0]], message))
        return warnings

    @staticmethod
    def _table(place: Place, entries: dict[str, Node]) -> Table:
        return Table(place, entries, dict.fromkeys(entries, place))
