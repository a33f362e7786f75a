"""The pack format. These models validate the YAML, and the JSON Schema and the reference are generated from them."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from boonbook.compiled import FORMAT, Basis
from boonbook.icons import icon_problem
from boonbook.packs.ids import is_id, slug
from boonbook.packs.limits import LONGEST_NAME, LONGEST_TEXT, MOST_EFFECTS
from boonbook.packs.reading import typed
from boonbook.packs.rolls import Roll
from boonbook.resolver.phrases import listing, quoted, suggestion
from boonbook.resolver.systems import ENGINES

VERBS = ("modify", "allow", "forbid", "grant", "fires", "ends")


def _id(text: str) -> str:
    if not is_id(text):
        raise ValueError(f"{quoted(text)} cannot be an id. Use lower-case words and hyphens: {quoted(slug(text))}.")
    return text


def _name(text: str) -> str:
    if not text.strip():
        raise ValueError("A name cannot be empty.")
    return " ".join(text.split())


def _icon(name: str) -> str:
    if problem := icon_problem(name):
        raise ValueError(problem)
    return name


def _colour(text: str) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError(f'{quoted(text)} is not a colour. Write one in quotes, such as "#8a3b12".')
    return text.lower() if len(text) == 7 else "#" + "".join(digit * 2 for digit in text[1:].lower())


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"]+", text):
        raise ValueError(f"{quoted(text)} is not a web address. It must start with https:// or http://.")
    return text


def _engine(name: str) -> str:
    if name not in ENGINES:
        raise ValueError(f"There is no engine {quoted(name)}.{suggestion(name, ENGINES)}")
    return name


def _format(version: int) -> int:
    if version > FORMAT:
        raise ValueError(f"This pack is in format {version}, and this Boonbook reads up to {FORMAT}. Upgrade Boonbook.")
    return version


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _short(key: str, is_long: Any = lambda value: isinstance(value, dict)) -> BeforeValidator:
    """Let a model be written as just the value of one of its fields."""
    return BeforeValidator(lambda value: value if is_long(value) else {key: value}, json_schema_input_type=Any)


Id = Annotated[str, AfterValidator(_id)]
Name = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_name)]
Markdown = Annotated[str, Field(max_length=LONGEST_TEXT)]
Icon = Annotated[str, AfterValidator(_icon)]
Address = Annotated[str, AfterValidator(_address)]
Whole = Annotated[int, Field(ge=-(10**9), le=10**9), BeforeValidator(typed)]
Amount = Annotated[Whole | str, BeforeValidator(typed)]
Typed = Annotated[Any, BeforeValidator(typed)]
Names = Annotated[list[Name], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _empty_is_absent(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        known = {info.alias or name for name, info in cls.model_fields.items()}
        return {key: value for key, value in given.items() if value is not None or key not in known}


class Effect(Model):
    """One thing that an entry does. It has one verb: modify, allow, forbid, grant, fires or ends."""

    modify: Name | None = None
    """The stat to change, `by` an amount or `to` a number."""
    by: Amount | None = None
    """The amount to add: a number, or the name of a value."""
    to: Amount | None = None
    """The number that the stat becomes, or the name of a value."""
    allow: Names | None = None
    """Entries or choices that become possible."""
    forbid: Names | None = None
    """Entries or choices that are ruled out, whatever allows them."""
    grant: Names | None = None
    """Tags that hold for whoever has this entry."""
    fires: Name | None = None
    """The event that sets this effect off."""
    then: Name | None = None
    """The event that follows when it fires."""
    ends: Name | None = None
    """The event on which this entry falls off."""
    with_: Name | None = Field(default=None, alias="with")
    """The entry or choice that the event must involve. It fills the `{}` in the event's clause."""
    when: Names = []
    """Tags that must all hold."""
    unless: Names = []
    """Tags of which none may hold."""
    basis: Basis | None = None
    """This effect's basis, where it differs from its entry's."""
    ruling: Name | None = None
    """The ruling that gives the reason for this effect."""

    @model_validator(mode="after")
    def _well_formed(self) -> Self:
        if sum(bool(getattr(self, verb)) for verb in VERBS) != 1:
            raise ValueError(f"An effect needs exactly one of {listing(VERBS, 'or')}.")
        if (self.by is not None) + (self.to is not None) != bool(self.modify):
            raise ValueError("`modify` needs either `by` or `to`, and they go with nothing else.")
        if bool(self.fires) != bool(self.then):
            raise ValueError("`fires` and `then` go together.")
        if self.with_ and not (self.fires or self.ends):
            raise ValueError("`with` goes with `fires` or `ends`.")
        return self


