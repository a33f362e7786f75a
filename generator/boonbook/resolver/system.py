"""What a game's module declares: its procedures, its units, its tables and its tracker."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present.fields import Field, parse

if TYPE_CHECKING:
    from boonbook.resolver.engine.turns import Turns
    from boonbook.resolver.engine.units import Unit

Fields = Callable[[Rules], Sequence[Field]]
UNAVAILABLE = "unavailable"
"""Stands for the reason that the pack's wording gives why a move cannot be made."""


def nothing(_: object) -> Sequence[Any]:
    return ()


class Procedure(NamedTuple):
    """A question that the resolver answers.

    `prompts` names the inputs that `ctx.faces` and `ctx.choose` ask for; `dice` also covers `dice-2` and the like.
    With `widget`, readers are offered it, and it is embedded in the pages of the entries in `about`.
    """

    id: str
    title: str
    summary: str
    inputs: Fields
    run: Callable[[Context, Json], Json]
    prompts: Sequence[str] = ()
    about: Sequence[str] = ()
    widget: bool = True


def procedure(
    key: str, inputs: Fields | Sequence[Field], run: Callable[[Context, Json], Json], *prompts: str, widget: bool = True
) -> Procedure:
    """One whose title, summary and `about` are in its pack's wording."""
    return Procedure(key, "", "", inputs if callable(inputs) else lambda pack: inputs, run, prompts, (), widget)


class Move(NamedTuple):
    """Something done in an encounter. `run` changes `ctx.state`, which is kept only once no prompt is waiting.

    `refused` says why the move cannot be made now. `piece` names the input that holds the acting piece.
    `adds` marks a move whose job is to put a new piece in. `target` names the input that holds the piece aimed at.
    Whole-fight odds play the moves that `harms` marks, in each of the `ways` that an actor has against a target.
    They play one that is not `usual`, such as a duel for stakes, only when asked for it.
    With `confirm`, the tracker waits for Apply even when there is nothing to fill in.
    """

    id: str
    title: str
    summary: str
    inputs: Callable[[Context], Sequence[Field]]
    run: Callable[[Context, Json], object]
    prompts: Sequence[str] = ()
    refused: Callable[[Context], str | None] = lambda ctx: None
    piece: str | None = None
    adds: bool = False
    target: str | None = None
    confirm: bool = False
    harms: bool = False
    ways: Callable[[Context, str, str | None], Sequence[Json]] = lambda ctx, actor, target: [{}]
    usual: bool = True


class Bar(NamedTuple):
    """A piece's main number, such as its health."""

    label: str
    value: int
    max: int


class Badge(NamedTuple):
    """A condition on the board, with its level and the turns that it has left, where it has those."""

    id: str
    name: str
    level: int | None = None
    turns: int | None = None


class Row(NamedTuple):
    """A piece at a glance."""

    side: str | None = None
    bar: Bar | None = None
    conditions: Sequence[Badge] = ()
    acting: bool = False
    down: bool = False


class Ending(NamedTuple):
    """How a fight ended. With no `winner`, neither side won."""

    winner: str | None
    text: str


class Standing(NamedTuple):
    """An encounter at a glance: the names of its sides by id, the order of turns, and its end once it has one."""

    sides: Mapping[str, str] = {}
    order: Sequence[str] | None = None
    over: Ending | None = None


def by_its_turns(ctx: Context) -> Standing:
    """Stands for the standing that follows from a tracker's `turns`."""
    return Standing()


class PieceType(NamedTuple):
    """A sort of thing in an encounter. Its fields include `name`, and a game master can override each of them.

    `show` draws one piece. `check` refuses an illegal one, or completes it in place, when it is added or edited.
    With `samples`, it is the game's unit: the pack's units are offered as presets, and it makes the pack's rolls.
    """

    id: str
    title: str
    fields: Callable[[Context], Sequence[Field]]
    show: Callable[[Context, Json], object]
    check: Callable[[Context, Json], object] = lambda ctx, piece: None
    samples: bool = True
    row: Callable[[Context, Json], Row | None] = lambda ctx, piece: None


class Tracker(NamedTuple):
    """A system's bookkeeping. Every scene field needs a default.

    `piece_moves` are those that come with the pieces present. A game with `turns` knows who acts and who has won.
    """

    pieces: Sequence[PieceType]
    moves: Sequence[Move] | Callable[[Rules], Sequence[Move]]
    scene_fields: Callable[[Context], Sequence[Field]] = nothing
    show_scene: Callable[[Context], object] = nothing
    standing: Callable[[Context], Standing] = by_its_turns
    piece_moves: Callable[[Context], Sequence[Move]] = nothing
    turns: "Turns | None" = None

    @property
    def units(self) -> PieceType:
        """The type of piece that the pack's units are."""
        return next(one for one in self.pieces if one.samples)

    def moves_under(self, pack: Rules) -> Sequence[Move]:
        return self.moves(pack) if callable(self.moves) else self.moves


class System(NamedTuple):
    """`unit_fields` includes `name`; `stat_block` turns a unit so checked into a `views.stat_block`.

    `unit` is the game's subclass of the engine's Unit, if it stores or holds things in a way of its own.
    `figures` are what its pack's stat block and tables read as `game.NAME`: of a unit, a number, words or lines.
    """

    procedures: Sequence[Procedure]
    unit_fields: Fields
    stat_block: Callable[[Context, Json], Json]
    tables: Callable[[Rules], Sequence[Json]]
    tracker: Tracker
    unit: "Callable[[Context, Json], Unit] | None" = None
    figures: Mapping[str, Callable[[Any], Any]] = {}


def read_input(ctx: Context, fields: Sequence[Field], prompts: Sequence[str], given: Mapping[str, Any]) -> Json:
    """Hand the answers to prompts to the context, and check the rest against the fields."""
    names = {field.name for field in fields}

    def is_prompt(name: str) -> bool:
        return name not in names and any(name == prompt or name.startswith(f"{prompt}-") for prompt in prompts)

    ctx.answers = {name: value for name, value in given.items() if is_prompt(str(name))}
    return parse(fields, {name: value for name, value in given.items() if name not in ctx.answers})
