"""What the defense kit's rules tell, and what triggers may read and do in it."""

from spielwerk.spec.vocabulary import Crowd, Event, Stat, Value, Vocabulary, placed

VOCABULARY = Vocabulary(
    events={
        "shot": placed("The hero fires.", "weapons"),
        "impact": placed("A shot comes down on the ground, or bursts.", "weapons"),
        "reload": Event("Reloading begins.", "weapons"),
        "reloaded": Event("The magazine is full again.", "weapons"),
        "switch": Event("The hero takes up another weapon.", "weapons"),
        "spawned": placed("An enemy comes onto the field.", "enemies", has_it=True),
        "arrival": Event("The first enemy of its kind comes.", "enemies"),
        "hit": placed("An enemy is hurt.", "enemies", "the damage", has_it=True),
        "blocked": placed(
            "Armor stops most of a hit.", "enemies", "the damage that gets through", has_it=True
        ),
        "healed": placed("A trigger heals an enemy.", "enemies", "the health that it gains", has_it=True),
        "kill": placed("An enemy is beaten.", "enemies", "the money that it pays", has_it=True),
        "removed": placed("A trigger takes an enemy away.", "enemies", has_it=True),
        "base_hit": placed("An enemy strikes the base.", "enemies", "the damage", has_it=True),
        "base_hurt": Event("A trigger hurts the base.", numbers={"amount": "the damage"}),
        "wave_start": Event("A wave begins, the first one too.", "waves"),
        "wave_cleared": Event("The last enemy of a wave is gone.", "waves"),
        "bought": Event("Something is bought."),
        "refused": Event("The money is not enough."),
        "repair": Event("A helper or a trigger mends the base."),
        "streak": Event("The score's multiplier rises.", numbers={"amount": "the new multiplier"}),
    },
    values={
        "wave": Value("The number of the wave that is on or next, from 1."),
        "fighting": Value("1 while a wave is on, and 0 between waves."),
        "base.health": Value("The base's health.", is_settable=True),
        "money": Value("What the player can spend.", is_settable=True),
        "ammo": Value("The shots in the magazine.", is_settable=True),
        "kills": Value("The enemies beaten so far."),
        "streak": Value("The kills in the present streak."),
        "weapon": Value("1 while that weapon is in hand, and else 0.", of="weapons"),
        "upgrades": Value("The level of that upgrade.", of="upgrades"),
    },
    stats={
        "fire_rate": Stat("Shots a second."),
        "damage": Stat("The damage of each shot."),
        "reload_speed": Stat("How fast a weapon reloads."),
        "rewards": Stat("The money for each kill."),
        "points": Stat("The score for each kill."),
        "enemy_speed": Stat("How fast enemies march and strike.", is_of_things=True),
        "enemy_damage": Stat("What their blows take from the base.", is_of_things=True),
    },
    crowd=Crowd(
        all="enemies",
        player="base",
        traits={
            "health": "Its health.",
            "full_health": "The health that its kind starts with.",
            "distance": "The metres that it still has to go.",
        },
        slows="enemy_speed",
        most=600,
    ),
)