class Option(Model):
    """A way in which one boon can differ from another of its sort: a pick from `choices`, or else a switch."""

    name: Name | None = None
    """Its label."""
    choices: list[Typed] = []
    """What can be picked. The tag `<option>-<pick>` then holds for the entry's own effects."""
    default: Typed = None
    """The usual pick. For a switch, the option's id is a tag that holds while it is true."""

    @model_validator(mode="after")
    def _default_fits(self) -> Self:
        if not all(isinstance(choice, str | int) for choice in self.choices):
            raise ValueError("An option's choices must be words or whole numbers.")
        if self.default is None:
            self.default = self.choices[0] if self.choices else False
        if self.default not in (self.choices or (True, False)):
            raise ValueError("An option's default must be one of its choices, or true or false if it has none.")
        return self


class Value(Model):
    """A named number or choice. It may be written as just the value."""

    value: Typed
    """What it is. `[[=name]]` prints it in text."""
    label: Name | None = None
    """Its label on the settings page."""
    choices: dict[str, Name] | None = None
    """What it may be, each with a label."""
    min: Whole | None = None
    """The lowest number that a game master may set."""
    max: Whole | None = None
    """The highest number that a game master may set."""
    adjustable: bool | None = None
    """Whether a game master may change it. Default: yes, when the entry's basis is house."""

    @model_validator(mode="after")
    def _value_fits(self) -> Self:
        if self.choices is not None:
            if type(self.value) not in (str, int) or str(self.value) not in self.choices:
                raise ValueError(f"The value {quoted(self.value)} is not one of its choices.")
            if isinstance(self.value, int) and not all(re.fullmatch(r"-?[0-9]{1,9}", key) for key in self.choices):
                raise ValueError("The choices of a number must all be whole numbers.")
        if type(self.value) is int and not (
            (self.min is None or self.min <= self.value) and (self.max is None or self.value <= self.max)
        ):
            raise ValueError(f"The value {self.value} lies outside its min and max.")
        return self


class Entry(Model):
    """A rule, boon, condition, action, ruling or term, or an entry of a kind of your own."""

    name: Name
    """What readers call it."""
    id: Id | None = None
    """Its stable address. Default: made from the name. When you rename an entry, give its old id here."""
    text: Markdown = ""
    """The rule, in Markdown. `[[id]]` or `[[id|label]]` links an entry, and `[[=name]]` prints a value."""
    summary: Markdown = ""
    """One line for tables and the quick reference. Default: the first sentence of the text."""
    basis: Basis | None = None
    """Whether the game states it (source), it follows from the game (inferred), or it is ours (house)."""
    source: Address | None = None
    """The page that states it, when that is not the game's main text."""
    rulings: Names = []
    """The rulings that give the reason for it."""
    aliases: Names = []
    """Other names by which search, requests and old saves find it."""
    tags: Names = []
    """Free labels, for filters and for choosing cards."""
    group: Name | None = None
    """The heading that it is listed under."""
    number: Whole | None = None
    """Its number within its group, shown large on its card."""
    icon: Icon | None = None
    """The name of a Material Design Icon. Default: its kind's."""
    extends: Names = []
    """Entries that it builds on. It inherits what it does not state; effects, tags, stats and options add up."""
    effects: list[Effect] = Field(default=[], max_length=MOST_EFFECTS)
    """What it does, as data. Its mechanical sentences are generated from these."""
    options: dict[Id, Option] = {}
    """Its options, by id."""
    stats: dict[str, Any] = {}
    """Its scores in the stats that system.yaml declares."""
    values: dict[Id, Annotated[Value, _short("value", lambda value: isinstance(value, dict) and "value" in value)]] = {}
    """The game numbers that it states, under names that are unique in the pack."""
    properties: dict[Name, Any] = {}
    """Anything else, by label, shown on its page and card as typed."""


class Unit(Entry):
    """A ready-made unit, which gets a stat block."""

    sample: bool = False
    """Marks it as an illustration that is no part of the game."""
    boons: Annotated[list[Typed], BeforeValidator(_listed, json_schema_input_type=Any)] = []
    """Its boons: each an id, or a map with `id` and its options."""
    conditions: Names = []
    """The conditions that it starts with."""


class RollEntry(Roll, Entry):
    """A roll, which gets a widget and exact odds."""


