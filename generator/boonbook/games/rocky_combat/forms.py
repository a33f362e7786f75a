"""The fields of a unit, a location and the scene, and the inputs of widgets and moves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from boonbook.games.rocky_combat.fighters import AWAY, SKILLS, TRAITS, awareness_steps, most_aps, shifts
from boonbook.games.rocky_combat.places import crowd_terrains, holding
from boonbook.games.rocky_combat.rolls import sides
from boonbook.resolver.context import Context
from boonbook.resolver.encounter import piece_options
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Entry
from boonbook.resolver.present.fields import (
    LONGEST_NAME,
    REQUIRED,
    Boolean,
    Choice,
    Field,
    Group,
    Integer,
    List,
    Multi,
    Only,
    Option,
    Preset,
    Text,
)
from boonbook.resolver.present.pickers import entry_option, entry_options, samples, stat_field, words
from boonbook.resolver.present.unit_forms import side_field
from boonbook.resolver.refusal import Refusal

MOST_APS = 20


def points(name: str, label: str, most: int = 9999, **more: Any) -> Integer:
    return Integer(name, label, 0, most, **{"default": 0, **more})


def degree(pack: Rules, name: str, label: str, least: int = 0, **more: Any) -> Integer:
    return Integer(name, label, least, pack.value("top-degree"), **more)


@dataclass
class _Order(Integer):
    """A widget's form is made before any ruling is known, so it reaches as far as any ruling allows."""

    ruled: int = 0

    def check(self, value: Any, path: str, siblings: Mapping[str, Any]) -> int:
        number = super().check(value, path, siblings)
        if number > self.ruled:
            raise Refusal(f"{self.label} can be at most {self.ruled}. That is a house ruling, under Settings.", path)
        return number


def order(pack: Rules, label: str = "Orders") -> Integer:
    ruled = pack.value("highest-order")
    most = max(pack.values["highest-order"]["max"] or 0, ruled)
    return _Order("order", f"{label} past {pack.value('top-degree')}°", 0, most, ruled, default=0)


def ungrouped(entries: Iterable[Entry]) -> list[Option]:
    return [option._replace(group=None) for option in entry_options(entries)]


def awareness(pack: Rules, label: str = "Awareness", **steps: int) -> Choice:
    """`default` and `initial` are places on the ladder: 0 for the best hidden, -1 for the least."""
    options = ungrouped(awareness_steps(pack))
    return Choice("awareness", label, options, **{key: options[step].value for key, step in steps.items()})


