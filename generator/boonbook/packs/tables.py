"""The tables that system.yaml declares, worked out with the resolver's own formulas and odds."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from boonbook.compiled import Table
from boonbook.english import capital, number, quoted
from boonbook.errors import PackError, Problem
from boonbook.packs.consequences import is_not
from boonbook.packs.figures import Checker, wrong
from boonbook.packs.ids import slug
from boonbook.packs.limits import MOST_SAMPLED_ODDS, MOST_TABLE_COLUMNS, MOST_TABLE_ODDS, MOST_TABLE_ROWS
from boonbook.packs.models.tables import ComputedTable, NumberRange
from boonbook.packs.validation import Place
from boonbook.packs.vocabulary import Vocabulary
from boonbook.resolver import Refusal
from boonbook.resolver.context import Context
from boonbook.resolver.dice import DiceError
from boonbook.resolver.engine.odds import RollOdds, odds_for
from boonbook.resolver.engine.plans import Plan
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Figure
from boonbook.resolver.present.figures import ROW, Scope, holder

T = TypeVar("T")


def declared_tables(rules: Rules, vocabulary: Vocabulary, problems: list[Problem]) -> Iterator[Table]:
    """One with a mistake is left empty. If it is inherited, only `check` stops for that."""
    draft = vocabulary.draft
    written = {
        key: (one, head.at("tables", key)) for system, head in draft.systems for key, one in system.tables.items()
    }
    for key, (table, place) in written.items():
        try:
            yield _Sheet(rules, vocabulary, table, place).worked_out(key)
        except PackError as error:
            note = "This table cannot be worked out from these rules."
            yield {"id": key, "title": table.name, "note": note, "columns": [table.rows.name], "rows": []}
            if key in draft.written["system"].get("tables", ()):
                problems += error.problems
            else:
                message = f"The inherited table {quoted(key)} does not fit this pack. {error.problems[0].message}"
                remedy = "Replace it with one of that id under `tables`."
                draft.doubts.append(draft.systems[-1].place.at("extends").problem(f"{message} {remedy}"))


class _Sheet:
    """One table. Its first mistake is raised as a PackError."""

    def __init__(self, rules: Rules, vocabulary: Vocabulary, table: ComputedTable, place: Place) -> None:
        self.rules, self.vocabulary, self.table, self.place = rules, vocabulary, table, place
        self.checker, self.counted = Checker(rules, vocabulary, table, place), dict[object, RollOdds]()
        roll = table.roll and self.checker.roll(table.roll, place)["id"]
        self.scope = Scope(Unit(Context(rules), {}), odds=self.odds, roll=roll)

    def worked_out(self, key: str) -> Table:
        table, place = self.table, self.place
        headings, scopes = [self.words(table.rows.name, place.at("rows"))], list(self.rows())
        rows: list[list[str | dict[str, str]]] = [[label] for label, _ in scopes]
        for index, column in enumerate(table.columns):
            here = place.at("columns", index)
            figure = self.checker.figure(column, () if table.rows.kind else (ROW,), here)
            self.check_stat(figure, here)
            repeats = self.numbers(column.across, "{}", here.at("across")) if column.across else {0: "{}"}
            if len(headings) + len(repeats) > 1 + MOST_TABLE_COLUMNS:
                raise wrong(here, f"A table has at most {MOST_TABLE_COLUMNS} columns. Split it in two.")
            figure.pop("across", None)
            figure.setdefault("else", "–" if column.else_ is None else "")
            for across, label in repeats.items():
                numbers = {"column": across} if column.across else {}
                headings.append(_tried(self.scope.at(**numbers), here, Scope.words, figure["name"], label))
                for row, (_, scope) in zip(rows, scopes, strict=True):
                    text = _tried(scope.at(**numbers), here, Scope.text, figure)
                    row.append(capital(text) if column.stat or column.list_ else text)
                    self.check_work(here)
        title, note = self.words(table.name, place.at("name")), self.words(table.note, place.at("note"))
        return {"id": key, "title": title, "note": note, "columns": headings, "rows": rows}

    def rows(self) -> Iterator[tuple[str | dict[str, str], Scope]]:
        rows, place, kinds = self.table.rows, self.place.at("rows"), self.vocabulary.draft.kinds
        if rows.kind is None:
            yield from ((label, self.scope.at(row=one)) for one, label in self.numbers(rows, rows.show, place).items())
            return
        if slug(rows.kind) not in kinds:
            raise wrong(place.at("kind"), is_not(rows.kind, "a kind of entry", kinds))
        entries = self.rules.of_kind(slug(rows.kind))
        if len(entries) > MOST_TABLE_ROWS:
            raise wrong(place, f"A table has at most {MOST_TABLE_ROWS} rows. The kind's own list shows any number.")
        for entry in entries:
            scope = Scope(holder(self.scope.unit, entry), entry=entry, odds=self.odds, roll=self.scope.roll)
            yield {"text": entry["name"], "rule": entry["id"]}, scope

    def numbers(self, span: NumberRange, show: str, place: Place) -> dict[int, str]:
        """Each number of a range, with its label."""
        bounds = self.checker.span(span, (), place)
        found = _tried(self.scope, place, Scope.span, bounds)
        if not 0 < len(found) <= MOST_TABLE_ROWS:
            start, end, step = (number(self.scope.whole(amount)) for amount in bounds.values())
            cause = f"From {start} to {end} in steps of {step} is {len(found):,} numbers"
            raise wrong(place, f"{cause}, and a table takes 1 to {MOST_TABLE_ROWS}. Change `from`, `to` or `step`.")
        labels = {found[0]: span.first, found[-1]: span.last}
        return {one: (labels.get(one) or show).replace("{}", number(one)) for one in found}

    def words(self, text: str, place: Place) -> str:
        self.checker.words(text, (), place)
        return _tried(self.scope, place, Scope.words, text)

    def check_stat(self, figure: Figure, place: Place) -> None:
        if (stat := self.rules.stats.get(figure.get("stat", ""))) and not self.table.rows.kind:
            raise wrong(place, "`stat` needs rows that are a `kind` of entry. With numbers, use `formula`.")
        if stat and stat["type"] == "table":
            raise wrong(place, f"{stat['name']} is itself a table, and does not fit in a cell. Link to the entry.")

    def odds(self, plan: Plan, wanted: Sequence[str], prefer: Sequence[str]) -> RollOdds:
        found = self.counted[plan, *prefer] = odds_for(plan, wanted, prefer)
        return found

    def check_work(self, place: Place) -> None:
        sampled = sum(bool(one.samples) for one in self.counted.values())
        if len(self.counted) > MOST_TABLE_ODDS or sampled > MOST_SAMPLED_ODDS:
            limit = f"{MOST_TABLE_ODDS} different chances, of which {MOST_SAMPLED_ODDS} may be too large to count"
            raise wrong(place, f"A table has at most {limit}. Give it fewer rows or columns, or fewer dice.")


def _tried(scope: Scope, place: Place, work: Callable[..., T], *given: object) -> T:
    try:
        return work(scope, *given)
    except (DiceError, Refusal) as error:
        places = [f"{name} {number(one)}" for name, one in scope.numbers.items()]
        places += [scope.entry["name"]] if scope.entry else []
        where, cause = f" for {', '.join(places)}" if places else "", str(error).rstrip(".")
        raise wrong(place, f"Cannot work this out{where}. {cause}. A column's `if` can leave such cells out.") from None