class Example(Model):
    """A worked example. `boonbook check` runs it, and the site shows it."""

    name: Name
    """Its title."""
    text: Markdown = ""
    """The situation, in words."""
    about: Names = []
    """The entries on whose pages it is shown."""
    procedure: Name
    """The procedure or roll to run."""
    input: dict[str, Typed] = {}
    """Its input."""
    rulings: dict[str, Typed] = {}
    """House values to change for this example."""
    seed: Typed = None
    """A seed, for an example that rolls."""
    expect: dict[str, Typed] | None = None
    """Parts of the result, as they must come out. Lists of ids may be in any order."""
    refused: bool = False
    """Set this when the request must be refused."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if bool(self.expect) == self.refused:
            raise ValueError("An example needs either `expect` or `refused: true`.")
        return self


class Kind(Model):
    """A kind of entry. Its entries go in the file named after its plural."""

    id: Id | None = None
    """Default: made from the name. A built-in kind's id restates that kind."""
    name: Name | None = None
    """One of them: Spell."""
    plural: Name | None = None
    """Several: Spells. Default: the name and an s."""
    icon: Icon | None = None
    """The name of a Material Design Icon."""
    text: Markdown = ""
    """An introduction for its list."""
    cards: bool | None = None
    """Whether its entries are in the usual deck."""

    @model_validator(mode="after")
    def _named(self) -> Self:
        if not (self.id or self.name):
            raise ValueError("A kind needs a name.")
        return self


class Stat(Model):
    """A number that effects modify, or a field that entries and units have. It may be written as just its name."""

    name: Name | None = None
    """Its label."""
    phrase: Name | None = None
    """How a sentence names it. Default: its name in lower case."""
    type: Literal["integer", "text", "boolean", "entry", "entries", "list", "table"] = "integer"
    """What it holds."""
    kind: Id | None = None
    """For `entry` and `entries`: the kind that they must be."""
    min: Whole | None = None
    """Its lowest number."""
    max: Whole | None = None
    """Its highest number."""
    default: Any = None
    """What it is where none is given."""
    hidden: bool = False
    """Keeps it off pages and cards."""


class Term(Model):
    """A choice: something to allow or forbid. It may be written as just its phrase."""

    name: Name | None = None
    """Its label in forms. Default: the phrase."""
    phrase: Name | None = None
    """How a sentence says it: "while mounted" for a tag, "a counter" for a choice, "it is hit" for an event."""


class Tag(Term):
    """Something that may hold. It may be written as just its phrase."""

    granted: Name | None = None
    """The sentence for an effect that grants it, such as "Counts as mounted". Default: "Grants" and its name."""


class Event(Term):
    """Something that happens. In a pack with no engine, the tracker applies what it does to the unit."""

    change: dict[str, Whole] = {}
    """Stats that change, each by an amount. With no phrase, the clause is generated from these three fields."""
    gains: Names = []
    """Conditions that the unit gains."""
    loses: Names = []
    """Conditions that the unit loses."""


class StatGroup(Model):
    """One part of a stat block."""

    title: str = ""
    """Its heading."""
    stats: Names
    """The stats in it, in order."""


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
    colour: Annotated[str, AfterValidator(_colour)] | None = None
    """Its colour, in quotes: "#8a3b12"."""
    icon: Icon | None = None
    """The name of a Material Design Icon."""
    credit: Credit | None = None
    """Whose game it is."""
    extends: Name | None = None
    """The pack that this one adds to. An entry with the same id replaces that pack's."""
    basis: Basis | None = None
    """The basis of entries that state none. Default: source, or house in a pack that extends another."""
    engine: Annotated[str, AfterValidator(_engine)] | None = None
    """The built-in procedures that run it. A game of your own needs none."""
    kinds: list[Annotated[Kind, _short("name")]] = []
    """Kinds of entry beyond the built-in ones."""
    stats: dict[Id, Annotated[Stat, _short("name")]] = {}
    """Stats, by id."""
    stat_block: list[StatGroup] = []
    """The layout of a unit's stat block."""
    tags: dict[Id, Annotated[Tag, _short("phrase")]] = {}
    """Things that may hold, for `when`, `unless` and `grant`."""
    choices: dict[Id, Annotated[Term, _short("phrase")]] = {}
    """Things to allow or forbid that are not entries."""
    events: dict[Id, Annotated[Event, _short("phrase")]] = {}
    """Things that happen, for `fires`, `then` and `ends`."""
    quick_reference: list[QuickSection] = []
    """What goes on the quick reference. Default: the conditions, actions and rolls."""


ENTRY_MODELS: dict[str, type[Entry]] = {"unit": Unit, "roll": RollEntry}
"""The kinds whose entries have more fields than the rest."""
