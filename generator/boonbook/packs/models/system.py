"""system.yaml."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from boonbook.compiled import FORMAT, Basis
from boonbook.english import capital, quoted
from boonbook.packs.limits import MOST_ROWS, MOST_TABLES
from boonbook.packs.models.base import (
    Address,
    Amount,
    Icon,
    Id,
    Markdown,
    Model,
    Name,
    Names,
    Sentence,
    Typed,
    Whole,
    listed,
    short,
)
from boonbook.packs.models.looks import CardLayout, Colour, File, Fonts
from boonbook.packs.models.rolls import Consequence
from boonbook.packs.models.tables import ComputedTable, Figure
from boonbook.packs.models.wording import Wording
from boonbook.resolver import Refusal
from boonbook.resolver.dice.handfuls import PARTS
from boonbook.resolver.registry import load_game


def _engine(name: str) -> str:
    try:
        load_game(name)
    except Refusal as refusal:
        raise ValueError(refusal.message) from None
    return name


def _format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"This pack is in format {version}, and this Boonbook reads up to {FORMAT}. Upgrade Boonbook.")
    return version


def _labelled(choices: Any) -> Any:
    return {one: capital(one) for one in choices if isinstance(one, str)} if isinstance(choices, list) else choices


class Kind(Model):
    """A kind of entry. Its entries go in the file named after its plural."""

    id: Id | None = None
    """Default: made from the name. A built-in kind's id restates that kind."""
    name: Name | None = None
    """One of them: Spell."""
    plural: Name | None = None
    """Several: Spells. Default: the name and an s."""
    icon: Icon | None = None
    """A Material Design Icon's name, `game-icons:NAME`, or an SVG file."""
    text: Markdown = ""
    """An introduction for its list."""
    cards: bool | None = None
    """Whether its entries are in the usual deck."""
    columns: Annotated[Names, Field(max_length=20)] | None = None
    """The stats or properties that its list shows. Default: up to five that best tell its entries apart."""
    order: dict[Name, Names] = {}
    """For a column of words, the order in which they sort: `{Rank: [novice, adept, master]}`."""
    colour: Colour | None = None
    """The colour of its cards, in quotes."""
    card_back: File | None = None
    """A picture for the backs of its cards. Default: the game's."""
    card_layout: CardLayout | None = None
    """`classic`, `art`, `full-art`, `unit`, or a Typst file. Default: `unit` for units, `art` for an entry with a
    picture, and `classic` for the rest."""
    card_corners: Annotated[Names, Field(max_length=4)] = []
    """Stats or properties to show large in a card's corners: top right, bottom right, bottom left, top left."""

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.id or self.name):
            raise ValueError("A kind needs a name.")
        return self


OF_FORMS = ("help", "choices", "fields", "only")
"""The keys that a stat has only if they are stated, and keeps when it is stated again without them."""


