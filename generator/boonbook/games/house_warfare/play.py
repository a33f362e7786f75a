"""A battle played out between two Houses: the choices that a move raises, and what it settles."""

from collections.abc import Sequence
from typing import NamedTuple

from boonbook.games.house_warfare.battle import (
    ATTACKER,
    COLLAPSES,
    DEFENDER,
    PASSES,
    SIDES,
    SURRENDERS,
    Position,
    battle_rules,
)
from boonbook.games.house_warfare.houses import ATTRIBUTES, House
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Event
from boonbook.resolver.engine.facts import Ordered
from boonbook.resolver.engine.triggers import ROUND_ENDS, TURN_ENDS, TURN_STARTS, Cause, Triggers
from boonbook.resolver.engine.turns import initiative
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Scores

PROMPTS = ("absorb", "parting", "toll", "present", "terms", "forfeit", "hostage", "spoils")
ON_THE_BOARD = (PLAYERS, OPPOSITION)
"""The engine's names for the attacker's side and the defender's."""


class Moved(NamedTuple):
    play: "Play"
    move: str
    before: Position


class Stopped(NamedTuple):
    """The battle has ended, or stalled."""

    play: "Play"


class Awaiting(NamedTuple):
    """The choice of the battle's next move. Prompts have a `number` when one request holds several moves."""

    play: "Play"
    prompt: str
    number: int | None


def rebuilding_price(pack: Rules, broke_off: bool) -> tuple[int, int, str]:
    """The Pentacles and turns that it takes to reconstitute an army, and the rule that says so."""
    way = "reconstitute" if broke_off else "rebuild"
    return pack.value(f"{way}-pentacles"), pack.value(f"{way}-turns"), pack.rule_of(f"{way}-pentacles")


def first_to_strike(houses: Sequence[House]) -> int:
    """The attacker, unless the pack has an order of turns in which the defender scores higher."""
    if "order" not in houses[0].pack.encounter:
        return ATTACKER
    scores = [initiative(house) for house in houses]
    first = scores.index(max(scores))
    houses[0].ctx.report(Ordered([(houses[side].name, scores[side]) for side in (first, 1 - first)]))
    return first


