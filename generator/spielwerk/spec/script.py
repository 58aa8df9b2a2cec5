"""Holds a spec's variables and triggers against its kit's vocabulary."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from spielwerk.errors import suggest
from spielwerk.spec.events import event_mistake
from spielwerk.spec.expressions import DICE
from spielwerk.spec.fields import Caution, Fault
from spielwerk.spec.questions import topic_faults
from spielwerk.spec.scope import Scope, formulas_in
from spielwerk.spec.tree import KeyPath
from spielwerk.spec.triggers import Aim, Ask, Boost, Dose, Slowing, Spawning, Trigger
from spielwerk.spec.vocabulary import Value

if TYPE_CHECKING:
    from spielwerk.spec.game import GameSpec

_NO_IT = "there is no `it` here. Give the trigger a for, or an event that is about a thing."
_NO_OTHER = "there is no `other` here. It is the second of two things that touch."
_IMPACT = "impact"
_EVERY = "every "


class Script:
    def __init__(self, spec: "GameSpec") -> None:
        self.spec = spec
        self.vocabulary = spec.vocabulary
        self.crowd = crowd = spec.vocabulary.crowd
        self.kinds = list(crowd.kinds or getattr(spec, crowd.all)) if crowd else []
        self.groups = list(dict.fromkeys([*self.kinds, crowd.all])) if crowd else []
        self.is_personal = bool(crowd and crowd.is_personal)
        self.own = spec.variables_of_things()
        self.bounds = spec.variable_bounds()
        self.values: dict[str, Value] = {
            f"{name}.{entry}" if value.of else name: value
            for name, value in self.vocabulary.all_values.items()
            for entry in (getattr(spec, value.of) if value.of else [""])
        }

    @cached_property
    def scope(self) -> Scope:
        """What every text and trigger can read."""
        kinds = self.kinds * self.is_personal
        names = dict.fromkeys([*self.bounds, *self.values, *(n for kind in kinds for n in self.traits(kind))])
        elsewhere = dict.fromkeys(self.traits("it"), _NO_IT) | {
            kind: f'"{kind}" is a kind of thing, and a number is needed here, such as count({kind}) or '
            f"{kind}.x. To hurt or heal it, write {{who: {kind}, by: 1}}."
            for kind in kinds
        }
        return Scope(names, self.bounds, self.groups, elsewhere, self.groups * self.is_personal)

    def traits(self, owner: str) -> list[str]:
        """What can be read of a kind, or of `it`, which may be of any."""
        own = self.own.get(owner, [name for names in self.own.values() for name in names])
        return [f"{owner}.{trait}" for trait in (*self.crowd.traits, *own)] if self.crowd else []

    def scope_about(self, *owners: str) -> Scope:
        """Where there is an `it`, and perhaps an `other`."""
        names = dict.fromkeys([*self.scope.names, *(name for each in owners for name in self.traits(each))])
        standers = [*self.scope.standers, *["it"] * (self.is_personal and bool(owners))]
        return replace(self.scope, names=names, standers=standers)

    def scope_of(self, trigger: Trigger) -> Scope:
        events = self.vocabulary.all_events
        event = events.get((trigger.on or "").partition(".")[0])
        scope = self.scope_about(*self._owners(trigger))
        numbers = [*(event.numbers if event else ()), *[_IMPACT] * bool(_touch(trigger))]
        elsewhere = {
            **scope.elsewhere,
            **dict.fromkeys(self.traits("other") * self.is_personal, _NO_OTHER),
        } | {
            number: f'only a trigger on an event that carries "{number}" can read it, such as {name}.'
            for name, each in events.items()
            for number in each.numbers
        }
        return replace(scope, names=dict.fromkeys([*scope.names, *numbers]), elsewhere=elsewhere)

    def faults(self) -> Iterator[Fault]:
        for name, variable in self.spec.variables.items():
            low, high = self.bounds[name]
            if variable.start > high:
                yield ("variables", name), f"it starts above its max of {high:g}. Set a higher max."
            elif variable.start < low:
                yield ("variables", name), f"it starts below its min of {low:g}. Set a lower min."
        for name, trigger in self.spec.triggers.items():
            yield from self._trigger_faults(trigger, ("triggers", name))
        actions = (action for trigger in self.spec.triggers.values() for action in trigger.do)
        if self.spec.is_held_by_questions and not any(action.ask for action in actions):
            yield (
                ("triggers",),
                Caution("none asks the questions. Add one, such as {every: 30, do: {ask: 1}}."),
            )

    def for_the_page(self, shown: list[str]) -> dict[str, Any]:
        """As `Script.script` in `runtime/core/triggers/script.ts`."""
        spec, crowd = self.spec, self.crowd
        read = {use.name for _, each in formulas_in(spec.triggers, ()) for use in each.parsed[1]}
        awaited = [each.if_ for each in spec.triggers.values() if not (each.on or _touch(each))]
        stats = [name for name, stat in self.vocabulary.stats.items() if stat.is_of_things]
        told = ("all", "player", "most", "slows", "is_personal")
        return {
            "shown": shown,
            "keepsTime": bool(spec.round and spec.round.seconds)
            or "seconds" in {*read, *shown} - self.bounds.keys()
            or any(use.name == DICE for _, each in formulas_in(awaited, ()) for use in each.parsed[1]),
            "crowd": crowd and {key: getattr(crowd, key) for key in told} | {"stats": stats},
        }

    def _owners(self, trigger: Trigger) -> list[str]:
        """Which of `it` and `other` it has."""
        if self.crowd and (touch := _touch(trigger)):
            return ["it"] if touch[1] in self.crowd.borders else ["it", "other"]
        event = self.vocabulary.all_events.get((trigger.on or "").partition(".")[0])
        # After a mistyped event, nobody knows.
        count = bool(trigger.for_) + bool(event.has_it if event else trigger.on)
        return ["it", "other"][: min(count, 1 + self.is_personal)]

    def _touch_faults(self, trigger: Trigger, path: KeyPath) -> Iterator[Fault]:
        borders = self.crowd.borders if self.crowd else ()
        for index, name in enumerate(_touch(trigger)):
            if name in borders and index == 0:
                yield (*path, "touch", index), f"name the thing first, and {name} second."
            elif name not in (known := [*self.groups, *borders]):
                yield (*path, "touch", index), f'there is no "{name}". {suggest(name, known)}'
        if _touch(trigger) and trigger.for_:
            yield (*path, "for"), "a touch is about the two things that touch, so it takes no for."

    def _trigger_faults(self, trigger: Trigger, path: KeyPath) -> Iterator[Fault]:
        events = {name: each for name, each in self.vocabulary.all_events.items() if not each.is_for_feedback}
        if trigger.on is not None and (
            said := event_mistake(trigger.on, events, lambda table: getattr(self.spec, table))
        ):
            yield (*path, "on"), said
        if trigger.for_ is not None and trigger.for_ not in self.groups:
            hint = (
                suggest(trigger.for_, self.groups) if self.crowd else "This kit has no things to go through."
            )
            yield (*path, "for"), f'there is no "{trigger.for_}". {hint}'
        yield from self._touch_faults(trigger, path)
        scope, owners = self.scope_of(trigger), self._owners(trigger)
        for here, formula in formulas_in(trigger, path):
            yield from scope.faults(formula, here, is_condition=here == (*path, "if"))
        for index, action in enumerate(trigger.do):
            [verb] = action.model_fields_set
            given, here = getattr(action, verb), (*path, "do", index, verb)
            if verb in ("set", "add"):
                yield from (
                    ((*here, name), said) for name in given if (said := self._unsettable(name, scope))
                )
            elif isinstance(given, Ask) and not self.spec.questions:
                yield here, "there are no questions. Name a spreadsheet, as in questions: words.xlsx."
            elif isinstance(given, Ask):
                yield from topic_faults(self.spec.questions, given.topic, (*here, "topic"))
            elif isinstance(given, Spawning) and given.kind not in self.kinds:
                yield (*here, "kind"), f'there is no "{given.kind}". {suggest(given.kind, self.kinds)}'
            elif isinstance(given, Aim) and (said := self._missed(given, owners)):
                yield (*here, "who"), said
            elif isinstance(given, Dose) and _is_aimed_at_the_gone(trigger, given):
                assert self.crowd
                instead = f"who: {self.crowd.player or self.kinds[0]}"
                yield (
                    here,
                    Caution(f"this is aimed at the one that is gone. Say who is meant, as in {instead}."),
                )

    def _unsettable(self, name: str, scope: Scope) -> str:
        settable = [*self.bounds, *(key for key, value in self.values.items() if value.is_settable)]
        trait, crowd = name.partition(".")[2], self.crowd
        is_trait = bool(trait) and name in scope.names and name not in self.values
        if name in settable or (
            crowd and is_trait and (trait in crowd.settable or trait not in crowd.traits)
        ):
            return ""
        if name in self.values or is_trait:
            return f'"{name}" can be read, but not changed.'
        if trait and self.is_personal:
            return scope.objection(name)
        return f'there is no variable "{name}". Add it under variables. {suggest(name, settable)}'

    def _missed(self, aim: Aim, owners: list[str]) -> str:
        has_it = bool(owners)
        is_aimed = aim.who is not None or aim.within is not None
        if isinstance(aim, Boost) and not self.vocabulary.stats[aim.stat].is_of_things:
            return (
                f'"{aim.stat}" is a stat of the whole game, so it takes no who or within.' if is_aimed else ""
            )
        assert self.crowd
        player = [self.crowd.player] if self.crowd.player and isinstance(aim, Dose) else []
        choices = [*owners, *self.groups, *player]
        if self.is_personal and aim.who in [_EVERY + kind for kind in self.kinds]:
            return ""
        if aim.who == "it" and not has_it:
            return _NO_IT
        if aim.who in owners and aim.within is not None:
            return "within means the others near it, so leave out who, or name their kind."
        if aim.who is not None and aim.who not in choices:
            return f'"{aim.who}" is not a choice here. {suggest(aim.who, choices)}'
        if not (is_aimed or has_it or isinstance(aim, Boost | Slowing)):
            return f"say who is meant, as in who: {choices[-1]}. Choose from: {', '.join(choices)}."
        return ""


def _is_aimed_at_the_gone(trigger: Trigger, aim: Aim) -> bool:
    is_gone = (trigger.on or "").partition(".")[0] in ("kill", "removed") and not trigger.for_
    return is_gone and aim.who in (None, "it") and aim.within is None


def _touch(trigger: Trigger) -> list[str]:
    return getattr(trigger, "touch", None) or []