class Stat(Model):
    """A number that effects modify, or a field that entries and units have. It may be written as just its name."""

    name: Name | None = None
    """Its label."""
    phrase: Name | None = None
    """How a sentence names it. Default: its name in lower case."""
    fixed: Sentence | None = None
    """The sentence for an effect that sets it `to` an amount, with `{}` for that: "Deals {} damage"."""
    raised: Sentence | None = None
    """The same, for an effect that adds a number to it."""
    lowered: Sentence | None = None
    """The same, for an effect that takes a number from it."""
    type: Literal["integer", "text", "boolean", "entry", "entries", "list", "table"] = "integer"
    """What it holds."""
    kind: Id | None = None
    """For `entry` and `entries`: the kind that they must be."""
    min: Whole | None = None
    """Its lowest number."""
    max: Amount | None = None
    """Its highest number. With a formula here, a unit that does not give the stat starts at it."""
    formula: Amount | None = None
    """How it is worked out from other stats, for a unit that does not give it."""
    beside: Id | None = None
    """The stat beside which a stat block shows it, as a modifier: Strength 14 (+2)."""
    default: Any = None
    """What it is where none is given."""
    hidden: bool = False
    """Keeps it off pages and cards."""
    help: Annotated[str, Field(max_length=300)] = ""
    """A hint under its label on a form."""
    choices: Annotated[
        dict[Name, Name], BeforeValidator(_labelled, json_schema_input_type=dict[str, str] | list[str])
    ] = {}
    """For `text`: what it may be, as a list or each with its label. The first is the default."""
    fields: Annotated[dict[Id, Annotated["Stat", short("name")]], Field(max_length=20)] = {}
    """For `list`: the numbers, switches and text that each item has beside its `name`."""
    only: dict[Id, Annotated[list[Typed], BeforeValidator(listed, json_schema_input_type=Any)]] = {}
    """What earlier stats must be for a unit to have this one: `{role: [caster]}`."""

    @model_validator(mode="after")
    def _fitting(self) -> Self:
        for key, wanted in (("choices", "text"), ("fields", "list")):
            if getattr(self, key) and "type" in self.model_fields_set and self.type != wanted:
                raise ValueError(f"`{key}` is for a stat whose type is {wanted}.")
            if getattr(self, key):
                self.type = "text" if key == "choices" else "list"
        for name, field in self.fields.items():
            if name == "name" or field.type not in ("integer", "boolean", "text") or field.formula or field.only:
                raise ValueError(
                    f"An item has a `name`, and plain numbers, switches and text. {quoted(name)} will not do."
                )
        return self


class Term(Model):
    """A tag, a choice or an event."""

    name: Name | None = None
    """Its label in forms. Default: the phrase."""
    phrase: Name | None = None
    """How a sentence says it: "while mounted" for a tag, "a counter" for a choice, "it is hit" for an event."""


class Choice(Term):
    """Something to allow or forbid. It may be written as just its phrase, for "Allows a counter"."""

    can: Name | None = None
    """What follows "Can" or "Cannot" in its sentence: "counter in melee"."""
    allowed: Markdown = ""
    """A whole sentence for an effect that allows it."""
    forbidden: Markdown = ""
    """A whole sentence for an effect that forbids it."""
    covers: Names = []
    """Entries and other choices that it stands for. An effect on it is on each, and one on all of them names it."""


class Tag(Term):
    """Something that may hold. It may be written as just its phrase."""

    granted: Name | None = None
    """The sentence for an effect that grants it, such as "Counts as mounted". Default: "Grants" and its name."""


class Event(Consequence, Term):
    """Something that happens, and what it does to the unit. With no phrase, its clause is generated from that."""

    scene: Consequence | None = None
    """What it does to the scene."""


class Encounter(Model):
    """How a fight runs."""

    order: Amount | None = None
    """A formula for each unit. The highest acts first. Default: the order in which they were added."""
    defeated: Amount | None = None
    """A test. A unit that passes it loses its turns, and the fight ends when one side is left."""


def _sides(sides: list[int | dict[str, int]]) -> list[int | dict[str, int]]:
    if len({isinstance(side, int) for side in sides}) > 1:
        raise ValueError("A die's sides are all numbers, or all maps of symbols such as {hit: 1}. A blank side is {}.")
    for symbol in (symbol for side in sides if isinstance(side, dict) for symbol in side if symbol in PARTS):
        raise ValueError(f"{quoted(symbol)} means something for all dice. Give this symbol another name.")
    return sides


Sides = Annotated[list[Whole | dict[Id, Whole]], Field(min_length=1, max_length=MOST_ROWS), AfterValidator(_sides)]


class StatGroup(Model):
    """One part of a stat block."""

    title: str = ""
    """Its heading."""
    stats: Annotated[list[Annotated[Figure, short("stat")]], BeforeValidator(listed, json_schema_input_type=Any)]
    """Its figures, in order. One may be written as just a stat, or as `boons` or `conditions`."""
    as_: Literal["subtitle", "lines", "boxes"] | None = Field(default=None, alias="as")
    """How they are drawn. Default: numbers at the head of the block, and anything longer as lines."""
    if_: Amount = Field(default=1, alias="if")
    """A test that a unit must pass to have this part."""
    with_: dict[str, Amount] = Field(default={}, alias="with")
    """Stats and tags to set for this part, by id."""
    id: Id | None = None
    """Where groups have ids, a pack that extends this one adds to them, and replaces only those whose id it uses."""


