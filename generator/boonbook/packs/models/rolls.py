"""A roll: the fields that an entry in rolls.yaml has beyond those of every entry."""

import re
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from boonbook.packs.models.base import Model, listed


def _number_or_name(value: Any) -> Any:
    if isinstance(value, str):
        text = value.strip().replace("−", "-")
        return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else text
    return value


Amount = Annotated[int | str, BeforeValidator(_number_or_name)]
Amounts = Annotated[list[Amount], BeforeValidator(listed, json_schema_input_type=list[int | str] | int | str)]
Ids = Annotated[list[str], BeforeValidator(listed, json_schema_input_type=list[str] | str)]


class RollInput(Model):
    """Something that the player is asked before rolling: a number, or one pick from `stats` or `choices`."""

    name: str
    """The label on the form."""
    help: str = ""
    """A hint under the label."""
    default: Amount | None = None
    """The number or pick that the form starts with. Without one: 0, or the first pick."""
    min: int | None = None
    """The lowest number allowed."""
    max: int | None = None
    """The highest number allowed."""
    stats: Ids = []
    """The player picks one of these stats, and the input stands for the roller's score in it."""
    choices: dict[str, int] = {}
    """The player picks one of these labels, and the input stands for its number."""


class Variant(Model):
    """Other dice to roll while some tags hold. The first variant that fits is used."""

    when: Ids = []
    """Tags that must all hold. `opponent.` before a tag reads the other unit's."""
    unless: Ids = []
    """Tags of which none may hold."""
    dice: str
    """The notation that replaces the roll's own."""


class Showing(Model):
    """Matching faces among the roll's first dice, kept or not."""

    face: int
    """The face to look for."""
    count: int = Field(default=1, ge=1)
    """How many dice must show it, at least."""


class Consequence(Model):
    """What an outcome does to one unit. The tracker applies it."""

    gains: Ids = []
    """Conditions that the unit gains."""
    loses: Ids = []
    """Conditions that the unit loses."""
    events: Ids = []
    """Events that happen to the unit, on which its conditions may fire or end."""
    change: dict[str, Amount] = {}
    """Stats to change, each by an amount. `total` is the roll's total, so `-total` takes it away."""


class Outcome(Model):
    """A band of results. The first outcome that fits is used, and the last takes whatever is left."""

    name: str
    """What the result is called."""
    text: str = ""
    """What it means, in plain text."""
    tone: Annotated[Literal["good", "warn", "bad", "plain"], BeforeValidator(lambda tone: str(tone).lower())] = "plain"
    """Its colour in charts and results."""
    at_least: Amount | None = None
    """The lowest total in the band."""
    at_most: Amount | None = None
    """The highest total in the band."""
    natural: Annotated[list[int], BeforeValidator(listed, json_schema_input_type=list[int] | int)] = []
    """The first dice, before anything is added, must come to one of these."""
    showing: Showing | None = None
    """Enough of the first dice must show one face."""
    roller: Consequence | None = None
    """What happens to the unit that rolled."""
    opponent: Consequence | None = None
    """What happens to its opponent."""


class Roll(Model):
    """The fields that an entry in rolls.yaml has beyond those of every entry."""

    dice: str = ""
    """Dice notation, or the id of a text stat that holds some. Only a roll that extends another may leave it out."""
    add: Amounts = []
    """Amounts added to the dice. An amount is a number or the id of an input, a stat or a value; `opponent.` before a
    stat reads the other unit's, and a minus sign subtracts."""
    pool: Amounts = []
    """Amounts whose sum is the number of dice to roll, in place of the first count in `dice`."""
    empty_pool: str | None = None
    """The notation to roll when the pool comes to 0 or less. Without it, such a roll is refused."""
    inputs: dict[str, RollInput] = {}
    """What the player is asked, by id."""
    variants: list[Variant] = []
    """Other dice for special cases, such as advantage."""
    outcomes: list[Outcome] = []
    """The bands of results. Without any, the result is the total."""