@per_pack
def _stock(pack: Rules) -> dict[str, Field]:
    """Every input of a widget or a move. Where two share a name, a word after a colon tells them apart."""
    stake, grounds = pack.value("most-stake"), entry_options(crowd_terrains(pack))
    purse = [points("stake", "Stake", stake, default=stake), points("reserve", "Reserve"), points("deficit", "Deficit")]
    purse.append(ops := points("ops", "OPs spent", 99))
    plan = [points("deposit", "APs put in", most_aps(pack)), Boolean("spend", "Then spend the store")]
    ways = [Option("down", "Down: thin the crowd"), Option("up", "Up: thicken it")]
    entering = f"Only when it enters a duel. Left empty, it stakes {stake} or all that it has."
    fields = [
        ops,
        Integer("modifier", "Other modifiers", -20, 20, default=0),
        points("food", "Food points spent", 99),
        degree(pack, "stored", "Stored Ψ APs", default=0),
        degree(pack, "terrain", "Degree of the crowd", 1, initial=4),
        order(pack),
        Choice("ground", "Terrain", grounds, default=grounds[0].value),
        Boolean("subdued", "The crowd is subdued"),
        Choice("direction", "Direction", ways, default="down"),
        Choice("action", "Shift", ungrouped(shifts(pack))),
        stat_field(pack, "actor", label="Speaker"),
        awareness(pack, default=-1),
        degree(pack, "origin", "Attacker's crowd", default=0),
        degree(pack, "aim", "Target's crowd", default=0),
        Boolean("melee", "Melee: both stand in the attacker's crowd"),
        points("defense", "Defender's OPs spent", 99),
        degree(pack, "ward", "Defender's stored Ψ APs spent", default=0),
        Boolean("hold", "Hold the store back for a break-through"),
        Choice("trait", "Protecting trait", words(*TRAITS), default=TRAITS[0]),
        Boolean("wounding", f"The psion has {pack.name('trait-wounding')}"),
        points("penalty", "Penalty for attacking"),
        points("incoming", "Incoming attacks", 20),
        Integer("units", "Units in the melee", 1, 200, initial=3),
        Integer("winners", "How many evaded", 0, 200, initial=1),
        degree(pack, "ability", "Psionic ability", 1, initial=3),
        List("rounds", "Round", plan, max=40, default=(), initial=[{"deposit": 2}, {"deposit": 1}]),
        degree(pack, "wounds", "Damage to that trait", default=0),
        degree(pack, "bolster", f"Psionic ability lent by {pack.name('bolstered-mind')}", default=0),
        points("spent", "Ψ defense OPs already spent", 99),
        *(Group(side, side.title(), purse) for side in ("attacker", "defender")),
        points("stake", "Attacker's stake", stake, default=None, help=entering),
        points("target_stake", "Defender's stake", stake, default=None, help=entering),
        Integer("degree", "Degree of success", 1, sides(pack), initial=4, help="The face rolled."),
        points("reserve", "Defender's reserve", default=REQUIRED, initial=1),
        points("deficit", "Defender's deficit"),
        points("owed", "Attacker's deficit"),
    ]
    return {field.name: field for field in fields} | {
        "terrain:any": degree(pack, "terrain", "Degree of the crowd", initial=3),
        "awareness:own": awareness(pack, initial=1),
        "awareness:target": awareness(pack, "Target's Awareness", default=-1),
        "order:target": order(pack, "Target's crowd: orders"),
        "skill:any": degree(pack, "skill", "Skill", initial=4),
        "skill:psionic": degree(pack, "skill", "Psionic attack skill", 1),
        "skill:optional": degree(pack, "skill", "Attack skill", default=None, help="If your table subdues by skill."),
        "defense:psionic": points("defense", "Defender's Ψ defense OPs spent", 99),
        "trait:degree": degree(pack, "trait", "Protecting trait", initial=4),
        "stake:held": points("stake", "Defender's stake", stake, default=REQUIRED, initial=2),
        "ops:gained": Integer("ops", "OPs gained", 1, 99, default=1),
        "fighters": _fighters(pack),
    }


def _fighters(pack: Rules) -> Field:
    name, skill = Text("name", "Name", LONGEST_NAME, default=""), degree(pack, "skill", "Evasion skill", initial=4)
    fields = [name, skill, awareness(pack, default=-1), points("penalty", "Terrain penalty")]
    presets = [Preset(key, name, {"name": name, "skill": unit.get("evasion", 0)}) for key, name, unit in samples(pack)]
    fighters = List("fighters", "Fighter", fields, presets, min=1, max=12, numbers=("die", "terrain"))
    return replace(fighters, initial=[one.value for one in presets[:2]] or None, takes={"skill": "evasion"})


def skill_name(pack: Rules, action: str) -> str:
    return f"{pack.stats[pack.stat(action, 'skill')]['name']} skill"


def inputs(pack: Rules, names: str, action: str = "", most: int = MOST_APS) -> list[Field]:
    """The inputs with these names. `skill` and `ap` are those of the action, and no more than `most` APs are spent."""

    def field(name: str) -> Field:
        if name == "skill":
            return degree(pack, name, skill_name(pack, action), initial=4)
        if name == "ap":
            cost = pack.stat(action, "ap-cost") if action else 0
            return Integer(name, "APs spent" if action else "APs spent in defense", cost, most, default=cost)
        return _stock(pack)[name]

    return [field(name) for name in names.split()]


