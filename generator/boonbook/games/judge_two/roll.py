"""Two dice, and the player says which is Truth. Each edition's pack declares how they are read, as a roll."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Effects, Item, cited, line
from boonbook.resolver.engine.odds import roll_odds
from boonbook.resolver.engine.plans import BONUS, Value, Values
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.model.records import PLAYERS
from boonbook.resolver.play.basic_rolls import BasicRoll, Result, basic_roll

ROLL = "judge-two"
PROMPTS = ("dice", "truth", BONUS)


class Outcome(NamedTuple):
    """One reading of two dice. A result that was entered by hand has no dice, and leaves their numbers at zero."""

    quality: str
    success: bool
    degree: int
    truth: int = 0
    light: int = 0
    total: int = 0
    played: tuple[tuple[str, Value], ...] = ()
    """Every step of a roll that has more in it than two dice."""

    def result(self) -> Json:
        return {"success": self.success, "degree": self.degree, "quality": self.quality, "total": self.total}


class Roll:
    """The pack's roll with its inputs put in. Its steps begin with `pair` and `truth`, and work out the rest."""

    def __init__(self, basic: BasicRoll) -> None:
        self.basic, self.plan, self.sides = basic, basic.plan, basic.sides
        self.names = outcome_names(basic.pack)

    def read(self, truth: int, light: int) -> Outcome:
        place, values = self.basic.read((truth, light), truth=truth)
        return _outcome(self.names[place], values["degree"].number, truth, light, values["total"].number)

    def assigned(self, ctx: Context, truth: int, light: int) -> Outcome:
        """Dice that were thrown at the table, and any more that the roll then takes."""
        if self.basic.is_bare(2, "truth"):
            return self.read(truth, light)
        ctx.answers = {**ctx.answers, "pair": [truth, light]}
        return self._played(self.basic.play(ctx, "pair", truth=truth))

    def _played(self, result: Result) -> Outcome:
        numbers = (result.values[name].number for name in ("degree", "truth", "light", "total"))
        return _outcome(self.names[result.outcome], *numbers)._replace(played=tuple(result.values.items()))

    def follow(self, ctx: Context, outcome: Outcome) -> None:
        """Carry out what the pack says of an outcome."""
        if self.basic.acts:
            place = self.names.index(f"{outcome.quality}-{'success' if outcome.success else 'failure'}")
            values: Values = dict(outcome.played) or {"degree": Value(outcome.degree)}
            if outcome.truth and not outcome.played:
                values = self.basic.read((outcome.truth, outcome.light), truth=outcome.truth).values
            self.basic.follow(ctx, Result(place, values))

    def odds(self, success_first: bool = True) -> dict[str, Fraction]:
        """For a player who assigns the dice for success first, as the pack lists the outcomes, or for quality first."""
        bands = self.plan.outcomes
        if not success_first:
            qualities = [band.name.split()[0] for band in bands]
            bands = tuple(sorted(bands, key=lambda band: qualities.index(band.name.split()[0])))
        chances = roll_odds(self.plan._replace(outcomes=bands)).chances
        return {name: chances[band.name] for name, band in zip(self.names, self.plan.outcomes, strict=True)}

    def throw(
        self, ctx: Context, about: Callable[[Mapping[int, Outcome]], object], suffix: str = "", graded: bool = True
    ) -> Outcome:
        """`about` is given both readings, by Truth. A flow that rolls more than once gives its prompts a `suffix`.

        Unless it is `graded`, no rule reads its degree.
        """

        if not self.basic.is_bare(2, "truth"):
            return self._played(self.basic.play(ctx, f"dice{suffix}"))

        def assigned() -> Outcome:
            first, second = ctx.throw_faces(ctx.prompt(f"dice{suffix}"), 2, self.sides, "Two dice")
            ways = {first: self.read(first, second), second: self.read(second, first)}
            way = ways[ctx.decide(f"truth{suffix}", list(ways), PLAYERS, about(ways))]
            # The faces matter only to a reader, so without one many throws are alike.
            alike = Outcome(way.quality, way.success, way.degree if graded else 0)
            return way if ctx.attended or self.basic.acts else alike

        return ctx.merged((self.basic.key, graded), assigned)


def roll_with(pack: Rules, roller: Unit | None = None, opponent: Unit | None = None, /, **inputs: int) -> Roll:
    return Roll(basic_roll(pack, ROLL, inputs, roller, opponent, "pair"))


@per_pack
def outcome_names(pack: Rules) -> list[str]:
    return [one["name"].lower().replace(" ", "-") for one in pack.entry(ROLL)["roll"]["outcomes"]]


@per_pack
def switches(pack: Rules) -> list[str]:
    """A house switch that is on holds as a tag, so that effects can depend on one."""
    return [name for name in pack.values if name in pack.data["tags"] and pack.value(name) is True]


def _outcome(name: str, degree: int, truth: int = 0, light: int = 0, total: int = 0) -> Outcome:
    quality, _, end = name.partition("-")
    return Outcome(quality, end == "success", degree, truth, light, total)


def entered(args: Json) -> Outcome | None:
    """The result that a game master gave in place of a roll, if there is one."""
    return _outcome(args["outcome"], args["degree"]) if args.get("outcome") else None


def score_lines(effects: Effects, stat: str, label: str, rule: str) -> list[Item]:
    """One of a unit's own numbers, and each effect on it."""
    own = line(label, effects.own(stat), rule, effects.pack.basis(rule))
    return [effects.fixed(stat) or own, *effects.items(stat)]


def with_modifier(pack: Rules, items: list[Item], modifier: int, rule: str) -> list[Item]:
    return [*items, cited(pack, "Other modifier", modifier, rule)] if modifier else items
