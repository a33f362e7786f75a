"""The records of a compiled pack that the resolver reads, and those of an encounter. All are plain JSON.

A key that is not required is one that format 1 gained later, or that only some entries have.
"""

from collections.abc import Mapping
from typing import Any, Literal, NotRequired, TypedDict

Amount = int | str
"""A whole number, or the text of a formula."""

Held = str | Mapping[str, Any]
"""An entry that a unit has: its id, or an object with `id`, its options, and any `level` or `turns` left."""

Scores = dict[str, Any]
"""A unit, a piece or the scene as it is stored. Its keys are the stats that its pack declares, so they vary."""

Tone = Literal["good", "bad", "warn", "plain"]

PLAYERS, OPPOSITION = "players", "opposition"
SIDES = {PLAYERS: "The players", OPPOSITION: "The opposition"}
OTHER_SIDE = {PLAYERS: OPPOSITION, OPPOSITION: PLAYERS}

Effect = TypedDict(
    "Effect",
    {
        "modify": str,
        "resist": str,
        "allow": list[str],
        "forbid": list[str],
        "grant": list[str],
        "fires": str,
        "ends": str,
        "fades": str,
        "by": Amount,
        "to": Amount,
        "times": Amount,
        "type": str,
        "then": str,
        "once": Literal["move", "held"],
        "after": int,
        "becomes": str,
        "with": str,
        "when": list[str],
        "unless": list[str],
        "if": Amount,
        "manual": bool,
        "basis": str,
        "ruling": str,
        "from": str,
    },
    total=False,
)


class Stat(TypedDict):
    name: str
    phrase: str
    type: str
    kind: str | None
    min: int | None
    max: Amount | None
    default: Any
    hidden: bool
    formula: NotRequired[Amount | None]
    beside: NotRequired[str | None]
    homebrew: NotRequired[bool]
    help: NotRequired[str]
    choices: NotRequired[dict[str, str]]
    fields: NotRequired[dict[str, "Stat"]]
    only: NotRequired[dict[str, list[Any]]]


Figure = TypedDict(
    "Figure",
    {
        "name": str,
        "about": str,
        "stat": str,
        "formula": Amount,
        "text": str,
        "chance": list[str],
        "list": list["Figure"],
        "join": str,
        "roll": str,
        "with": dict[str, Amount],
        "prefer": list[str],
        "times": int,
        "across": dict[str, Amount],
        "format": str,
        "show": str,
        "if": Amount,
        "else": str,
    },
    total=False,
)

StatGroup = TypedDict(
    "StatGroup",
    {
        "title": str,
        "stats": list[Figure],
        "as": NotRequired[Literal["subtitle", "lines", "boxes"]],
        "if": NotRequired[Amount],
        "with": NotRequired[dict[str, Amount]],
    },
)
"""In the pack, a figure that is only a stat is written as that stat's id."""


class Consequence(TypedDict, total=False):
    """`levels` has the level at which each of `gains` is gained, where that is not 1."""

    events: list[str]
    set: dict[str, Amount]
    change: dict[str, Amount]
    damage: dict[str, Amount]
    heal: dict[str, Amount]
    loses: list[str]
    gains: list[str]
    levels: dict[str, Amount]
    rolls: list[str]
    tags: list[str]


class DeclaredEvent(Consequence):
    name: str
    phrase: str
    scene: NotRequired[Consequence]


class RollInput(TypedDict):
    name: str
    help: str
    default: Amount | None
    min: int | None
    max: int | None
    stats: list[str]
    choices: dict[str, int]


class Variant(TypedDict):
    when: list[str]
    unless: list[str]
    dice: str


Step = TypedDict(
    "Step",
    {
        "roll": str,
        "reroll": str,
        "choose": str,
        "let": str,
        "name": str,
        "dice": Amount,
        "be": Amount,
        "faces": list[int],
        "options": dict[str, Amount],
        "by": Literal["roller", "opponent"],
        "if": Amount,
    },
    total=False,
)

Outcome = TypedDict(
    "Outcome",
    {
        "name": str,
        "text": str,
        "tone": Tone,
        "at_least": Amount | None,
        "at_most": Amount | None,
        "natural": list[int],
        "showing": dict[str, int] | None,
        "if": NotRequired[Amount | None],
        "roller": Consequence | None,
        "opponent": Consequence | None,
        "scene": NotRequired[Consequence | None],
    },
)


class Roll(TypedDict):
    dice: str
    add: list[Amount]
    pool: list[Amount]
    empty_pool: str | None
    inputs: dict[str, RollInput]
    variants: list[Variant]
    outcomes: list[Outcome]
    steps: NotRequired[list[Step]]
    offered: NotRequired[bool]


class Ability(TypedDict):
    """`text` is plain. `stats` and `tags` hold for its `roll` only."""

    name: str
    group: str
    text: str
    roll: str | None
    stats: Scores
    tags: list[str]


class TableRow(TypedDict):
    """`parts` are plain text, or one of `{dice}`, `{table}` and `{pick}`. An open end is None."""

    label: str
    low: int | None
    high: int | None
    parts: list[str | dict[str, str]]


class RandomTable(TypedDict):
    dice: str
    rows: list[TableRow]


class Entry(TypedDict):
    id: str
    kind: str
    name: str
    basis: str
    rulings: list[str]
    aliases: list[str]
    tags: list[str]
    group: str | None
    number: int | None
    extends: list[str]
    effects: list[Effect]
    says: dict[str, str]
    brief: str
    options: dict[str, dict[str, Any]]
    stats: Scores
    properties: dict[str, Any]
    homebrew: NotRequired[bool]
    sample: NotRequired[bool]
    unit: NotRequired[Scores]
    roll: NotRequired[Roll]
    table: NotRequired[RandomTable]
    levels: NotRequired[int]
    stacks: NotRequired[Literal["highest", "add"]]


class EncounterRules(TypedDict, total=False):
    order: Amount
    defeated: Amount


class State(TypedDict):
    """An encounter at one moment. Each piece has a `type` and a `name`."""

    scene: Scores
    pieces: dict[str, Scores]


def held_id(held: Held) -> str:
    return held if isinstance(held, str) else str(held["id"])


def step_name(step: Step) -> str:
    return step.get("roll") or step.get("reroll") or step.get("choose") or step["let"]


def duration(entry: Entry) -> int | None:
    """How many times its ending event must happen, if it states that."""
    return next((effect["after"] for effect in entry["effects"] if "after" in effect), None)
