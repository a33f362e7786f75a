"""The figures of tables and stat blocks, cross-checked and with every name made exact."""

from collections.abc import Iterator, Mapping
from typing import Any, cast

from boonbook.english import quoted
from boonbook.errors import PackError, Problem
from boonbook.packs.consequences import is_not
from boonbook.packs.formulas import mistake
from boonbook.packs.ids import slug
from boonbook.packs.models import system as models
from boonbook.packs.models.tables import Figure, NumberRange, Rolled
from boonbook.packs.validation import Place
from boonbook.packs.vocabulary import Vocabulary
from boonbook.resolver.dice.formula import has_dice
from boonbook.resolver.engine.attempts import deciding_amounts
from boonbook.resolver.model import records
from boonbook.resolver.model.names import OPPONENT, formula, roll_names
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Amount, Entry
from boonbook.resolver.present.figures import COLUMN, INSERT, SIDES, dotted_names, game_figures
from boonbook.resolver.present.stat_blocks import HELD

Json = dict[str, Any]


def wrong(place: Place, message: str) -> PackError:
    return PackError([place.problem(message)])


class Checker:
    """Raises the first mistake as a PackError. `shared` is a table's roll for all its figures, and `at` its place."""

    def __init__(self, rules: Rules, vocabulary: Vocabulary, shared: Rolled, at: Place) -> None:
        self.rules, self.vocabulary, self.shared, self.at = rules, vocabulary, shared, at

    def amount(self, amount: Amount, names: tuple[str, ...], place: Place, dice: bool = False) -> None:
        if found := mistake(self.rules, amount, (*names, *dotted_names(self.rules, amount)), dice):
            raise wrong(place, found)
        if SIDES in str(amount).lower():
            entry = self.roll(self.shared.roll, self.at if self.shared.roll else place)
            trees = (
                formula(self.rules, one, roll_names(self.rules, entry["id"])) for one in deciding_amounts(entry["roll"])
            )
            if not any(map(has_dice, trees)):
                raise wrong(
                    place, f"{entry['name']} throws no dice of its own, so write the number in place of {SIDES}."
                )

    def words(self, text: str, names: tuple[str, ...], place: Place) -> None:
        for found in INSERT.finditer(text):
            if found[2] or found[1].strip() not in self.rules.stats:
                self.amount(found[1], names, place, dice=not found[2])

    def span(self, span: NumberRange, names: tuple[str, ...], place: Place) -> Json:
        bounds = {"from": span.from_, "to": span.to or 0, "step": span.step}
        for key, amount in bounds.items():
            self.amount(amount, names, place.at(key))
        return bounds

    def figure(self, figure: Figure, names: tuple[str, ...], place: Place) -> records.Figure:
        """`names` are `row` and `column`, where they have a meaning."""
        found = figure.model_dump(by_alias=True, exclude_defaults=True)
        if figure.across:
            found["across"], names = self.span(figure.across, names, place.at("across")), (*names, COLUMN)
        for key in found.keys() & {"name", "text", "show", "else"}:
            self.words(found[key], names, place.at(key))
        for key in found.keys() & {"if", "formula"}:
            self.amount(found[key], names, place.at(key), dice=key == "formula")
        if figure.stat:
            found["stat"] = self.stat(figure.stat, place.at("stat"))
        if figure.about:
            found["about"] = self.vocabulary.find(figure.about)
            if found["about"] is None:
                raise wrong(place.at("about"), is_not(figure.about, "an entry", self.rules.entries))
        if figure.list_:
            found["list"] = [self.figure(one, names, place.at("list", n)) for n, one in enumerate(figure.list_)]
        entry = None
        if figure.chance or figure.roll or self.shared.roll:
            entry = self.roll(
                figure.roll or self.shared.roll, self.at if self.shared.roll and not figure.roll else place
            )
            found["roll"] = entry["id"]
        if entry and figure.chance:
            found["chance"] = _outcomes(entry, figure.chance, place.at("chance"))
            prefer, where = (figure.prefer, place) if figure.prefer else (self.shared.prefer, self.at)
            found["prefer"] = _outcomes(entry, prefer, where.at("prefer"))
        if not figure.list_:
            inherited = {name: one for name, one in self.shared.with_.items() if name not in figure.with_}
            found["with"] = self.changes(inherited, entry, names, self.at)
        if changes := found.pop("with", {}) | self.changes(figure.with_, entry, names, place):
            found["with"] = changes
        return cast(records.Figure, found)

    def stat(self, name: str, place: Place) -> str:
        stats, (key, dot, part) = self.rules.stats, name.partition(".")
        if (
            name in HELD
            or name in game_figures(self.rules)
            or (dot and part in stats and _names_an_entry(stats.get(key)))
        ):
            return name
        if name not in stats and slug(name) not in stats:
            raise wrong(place, is_not(name, "a stat", [*stats, *game_figures(self.rules)]))
        return name if name in stats else slug(name)

    def roll(self, name: str | None, place: Place) -> Entry:
        if name is None:
            raise wrong(place, "This needs a roll. Name one of the pack's under `roll`.")
        entry = self.rules.entries.get(self.vocabulary.find(name) or "")
        if entry is None or "roll" not in entry:
            raise wrong(place.at("roll"), is_not(name, "a roll", [one["id"] for one in self.rules.of_kind("roll")]))
        return entry

    def changes(self, given: Mapping[str, Amount], roll: Entry | None, names: tuple[str, ...], place: Place) -> Json:
        rules, asked = self.rules, roll["roll"]["inputs"] if roll else {}
        stats = [name for name, stat in rules.stats.items() if stat["type"] in ("integer", "boolean", "text")]
        known = [*asked, *stats, *(OPPONENT + name for name in stats), *rules.data["tags"]]
        for name, amount in given.items():
            here, stat = place.at("with", name), rules.stats.get(name.removeprefix(OPPONENT))
            if name not in known:
                what = f"an input of {roll['name']}, a stat or a tag" if roll else "a stat or a tag"
                raise wrong(here, is_not(name, what, known))
            if name in asked and (picks := asked[name]["stats"] or list(asked[name]["choices"])):
                if str(amount) not in picks:
                    raise wrong(here, is_not(str(amount), f"a choice for {asked[name]['name']}", picks))
            elif name in asked or not (stat and stat["type"] == "text"):
                self.amount(amount, names, here)
        return dict(given)


