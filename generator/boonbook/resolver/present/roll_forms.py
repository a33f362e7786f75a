"""The inputs of a declared roll: its own, and only those stats and tags that can change its result."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from boonbook.resolver.dice.formula import names_in
from boonbook.resolver.engine.attempts import allowers, amounts_of, consequences_of, deciding_amounts
from boonbook.resolver.engine.effects import LARGEST_SCORE, option_tags
from boonbook.resolver.model.names import AMOUNT, IN_EFFECTS, OPPONENT, SCENE, built_in, declared, formula, roll_names
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Effect, Entry, step_name
from boonbook.resolver.present.fields import LONGEST_NAME, Choice, Field, Group, Integer, Multi, Option, Text, parse
from boonbook.resolver.present.pickers import sample, samples, tag_options
from boonbook.resolver.present.unit_forms import scene_fields, unit_fields

ABILITY = "ability"


class Bearing(NamedTuple):
    """What can change a roll or be changed by it: the stats of each party, and tags and entries."""

    ours: set[str]
    theirs: set[str]
    scene: set[str]
    tags: set[str]
    entries: set[str]
    own_tags: set[str]
    opposed: bool
    after_damage: bool


@per_pack
def bearing(pack: Rules, roll_id: str) -> Bearing:
    roll = pack.entry(roll_id)["roll"]
    parties = [pair for outcome in roll["outcomes"] for pair in consequences_of(outcome)]
    amounts = [*deciding_amounts(roll), *(amount for _, does in parties for _, _, amount in amounts_of(does))]
    local = {*roll["inputs"], *(set(map(step_name, roll.get("steps", ()))) - set(declared(pack)))}
    names = {name for amount in amounts for name in names_in(formula(pack, amount, roll_names(pack, roll_id)))} - local
    names.update(stat for asked in roll["inputs"].values() for stat in asked["stats"])
    names.update(tag for variant in roll["variants"] for tag in (*variant["when"], *variant["unless"]))
    variant_tags = {tag for variant in roll["variants"] for tag in (*variant["when"], *variant["unless"])}
    known, own = declared(pack), set(names)
    opposed = any(party == "opponent" for party, _ in parties) or any(name.startswith(OPPONENT) for name in names)
    opposed = opposed or any(step.get("by") == "opponent" for step in roll.get("steps", ()))
    damaged = {stat for _, does in parties for stat in does.get("damage", ())}
    for party, does in parties:
        prefix = {"roller": "", "opponent": OPPONENT, "scene": SCENE}[party]
        names.update(prefix + name for key, name, _ in amounts_of(does) if key != "levels")
    tags, entries = _followed(pack, roll_id, names, damaged, {tag.removeprefix(OPPONENT) for tag in variant_tags})
    own_tags = {name for name in own if name in variant_tags or known.get(name) == "tag"} & set(pack.data["tags"])
    theirs_only = {name.removeprefix(OPPONENT) for name in own if name.startswith(OPPONENT)} - own_tags
    return Bearing(
        {name for name in names if known.get(name) == "stat"},
        {name for name in pack.stats if OPPONENT + name in names},
        {name for name in pack.scene if SCENE + name in names},
        tags - theirs_only,
        entries,
        own_tags,
        opposed or any(name.startswith(OPPONENT) for name in names),
        AMOUNT in own and AMOUNT not in known,
    )


def _followed(
    pack: Rules, roll_id: str, names: set[str], damaged: set[str], tags: set[str]
) -> tuple[set[str], set[str]]:
    """Add to `names` all that they are worked out from, and give the tags and the entries that bear on them."""
    known = declared(pack)
    entries: set[str] = set()
    effects = [(one, effect) for one in pack.entries.values() for effect in one["effects"]]
    effects = [(owner, effect) for owner, effect in effects if owner["kind"] != "roll" or owner["id"] == roll_id]
    size = -1
    while size != (size := len(names) + len(tags)):
        plain = {name.removeprefix(OPPONENT) for name in names}
        tags |= {name for name in plain if known.get(name) == "tag"}
        entries |= {name for name in plain if known.get(name) == "entry"}
        for name in [name for name in names if name.removeprefix(OPPONENT) in pack.stats]:
            stat = pack.stats[name.removeprefix(OPPONENT)]
            names |= _named(pack, (stat.get("formula"), stat["max"]), name.startswith(OPPONENT))
        for owner, effect in effects:
            if _bears(effect, roll_id, plain, damaged, tags):
                entries.add(owner["id"])
                tags |= {*effect.get("when", ()), *effect.get("unless", ())} - _option_tags(owner)
                amounts = [one for key in ("if", "by", "to", "times") if (one := effect.get(key)) not in pack.values]
                stat_id = effect.get("modify") or effect.get("resist") or ""
                names |= _named(pack, amounts, stat_id not in names and OPPONENT + stat_id in names)
    return tags, entries


def _bears(effect: Effect, roll_id: str, stats: set[str], damaged: set[str], tags: set[str]) -> bool:
    named = (*effect.get("allow", ()), *effect.get("forbid", ()))
    on_numbers = effect.get("modify") in stats or effect.get("resist") in damaged
    return on_numbers or roll_id in named or not tags.isdisjoint(effect.get("grant", ()))


def _named(pack: Rules, amounts: Iterable[object], theirs: bool) -> set[str]:
    """The names in some formulas, as the roller would say them."""
    found = {name for one in amounts if isinstance(one, str) for name in names_in(formula(pack, one, IN_EFFECTS))}
    if not theirs:
        return found
    return {name.removeprefix(OPPONENT) if "." in name else OPPONENT + name for name in found}


def _option_tags(entry: Entry) -> set[str]:
    settings = [{name: value} for name, one in entry["options"].items() for value in one["choices"] or [True]]
    return {tag for setting in settings for tag in option_tags(entry, setting)}


def own_fields(pack: Rules, entry: Entry) -> list[Field]:
    fields: list[Field] = []
    for name, asked in entry["roll"]["inputs"].items():
        options = [Option(stat, pack.stats[stat]["name"]) for stat in asked["stats"]]
        options += [Option(label, f"{label} ({number})") for label, number in asked["choices"].items()]
        default, hint = asked["default"], asked["help"]
        if options:
            default = options[0].value if default is None else str(default)
            fields.append(Choice(name, asked["name"], options, default=default, help=hint))
        else:
            low = -LARGEST_SCORE if asked["min"] is None else asked["min"]
            high = LARGEST_SCORE if asked["max"] is None else asked["max"]
            default = min(max(0, low), high) if default is None else default
            fields.append(Integer(name, asked["name"], low, high, default=default, help=hint))
    if bearing(pack, entry["id"]).after_damage:
        fields.append(Integer(AMOUNT, "Damage taken", 0, LARGEST_SCORE, default=0))
    return fields


def situation_field(pack: Rules, entry: Entry) -> Multi:
    """Tags to tick. Those that rolls grant tell one roll from another, so they are not the player's to tick."""
    granted = {tag for one in pack.of_kind("roll") for effect in one["effects"] for tag in effect.get("grant", ())}
    its = bearing(pack, entry["id"])
    tags = [tag for tag in pack.data["tags"] if tag in its.tags - (granted - its.own_tags)]
    return Multi("situation", "Situation", tag_options(pack, tags), hidden=not tags)


