"""The survival kit: gather, craft and build in a seeded open world whose phases change its rules.

A tile is one metre, and the player starts at 0, 0. Rates are per second. The hero's model may have the
motions `idle`, `walk`, `work` and `strike`; a creature's `idle`, `walk` and `strike`; any other `idle`.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from spielwerk.spec.fields import (
    Color,
    Colors,
    Fault,
    Fraction,
    IconName,
    ModelName,
    Name,
    NameIn,
    Section,
    Spread,
    Text,
)
from spielwerk.spec.models import SceneSpec
from spielwerk.spec.world import Light, World

ItemName = Annotated[str, NameIn("items")]
PhaseName = Annotated[str, NameIn("phases")]
TerrainName = Annotated[str, NameIn("terrain")]
BuildingName = Annotated[str, NameIn("buildings")]
Count = Annotated[int, Field(ge=1, le=99)]
Goods = Annotated[dict[ItemName, Count], Field(max_length=4)]
Rate = Annotated[float, Field(ge=0, le=100)]
Points = Annotated[float, Field(ge=-100, le=100)]
Radius = Annotated[float, Field(ge=0, le=16)]
Duration = Annotated[float, Field(ge=0.1, le=3600)]
Range = Annotated[list[Fraction], Field(min_length=2, max_length=2)]
Mood = Literal["aggressive", "hiding", "hunting"]
Condition = Literal["own_phase", "other_phase", "lit", "unlit", "prey_near", "prey_lost"]


class Sky(Section):
    top: Color = "#4a9be8"
    """Overhead."""
    horizon: Color = "#d9f1ff"
    """At the horizon, and the haze."""
    orb: Color = "#fff8dc"
    """The sun or moon."""
    stars: Fraction = 0
    """How bright the stars and the aurora are."""
    rays: Fraction = 0
    """How hard the orb glares."""
    cover: Fraction = 0
    """How much of the orb is blacked out."""


class Phase(Section):
    name: Text
    """Shown when it begins."""
    icon: IconName
    """Its sign on the dial."""
    seconds: Annotated[float, Field(ge=10, le=3600)] | None = None
    """Its share of the cycle. Without it, only a quest brings it, and it lasts."""
    warning: Text | None = None
    """Shown for the last `map.warning` seconds before it."""
    growth_rate: Rate = 1
    """How fast crops ripen and resources grow back. Below 1, plants look withered."""
    toxicity: Fraction = 0
    """How poisonous the water is."""
    sun_damage: Rate = 0
    """Health lost in the open."""
    sanctity: Points = 0
    """Sanctity gained or, below 0, lost in the open."""
    structure_damage: Rate = 0
    """Integrity that `frail` buildings lose in the open."""
    integrity: Fraction = 0
    """A bonus to every building's integrity, for as long as the phase lasts."""
    purifies: bool = False
    """Lets the player craft `purified` items and cleanse corrupted ones."""
    floods: Annotated[list[TerrainName], Field(max_length=8), Spread()] = []
    """Terrain that lies under water."""
    sky: Sky = Sky()
    """Its skybox, which blends into the next phase's."""
    light: Light = Light()
    """Its light."""
    lamps: Fraction = 0
    """How much fires and lamps stand out."""
    water: Color = "#3aa5d8"
    """The water's colour."""
    motes: Color = "#000000"
    """Specks of light in the air; black for none."""
    music: Annotated[str, NameIn("music")] | None = None
    """Its tune."""


class Map(Section):
    size: int = Field(256, ge=64, le=4000)
    """Tiles along each side."""
    scale: float = Field(22, ge=4, le=200)
    """Tiles across a typical lake or wood."""
    hour: float = Field(18, ge=0, lt=24)
    """What the dial shows at the start. One cycle is 24 hours."""
    warning: float = Field(20, ge=0, le=120)
    """Seconds of warning before a phase."""


class Terrain(Section):
    colors: Colors
    """The shades that it is patched from."""
    height: Range = [0, 1]
    """The heights at which it lies, from 0 to 1."""
    moisture: Range = [0, 1]
    """Likewise."""
    water: bool = False
    """It can be drunk and waded through."""


