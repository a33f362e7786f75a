"""Units: their fields, what they can do, and their stat blocks."""

from collections.abc import Sequence

from boonbook.resolver import views
from boonbook.resolver.context import Context
from boonbook.resolver.effects import Effects, Item, total
from boonbook.resolver.fields import Choice, Field, Multi, Only, Option, Text
from boonbook.resolver.odds import percent
from boonbook.resolver.phrases import counted
from boonbook.resolver.pickers import entry_option, entry_options, stat_field
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.systems.rocky_combat import rolls

SKILLS = ("attack", "defense", "recon", "evasion", "voice")
TRAITS = ("intellect", "fortitude")


def label(pack: Rules, stat: str) -> str:
    return str(pack.data["stats"][stat]["name"])


def stat_options(pack: Rules, stats: Sequence[str]) -> list[Option]:
    return [Option(stat, label(pack, stat)) for stat in stats]


def awareness_options(pack: Rules) -> list[Option]:
    """The conditions that a unit can be in, from least to most exposed. The others belong to locations."""
    steps = entry_options(entry for entry in pack.of_kind("condition") if "arises" not in entry["stats"])
    return [option._replace(group=None) for option in steps]


def actors_who(pack: Rules, choice: str) -> Only:
    return {"actor": [one["id"] for one in pack.of_kind("actor") if Effects(pack, [one["id"]]).permits(choice)]}


def unit_fields(pack: Rules) -> Sequence[Field]:
    top, psions, denizens = pack.value("top-degree"), actors_who(pack, "store-psi"), actors_who(pack, "influence")
    talents = [entry_option(one, None if one["stats"].get("of-a-trait") else psions) for one in pack.of_kind("boon")]
    return [
        Text("name", "Name", default="Unit", max=80),
        stat_field(pack, "actor"),
        *(stat_field(pack, name, max=top) for name in (*SKILLS, *TRAITS)),
        stat_field(pack, "hp"),
        stat_field(pack, "reserve"),
        stat_field(pack, "influence", max=top, only=denizens),
        stat_field(pack, "food", only=denizens),
        stat_field(pack, "psionics", max=pack.value("psionic-skill-cap"), only=psions),
        stat_field(pack, "ability", max=top, only=psions),
        Choice("flavor", label(pack, "flavor"), stat_options(pack, SKILLS), default=SKILLS[0], only=psions),
        Choice("resisted", label(pack, "resisted"), stat_options(pack, TRAITS), default=TRAITS[0], only=psions),
        Multi("boons", "Boons", talents),
    ]


def effects(pack: Rules, unit: Json) -> Effects:
    return Effects(pack, [unit["actor"], *unit["boons"]])


def can(pack: Rules, unit: Json, choice: str) -> bool:
    return effects(pack, unit).permits(choice)


def skill(pack: Rules, unit: Json, name: str) -> list[Item]:
    """A skill as the first lines of a sum: its degree, and any talent that improves it."""
    return [Item(f"{label(pack, name)} skill", unit[name]), *effects(pack, unit).items(name)]


def armor(pack: Rules, unit: Json, trait: str) -> int:
    """The full stack of Ψ defense OPs that a trait gives."""
    return int(unit[trait] + (unit["ability"] if "bolstered-trait" in effects(pack, unit).tags else 0))


def voice_limit(pack: Rules, speaker: Effects) -> int:
    """The most degrees that a Voice can move, given a high enough face."""
    if "full-voice" in speaker.tags:
        return int(pack.value("die-sides"))
    return speaker.number("voice-limit", pack.value("voice-change"))


def most_aps(pack: Rules) -> int:
    return int(pack.value("round-aps") + pack.value("most-carried"))


def best_psionic(pack: Rules, degree: int, store: int) -> int:
    """A psionic attack with every AP that a unit can muster."""
    return degree + total([*rolls.effort(pack, "attack", {"ap": most_aps(pack)}), *rolls.stored(pack, store)])


def check_talents(pack: Rules, unit: Json, path: str) -> None:
    least = pack.value("specialization-degree")
    for boon in unit["boons"]:
        if pack.stat(boon, "of-a-trait") and all(unit[trait] < least for trait in TRAITS):
            raise Refusal(f"{pack.name(boon)} needs a trait of {least}° or more.", path)


def stat_block(ctx: Context, unit: Json) -> Json:
    pack = ctx.pack
    check_talents(pack, unit, "unit.boons")
    skills = [*SKILLS, *(["influence"] if can(pack, unit, "influence") else [])]
    given: Json = {label(pack, name): f"{unit[name]}°" for name in (*skills, *TRAITS)}
    attack = total(skill(pack, unit, "attack"))
    utmost = attack + total(rolls.effort(pack, "attack", {"ap": most_aps(pack)}))
    derived: Json = {
        "APs": pack.value("round-aps"),
        "Hits": percent(rolls.chance(pack, attack)),
        "Best attack": f"{utmost}°",
        "Ψ armor": " / ".join(f"{armor(pack, unit, trait)} {label(pack, trait)[:3]}" for trait in TRAITS),
    }
    tracks = {"HPs": [""] * unit["hp"], "Awareness": [option.label[0] for option in awareness_options(pack)]}
    psionics = []
    if can(pack, unit, "store-psi") and unit["ability"]:
        held = f"{counted(unit['ability'], 'AP')} for {label(pack, unit['flavor']).lower()}"
        keeps = f"It keeps for {counted(unit['ability'], 'full round')}."
        psionics.append(views.line("Store", f"Holds {held}. {keeps}", "psionic-store"))
        tracks["Ψ store"] = [""] * unit["ability"]
    if can(pack, unit, "store-psi") and unit["psionics"]:
        best = best_psionic(pack, unit["psionics"], unit["ability"] if unit["flavor"] == "attack" else 0)
        text = f"{unit['psionics']}°, or {best}° at most. {label(pack, unit['resisted'])} protects."
        psionics.append(views.line("Attack", text, "psionic-attack"))
    if can(pack, unit, "influence") and unit["food"]:
        tracks["Food"] = [""] * unit["food"]
    powers = [
        views.line(entry["name"], entry["says"]["does"] or "Agree on its effect with the GM.", entry["id"])
        for entry in map(pack.entry, [unit["actor"], *unit["boons"]])
        if entry["effects"] or entry["kind"] == "boon"
    ]
    given |= {"HPs": unit["hp"], "OPs": unit["reserve"]}
    sections = {"Psionics": psionics, "Powers": powers}
    return views.stat_block(unit["name"], pack.name(unit["actor"]), given, derived, sections, tracks)