def unless_taken(entry: Entry, *fields: Field) -> list[Field]:
    """Fields of the engine's, but for any whose name the roll uses itself."""
    taken = {*entry["roll"]["inputs"], *map(step_name, entry["roll"].get("steps", ()))}
    return [field for field in fields if field.name not in taken]


def ability_field() -> Field:
    return Text(ABILITY, "Ability", LONGEST_NAME, default=None, hidden=True)


class _AnyAbility(Choice):
    """The pack's own are offered. A unit that is given whole may bring others."""

    def check(self, value: Any, path: str, siblings: Mapping[str, Any]) -> Any:
        return ability_field().check(value, path, siblings)


def _abilities(pack: Rules, entry: Entry) -> Field:
    abilities = (one for unit in pack.of_kind("unit") for one in unit["unit"].get(built_in(pack, "abilities"), ()))
    names = sorted({one["name"] for one in abilities if one["roll"] == entry["id"]})
    hidden = not names or pack.data["engine"] is not None
    return _AnyAbility(ABILITY, "Ability", [Option(name, name) for name in names], default=None, hidden=hidden)


def roll_fields(pack: Rules, entry: Entry) -> Sequence[Field]:
    its = bearing(pack, entry["id"])
    entries = its.entries | {one["id"] for one in allowers(pack, entry["id"])}
    fields = [*own_fields(pack, entry), _unit_group(pack, "unit", "Who rolls", its.ours, entries, 0)]
    if its.opposed:
        fields.append(_unit_group(pack, "opponent", "Opponent", its.theirs, entries, 1))
    more = [_abilities(pack, entry)]
    if pack.scene:
        clocks = [replace(field, hidden=field.name not in its.scene) for field in scene_fields(pack)]
        more.append(Group("scene", "The scene", clocks, default=parse(clocks, {}), hidden=not its.scene))
    return [*fields, *unless_taken(entry, *more), situation_field(pack, entry)]


def _unit_group(pack: Rules, name: str, label: str, stats: set[str], entries: set[str], index: int) -> Group:
    """A whole unit is accepted, but the form shows only what matters to this roll."""

    def matters(field: Field) -> bool:
        options: Iterable[Option] = field.options if isinstance(field, Choice) else ()
        return not field.hidden and (field.name in stats or any(option.value in entries for option in options))

    fields = [replace(field, hidden=not matters(field)) for field in unit_fields(pack)]
    # A pack with an engine has units of that engine's shape, which are no use here.
    plain = pack.data["engine"] is None
    return Group(
        name,
        label,
        fields,
        samples(pack) if plain else (),
        default=parse(fields, {}),
        initial=sample(pack, index) if plain else None,
        hidden=all(field.hidden for field in fields),
    )


@per_pack
def prompts(pack: Rules, roll_id: str | None = None) -> tuple[str, ...]:
    """All that a move may ask for: its own roll's steps, and those of any roll or event that it may set off."""
    outcomes = (outcome for entry in pack.of_kind("roll") for outcome in entry["roll"]["outcomes"])
    consequences = [*(does for outcome in outcomes for _, does in consequences_of(outcome)), *pack.events.values()]
    rolls = [*filter(None, [roll_id]), *(one for does in consequences for one in does.get("rolls", ()))]
    steps = [step_name(step) for one in rolls for step in pack.entry(one)["roll"].get("steps", ())]
    return tuple(dict.fromkeys(["dice", *steps, *(key for does in consequences for key, _, _ in amounts_of(does))]))
