"""What rules code reports, and what it asks. These hold names, ids and numbers; `present.narration` words them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from boonbook.resolver.dice.notation import Expression
from boonbook.resolver.dice.rolling import Rolled


class Said(NamedTuple):
    """A phrase of the pack's wording, by id, with what goes in its gaps. Any `rule` replaces the one it cites."""

    key: str
    parts: Mapping[str, object] = {}
    rule: str | None = None
    basis: str | None = None


def said(key: str, rule: str | None = None, /, **parts: object) -> Said:
    return Said(key, parts, rule)


class Asking(NamedTuple):
    """A question of the pack's wording. Each option may have parts of its own, and a reason for being `barred`."""

    key: str
    parts: Mapping[str, object]
    options: Mapping[Any, Mapping[str, object] | None]
    barred: Mapping[Any, Said | None] = {}
    auto: bool = False
    """Whether a lone option picks itself."""


class Threw(NamedTuple):
    """`label` says what the dice were for, where a roll throws more than one lot."""

    dice: Expression
    rolled: Rolled
    label: str
    rule: str | None


class Changed(NamedTuple):
    """A number of a unit's, or with no `unit` of the scene's. `most` is given for a clock."""

    unit: str | None
    stat: str
    old: int
    new: int
    most: int | None = None


class Resisted(NamedTuple):
    unit: str
    before: int
    after: int
    entries: Sequence[str]


class Gained(NamedTuple):
    """With `again`, the unit had it already, and its level or its turns have changed."""

    unit: str
    entry: str
    level: int | None = None
    turns: int | None = None
    again: bool = False
    basis: str | None = None


class AlreadyHas(NamedTuple):
    unit: str
    entry: str


class Warded(NamedTuple):
    """A condition was not gained: an entry forbids it, or with no `ward` this sort of unit cannot have it."""

    unit: str
    entry: str
    ward: str | None


class Ended(NamedTuple):
    unit: str
    entry: str
    basis: str | None = None


class Faded(NamedTuple):
    unit: str
    entry: str
    level: int


class CountedDown(NamedTuple):
    unit: str
    entry: str
    turns: int


class Fired(NamedTuple):
    """With `manual`, what follows is for the game master to apply."""

    unit: str
    entry: str
    event: str
    subject: str | None
    basis: str
    manual: bool = False


class Happened(NamedTuple):
    """An event that the game master set off."""

    unit: str
    event: str
    subject: str | None


class CannotRoll(NamedTuple):
    unit: str
    roll: str
    reason: str


class Ordered(NamedTuple):
    """The order of turns, each name with its score if it has one."""

    units: Sequence[tuple[str, int | None]]


class TurnBegan(NamedTuple):
    unit: str
    round: int


class RoundBegan(NamedTuple):
    number: int


class Defeated(NamedTuple):
    unit: str


class FightOver(NamedTuple):
    winner: str | None
