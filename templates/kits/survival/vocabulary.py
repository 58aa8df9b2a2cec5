"""What the survival kit's rules tell, and what triggers may read and do in it."""

from spielwerk.spec.vocabulary import Crowd, Stat, Value, Verb, Vocabulary, placed

from .values import PhaseName

VOCABULARY = Vocabulary(
    events={
        "phase_start": placed("A phase begins, the first one too.", "phases"),
        "warning": placed("A phase that has a `warning` is about to begin.", "phases"),
        "work": placed("The hero makes one stroke at a resource.", "resources"),
        "gather": placed("A resource is gathered.", "resources"),
        "gain": placed("Items go into the bag.", "items", "how many"),
        "craft": placed("An item is crafted.", "items"),
        "use": placed("An item is used up.", "items"),
        "corrupt": placed("A stack is corrupted.", "items"),
        "purify": placed("A stack is purified.", "items"),
        "build": placed("A building is placed.", "buildings"),
        "harvest": placed("A crop is harvested.", "buildings"),
        "repair": placed("A building is mended.", "buildings"),
        "collapse": placed("A building falls, or is taken down.", "buildings"),
        "pack": placed("A building is taken down, and goes into the bag.", "buildings"),
        "home": placed("A base becomes the one at which the hero wakes.", "buildings"),
        "spawned": placed("A creature comes into the world.", "creatures", has_it=True),
        "rouse": placed("A guard comes out of its landmark.", "creatures", has_it=True),
        "alert": placed("A creature turns aggressive.", "creatures", has_it=True),
        "windup": placed("A creature warns of its blow.", "creatures", has_it=True),
        "attack": placed("Its blow lands.", "creatures", has_it=True),
        "hit": placed("A creature is hurt.", "creatures", "the damage", has_it=True),
        "healed": placed("A trigger heals a creature.", "creatures", "the health that it gains", has_it=True),
        "kill": placed("A creature is defeated.", "creatures", has_it=True),
        "vanish": placed("A creature goes into its lair.", "creatures", has_it=True),
        "removed": placed("A trigger takes a creature away.", "creatures", has_it=True),
        "quest": placed("A quest is done.", "quests"),
        "side_quest": placed("A side quest is done.", "side_quests"),
        "sleep": placed("The hero falls asleep."),
        "wake": placed("The hero wakes from sleep."),
        "swing": placed("The hero strikes."),
        "hurt": placed("A blow, foul food or water, or a trigger hurts the hero.", amount="the damage"),
        "hero_healed": placed("A trigger heals the hero.", amount="the health that is gained"),
        "drink": placed("The hero drinks from open water."),
        "refused": placed("The player tries what cannot be done."),
        "menu": placed("A menu opens or closes, or a building is taken in hand."),
        "sanctuary": placed("The sanctuary stands."),
        "death": placed(
            "The hero dies, and wakes at the base. With none standing or carried, the game is `lost`."
        ),
    },
    values={
        "hero.health": Value("The hero's health, out of 100.", is_settable=True),
        "hero.food": Value("The hero's food, out of 100.", is_settable=True),
        "hero.water": Value("The hero's water, out of 100.", is_settable=True),
        "hero.sanctity": Value("The hero's sanctity, out of 100.", is_settable=True),
        "safe": Value("1 while the hero is in a safe zone, and else 0."),
        "day": Value("The number of the day, from 1."),
        "phase": Value("1 during that phase, and else 0.", of="phases"),
        "quest": Value("1 while that quest is on, and else 0.", of="quests"),
        "items": Value(
            "How many are carried. Those that are added count for quests.", is_settable=True, of="items"
        ),
        "buildings": Value("How many stand.", of="buildings"),
        "defeated": Value("How many of that creature were defeated.", of="creatures"),
        "kills": Value("The creatures defeated so far."),
        "deaths": Value("How often the hero has died."),
    },
    stats={
        "damage": Stat("The damage of the hero's blows."),
        "speed": Stat("How fast the hero walks."),
        "gathering": Stat("How fast the hero gathers."),
        "hunger": Stat("How fast food runs out."),
        "thirst": Stat("How fast water runs out."),
        "growth": Stat("How fast crops ripen and resources grow back."),
        "enemy_speed": Stat(
            "How fast creatures walk and strike again. Warnings keep their time.", is_of_things=True
        ),
        "enemy_damage": Stat("What their blows take from the hero and from walls.", is_of_things=True),
    },
    verbs={"begin": Verb("Begins this phase now, unless it is on.", PhaseName)},
    crowd=Crowd(
        all="creatures",
        player="hero",
        traits={
            "health": "Its health.",
            "full_health": "The health that its kind starts with.",
            "distance": "The tiles between it and the hero.",
            "aggressive": "1 while it is attacking, and else 0.",
        },
        slows="enemy_speed",
        most=40,
        notes="A spawned creature comes on dry, free ground, "
        "and hunts until the phase ends, even if that is not its own. "
        "A removed one that guards a landmark, or that the quest needs, comes back. "
        "While the bag or the crafting menu is open, the triggers' seconds stand still. "
        "Sleep does not hurry them.",
    ),
)
