"""The moves and procedures of a game in Python, which take their words from its pack's wording.yaml."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from boonbook.english import capital
from boonbook.resolver.context import Context
from boonbook.resolver.encounter.picking import needs, piece_choice
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import Choice, Field
from boonbook.resolver.system import UNAVAILABLE, Move, nothing

T = TypeVar("T")
Inputs = Callable[[Context], Sequence[Field]]


def move(move_id: str, run: Callable[[Context, Json], object], inputs: Inputs = nothing, **more: Any) -> Move:
    return Move(move_id, "", "", inputs, run, **more)


class Movers(NamedTuple, Generic[T]):
    """The pieces of one type, as a game's moves see them. A form opens on the one for which `rank` is least."""

    type: str
    view: Callable[[Context, Scores], T]
    prompts: Sequence[str] = ()
    field: str = ""
    rank: Callable[[T], Any] | None = None

    def of(self, ctx: Context, piece_id: str) -> T:
        return self.view(ctx, ctx.piece(piece_id))

    def choice(self, ctx: Context, name: str, label: str, able: Callable[[T], object] = bool, **more: Any) -> Choice:
        field = piece_choice(ctx, name, label, self.type, lambda ctx, piece: able(self.view(ctx, piece)), **more)
        if (rank := self.rank) and field.options and not more:
            field.initial = min((one.value for one in field.options), key=lambda key: rank(self.of(ctx, key)))
        return field

    def needs(self, able: Callable[[T], object] = bool, least: int = 1) -> Callable[[Context], str | None]:
        return needs(UNAVAILABLE, self.type, lambda ctx, piece: able(self.view(ctx, piece)), least)

    def move(
        self,
        move_id: str,
        run: Callable[[T, Json], object],
        able: Callable[[T], object] = bool,
        fields: Inputs | Sequence[Field] = (),
        **more: Any,
    ) -> Move:
        """A move by any one piece that is `able`. `more` are further parts of the Move."""
        name = self.field or self.type

        def inputs(ctx: Context) -> Sequence[Field]:
            return [self.choice(ctx, name, capital(name), able), *(fields(ctx) if callable(fields) else fields)]

        def play(ctx: Context, args: Json) -> None:
            run(self.of(ctx, args[name]), args)

        return move(
            move_id, play, inputs, **{"prompts": self.prompts, "refused": self.needs(able), "piece": name} | more
        )


def titled(pack: Rules, own: Move) -> Move:
    """With the words of its pack in place of any that it lacks."""
    if own.title:
        return own
    name, summary, unavailable = pack.title("moves", own.id)

    def refused(ctx: Context) -> str | None:
        return unavailable if (reason := own.refused(ctx)) == UNAVAILABLE else reason

    return own._replace(title=name, summary=summary, refused=refused)
