"""The computed tables that system.yaml declares, and the figures of which they and stat blocks are made."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from boonbook.packs.limits import MOST_TABLE_COLUMNS
from boonbook.packs.models.base import Amount, Model, Name, Names, Sentence, Whole, short

Words = Annotated[str, Field(max_length=1000)]


class NumberRange(Model):
    """Whole numbers from one to another, both included."""

    from_: Amount = Field(default=1, alias="from")
    """The first number."""
    to: Amount | None = None
    """The last number."""
    step: Amount = 1
    """The gap between them. With a negative one, they count down."""
    first: Name | None = None
    """Another label for the first, with `{}` for its number: "{} or less"."""
    last: Name | None = None
    """Another label for the last: "{}+"."""


class TableRows(NumberRange):
    """A row for each number up `to` one, or for each entry of a `kind`. They make the first column."""

    name: Name
    """The first column's heading."""
    kind: Name | None = None
    """A kind of entry. Formulas then read the row's entry, and it makes the rolls."""
    show: Sentence = "{}"
    """Words around each number, with `{}` for it: "Level {}"."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if (self.to is None) == (self.kind is None):
            raise ValueError("Rows need either `to`, for numbers, or `kind`, for entries.")
        return self


class Rolled(Model):
    roll: Name | None = None
    """The roll whose chances are shown. A table's serves each column that names none."""
    with_: dict[str, Amount] = Field(default={}, alias="with")
    """Inputs, stats, `opponent.` stats and tags to set, by id. A column's add to its table's."""
    prefer: Names = []
    """The outcomes that the roller plays for, best first, where there are choices. Default: the roll's order."""


class Figure(Rolled):
    """A column of a table, or an item of a stat block. It has one of `stat`, `formula`, `chance`, `text` and `list`.

    In its words, `[[=formula]]` puts in a number or a stat, and `[[=formula|round]]` counts a noun.
    """

    name: Name | None = None
    """Its heading or label. Default: the name of what it is `about`, or of its stat."""
    about: Name | None = None
    """The entry that a line of a stat block links to. With nothing else to show, the line is that entry's summary."""
    stat: Name | None = None
    """A stat of the unit, or of the row's entry. `kind.ladder` is a stat of the entry that the stat `kind` names."""
    formula: Amount | None = None
    """A number to work out."""
    chance: Names = []
    """Outcomes of the roll. It shows the chance of any of them."""
    times: Annotated[Whole, Field(ge=1, le=100)] = 1
    """How many such rolls must all have one of those outcomes."""
    text: Words | None = None
    """Plain text."""
    list_: Annotated[list[Annotated["Figure", short("stat")]], Field(max_length=50)] = Field(default=[], alias="list")
    """Other figures, of which those that show anything are joined."""
    join: Annotated[str, Field(max_length=20)] = "and"
    """The word before the last of a list, or the signs between each two: `or`, `" / "`."""
    across: NumberRange | None = None
    """Repeats it for each of these numbers, which is `column` in its formulas and `{}` in a column's name."""
    format: Literal["whole", "signed", "decimal", "grouped", "countdown"] = "whole"
    """A number rounded down; with its sign; to one decimal place; with commas; or as boxes numbered down to 1."""
    show: Sentence = "{}"
    """Words around it, with `{}` for it: "{} rounds"."""
    if_: Amount = Field(default=1, alias="if")
    """A test that it must pass to be worked out."""
    else_: Words | None = Field(default=None, alias="else")
    """What it says if it fails the test, or is empty, or its roll is forbidden. Default: in a table, a dash."""

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        sources = sum(map(bool, (self.stat, self.formula is not None, self.chance, self.text, self.list_)))
        if sources > 1 or not (sources or self.about):
            raise ValueError("This needs exactly one of `stat`, `formula`, `chance`, `text` and `list`.")
        if self.across and self.across.to is None:
            raise ValueError("`across` needs a `to`.")
        return self


def _column(figure: Figure) -> Figure:
    if figure.name is None:
        raise ValueError("A column needs a `name`.")
    if figure.across and "{}" not in figure.name and "[[=" not in figure.name:
        raise ValueError('With `across`, put {} in the name where the number goes: "Level {}".')
    return figure


class ComputedTable(Rolled):
    """A table that is worked out from the rules. In its words, `[[=formula]]` puts in a number."""

    name: Name
    """Its title."""
    note: Annotated[str, Field(max_length=1000)] = ""
    """Plain text to go under it."""
    rows: TableRows
    """What its rows run over."""
    columns: Annotated[
        list[Annotated[Figure, AfterValidator(_column)]], Field(min_length=1, max_length=MOST_TABLE_COLUMNS)
    ]
    """The columns after the first."""
