"""Judge Two in this edition: Truth is added, and Light makes the roll guilty, innocent or glorious."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from boonbook.resolver import views
from boonbook.resolver.context import Context
from boonbook.resolver.fields import Choice, Field, Integer
from boonbook.resolver.odds import percent
from boonbook.resolver.phrases import signed
from boonbook.resolver.pickers import words
from boonbook.resolver.rules import Json, Rules
from boonbook.resolver.system import Procedure
from boonbook.resolver.systems import judge_two
from boonbook.resolver.systems.judge_two import Judge, Outcome

QUALITIES = ("glorious", "innocent", "guilty")
"""From best to worst."""


class Verdict(Outcome):
    """An outcome whose success and degree are settled by the judge, since rulings and boons can change both."""

    settled: tuple[bool, int]

    @property
    def success(self) -> bool:
        return self.settled[0]

    @property
    def degree(self) -> int:
        return self.settled[1]


def quality_of(pack: Rules, light: int) -> str:
    if light <= pack.value("guilty-up-to"):
        return "guilty"
    return "glorious" if light >= pack.value("glorious-from") else "innocent"


def judge(pack: Rules, bonus: int, difficulty: int, extra_degree: int = 0) -> Judge:
    """The judge for one roll. `extra_degree` counts only on a success."""
    tie_succeeds, points = pack.value("tie") == "succeeds", pack.value("points-per-degree")

    @cache  # Odds ask about each pair of faces several times.
    def judged(truth: int, light: int) -> Outcome:
        margin = truth + bonus - difficulty
        success = margin > 0 or (margin == 0 and tie_succeeds)
        verdict = Verdict(truth, light, truth + bonus, difficulty, quality_of(pack, light))
        verdict.settled = success, abs(margin) // points + (extra_degree if success else 0)
        return verdict

    return judged


def odds(pack: Rules, judged: Judge, success_first: bool = True) -> dict[str, Fraction]:
    return judge_two.odds(judged, pack.value("die-sides"), QUALITIES, success_first)


def chance_of(chances: dict[str, Fraction], word: str) -> Fraction:
    """The chance of all the outcomes with this word in their name, such as "success" or "guilty"."""
    return sum((chance for name, chance in chances.items() if word in name.split("-")), Fraction(0))


def odds_chart(pack: Rules, judged: Judge, title: str = "Odds") -> Json:
    best = odds(pack, judged)
    series = {"Success first": best, "Glory first": odds(pack, judged, success_first=False)}
    return judge_two.odds_chart(series, f"{title}: {percent(chance_of(best, 'success'))} to succeed")


def explain(ctx: Context, outcome: Outcome) -> None:
    verb = "succeeds" if outcome.success else "fails"
    sum_ = f"Truth {outcome.truth} {signed(outcome.total - outcome.truth)} makes {outcome.total}"
    ctx.step(f"{sum_}.", "judge-two")
    ctx.step(f"Against difficulty {outcome.target}, that {verb}.", ctx.pack.rule_of("tie"))
    ctx.step(f"Its degree is {outcome.degree}.", ctx.pack.rule_of("points-per-degree"))
    ctx.step(f"Light {outcome.light} makes the roll {outcome.quality}.", ctx.pack.rule_of("guilty-up-to"))


def _stakes(pack: Rules) -> list[Field]:
    sides = pack.value("die-sides")
    return [
        Integer("bonus", "Attribute and modifiers", initial=sides // 2),
        Integer("difficulty", "Difficulty", initial=sides + 1),
    ]


def _roll_inputs(pack: Rules) -> Sequence[Field]:
    sides = pack.value("die-sides")
    return [Integer("truth", "Truth", min=1, max=sides), Integer("light", "Light", min=1, max=sides), *_stakes(pack)]


def _roll(ctx: Context, args: Json) -> Json:
    outcome = judge(ctx.pack, args["bonus"], args["difficulty"])(args["truth"], args["light"])
    explain(ctx, outcome)
    ctx.show(views.headline(outcome.label, outcome.tone))
    return outcome.result()


def _odds_inputs(pack: Rules) -> Sequence[Field]:
    prefer = Choice("prefer", "Assign the dice for", words("success", "glory"), default="success")
    return [*_stakes(pack), prefer]


def _odds(ctx: Context, args: Json) -> Json:
    judged = judge(ctx.pack, args["bonus"], args["difficulty"])
    chances = odds(ctx.pack, judged, args["prefer"] == "success")
    success = chance_of(chances, "success")
    ctx.step(f"Assigning the dice for {args['prefer']} first, the chance of success is {success}.", "judge-two")
    ctx.show(judge_two.odds_chart({f"{args['prefer'].capitalize()} first": chances}))
    return {**{name: str(chance) for name, chance in chances.items()}, "success": str(success)}


def _throw(ctx: Context, args: Json) -> Json:
    judged = judge(ctx.pack, args["bonus"], args["difficulty"])
    ctx.show(odds_chart(ctx.pack, judged))
    outcome = judge_two.throw(ctx, judged, ctx.pack.value("die-sides"), lambda way: [against(way)])
    if outcome is None:
        return {}
    explain(ctx, outcome)
    ctx.show(views.headline(outcome.label, outcome.tone))
    return outcome.result()


def against(outcome: Outcome) -> str:
    return f"{outcome.total} against {outcome.target}."


PROCEDURES = [
    Procedure(
        "judge",
        "Make a roll",
        "See the odds, throw two dice and compare both ways to assign them.",
        _stakes,
        _throw,
        prompts=judge_two.PROMPTS,
        about=("judge-two", "roll-quality"),
    ),
    Procedure("roll", "Read a roll", "The outcome of dice already assigned.", _roll_inputs, _roll, widget=False),
    Procedure("odds", "Odds", "The exact chance of each of the six outcomes.", _odds_inputs, _odds, widget=False),
]