class Resource(Section):
    name: Text
    """What the context button calls it."""
    model: ModelName
    """Its look."""
    grows: dict[TerrainName, Annotated[float, Field(gt=0, le=0.3)]] = Field(min_length=1, max_length=12)
    """The share of each terrain's tiles that hold one."""
    yields: Goods = {}
    """What gathering gives. Without it, this is scenery."""
    verb: Text | None = None
    """What the context button says."""
    seconds: Duration = 1
    """How long gathering takes."""
    regrows: Duration = 300
    """Seconds until it is back, at a `growth_rate` of 1."""
    tool: ItemName | None = None
    """What it takes."""
    during: Annotated[list[PhaseName], Field(max_length=8), Spread()] = []
    """The only phases in which it can be gathered."""
    radius: float = Field(0, ge=0, le=1.2)
    """How far it keeps walkers off."""
    plant: bool = False
    """It sways, and withers."""
    glow: Color | None = None
    """Its halo."""


class Item(Section):
    name: Text
    """What it is called."""
    icon: IconName
    """Its picture."""
    about: Text | None = None
    """A line on what it is for."""
    food: Points = 0
    """What using it up adds."""
    water: Points = 0
    """Likewise."""
    health: Points = 0
    """Likewise."""
    sanctity: Points = 0
    """Likewise."""
    damage: float = Field(0, ge=0, le=1e4)
    """As a weapon. The best one that is carried counts."""
    speed: float = Field(1, ge=1, le=10)
    """As a tool, how many times faster it gathers. Likewise."""
    armor: float = Field(0, ge=0, le=0.9)
    """The share of a blow that it stops. Likewise."""
    model: ModelName | None = None
    """The hero's look while this is the weapon."""
    purified: bool = False
    """It can be crafted only in a phase that `purifies`, and is never corrupted."""


class Recipe(Section):
    needs: Annotated[Goods, Field(min_length=1)]
    """What it uses up."""
    count: Count = 1
    """How many it makes."""


class Crop(Section):
    seconds: Duration
    """Until it is ripe, at a `growth_rate` of 1."""
    yields: Annotated[Goods, Field(min_length=1)]
    """Each harvest. Then it grows again."""


class Building(Section):
    model: ModelName
    """Its look."""
    integrity: float = Field(100, ge=1, le=1e4)
    """What it can take."""
    frail: bool = False
    """It takes `structure_damage`, as wood and cloth do."""
    repair: ItemName | None = None
    """One of these mends it."""
    solid: bool = False
    """It blocks the way, so creatures attack it. The player can take it down."""
    girth: float = Field(0, ge=0, le=1.2)
    """How far it keeps walkers off, if it is not solid."""
    base: Radius = 0
    """Makes a base of this radius, to which death returns the player."""
    in_base: bool = False
    """It can be placed only in a base."""
    shade: Radius = 0
    """The radius in which its roof keeps the phase's harm off the player."""
    light: Radius = 0
    """The radius in which creatures count as `lit`."""
    safe: Radius = 0
    """The radius that creatures cannot enter."""
    shield: Fraction = 0
    """The share of the phase's harm that it takes away. Shields add up."""
    radius: Radius = 8
    """How far the shield reaches."""
    glow: Color | None = None
    """The colour of its light and its circle."""
    crop: Crop | None = None
    """What grows on it."""


class Sanctuary(Section):
    building: BuildingName
    """What it is made by."""
    count: Count
    """How many it takes."""
    radius: Radius = 8
    """Around their middle, it is safe and shielded for ever."""


class Transition(Section):
    from_: Annotated[list[Mood], Field(min_length=1, max_length=3), Spread()] = Field(alias="from")
    """The states that it leaves."""
    to: Mood
    """`hunting` stalks the player, `aggressive` attacks, and `hiding` backs off or, out of phase, leaves."""
    when: Annotated[list[Condition], Field(min_length=1, max_length=3), Spread()]
    """All of these must hold. `lit` is true where it or nearby prey stands in a building's light."""


def _usual_moods() -> list[Transition]:
    moves = [
        (["hunting", "aggressive"], "hiding", "other_phase"),
        (["hiding"], "hunting", "own_phase"),
        (["hunting"], "aggressive", "prey_near"),
        (["aggressive"], "hunting", "prey_lost"),
    ]
    return [Transition.model_validate({"from": start, "to": to, "when": [when]}) for start, to, when in moves]


