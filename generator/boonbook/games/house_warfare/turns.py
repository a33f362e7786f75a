"""A battle as whole-fight odds play it: to a collapse or a stalemate, with nobody leaving or surrendering."""

from collections.abc import Mapping, Sequence

from boonbook.games.house_warfare import fronts
from boonbook.games.house_warfare.battle import SIDES
from boonbook.games.house_warfare.houses import House
from boonbook.games.house_warfare.play import ON_THE_BOARD, first_to_strike
from boonbook.games.house_warfare.solver import MOST_SWORDS, Solver
from boonbook.resolver.context import Context
from boonbook.resolver.engine.facts import FightOver
from boonbook.resolver.engine.turns import Turns, outcome
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present.fields import opening
from boonbook.resolver.refusal import Refusal


class War(Turns):
    fights = True
    rulings = ("passing",)
    makes = ("commence", "solve", "resume")
    endless = "With best play each House outlasts the other's strikes, and the battle stalls."

    def gives_way(self, pack: Rules) -> bool:
        """The pack's order says which House of a battle strikes first."""
        return False

    def set_up(self, ctx: Context, sides: Mapping[str, Sequence[str]]) -> None:
        for side in (side for side, houses in sides.items() if len(houses) != 1):
            raise Refusal("A battle is between two Houses: give one for each side.", side)
        (attacker,), (defender,) = sides.values()
        given = {"name": "The battle", "attacker": attacker, "defender": defender}
        for field, side, key in fronts.TIES:
            if holdings := ctx.piece(given[side])[key]:
                given[field] = holdings[0]["name"]
        battle = ctx.piece(ctx.add("battle", opening(fronts.battle_fields(ctx)) | given))
        fronts.tie(ctx, battle)
        fronts.check_battle(ctx, battle)
        battle[fronts.UNOPENED] = True

    def check(self, ctx: Context) -> None:
        if [fronts.is_whole(battle) for battle in ctx.pieces("battle").values()] != [True]:
            raise Refusal(
                "This needs exactly one battle in progress. With several, ask the solver about each.", "state"
            )

    def begin(self, ctx: Context, first: str | None) -> None:
        if (battle := _battle(ctx)).get(fronts.UNOPENED):
            opener = ON_THE_BOARD.index(first) if first else first_to_strike(fronts.in_hand(ctx, battle).houses)
            battle["opener"] = battle["turn"] = SIDES[opener]
            (play := fronts.in_hand(ctx, battle)).begin()
            fronts.store(battle, play.position)
        _note_turn(ctx, battle)

    def acting(self, ctx: Context) -> Sequence[str]:
        """The game's own moves are made by the battle."""
        battle = _battle(ctx)
        return [] if battle["stalled"] else [battle[battle["turn"]], ctx.id_of(battle)]

    def acted(self, ctx: Context, moved: bool) -> None:
        """A move of the pack's own, unlike the game's, has yet to pass the turn."""
        battle = _battle(ctx)
        if battle["turn"] == ctx.scene.get("acts") and not battle["stalled"]:
            play = fronts.in_hand(ctx, battle)
            turn = play.position.turn
            play.position = play.position._replace(turn=1 - turn)
            play.end_turn(turn)
            fronts.store(battle, play.position)
        _note_turn(ctx, battle)

    def outcome(self, ctx: Context) -> FightOver | None:
        return outcome({side: House(ctx, ctx.piece(_battle(ctx)[side])) for side in SIDES})


def _battle(ctx: Context) -> Scores:
    return next(iter(ctx.pieces("battle").values()))


def _note_turn(ctx: Context, battle: Scores) -> None:
    if ctx.pack.of_kind("roll"):
        ctx.scene["acts"] = battle["turn"]


def worth_trying(move: str, ctx: Context, battle: str, target: str | None) -> Sequence[Json]:
    """The solver knows the best move between Houses that have nothing but their points, so no other is tried."""
    play = fronts.in_hand(ctx, ctx.piece(battle))
    homebrew = ctx.pack.of_kind("roll") or any(house.held() for house in play.houses)
    if homebrew or max(side.swords for side in play.position.sides) > MOST_SWORDS:
        return [{}]
    _, best, _ = next(ctx.pack.remember(Solver, lambda: Solver(play.battle)).line(play.position))
    return [{}] if move == best else []
