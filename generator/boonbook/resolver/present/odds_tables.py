"""Tables computed from what a pack declares: the odds of each roll, and its units side by side."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple, cast

from boonbook.english import listing, number, signed
from boonbook.resolver.context import Context
from boonbook.resolver.dice import drawing
from boonbook.resolver.dice.chances import percent
from boonbook.resolver.dice.formula import names_in, steady
from boonbook.resolver.dice.notation import DiceError
from boonbook.resolver.dice.throws import TooMuchWork
from boonbook.resolver.engine.attempts import Attempt, deciding_amounts
from boonbook.resolver.engine.effects import limits
from boonbook.resolver.engine.odds import roll_odds
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.names import OPPONENT, declared
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Entry, Stat
from boonbook.resolver.present import views
from boonbook.resolver.present.formulas import plain_words
from boonbook.resolver.present.pickers import plural
from boonbook.resolver.present.unit_forms import unit_stats
from boonbook.resolver.present.wording import RollWording
from boonbook.resolver.refusal import Refusal

BONUSES = range(-2, 6)
POOLS = range(9)
MOST_ROWS = 8
MOST_COLUMNS = 7


class Row(NamedTuple):
    """A roll with some of its fields, its roller's stats or its inputs changed."""

    label: str
    roll: Mapping[str, Any] = {}
    scores: Mapping[str, int] = {}
    inputs: Mapping[str, int] = {}


def odds_table(pack: Rules, entry: Entry) -> Json:
    """A row for each size of pool, each bonus or each score in one stat, with all else at its default."""
    roll, words = entry["roll"], RollWording(pack, entry)
    plain = _attempt(pack, entry, Row(""))
    varied = None if roll["pool"] or roll["add"] or roll["variants"] else _first_number(plain)
    rows = []
    for row in _rows(plain, varied):
        try:
            odds = roll_odds((attempt := _attempt(pack, entry, row)).plan)
        except (DiceError, Refusal, TooMuchWork):  # An empty pool, or dice that only a unit can supply.
            continue
        cells = list(map(percent, odds.chances.values())) if roll["outcomes"] else [drawing.decimal(odds.mean)]
        label = row.label or (plain_words(attempt.dice) if roll["dice"] else entry["name"])
        rows.append([label, *(f"about {cell}" if odds.samples else cell for cell in cells)])
        if odds.samples:
            break
    first = words.name(varied) if varied else "Bonus" if roll["add"] and not roll["pool"] else "Dice"
    columns = [first, *(dict.fromkeys(outcome["name"] for outcome in roll["outcomes"]) or ["Mean"])]
    assumed = _assumed(plain, words, varied) if rows else []
    note = f"Rolling {words.formula(roll['dice']) if roll['dice'] else entry['name']}"
    note += f", with {listing(assumed)}." if assumed else "."
    if first == "Bonus" and not varied:
        note += " The bonus is everything added to the dice."
    return views.table(f"{entry['name']}: odds", columns, rows, note, id=f"{entry['id']}-odds")


def _attempt(pack: Rules, entry: Entry, row: Row) -> Attempt:
    ctx, changed = Context(pack), dict[str, Any](entry, roll={**entry["roll"], **row.roll})
    return Attempt(cast(Entry, changed), Unit(ctx, dict(row.scores)), Unit(ctx, {}), row.inputs)


def _numbers(attempt: Attempt) -> list[str]:
    """The inputs and the whole-number stats that the odds depend on, beside the pool and what is added."""
    pack, roll = attempt.pack, attempt.roll
    amounts = deciding_amounts({**roll, "add": [], "pool": []})
    names = dict.fromkeys(name for amount in amounts for name in names_in(attempt.tree(amount)))
    return [
        name
        for name in names
        if name in roll["inputs"]
        or (
            name not in attempt.steps
            and declared(pack).get(stat := name.removeprefix(OPPONENT)) == "stat"
            and pack.stats[stat]["type"] == "integer"
        )
    ]


def _first_number(attempt: Attempt) -> str | None:
    inputs = attempt.roll["inputs"]
    return next(
        (
            name
            for name in _numbers(attempt)
            if not name.startswith(OPPONENT)
            and not (name in inputs and (inputs[name]["stats"] or inputs[name]["choices"]))
        ),
        None,
    )


def _rows(plain: Attempt, varied: str | None) -> Iterator[Row]:
    roll = plain.roll
    if roll["pool"]:
        yield from (Row(str(size), {"pool": [size]}) for size in POOLS)
    elif roll["add"]:
        yield from (Row(signed(bonus), {"add": [bonus]}) for bonus in BONUSES)
    elif varied:
        for score in _scores(plain, varied):
            given = {varied: score}
            yield Row(number(score), inputs=given) if varied in roll["inputs"] else Row(number(score), scores=given)
    else:
        yield Row("")
        yield from (Row("", {"dice": variant["dice"], "variants": []}) for variant in roll["variants"])


def _scores(plain: Attempt, name: str) -> range:
    """A few scores around the usual one, in tens where that is a percentage."""
    usual = steady(plain.meaning(name))
    asked = plain.roll["inputs"].get(name)
    low, high = limits(cast(Stat, asked) if asked else plain.pack.stats[name])
    step = 10 if usual >= 30 else 1
    start = max(low, usual - (3 if step > 1 else 2) * step, 1 if usual > 0 else low)
    return range(start, high + 1, step)[:MOST_ROWS]


def _assumed(plain: Attempt, words: RollWording, varied: str | None) -> list[str]:
    assumed = [
        f"{words.name(name)} at {plain_words(plain.meaning(name))}" for name in _numbers(plain) if name != varied
    ]
    if plain.roll["pool"] and (bonus := sum(steady(plain.bound(one)) for one in plain.roll["add"])):
        assumed.append(f"a bonus of {signed(bonus)}")
    return assumed


def units_table(pack: Rules) -> Json:
    stats = unit_stats(pack)
    numbers = [name for name, stat in stats.items() if stat["type"] == "integer" and not stat["hidden"]][:MOST_COLUMNS]
    rows = []
    for entry in pack.of_kind("unit") if numbers else ():
        effects = Unit(Context(pack), entry["unit"]).effects()
        with suppress(Refusal):  # Its stat block says why.
            rows.append([views.link(entry), *(plain_words(effects.amount(name)) for name in numbers)])
    columns = ["Name", *(stats[name]["name"] for name in numbers)]
    return views.table(f"{plural(pack, 'unit')} compared", columns, rows, id="units-compared")