class Creature(Section):
    name: Text
    """What it is called."""
    model: ModelName
    """Its look."""
    appears: dict[PhaseName, Annotated[int, Field(ge=1, le=8)]] = Field(min_length=1, max_length=8)
    """Its own phases, each with the most that are about at once."""
    every: Annotated[float, Field(ge=1, le=3600)] = 20
    """Seconds between arrivals."""
    from_day: Count = 1
    """The first cycle in which it comes."""
    health: float = Field(gt=0, le=1e6)
    """What it can take."""
    heals: Rate = 0
    """Health regained in its own phases."""
    speed: float = Field(3, ge=0.5, le=12)
    """Tiles a second."""
    sight: float = Field(7, ge=2, le=40)
    """Within this, prey is near."""
    damage: float = Field(gt=0, le=1000)
    """Of one blow."""
    reach: float = Field(1, ge=0.5, le=5)
    """The radius of the circle that a blow covers."""
    windup: float = Field(0.7, ge=0.3, le=5)
    """Seconds for which that circle shows first."""
    drops: Goods = {}
    """What defeating it gives."""
    lair: Annotated[str, NameIn("resources")] | None = None
    """Where it goes to hide."""
    boss: bool = False
    """It ignores safe zones and walls, stands firm, and has its health on screen."""
    glow: Color | None = None
    """Its halo."""
    state_machine: list[Transition] = Field(default_factory=_usual_moods, max_length=16)
    """It arrives `hunting`, and takes the first transition that fits. If left out, it hunts in its own
    phases, attacks what is near, and hides in the others."""


class Summons(Section):
    phase: PhaseName
    """What begins."""
    at: BuildingName
    """Where the player calls it."""
    verb: Text
    """What the context button says."""


class Quest(Section):
    name: Text
    """Its title."""
    hint: Text = Field(exclude=True)
    """What to do, in Markdown."""
    gain: Goods = {}
    """Items to have gathered or crafted."""
    build: dict[BuildingName, Count] = Field({}, max_length=4)
    """Buildings that must stand."""
    defeat: dict[Annotated[str, NameIn("creatures")], Count] = Field({}, max_length=4)
    """Creatures to have defeated."""
    drink: bool = False
    """The player must have drunk clean water."""
    milestone: bool = False
    """Once it is fulfilled, the quests before it are skipped."""
    summons: Summons | None = None
    """Lets the player call a phase that lasts until the quest is done or they die."""
    brings: PhaseName | None = None
    """The phase that begins when it is done. After the last quest, it is the ending's backdrop."""

    @model_validator(mode="after")
    def _asks_something(self) -> Self:
        if not (self.gain or self.build or self.defeat or self.drink):
            raise ValueError("a quest needs gain, build, defeat or drink.")
        return self


class Hero(Section):
    model: ModelName
    """The look without a weapon."""
    icon: IconName
    """On the attack button, without a weapon."""
    speed: float = Field(4.6, ge=1, le=12)
    """Tiles a second."""
    damage: float = Field(5, gt=0, le=1e4)
    """Of a bare-handed blow."""
    hunger: Rate = 0.2
    """Food lost, out of 100."""
    thirst: Rate = 0.27
    """Water lost, out of 100."""
    starving: Rate = 1
    """Health lost without food or water."""
    heals: Rate = 0.5
    """Health regained when fed and out of harm."""
    poison: Rate = 20
    """Health that a drink costs at a `toxicity` of 1. Wading costs a tenth of it a second."""
    loses: Fraction = 0.5
    """The share of each stack that death costs, rounded down."""


class Corruption(Section):
    every: Duration = 8
    """At 0 sanctity, one more stack is corrupted after this many seconds."""
    strength: Fraction = 0.5
    """What is left of a corrupted weapon, tool or armour. Corrupted materials are useless."""
    harm: Rate = 10
    """Health that corrupted food costs."""
    cleansing: Rate = 10
    """Sanctity that purifying a stack costs."""