def _names_an_entry(stat: records.Stat | None) -> bool:
    return stat is not None and stat["type"] == "entry"


def _outcomes(entry: Entry, names: list[str], place: Place) -> list[str]:
    """As the roll spells them."""
    known = {one["name"].lower(): one["name"] for one in entry["roll"]["outcomes"]}
    if not known:
        raise wrong(place, f"{entry['name']} has no outcomes to give the chance of. Add some to the roll.")
    for name in (name for name in names if name.lower() not in known):
        raise wrong(place, is_not(name, f"an outcome of {entry['name']}", known.values()))
    return list(dict.fromkeys(known[name.lower()] for name in names))


def stat_block_layout(rules: Rules, vocabulary: Vocabulary, problems: list[Problem]) -> list[Json]:
    """A figure with a mistake is left out. If it is inherited, only `check` stops for that."""
    draft, layout = vocabulary.draft, []
    written = [one.get("id") for one in draft.written["system"].get("stat_block", ()) if isinstance(one, dict)]
    for group, place in _groups(vocabulary):
        checker, figures = Checker(rules, vocabulary, Rolled(), place), []
        compiled = group.model_dump(by_alias=True, exclude_defaults=True, exclude={"id", "stats"})
        mistakes: list[Problem] = []
        try:
            checker.amount(group.if_, (), place.at("if"))
            checker.changes(group.with_, None, (), place)
        except PackError as error:
            mistakes += error.problems
        for index, figure in enumerate([] if mistakes else group.stats):
            try:
                found = checker.figure(figure, (), here := place.at("stats", index))
                if group.as_ == "boxes" and found.keys().isdisjoint(("stat", "formula", "list")):
                    raise wrong(here, "A row of boxes needs a `stat`, a `formula` or a `list`.")
                figures.append(found["stat"] if found.keys() == {"stat"} else found)
            except PackError as error:
                mistakes += error.problems
        if figures:
            layout.append({"title": "", **compiled, "stats": figures})
        if place.document is draft.systems[-1].place.document and group.id in written:
            problems += [] if draft.unread.strip() else mistakes
        elif mistakes:
            message = f"The inherited stat block does not fit this pack. {mistakes[0].message}"
            remedy = (
                f"Replace its group {quoted(group.id)} under `stat_block`." if group.id else "State a `stat_block`."
            )
            draft.doubts.append(draft.systems[-1].place.at("extends").problem(f"{message} {remedy}"))
    return layout


def _groups(vocabulary: Vocabulary) -> Iterator[tuple[models.StatGroup, Place]]:
    """A pack's groups replace those that it inherits. Where those have ids, they replace only their namesakes."""
    groups: dict[object, tuple[models.StatGroup, Place]] = {}
    for system, head in vocabulary.draft.systems:
        if system.stat_block and not any(group.id for group, _ in groups.values()):
            groups = {}
        for index, group in enumerate(system.stat_block):
            groups[group.id or object()] = group, head.at("stat_block", index)
    yield from groups.values()
