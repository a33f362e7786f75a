"""A figure: a number, a chance or some words, worked out for one unit. Stat blocks and tables are made of them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from math import floor
from typing import Any

from boonbook.english import counted, listing, number, signed
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.dice.formula import Node, Number, bind, has_dice, steady, whole
from boonbook.resolver.dice.notation import DiceError, Expression
from boonbook.resolver.dice.throws import TooMuchWork
from boonbook.resolver.engine.attempts import Attempt
from boonbook.resolver.engine.effects import Effects, starting_value
from boonbook.resolver.engine.odds import RollOdds, odds_for
from boonbook.resolver.engine.plans import Plan
from boonbook.resolver.engine.units import EXTRAS, Unit
from boonbook.resolver.model.names import OPPONENT, declared, formula
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Amount, Entry, Figure, Scores
from boonbook.resolver.present.fields import opening
from boonbook.resolver.present.formulas import plain_words
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.registry import load_system

ROW, COLUMN, SIDES = "row", "column", "roll.sides"
CAN, GAME = "can", "game"
INSERT = re.compile(r"\[\[=([^\[\]|]+)(?:\|([^\[\]|]+))?]]")
"""A formula or a stat in a figure's words, with any noun that it counts."""
MOST_ACROSS = 200


@per_pack
def game_figures(pack: Rules) -> Mapping[str, Callable[[Any], Any]]:
    """By their whole names, such as `game.troops`."""
    return {f"{GAME}.{name}": one for name, one in load_system(pack.data["engine"]).figures.items()}


@per_pack
def dotted_names(pack: Rules, amount: Amount) -> tuple[str, ...]:
    """The names with a dot that a figure's formula may use, among those whose first part it holds."""
    text, stats = str(amount).lower(), [name for name, what in declared(pack).items() if what == "stat"]
    parts: dict[str, Iterable[str]] = dict.fromkeys(pack.entries, stats)
    parts |= {name: one["choices"] for name, one in pack.values.items() if one["choices"]}
    parts |= {name: choices for name, one in pack.stats.items() if (choices := one.get("choices"))}
    parts[CAN] = [*pack.entries, *pack.data["choices"]]
    return (SIDES, *game_figures(pack), *(f"{key}.{one}" for key in parts if f"{key}." in text for one in parts[key]))


def holder(unit: Unit, entry: Entry) -> Unit:
    """A sample unit as it is, or else one that holds the entry and has its stats."""
    return Unit(unit.ctx, dict(entry.get("unit") or {**entry["stats"], EXTRAS: [entry["id"]]}))


