"""The compiled form of a project: plain JSON, and all that pages, print and exports ever read."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

FORMAT = 1

Basis = Literal["source", "inferred", "house"]

CARD_LAYOUTS = ("classic", "art", "full-art", "unit")


class Picture(TypedDict):
    """`file` is its name in `pictures.store`, and `source` its path in the project.

    The size is in pixels, the right way up. `focus` is the point that a crop keeps, in hundredths across and down.
    """

    file: str
    source: str
    width: int
    height: int
    focus: list[int]
    alt: str
    credit: str


class Element(TypedDict):
    """A piece of rich text. `t` is its type and `c` its children; a plain string is literal text.

    Blocks: p, h (`level`), ul, ol (`start`), li, quote, pre, hr, table, tr, th, td, and embed (`what`, `id`).
    Inline: em, strong, code, br, link (`href`), ref (`system`, `id`: a link to an entry), dice (`notation`),
    image (`picture`, and `alone` on its line).
    """

    t: str
    c: list["Element | str"]
    level: NotRequired[int]
    start: NotRequired[int]
    href: NotRequired[str]
    system: NotRequired[str]
    id: NotRequired[str]
    what: NotRequired[str]
    notation: NotRequired[str]
    picture: NotRequired[Picture]
    alone: NotRequired[bool]
    title: NotRequired[str]


Rich = list[Element | str]


class Fact(TypedDict):
    """A labelled value for a page or card: a stat, an option or an imported property."""

    label: str
    value: Rich


class Mechanic(TypedDict):
    """A sentence generated from an entry's effects."""

    role: Literal["does", "ends"]
    text: Rich
    basis: Basis
    ruling: str | None


class StatBlockCell(TypedDict):
    label: str
    value: str
    derived: bool
    beside: NotRequired[str]


class StatBlockItem(TypedDict):
    """An `ability` has its place among its unit's, its Markdown as `body`, and any `roll` as a request's parts."""

    name: str
    text: str
    rule: str | None
    ability: NotRequired[int]
    body: NotRequired[Rich]
    roll: NotRequired[dict[str, Any]]


class StatBlockSection(TypedDict):
    title: str
    items: list[StatBlockItem]


class StatBlockTrack(TypedDict):
    """Boxes to tick with a pencil. A box's label may be empty."""

    label: str
    boxes: list[str]


class StatBlock(TypedDict):
    """A unit's numbers, as the resolver computes them. All text is plain."""

    name: str
    subtitle: str
    cells: list[StatBlockCell]
    sections: list[StatBlockSection]
    tracks: list[StatBlockTrack]


class Entry(TypedDict):
    """One rule. Draw `body`, `mechanics` and `facts`.

    `text` is the Markdown as typed and `written` the whole entry so. For the resolver, `says` has the mechanics as
    plain text by role, and `brief` the summary.
    """

    id: str
    kind: str
    name: str
    text: str
    body: Rich
    summary: Rich
    basis: Basis
    source: str | None
    rulings: list[str]
    aliases: list[str]
    tags: list[str]
    group: str | None
    number: int | None
    icon: str
    extends: list[str]
    effects: list[dict[str, Any]]
    mechanics: list[Mechanic]
    says: dict[str, str]
    brief: str
    options: dict[str, dict[str, Any]]
    stats: dict[str, Any]
    properties: dict[str, Any]
    facts: list[Fact]
    refers_to: list[str]
    referred_by: list[str]
    written: dict[str, Any]
    image: NotRequired[Picture]
    copies: NotRequired[int]
    sample: NotRequired[bool]
    unit: NotRequired[dict[str, Any]]
    stat_block: NotRequired[StatBlock]
    roll: NotRequired[dict[str, Any]]
    table: NotRequired[Any]
    levels: NotRequired[int]
    stacks: NotRequired[str]
    homebrew: NotRequired[bool]


class Looks(TypedDict, total=False):
    """How a kind's cards and list look. `card_layout` is one of CARD_LAYOUTS, or a Typst file in `pictures.store`."""

    colour: str
    card_back: Picture
    card_layout: str
    card_corners: list[str]
    columns: list[str]
    order: dict[str, list[str]]


class Kind(Looks):
    id: str
    name: str
    plural: str
    slug: str
    icon: str
    body: Rich
    cards: bool