class QuickSection(Model):
    """One part of the quick reference and the GM screen."""

    title: Name
    """Its heading."""
    entries: Names = []
    """The entries in it."""
    tables: Names = []
    """The computed tables in it."""


class Credit(Model):
    """Whose game this is."""

    game: Name
    """The game's title."""
    author: Name | None = None
    """Who made it."""
    url: Address | None = None
    """Where to find the original."""
    text: Markdown = ""
    """Anything else that readers should know, such as the licence."""


class Errata(Model):
    """An earlier edition, for the page "What changed". It may be written as just its file."""

    file: File
    """What `boonbook export json` wrote then, from the project's folder or the pack's."""
    since: Name | None = None
    """What readers call it, to follow "since": the first printing."""


class System(Model):
    """system.yaml: what a pack is, and the words that its effects may use."""

    format: Annotated[int, Field(ge=1), AfterValidator(_format)] = 1
    """The version of the pack format."""
    name: Name
    """The game's name."""
    short_name: Name | None = None
    """A shorter name, for tabs and card edges."""
    summary: Annotated[str, Field(max_length=1000)] = ""
    """One sentence about it."""
    colour: Colour | None = None
    """Its colour, in quotes: "#8a3b12"."""
    icon: Icon | None = None
    """A Material Design Icon's name, `game-icons:NAME`, or an SVG file."""
    fonts: Fonts | None = None
    """Its typefaces."""
    card_back: File | None = None
    """A picture for the backs of its cards."""
    credit: Credit | None = None
    """Whose game it is."""
    errata: Annotated[Errata, short("file")] | None = None
    """An earlier edition to compare it with."""
    extends: Name | None = None
    """The pack that this one adds to. An entry with the same id replaces that pack's."""
    basis: Basis | None = None
    """The basis of entries that state none. Default: source, or house in a pack that extends another."""
    engine: Annotated[str, AfterValidator(_engine)] | None = None
    """The [game in Python](games.md) that runs it. A game in YAML alone needs none."""
    kinds: list[Annotated[Kind, short("name")]] = []
    """Kinds of entry beyond the built-in ones."""
    stats: dict[Id, Annotated[Stat, short("name")]] = {}
    """Stats, by id."""
    stat_block: list[StatGroup] = []
    """The layout of a unit's stat block."""
    tags: dict[Id, Annotated[Tag, short("phrase")]] = {}
    """Things that may hold, for `when`, `unless` and `grant`."""
    choices: dict[Id, Annotated[Choice, short("phrase")]] = {}
    """Things to allow or forbid that are not entries."""
    events: dict[Id, Annotated[Event, short("phrase")]] = {}
    """Things that happen, for `fires`, `then` and `ends`."""
    once: Literal["move", "held"] | None = None
    """How often an effect `fires` that does not say. Default: move."""
    dice: dict[Id, Sides] = {}
    """Dice of your own, rolled as `2d[id]`. Each side is a number, or symbols with how many of each."""
    scene: dict[Id, Annotated[Stat, short("name")]] = {}
    """Numbers and switches of the whole scene, such as a clock. Formulas read them as `scene.id`."""
    encounter: Encounter | None = None
    """Turn order and defeat."""
    tables: Annotated[dict[Id, ComputedTable], Field(max_length=MOST_TABLES)] = {}
    """Tables that are worked out from the rules, by id. One replaces any inherited or generated table of its id."""
    wording: Wording | None = None
    """The words of its game in Python. They usually have a file of their own, wording.yaml."""
    quick_reference: list[QuickSection] = []
    """What goes on the quick reference. Default: the conditions, actions and rolls."""
