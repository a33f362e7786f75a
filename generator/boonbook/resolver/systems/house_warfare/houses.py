"""A House: its fields and its stat block."""

from collections.abc import Sequence

from boonbook.resolver import views
from boonbook.resolver.context import Context
from boonbook.resolver.fields import Boolean, Field, Integer, List, Text
from boonbook.resolver.phrases import counted
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.systems.house_warfare.battle import Battle, Side

MOST_POINTS = 99
MOST_LISTED = 200
ATTRIBUTES = ("swords", "chalices", "pentacles")
LISTS = {"armies": "Army", "territories": "Territory", "characters": "Character"}


def house_fields(
    pack: Rules, hidden: Sequence[str] = (), army: Sequence[Field] = (), character: Sequence[Field] = ()
) -> list[Field]:
    """`hidden` names the fields that a form has no use for; `army` and `character` add to those lists' items."""
    name = Text("name", "Name", max=80, default="")

    def points(attribute: str, initial: int) -> Field:
        return Integer(attribute, pack.name(attribute), min=0, max=MOST_POINTS, initial=initial)

    def several(key: str, label: str, *fields: Field) -> Field:
        return List(key, label, [name, *fields], default=(), max=MOST_LISTED, hidden=key in hidden)

    return [
        name,
        points("swords", 3),
        points("chalices", 3),
        Integer("pentacles", pack.name("pentacles"), min=0, max=MOST_POINTS, default=0, hidden="pentacles" in hidden),
        Boolean("reversed", pack.name("swords-reversed")),
        several("armies", "Armies", *army),
        several("territories", "Territories", Boolean("keep", "Has a keep")),
        several("characters", "Named characters", Boolean("protected", "PC protection"), *character),
    ]


def named(house: Json, fallback: str) -> Json:
    """A copy of a House in which it and everything that it lists have names."""
    lists = {
        key: [{**item, "name": item["name"].strip() or f"{word} {n}"} for n, item in enumerate(house[key], 1)]
        for key, word in LISTS.items()
    }
    return {**house, **lists, "name": house["name"].strip() or fallback}


def ratings(pack: Rules, house: Json) -> dict[str, int]:
    swords = "swords-reversed" if house["reversed"] else "swords"
    return {pack.name(swords if one == "swords" else one): house[one] for one in ATTRIBUTES}


def rebuilding_price(pack: Rules, broke_off: bool) -> tuple[int, int, str]:
    """The Pentacles and turns that it takes to reconstitute an army, and the rule that says so."""
    pentacles, turns = (
        ("reconstitute-pentacles", "reconstitute-turns") if broke_off else ("rebuild-pentacles", "rebuild-turns")
    )
    return pack.value(pentacles), pack.value(turns), pack.rule_of(pentacles)


def stat_block(ctx: Context, house: Json) -> Json:
    pack, house = ctx.pack, named(house, "House")
    battle, side = Battle(pack), Side.of(house)
    allowance = counted(battle.allowance(side.base), "Sword")
    reversed_swords = views.line(
        pack.name("swords-reversed"),
        f"May absorb strikes, and spend {allowance} a battle on its own.",
        "swords-reversed",
    )
    return views.stat_block(
        house["name"],
        "House" if side.chalices else "A collapsed House",
        ratings(pack, house),
        {"Strikes": battle.strikes(side), "Falls to": counted(battle.endurance(side), "strike")},
        {
            "In battle": [reversed_swords] if side.reversed else [],
            "Armies": [views.line(army["name"], "") for army in house["armies"]],
            "Territories": [views.line(one["name"], "Keep" if one["keep"] else "") for one in house["territories"]],
            "Named characters": [
                views.line(one["name"], "PC protection" if one["protected"] else "") for one in house["characters"]
            ],
        },
        {label: [""] * points for label, points in ratings(pack, house).items() if points},
    )