def _actors_who(pack: Rules, *choices: str) -> Only:
    return {"actor": [one["id"] for one in pack.of_kind("actor") if holding(pack, one["id"]).allowing(*choices)]}


@per_pack
def unit_fields(pack: Rules) -> Sequence[Field]:
    top, psions, denizens = pack.value("top-degree"), _actors_who(pack, "store-psi"), _actors_who(pack, "influence")
    boons = [entry_option(one, psions if "psionic" in one["tags"] else None) for one in pack.of_kind("boon")]
    return [
        Text("name", "Name", default="Unit", max=LONGEST_NAME),
        stat_field(pack, "actor"),
        *(stat_field(pack, name, max=top) for name in (*SKILLS, *TRAITS)),
        *(stat_field(pack, name) for name in ("hp", "reserve")),
        stat_field(pack, "influence", max=top, only=denizens),
        stat_field(pack, "food", only=denizens),
        stat_field(pack, "psionics", max=pack.value("psionic-skill-cap"), only=psions),
        stat_field(pack, "ability", max=top, only=psions),
        *(stat_field(pack, name, only=psions) for name in ("flavor", "resisted")),
        Multi("boons", "Boons", boons),
    ]


def piece_fields(ctx: Context) -> Sequence[Field]:
    pack, (name, *sheet) = ctx.pack, unit_fields(ctx.pack)
    where = [*piece_options(ctx, "location"), Option(AWAY, "In the star system, outside the battle")]
    psions, shifters = _actors_who(pack, "store-psi"), _actors_who(pack, *(one["id"] for one in shifts(pack)))
    return [
        name,
        side_field(pack, OPPOSITION if ctx.pieces("unit") else PLAYERS),
        Choice("location", "Location", where, default=None, help="Left empty, it is the first location."),
        awareness(pack, default=0),
        *sheet,
        stat_field(pack, "aps", default=pack.value("round-aps")),
        stat_field(pack, "carried", max=pack.value("most-carried")),
        *(stat_field(pack, name) for name in ("lost", "denied")),
        points("penalty", "Terrain penalty"),
        Boolean("faced", "Has faced the terrain this round"),
        Boolean("forced", "Must face the terrain now"),
        Boolean("melee", "In melee"),
        degree(pack, "store", "Stored Ψ APs", default=0, only=psions),
        points("age", "Rounds ended since the store was fed", 99, only=psions),
        points("armor_spent", "Ψ defense OPs spent", 99),
        Multi("shifted", "Shifts used this round", ungrouped(shifts(pack)), only=shifters),
        Multi("duels", "In a duel with", piece_options(ctx, "unit")),
        points("stake", "OPs staked", pack.value("most-stake")),
        points("deficit", "OP deficit"),
    ]


def location_fields(ctx: Context) -> Sequence[Field]:
    terrains = entry_options(ctx.pack.of_kind("terrain"))
    start = min((one["stats"].get("starting-degree", 1) for one in crowd_terrains(ctx.pack)), default=1)
    return [
        Text("name", "Name", default="Location", initial=f"Location {len(ctx.pieces('location')) + 1}", max=80),
        Choice("terrain", "Terrain", terrains, default=terrains[0].value),
        degree(ctx.pack, "degree", "Degree of the crowd", default=start),
        Multi("neighbours", "Adjacent to", piece_options(ctx, "location")),
        Boolean("guarded", "Guarded as well"),
        Boolean("opened", "Opened, if Guarded"),
        order(ctx.pack),
        Boolean("subdued", "Subdued"),
        Boolean("just_subdued", "Subdued only this round", only={"subdued": [True]}),
        Boolean("melee_rolled", "Its melee has rolled this round"),
    ]


SCENE = [
    Integer("round", "Round", 1, 9999, default=1),
    Boolean("show_stores", "Show the size of Ψ stores", help="They are secret until spent."),
]