class Value(TypedDict):
    """A named number or choice, stated once by the entry `rule`. A GM may change the adjustable ones."""

    value: Any
    label: str
    rule: str
    adjustable: bool
    choices: dict[str, str] | None
    min: int | None
    max: int | None


class Table(TypedDict):
    """A table that the resolver computes. A cell is plain text, or `{"text", "rule"}` to link an entry."""

    id: str
    title: str
    note: str
    columns: list[str]
    rows: list[list[str | dict[str, str]]]


class Example(TypedDict):
    """A worked example, with the `answer` that the resolver gives to it now."""

    name: str
    body: Rich
    about: list[str]
    request: dict[str, Any]
    expect: dict[str, Any] | None
    refused: bool
    answer: dict[str, Any]


class Procedure(TypedDict):
    """What a form needs. `widget` says whether it is offered to readers; `about` names entries that embed it."""

    id: str
    title: str
    summary: str
    widget: bool
    about: list[str]
    inputs: list[dict[str, Any]]
    initial: dict[str, Any]


class Page(TypedDict):
    """A prose page from `content/<system>/`. The page `index` is the system's explanation."""

    slug: str
    title: str
    body: Rich


class QuickSection(TypedDict):
    title: str
    entries: list[str]
    tables: list[str]


class Credit(TypedDict):
    game: str
    author: str | None
    url: str | None
    body: Rich


class Typeface(TypedDict):
    """A font family, and its files in `pictures.store` by style: regular, and any of bold, italic and bold-italic.

    `weight` is that of the regular, and `width` how wide its text sets beside that of our own fonts.
    """

    family: str
    files: dict[str, str]
    weight: int
    width: float


class ChangedLine(TypedDict):
    """Something that a rule says, as plain text. It is empty on the side where the rule does not say it."""

    label: str
    before: str
    after: str


class Erratum(TypedDict):
    """A rule that differs from an earlier edition's. `kind` is its kind's name, and `card` says whether it has one."""

    id: str
    name: str
    kind: str
    change: Literal["new", "changed", "removed"]
    card: bool
    lines: list[ChangedLine]


class Errata(TypedDict):
    since: str | None
    changes: list[Erratum]


class Pack(TypedDict):
    """One game. `written` has its own `system` and `examples` as typed, and the ids of the `entries` not inherited."""

    format: int
    id: str
    name: str
    short_name: str
    summary: str
    colour: str
    icon: str
    credit: Credit | None
    engine: str | None
    extends: str | None
    kinds: list[Kind]
    entries: list[Entry]
    stats: dict[str, dict[str, Any]]
    stat_block: list[dict[str, Any]]
    tags: dict[str, dict[str, str]]
    choices: dict[str, dict[str, str]]
    events: dict[str, dict[str, Any]]
    values: dict[str, Value]
    dice: NotRequired[dict[str, list[Any]]]
    scene: NotRequired[dict[str, dict[str, Any]]]
    encounter: NotRequired[dict[str, Any]]
    wording: NotRequired[dict[str, dict[str, Any]]]
    tables: list[Table]
    procedures: list[Procedure]
    unit_inputs: list[dict[str, Any]]
    examples: list[Example]
    pages: list[Page]
    quick_reference: list[QuickSection]
    written: dict[str, Any]
    card_back: NotRequired[Picture]
    fonts: NotRequired[dict[str, Typeface]]
    errata: NotRequired[Errata]
    fights: NotRequired[bool]


class Book(TypedDict):
    """A whole project. `url` is the site's address, ending in a slash, when it has one."""

    format: int
    title: str
    url: str | None
    packs: dict[str, Pack]


def labelled(entry: Entry) -> dict[str, Rich]:
    """An entry's values by their labels: the cells of its stat block, then its facts."""
    cells = entry["stat_block"]["cells"] if "stat_block" in entry else []
    values: dict[str, Rich] = {cell["label"]: [cell["value"]] for cell in cells}
    return values | {fact["label"]: fact["value"] for fact in entry["facts"] if fact["label"] not in values}


def entry_path(system: str, entry: str) -> str:
    """An entry's address below the site's root. It holds no kind, so it survives a change of kind."""
    return f"{system}/rules/{entry}/"