class Spec(SceneSpec):
    events: ClassVar[Mapping[str, str | None]] = {
        **dict.fromkeys(("phase", "warning"), "phases"),
        **dict.fromkeys(("work", "gather"), "resources"),
        **dict.fromkeys(("gain", "craft", "use", "corrupt", "purify"), "items"),
        **dict.fromkeys(("build", "harvest", "repair", "collapse"), "buildings"),
        **dict.fromkeys(("alert", "windup", "blow", "hit", "defeat", "vanish"), "creatures"),
        "quest": "quests",
        **dict.fromkeys(("swing", "hurt", "drink", "refuse", "menu", "sanctuary", "death")),
    }

    orientation: Literal["landscape", "portrait", "any"] = "landscape"
    """How a phone is held."""
    hero: Hero
    """The player's figure and needs."""
    phases: dict[Name, Phase] = Field(min_length=1, max_length=8)
    """The world's rhythm, in order. The game starts as the first begins."""
    map: Map = Map()
    """The world's size and clock."""
    terrain: dict[Name, Terrain] = Field(min_length=1, max_length=8)
    """A tile is the first that fits, or else the last, on which the player starts. A patch of each lies near
    the start, with one of everything that grows on it."""
    resources: dict[Name, Resource] = Field(min_length=1, max_length=20)
    """What stands in the world."""
    items: dict[Name, Item] = Field(min_length=1, max_length=60)
    """What can be carried. The hotbar holds the first six that can be used or placed."""
    recipes: dict[ItemName, Recipe] = Field({}, max_length=60)
    """By the item that each makes."""
    buildings: dict[ItemName, Building] = Field({}, max_length=16)
    """By the item that each is placed from."""
    sanctuary: Sanctuary | None = None
    """A permanent safe zone."""
    corruption: Corruption = Corruption()
    """What happens at 0 sanctity."""
    creatures: dict[Name, Creature] = Field({}, max_length=8)
    """What hunts the player."""
    quests: dict[Name, Quest] = Field(min_length=1, max_length=40)
    """One at a time, in order. The last one wins the game."""
    world: World = World()
    """Only its `sky` counts: it shows until the engine has loaded."""

    def faults(self) -> Iterator[Fault]:
        yield from super().faults()
        first, last = next(iter(self.phases)), next(reversed(self.terrain))
        if self.phases[first].seconds is None:
            yield ("phases", first), "the first phase starts the cycle, so it needs seconds."
        if self.terrain[last].water:
            yield ("terrain", last), "the player starts on the last terrain, so it cannot be water."
        for name, terrain in self.terrain.items():
            for key, (low, high) in (("height", terrain.height), ("moisture", terrain.moisture)):
                if low > high:
                    yield ("terrain", name, key), "give the lower value first."
        for name, quest in self.quests.items():
            if quest.summons and self.phases[quest.summons.phase].seconds:
                yield ("quests", name, "summons", "phase"), "a summoned phase lasts, so it has no seconds."
        yield from self._supply_faults()

    def _supply_faults(self) -> Iterator[Fault]:
        """Follows the quests in order, since a phase that one summons may be all that yields something."""
        phases = {name for name, phase in self.phases.items() if phase.seconds}
        has_water = any(terrain.water for terrain in self.terrain.values())
        for name, quest in self.quests.items():
            here = ("quests", name)
            if quest.summons:
                if quest.summons.at not in self._obtainable(phases):
                    yield (*here, "summons", "at"), self._lack(quest.summons.at)
                phases.add(quest.summons.phase)
            known = self._obtainable(phases)
            has_base = any(each.base and key in known for key, each in self.buildings.items())
            for key, wanted in (("gain", quest.gain), ("build", quest.build)):
                yield from (((*here, key, item), self._lack(item)) for item in wanted if item not in known)
            for building in quest.build:
                if self.buildings[building].in_base and not has_base:
                    yield (*here, "build", building), "it goes in a base, but nothing makes one."
            for creature in quest.defeat:
                if phases.isdisjoint(self.creatures[creature].appears):
                    yield (*here, "defeat", creature), "it appears in no phase that has come by then."
            if quest.drink and not has_water:
                yield (*here, "drink"), "no terrain is water."
            if quest.brings:
                phases.add(quest.brings)
        known = self._obtainable(phases)
        for name, recipe in self.recipes.items():
            for item in recipe.needs:
                if item not in known:
                    yield ("recipes", name, "needs", item), self._lack(item)
            if self.items[name].purified and not any(self.phases[each].purifies for each in phases):
                yield ("recipes", name), "it is purified, but no phase purifies."

    def _lack(self, item: str) -> str:
        why = (
            "its recipe cannot be made" if item in self.recipes else "no resource, crop or creature gives it"
        )
        return f'nothing yields "{item}": {why}.'

    def _obtainable(self, phases: set[str]) -> set[str]:
        can_purify = any(self.phases[name].purifies for name in phases)
        sources: list[tuple[set[str], set[str]]] = [
            *(
                ({each.tool} if each.tool else set(), set(each.yields))
                for each in self.resources.values()
                if not each.during or phases.intersection(each.during)
            ),
            *((set(), set(each.drops)) for each in self.creatures.values() if phases & set(each.appears)),
            *(({name}, set(each.crop.yields)) for name, each in self.buildings.items() if each.crop),
            *(
                (set(recipe.needs), {name})
                for name, recipe in self.recipes.items()
                if can_purify or not self.items[name].purified
            ),
        ]
        known: set[str] = set()
        while new := {item for needs, gives in sources if needs <= known for item in gives} - known:
            known |= new
        return known