class Play:
    """A battle in hand, which changes its Houses' points as it goes, and records what the ledger needs at its end.

    `destroyed` holds sides that lose an army, and `hostages` characters of the side that `yielded`.
    The `opener` has the first turn of each round.
    """

    def __init__(self, ctx: Context, houses: Sequence[House], position: Position, opener: int) -> None:
        self.ctx, self.houses, self.battle, self.opener = ctx, houses, battle_rules(ctx.pack), opener
        first, second = (house.name for house in houses)
        self.names = [first, second] if first != second else [f"{first} ({side})" for side in SIDES]
        self.position = self.battle.settle(position)
        self.holder = self.yielded = DEFENDER
        self.destroyed: set[int] = set()
        self.hostages: list[Scores] = []
        self.terms: str | None = None
        self.advice = False

    @property
    def changing(self) -> list[str]:
        """What the Houses hold that fires or ends, which a search of bare positions cannot follow."""
        held = (house.effects().having(verb) for house in self.houses for verb in ("fires", "ends", "fades"))
        return list(dict.fromkeys(entry["id"] for found in held for entry, _ in found))

    def begin(self) -> None:
        for name, side in zip(self.names, self.position.sides, strict=True):
            if side.reversed:
                self.ctx.say("allowance", who=name, amount=self.battle.strikes(side))
        if not self.position.outcome:
            Triggers(self.ctx).signal(self.houses[self.position.turn], Event(TURN_STARTS))
            self._read_houses()
        self._conclude()

    def ask(self, number: int | None = None) -> str:
        """Whatever move the position awaits."""
        position, moves = self.position, self.battle.moves(self.position)
        prompt = position.phase if number is None else f"{position.phase}-{number}"
        return self.ctx.decide(prompt, moves, ON_THE_BOARD[position.mover(moves[0])], Awaiting(self, prompt, number))

    def make(self, move: str, number: int | None = None) -> None:
        """Make a move and all that it leads to."""
        turn = self.position.turn
        self._step(move)
        while self.position.phase in ("absorb", "parting", "toll"):
            self._step(self.ask(number))
        if move == "abandon":
            self._abandon()
        elif move in SURRENDERS:
            self._surrender(SURRENDERS.index(move))
        elif move in ("strike", *PASSES) and self.position.phase != "over":
            self.end_turn(turn)
        self._conclude()

    def _conclude(self) -> None:
        if self.position.leaving:
            self.destroyed.add(ATTACKER)
        if self.position.outcome in COLLAPSES:
            self.holder = 1 - COLLAPSES.index(self.position.outcome)
            self.destroyed.add(1 - self.holder)
        if self.position.outcome:
            self.ctx.report(Stopped(self))

    def lose(self, side: int, attribute: str, points: int) -> None:
        Triggers(self.ctx).change(self.houses[side], attribute, -points)
        self._read_houses(settle=False)

    def _step(self, move: str) -> None:
        before, after, triggers = self.position, self.battle.play(self.position, move), Triggers(self.ctx)
        self.position = after
        self.ctx.report(Moved(self, move, before))
        lands = move in ("strike", "parting-shot", "take-strike") and after.phase != "absorb"
        for house, old, new in zip(self.houses, before.sides, after.sides, strict=True):
            for name in ATTRIBUTES:
                if (by := getattr(new, name) - getattr(old, name)) and not (lands and name == "chalices"):
                    triggers.change(house, name, by)
        if lands:
            cause = Cause("strike", other=self.houses[1 - after.turn])
            triggers.damage(self.houses[after.turn], "chalices", self.battle.damage, cause)
        self._read_houses(settle=lands)

    def end_turn(self, turn: int) -> None:
        triggers = Triggers(self.ctx)
        triggers.signal(self.houses[turn], Event(TURN_ENDS))
        for house in self.houses if turn != self.opener else ():
            triggers.signal(house, Event(ROUND_ENDS))
        if self.position.phase == "move":
            triggers.signal(self.houses[1 - turn], Event(TURN_STARTS))
        self._read_houses()

    def _read_houses(self, settle: bool = True) -> None:
        """Effects may have changed a House by more than the move did."""
        for index, (house, side) in enumerate(zip(self.houses, self.position.sides, strict=True)):
            self.position = self.position.with_side(index, house.in_battle(side.base, side.struck))
        if settle:
            self.position = self.battle.settle(self.position)

    def _free(self, side: int) -> dict[int, Scores]:
        """A House's characters who are not already hostages, numbered as they are listed."""
        return {n: one for n, one in enumerate(self.houses[side].data["characters"], 1) if not one.get("held_by")}

    def _abandon(self) -> None:
        self.holder = ATTACKER
        for number, person in self._free(DEFENDER).items() if self.position.keep else ():
            if person["protected"]:
                self.ctx.say("slips-away", who=person["name"])
            elif self.ctx.ask(f"present-{number}", "ask-present", OPPOSITION, [True, False], who=person["name"]):
                self.hostages.append(person)

    def _surrender(self, loser: int) -> None:
        ctx, name, free, victor = self.ctx, self.names[loser], self._free(loser), ON_THE_BOARD[1 - loser]
        self.yielded, terms = loser, ["point", "favor", "hostage", "other"]
        if self.houses[loser].data["characters"] and not free:
            terms.remove("hostage")
        self.terms = ctx.ask("terms", "ask-terms", victor, terms, who=name)
        ctx.say(f"terms-{self.terms}", who=name)
        if self.terms == "point":
            points, cost = self.houses[loser].points(), ctx.pack.value("surrender-points")
            held: dict[str, Json] = {attribute: {"amount": amount} for attribute, amount in points.items() if amount}
            if 0 < points["chalices"] <= cost:
                held["chalices"]["variant"] = "last"
            self.lose(loser, ctx.ask("forfeit", "ask-forfeit", victor, held), cost)
        elif self.terms == "hostage" and free:
            self.hostages.append(free[ctx.ask("hostage", "ask-hostage", victor, free)])
        if not self.position.sides[loser].chalices:
            self.position = self.position._replace(outcome=COLLAPSES[loser])
            return
        spared = ["nothing", "army", "territory", "both"] if loser == DEFENDER else ["nothing", "army"]
        kept = ctx.ask("spoils", "ask-spoils", victor, spared, who=name)
        if kept in ("nothing", "army"):
            self.holder = 1 - loser
        if kept in ("nothing", "territory"):
            self.destroyed.add(loser)
