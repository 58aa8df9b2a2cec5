"""In a variation, a mistyped name is no mistake in itself: it adds an entry where it should change one."""

from collections.abc import Iterator

from spielwerk.errors import Problem, nearest
from spielwerk.spec.tree import KeyPath, Table
from spielwerk.spec.unpack import Unpacker


def slip_at(path: KeyPath, unpacker: Unpacker) -> str:
    """A sentence that names the inherited entry that this one resembles, or nothing."""
    table = unpacker.nodes.get(path[:-1])
    if len(path) < 2 or not isinstance(table, Table) or (name := str(path[-1])) not in table.keys:
        return ""
    game = table.keys[name].source.layer[0]
    meant = nearest(name, (key for key, place in table.keys.items() if place.source.layer[0] < game))
    return f' Did you mean to change "{meant}"?' if meant else ""


def mistyped_colors(unpacker: Unpacker) -> Iterator[Problem]:
    for name in unpacker.names_in("palette"):
        path = ("palette", name)
        if name not in unpacker.colors_used and (hint := slip_at(path, unpacker)):
            yield Problem(unpacker.keys[path], f'palette: nothing is painted "{name}".{hint}')
