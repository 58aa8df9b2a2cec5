"""What the brawler kit's rules tell, and what triggers may read and do in it."""

from spielwerk.spec.vocabulary import Crowd, Stat, Value, Vocabulary, placed

MAX_ENEMIES = 200
"""In one section."""


VOCABULARY = Vocabulary(
    events={
        "jump": placed("The hero jumps."),
        "land": placed("The hero lands hard."),
        "swing": placed("The hero begins a move.", "moves"),
        "deflect": placed("A move swats a projectile away."),
        "bump": placed("The hero runs into an enemy, which does no harm."),
        "hurt": placed("The hero is hurt.", amount="the damage"),
        "hero_healed": placed("A trigger heals the hero.", amount="the health that is gained"),
        "fall": placed("The hero has fallen out of the map, and is back at the edge."),
        "death": placed("The hero collapses, and loses a life."),
        "spawned": placed("A trigger brings an enemy.", "enemies", has_it=True),
        "alert": placed("An enemy notices the hero.", "enemies", has_it=True),
        "windup": placed("An enemy warns of its attack.", "enemies", has_it=True),
        "attack": placed("An enemy attacks.", "enemies", has_it=True),
        "slam": placed("An enemy comes down from a leap.", "enemies", has_it=True),
        "hit": placed(
            "A move that is not `heavy`, or a trigger, hurts an enemy.", "enemies", "the damage", has_it=True
        ),
        "heavy_hit": placed("A `heavy` move hurts an enemy.", "enemies", "the damage", has_it=True),
        "blocked": placed("A `guarded` enemy blocks a move.", "enemies", has_it=True),
        "healed": placed("A trigger heals an enemy.", "enemies", "the health that it gains", has_it=True),
        "kill": placed("An enemy is beaten.", "enemies", "its points", has_it=True),
        "removed": placed("A trigger takes an enemy away.", "enemies", has_it=True),
        "use": placed("The hero pulls a lever, opens a chest or reaches a checkpoint.", "things"),
        "power": placed("A section's last lever is pulled."),
        "gate": placed("A gate opens."),
        "level_start": placed("A level begins: the first one too, and one that is tried again.", "levels"),
        "level_cleared": placed("The hero reaches the exit.", "levels"),
    },
    values={
        "hero.health": Value("The hero's health.", is_settable=True),
        "lives": Value(
            "The lives left in this level, up to 9. Only a collapse takes the last.", is_settable=True
        ),
        "level": Value("The number of the level, from 1."),
        "gates": Value("How many of this level's gates are open."),
        "column": Value("The hero's column in the map, from 1."),
        "airborne": Value("1 while the hero is in the air, and else 0."),
        "kills": Value("The enemies beaten so far."),
    },
    stats={
        "damage": Stat("The damage of the hero's moves."),
        "speed": Stat("How fast the hero runs on the ground, up to double. Jumps go as far as ever."),
        "points": Stat("The score for each enemy."),
        "enemy_speed": Stat(
            "How fast enemies walk and attack again. Warnings keep their time.", is_of_things=True
        ),
        "enemy_damage": Stat("What their attacks take from the hero.", is_of_things=True),
    },
    crowd=Crowd(
        all="enemies",
        player="hero",
        traits={
            "health": "Its health.",
            "full_health": "The health that its kind starts with.",
            "distance": "The blocks between it and the hero.",
            "awake": "1 once it has noticed the hero, and else 0.",
        },
        slows="enemy_speed",
        most=MAX_ENEMIES,
        notes="The enemies in play are those before the next gate, which waits for spawned ones too. "
        "Without an `it`, they come a few steps ahead of the hero. "
        "Where there is no floor with room, none comes. "
        "The game is saved at checkpoints and between levels. "
        "Trying a level again takes the score back to its start, and leaves variables as they are.",
    ),
)
