"""Names the cause when YAML reads something other than what its author meant."""

import re

import yaml

from spielwerk.errors import Place, Problem, Source
from spielwerk.spec.tree import Scalar

_QUOTE_IT = "Put the whole text in quotes."


def explain_syntax(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    problem = _explained(error, source)
    for number, line in enumerate(source.lines, 1):
        if (line.lstrip() if number == problem.place.line else line).startswith(("```", "~~~")):
            message = "this is the fence of a Markdown code block. Keep only what stands between the fences."
            return Problem(Place(source, number, len(line) - len(line.lstrip()) + 1), message)
    return _with_quotes_named(problem)


def _with_quotes_named(problem: Problem) -> Problem:
    if problem.message.endswith(_QUOTE_IT) and re.search(r"[:\-\[,] ?[„“”‚‘«»]", problem.place.text):
        return Problem(problem.place, f'{problem.message} Only straight ones count, such as ".')
    return problem


def _explained(error: yaml.MarkedYAMLError, source: Source) -> Problem:
    place, opened = (
        Place(source, mark.line + 1, mark.column + 1) if mark else Place(source)
        for mark in (error.problem_mark, error.context_mark)
    )
    problem, context = error.problem or "", error.context or ""
    if re.match(r" *\t", place.text):
        return Problem(place, "this line is indented with a tab. YAML needs spaces.")
    for line in (place, opened, Place(source, max(1, place.line - 1))):
        if odd := re.match(r"(?: *|[^#\"':]*:)[\u00a0\u2000-\u200b\u202f\u3000]", line.text):
            return Problem(
                Place(source, line.line, odd.end()), "this looks like a space, but is none. Retype it."
            )
    if "mapping values are not allowed" in problem:
        if ": " in place.text[: place.column - 1]:
            return Problem(place, f'a second ": " on a line starts another key. {_QUOTE_IT}')
        above = Place(source, max(1, place.line - 1))
        if tight := re.match(r"[ -]*([\w.]+:[^\s:]+)[^:]*$", above.text):
            return Problem(above._replace(column=tight.start(1) + 1), _needs_a_space(tight[1]))
        return Problem(place, "this key is indented too far, or the line above lacks its colon.")
    if "expected ':'" in problem:
        return Problem(opened, 'expected "key: value", with a space after the colon.')
    if "escape" in problem or "hexdecimal" in problem:
        return Problem(place, "in double quotes a backslash starts an escape. Use single quotes.")
    if "quoted scalar" in context:
        return Problem(opened, "this quote is never closed.")
    if "flow" in context:
        while opened.line > 1 and not opened.text.strip():  # The parser ran into the file's end.
            opened = Place(source, opened.line - 1)
        if colour := re.search(r"[ ,\[]#[0-9a-fA-F]{3,8}\b", opened.text):
            return _comment(Place(source, opened.line, colour.start() + 2), colour[0][1:])
        return Problem(opened, f"this bracket is not closed, or a comma is missing before line {place.line}.")
    if "cannot start any token" in problem or "alias" in context or "anchor" in context:
        return Problem(place, f"YAML gives this character a meaning of its own. {_QUOTE_IT}")
    if "block" in context and place.text[: place.column - 1].strip():
        return Problem(place, f"the value has already ended here. {_QUOTE_IT}")
    if "block" in context:
        return Problem(place, f"this line is not indented like the block that starts on line {opened.line}.")
    return Problem(place, f"this is not valid YAML: {problem}.")


def explain_empty(key: Scalar | None, place: Place) -> Problem:
    """A value that was left empty is never taken for `null`, which would silently remove an entry."""
    if comment := re.match(r"\s*(#\S+)", place.rest):
        return _comment(Place(place.source, place.line, place.column + comment.start(1)), comment[1])
    if key is None:
        return Problem(place, "this list item is empty.")
    if not re.search(r":\s*$", key.place.text[key.place.column - 1 : place.column - 1]):
        if re.match(r"\S+:\S", key.text):
            return Problem(key.place, _needs_a_space(key.text))
        if re.match(r"\{\w+\}", key.place.text[key.place.column - 2 :]):
            return Problem(key.place, f"YAML reads a text that starts with {{ as a map. {_QUOTE_IT}")
        if key.text.isdigit():
            return Problem(key.place, "inside { } a comma starts the next key. Write decimals with a point.")
        message = f'inside {{ }} a comma starts the next key, here "{key.text}". {_QUOTE_IT}'
        return _with_quotes_named(Problem(key.place, message))
    return Problem(key.place, f'"{key.text}" has no value. Give it one, or write null to remove the entry.')


def _needs_a_space(text: str) -> str:
    return f'"{text}" needs a space after its colon.'


def _comment(place: Place, text: str) -> Problem:
    return Problem(place, f'# starts a comment, so this value is empty. Put it in quotes: "{text}".')