class Scope:
    """What figures read: a unit, the tags that hold, and `row` and `column`. A table's row may be an `entry`."""

    def __init__(
        self,
        unit: Unit,
        numbers: Mapping[str, int] = {},
        tags: Sequence[str] = (),
        entry: Entry | None = None,
        odds: Callable[[Plan, Sequence[str], Sequence[str]], RollOdds] = odds_for,
        roll: str | None = None,
    ) -> None:
        self.pack, self.unit, self.numbers, self.tags = unit.pack, unit, numbers, tags
        self.entry, self.odds, self.roll = entry, odds, roll
        self.inputs: Scores = {}
        self.opponent: Scores = {}

    @cached_property
    def effects(self) -> Effects:
        return self.unit.effects(*self.tags)

    def at(self, **numbers: int) -> "Scope":
        return Scope(self.unit, {**self.numbers, **numbers}, self.tags, self.entry, self.odds, self.roll)

    def given(self, changes: Mapping[str, Amount], roll: str | None = None) -> "Scope":
        """The same with some of a roll's inputs, stats, `opponent.` stats and tags set."""
        asked = self.pack.entry(roll)["roll"]["inputs"] if roll else {}
        data, inputs, opponent, tags = {}, {}, {}, list(self.tags)
        for name, amount in changes.items():
            if name in asked:
                inputs[name] = str(amount) if asked[name]["stats"] or asked[name]["choices"] else self.whole(amount)
            elif name in self.pack.stats:
                data[name] = self._stored(name, amount)
            elif name.startswith(OPPONENT):
                opponent[name.removeprefix(OPPONENT)] = self._stored(name.removeprefix(OPPONENT), amount)
            elif self.whole(amount):
                tags.append(name)
        unit = type(self.unit)(self.unit.ctx, self.unit.data | data) if data else self.unit
        scope = Scope(unit, self.numbers, tags, self.entry, self.odds, roll or self.roll)
        scope.inputs, scope.opponent = inputs, opponent
        return scope

    def _stored(self, stat: str, amount: Amount) -> Amount:
        """A number, or for a text stat a word or some dice."""
        if self.pack.stats[stat]["type"] != "text":
            return self.whole(amount)
        try:
            dice = self.bound(amount)
        except DiceError:
            return amount
        return str(dice if isinstance(dice, Expression) else amount)

    def bound(self, amount: Amount) -> Node:
        """A formula with its names put in: a number, or dice."""
        names = (*self.numbers, *dotted_names(self.pack, amount))
        return _settled(bind(formula(self.pack, amount, names), self.meaning))

    def whole(self, amount: Amount) -> int:
        return amount if isinstance(amount, int) else steady(self.bound(amount))

    def meaning(self, name: str) -> Node:
        pack, (key, dot, part) = self.pack, name.partition(".")
        if name in self.numbers:
            return self.numbers[name]
        if name in game_figures(pack):
            if not isinstance(found := self.stat(name), Number):
                raise Refusal(f"{name} is not a number.")
            return found
        if name == SIDES:
            return Attempt(pack.entry(self.roll or ""), Unit(self.unit.ctx, {})).terms[0].dice.sides
        if name not in dotted_names(pack, name):
            found = self.effects.meaning(name)
            return self.unit.within_bounds(name, found) if isinstance(found, int) and not dot else found
        if key == CAN:
            return int(self.effects.permits(part))
        if key in pack.stats and part in pack.stats[key].get("choices", ()):
            return int(self.stat(key) == part)
        if key in pack.values and part in map(str, pack.values[key]["choices"] or ()):
            return int(str(pack.value(key)) == part)
        return holder(self.unit, pack.entry(key)).effects(*self.tags).meaning(part)

    def stat(self, name: str) -> Any:
        """As it is stored. It may be the game's own figure, or a stat of the entry that a stat names: `kind.ladder`."""
        pack, unit, (key, dot, part) = self.pack, self.unit, name.partition(".")
        if name in (figures := game_figures(pack)):
            system = load_system(pack.data["engine"])
            if system.unit and type(unit) is Unit:
                unit = system.unit(unit.ctx, opening(system.unit_fields(pack)) | unit.data)
            return figures[name](unit)
        if dot:
            return (named := self.stat(key)) and pack.stat(named, part)
        if self.entry:
            return pack.stat(self.entry["id"], name)
        return starting_value(pack.stats[name]) if name not in unit.data else unit.data[name]

    def stat_words(self, name: str, format: str = "whole") -> str:
        pack, value = self.pack, self.stat(name)
        stat = None if name in game_figures(pack) else pack.stats[name.rpartition(".")[2]]
        if stat and stat["type"] == "integer" and name in pack.stats and not self.entry:
            is_empty = value is None and starting_value(stat) is not None
            return "" if is_empty else _written(_settled(self.meaning(name)), format)
        if isinstance(value, bool):
            return "Yes" if value else "No"
        if value is None or isinstance(value, Number):
            return "" if value is None else _written(value, format)
        items = value if isinstance(value, list | tuple) else [value]
        names = [str(one.get("name", "") if isinstance(one, dict) else one) for one in items]
        if stat and stat["type"] in ("entry", "entries"):
            return ", ".join(map(pack.name, names))
        labels = stat.get("choices", {}) if stat else {}
        return ", ".join(labels.get(one, one) for one in names)

    def words(self, text: str, gap: str = "{}") -> str:
        """With each `[[=…]]` worked out, and `gap` in place of `{}`."""

        def inserted(found: re.Match[str]) -> str:
            name, noun = found[1].strip(), found[2]
            if noun:
                return counted(self.whole(name), noun)
            if name in game_figures(self.pack) or name in self.pack.stats:
                return self.stat_words(name)
            return _written(self.bound(name), "whole")

        return gap.join(INSERT.sub(inserted, part) for part in text.split("{}"))

    def span(self, span: Mapping[str, Any]) -> range:
        start, end, step = (self.whole(span.get(key, 1)) for key in ("from", "to", "step"))
        return range(start, end + (1 if step > 0 else -1), step) if step else range(0)

    def text(self, figure: Figure) -> str:
        """What a figure says, which may be nothing."""
        if "across" in figure:
            parts = [self.at(column=one)._one(figure) for one in self.span(figure["across"])[:MOST_ACROSS]]
            return ", ".join(filter(None, parts)) or self.words(figure.get("else", ""))
        return self._one(figure) or self.words(figure.get("else", ""))

    def passes(self, figure: Figure) -> bool:
        return bool(self.whole(figure.get("if", 1)))

    def inside(self, figure: Figure) -> "Scope":
        return self.given(figure.get("with", {}), figure.get("roll")) if figure.keys() & {"with", "roll"} else self

    def listed(self, figure: Figure) -> list[str]:
        return list(filter(None, map(self.text, figure["list"])))

    def _one(self, figure: Figure) -> str:
        if not self.passes(figure):
            return ""
        scope, format = self.inside(figure), figure.get("format", "whole")
        if "formula" in figure:
            text = _written(scope.bound(figure["formula"]), format)
        elif "stat" in figure:
            text = scope.stat_words(figure["stat"], format)
        elif "chance" in figure:
            text = scope._chance(figure)
        elif "list" in figure:
            parts, join = scope.listed(figure), figure.get("join", "and")
            text = listing(parts, join) if join.isalpha() else join.join(parts)
        else:
            text = scope.words(figure["text"]) if "text" in figure else self.pack.entry(figure["about"])["brief"]
        return text and scope.words(figure.get("show", "{}"), text)

    def _chance(self, figure: Figure) -> str:
        opponent = Unit(self.unit.ctx, self.opponent)
        attempt = Attempt(self.pack.entry(figure["roll"]), self.unit, opponent, self.inputs, self.tags)
        if attempt.effects.forbidding(figure["roll"]):
            return ""
        try:
            odds = self.odds(attempt.plan, figure["chance"], figure.get("prefer", ()))
        except TooMuchWork:
            raise Refusal(f"{attempt.entry['name']} has too many dice to count.") from None
        chance = sum((odds.chances[name] for name in figure["chance"]), Fraction(0))
        shown = percent(chance ** figure.get("times", 1))
        return f"about {shown}" if odds.samples else shown


def _settled(node: Node) -> Node:
    return node if isinstance(node, Number) or has_dice(node) else steady(node)


def _written(node: Node, format: str) -> str:
    if not isinstance(node, Number):
        return plain_words(whole(node))
    if format == "decimal":
        return f"{floor(node * 10 + Fraction(1, 2)) / 10:.1f}".replace("-", "−")
    if format == "grouped":
        return f"{floor(node):,}".replace("-", "−")
    return signed(floor(node)) if format == "signed" else number(floor(node))
