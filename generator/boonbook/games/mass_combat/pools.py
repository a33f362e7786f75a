"""A pool of dice, which the pack's `dice-pool` judges."""

from fractions import Fraction
from typing import NamedTuple

from boonbook.english import counted
from boonbook.resolver.context import Context
from boonbook.resolver.dice.notation import CustomDie, Dice, Expression, Term
from boonbook.resolver.dice.odds import odds
from boonbook.resolver.engine.plans import Value
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.play.basic_rolls import BasicRoll, Result, basic_roll
from boonbook.resolver.refusal import Refusal

ROLL = "dice-pool"
SUCCESS, BOTCH, FAILURE = 0, 1, -1
"""Places among the roll's outcomes."""
MOST_COUNTED = 30
"""Dice up to which a homebrew roll's odds are counted from its own outcomes, which may not go face by face."""


class Throw(NamedTuple):
    """`botch` is None when the player typed a count of zero, as the faces are then unknown."""

    successes: int
    success: bool
    botch: bool | None


def _throw(result: Result) -> Throw:
    return Throw(result.values["successes"].number, result.outcome == SUCCESS, result.outcome == BOTCH)


@per_pack
def _alone(pack: Rules) -> list[Throw]:
    """How each face fares by itself, in a bare roll. Odds are built from these: a big pool has too many throws."""
    roll = basic_roll(pack, ROLL, {"pool-size": 1, "needed": 1}, thrown="faces")
    return [_throw(roll.read([face])) for face in range(1, roll.sides + 1)] if roll.is_bare(1) else []


@per_pack
def _spread(pack: Rules, dice: int) -> dict[int, Fraction]:
    die = CustomDie("", tuple(face.successes for face in _alone(pack)))
    return odds(Expression((Term(Dice(dice, len(die.faces), custom=die)),))).outcomes


class Pool:
    """Some dice after bonuses and penalties, and the successes that they must reach."""

    def __init__(self, pack: Rules, dice: int, difficulty: int, unit: Unit | None = None) -> None:
        self.pack, self.difficulty, self.unit, self.faces = pack, difficulty, unit, _alone(pack)
        self.dice: int = max(dice, pack.value("smallest-pool"))
        restated = pack.entry(ROLL).get("homebrew") and self.dice <= MOST_COUNTED
        self.counted = self.dice > 0 and (restated or not self.faces)

    @property
    def roll(self) -> BasicRoll:
        inputs = {"pool-size": max(self.dice, 1), "needed": self.difficulty}
        return basic_roll(self.pack, ROLL, inputs, self.unit, thrown="faces")

    def spread(self) -> dict[int, Fraction]:
        """The chance of each number of successes."""
        if not self.dice:
            return {0: Fraction(1)}
        return _spread(self.pack, self.dice) if self.faces else self.roll.spread("successes")

    def success(self) -> Fraction:
        if self.counted:
            return self.roll.chances()[SUCCESS]
        return sum((chance for count, chance in self.spread().items() if count >= self.difficulty), Fraction(0))

    def botch(self) -> Fraction:
        if self.counted:
            return self.roll.chances()[BOTCH]
        if not self.dice:
            return Fraction(0)
        blanks = [face for face in self.faces if not face.successes]
        harmless = [face for face in blanks if not face.botch]
        return Fraction(len(blanks) ** self.dice - len(harmless) ** self.dice, len(self.faces) ** self.dice)

    def check(self, who: str, typed: int | None, path: str = "") -> None:
        if typed is not None and self.faces and typed > self.dice * max(face.successes for face in self.faces):
            dice, successes = counted(self.dice, "die", "dice"), counted(typed, "success", "successes")
            raise Refusal(f"{who} has {dice}, which cannot give {successes}.", f"{path}successes")

    def throw(self, ctx: Context, who: str, typed: int | None, prompt: str = "faces", path: str = "") -> Throw:
        """Settle the roll from the successes typed, or else ask for its dice."""
        self.check(who, typed, path)
        faces: list[int] = []
        if self.dice and typed is None and not (self.faces and self.roll.is_bare(self.dice)):
            result = self.roll.play(ctx, prompt)
        elif self.dice and typed is None:
            faces = ctx.throw_faces(prompt, self.dice, len(self.faces), f"{who}: {self}")
            result = self.roll.read(faces)
        else:
            result = Result(SUCCESS if (typed or 0) >= self.difficulty else FAILURE, {"successes": Value(typed or 0)})
        throw = _throw(result)._replace(botch=None) if self.dice and typed == 0 else _throw(result)
        ctx.report(Thrown(who, self, faces, throw))
        self.roll.follow(ctx, result)
        return throw

    def __str__(self) -> str:
        return f"{counted(self.dice, 'die', 'dice')} against difficulty {self.difficulty}"


class Thrown(NamedTuple):
    who: str
    pool: Pool
    faces: list[int]
    result: Throw
