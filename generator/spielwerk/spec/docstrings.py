"""The string under a field is its documentation, which Python keeps only in the source."""

import ast
import inspect
from functools import cache
from itertools import pairwise
from pathlib import Path


def field_docstrings(section: type) -> dict[str, str]:
    """With those that it inherits from other sections."""
    family = [each for each in reversed(section.__mro__) if hasattr(each, "short_form")]
    found = (_in_file(inspect.getfile(each)).get(each.__name__, {}) for each in family)
    return {name: text for docstrings in found for name, text in docstrings.items()}


@cache
def _in_file(file: str) -> dict[str, dict[str, str]]:
    classes: dict[str, dict[str, str]] = {}
    for node in ast.parse(Path(file).read_bytes()).body:
        for pair in pairwise(node.body) if isinstance(node, ast.ClassDef) else ():
            match node, *pair:
                case ast.ClassDef(owner), ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    classes.setdefault(owner, {})[name] = inspect.cleandoc(text)
    return classes
