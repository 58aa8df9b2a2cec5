"""Finds the recipes and quests that need what nothing yields."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from spielwerk.spec.fields import Fault

if TYPE_CHECKING:
    from .schema import Spec


def supply_faults(spec: "Spec") -> Iterator[Fault]:
    """Follows the quests in order, since a phase that one summons may be all that yields something."""
    phases = {name for name, phase in spec.phases.items() if phase.seconds}
    has_water = any(terrain.water for terrain in spec.terrain.values())
    for name, quest in spec.quests.items():
        here = ("quests", name)
        if quest.summons:
            if quest.summons.at not in _obtainable(spec, phases):
                yield (*here, "summons", "at"), _lack(spec, quest.summons.at)
            phases.add(quest.summons.phase)
        known = _obtainable(spec, phases)
        has_base = any(each.base and key in known for key, each in spec.buildings.items())
        for key, wanted in (("gain", quest.gain), ("build", quest.build)):
            yield from (((*here, key, item), _lack(spec, item)) for item in wanted if item not in known)
        for building in quest.build:
            if spec.buildings[building].in_base and not has_base:
                yield (*here, "build", building), "it goes in a base, but nothing makes one."
        for kind, count in quest.defeat.items():
            creature = spec.creatures[kind]
            is_guard = creature.lair and spec.resources[creature.lair].landmark
            if phases.isdisjoint(creature.appears):
                yield (*here, "defeat", kind), "it appears in no phase that has come by then."
            elif is_guard and count > (most := max(creature.appears.values())):
                yield (*here, "defeat", kind), f"only {most} of them guard their landmark."
        if quest.drink and not has_water:
            yield (*here, "drink"), "no terrain is water."
        if quest.brings:
            phases.add(quest.brings)
    known = _obtainable(spec, phases)
    for name, recipe in spec.recipes.items():
        for item in recipe.needs:
            if item not in known:
                yield ("recipes", name, "needs", item), _lack(spec, item)
        if spec.items[name].purified and not any(spec.phases[each].purifies for each in phases):
            yield ("recipes", name), "it is purified, but no phase purifies."


def _lack(spec: "Spec", item: str) -> str:
    why = "its recipe cannot be made" if item in spec.recipes else "no resource, crop or creature gives it"
    return f'nothing yields "{item}": {why}.'


def _obtainable(spec: "Spec", phases: set[str]) -> set[str]:
    can_purify = any(spec.phases[name].purifies for name in phases)
    absent_guards = {each.lair for each in spec.creatures.values() if phases.isdisjoint(each.appears)}
    sources: list[tuple[set[str], set[str]]] = [
        *(
            ({each.tool} if each.tool else set(), set(each.yields))
            for name, each in spec.resources.items()
            if (not each.during or phases.intersection(each.during))
            and not (each.landmark and name in absent_guards)
        ),
        *((set(), set(each.drops)) for each in spec.creatures.values() if phases & set(each.appears)),
        *(({name}, set(each.crop.yields)) for name, each in spec.buildings.items() if each.crop),
        *(
            (set(recipe.needs), {name})
            for name, recipe in spec.recipes.items()
            if can_purify or not spec.items[name].purified
        ),
    ]
    known: set[str] = set()
    while new := {item for needs, gives in sources if needs <= known for item in gives} - known:
        known |= new
    return known
