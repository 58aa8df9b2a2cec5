"""What the arena kit's rules tell, and what triggers may read and do in it."""

from typing import Annotated

from spielwerk.spec.expressions import Expression
from spielwerk.spec.fields import NameIn, Section
from spielwerk.spec.vocabulary import Crowd, Stat, Value, Verb, Vocabulary, placed

AttackName = Annotated[str, NameIn("attacks")]
ALL_ATTACKS = "attacks"


class Marking(Section):
    short_form = "kind"

    kind: AttackName
    """The attack whose areas show. It may be just this name."""
    count: Expression = "1"
    """How many times."""


class Wiping(Section):
    short_form = "who"

    who: str
    """An attack, or `attacks` for all. It may be just this name."""


VOCABULARY = Vocabulary(
    events={
        "swing": placed("The hero begins a strike.", "combo"),
        "hit": placed("A strike hits the boss.", "combo", "the damage", has_it=True),
        "dash": placed("The hero dashes."),
        "windup": placed("The boss begins an attack.", "attacks", has_it=True),
        "attack": placed("A blow lands on one marked area.", "attacks"),
        "hurt": placed("An attack hurts the hero.", "attacks", "the damage"),
        "dodged": placed("The hero dashes through a blow.", "attacks"),
        "phase_start": placed(
            "The boss roars as a phase begins, the first one too.",
            "phases",
            "the health that the hero regains",
            has_it=True,
        ),
        "footfall": placed("The boss takes a step."),
        "healed": placed("A trigger heals the boss.", amount="the health that it gains", has_it=True),
        "boss_hurt": placed("A trigger hurts the boss.", amount="the damage", has_it=True),
        "hero_healed": placed("A trigger heals the hero.", amount="the health that is gained"),
        "hero_hurt": placed("A trigger hurts the hero.", amount="the damage"),
        "kill": placed("The boss is beaten."),
        "dissolve": placed("A piece of the fallen boss fades. It comes many times."),
        "drop": placed("The loot drops."),
        "loot": placed("The hero takes the loot."),
    },
    values={
        "hero.health": Value("The hero's health.", is_settable=True),
        "boss.health": Value("The boss's health. Healing it brings no earlier phase back.", is_settable=True),
        "phase": Value("The number of the phase, from 1. It can only be raised.", is_settable=True),
        "fighting": Value("1 until the boss or the hero is beaten, and then 0."),
        "exposed": Value("1 while the boss recovers from an attack, and else 0."),
        "distance": Value("The metres from the hero to the boss's skin."),
        "hits": Value("The strikes that have hit so far."),
        "wounds": Value("The blows that have hurt the hero so far."),
        "dashes": Value("The dashes so far."),
    },
    stats={
        "damage": Stat("The damage of the hero's strikes."),
        "speed": Stat("How fast the hero walks."),
        "dash_rate": Stat("How soon the hero can dash again."),
        "enemy_speed": Stat("How fast the boss walks, recovers and attacks again. Warnings keep their time."),
        "enemy_damage": Stat("What its attacks take from the hero."),
    },
    verbs={
        "attack": Verb("The boss uses this attack next, without its pause and in any phase.", AttackName),
        "spawn": Verb("Marks an attack's areas now, while the boss goes on with what it does.", Marking),
        "remove": Verb(f"Wipes an attack's areas off the ground; `remove: {ALL_ATTACKS}` wipes all.", Wiping),
    },
    crowd=Crowd(
        all="boss",
        kinds=("boss",),
        player="hero",
        traits={"health": "Its health.", "full_health": "The health that it starts with."},
        slows="enemy_speed",
        most=24,
        notes="Here `spawn` and `remove` are about marked areas. Once one side is beaten, no health changes.",
    ),
)
