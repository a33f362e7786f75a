"""The Judge Two roll, as both editions of The Way of the Earth share it: two dice, and the player says which is which.

An edition supplies the judge, which turns a Truth and a Light into an outcome.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from boonbook.resolver import views
from boonbook.resolver.context import Context, Offer
from boonbook.resolver.odds import chances
from boonbook.resolver.phrases import capital
from boonbook.resolver.rules import Json

PROMPTS = ("dice", "truth")


class Outcome(NamedTuple):
    truth: int
    light: int
    total: int
    target: int
    quality: str

    @property
    def success(self) -> bool:
        return self.total >= self.target

    @property
    def degree(self) -> int:
        return abs(self.total - self.target)

    @property
    def name(self) -> str:
        return f"{self.quality}-{'success' if self.success else 'failure'}"

    @property
    def label(self) -> str:
        return f"{outcome_label(self.name)}, degree {self.degree}"

    @property
    def tone(self) -> views.Tone:
        return "good" if self.success else "bad"

    def result(self) -> Json:
        return {"success": self.success, "degree": self.degree, "quality": self.quality, "total": self.total}


Judge = Callable[[int, int], Outcome]


def outcome_label(name: str) -> str:
    return capital(name.replace("-", " "))


def odds(judge: Judge, sides: int, qualities: Sequence[str], success_first: bool) -> dict[str, Fraction]:
    """The chance of each outcome for a player who assigns the dice for success, or for quality, first.

    `qualities` runs from best to worst. Whichever the player puts second breaks ties.
    """

    def worth(outcome: Outcome) -> tuple[int, int]:
        quality = -qualities.index(outcome.quality)
        return (outcome.success, quality) if success_first else (quality, outcome.success)

    found = chances(2, sides, lambda a, b: max(judge(a, b), judge(b, a), key=worth).name)
    names = [f"{quality}-{end}" for end in ("success", "failure") for quality in qualities]
    return {name: found.get(name, Fraction(0)) for name in names}


def odds_chart(series: dict[str, dict[str, Fraction]], title: str = "Odds") -> Json:
    """A chart of one or more results of `odds`, by name."""
    names = list(next(iter(series.values())))
    tones: list[views.Tone] = ["good" if name.endswith("success") else "bad" for name in names]
    return views.chart(title, map(outcome_label, names), {key: one.values() for key, one in series.items()}, tones)


def throw(
    ctx: Context, judge: Judge, sides: int, explain: Callable[[Outcome], Sequence[str]], suffix: str = ""
) -> Outcome | None:
    """Ask for two dice, show both ways to assign them side by side, and ask which face is Truth.

    The prompts are `dice` and `truth`, with the suffix (such as "-glory") when a flow rolls more than once.
    """
    faces = ctx.faces(f"dice{suffix}", 2, sides, "Two dice")
    if faces is None:
        return None
    ways = {truth: judge(truth, light) for truth, light in (faces, faces[::-1])}
    offers = [
        Offer(truth, f"Truth {truth}, Light {way.light}", [way.label, *explain(way)], tone=way.tone)
        for truth, way in ways.items()
    ]
    truth = ctx.choose(f"truth{suffix}", "Which die is Truth?", offers, layout="cards", auto=True)
    return None if truth is None else ways[truth]
