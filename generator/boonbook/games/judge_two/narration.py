"""The roll as a reader meets it: its fields, its odds, and both ways to read two dice."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from boonbook.english import capital
from boonbook.games.judge_two.roll import Outcome, outcome_names, roll_with
from boonbook.resolver.context import Context, Offer, Question
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import Choice, Field, Integer
from boonbook.resolver.present.pickers import words


def label(outcome: Outcome) -> str:
    return f"{capital(outcome.quality)} {'success' if outcome.success else 'failure'}, degree {outcome.degree}"


def tone(good: bool) -> views.Tone:
    return "good" if good else "bad"


def addition(die: str, face: int, total: int) -> str:
    """The sum of a roll, up to its total: "Light 5 + 3 makes"."""
    return f"{die} {face} {'−' if total < face else '+'} {abs(total - face)} makes"


def modifier_field() -> Field:
    return Integer("modifier", "Other modifier", -20, 20, default=0, help="Added to the player's roll.")


def face_fields(pack: Rules) -> list[Field]:
    sides = roll_with(pack).sides
    return [Integer("truth", "Truth", 1, sides, initial=2), Integer("light", "Light", 1, sides, initial=5)]


def roll_fields(pack: Rules) -> list[Field]:
    """A modifier, and the inputs with which a game master enters a result in place of a roll."""
    names = outcome_names(pack)
    return [
        modifier_field(),
        Choice("outcome", "The player's result", words(*names), default=None, help="Leave it empty to roll."),
        Integer("degree", "Its degree", 0, 99, default=0, only={"outcome": names}),
    ]


def written(odds: Mapping[str, Fraction]) -> Json:
    return {name: str(chance) for name, chance in odds.items()}


def odds_chart(series: Mapping[str, Mapping[str, Fraction]], title: str = "Odds") -> Json:
    names = list(next(iter(series.values())))
    labels, tones = (one.label for one in words(*names)), [tone(name.endswith("success")) for name in names]
    return views.chart(title, labels, {key: one.values() for key, one in series.items()}, tones)


def which_is_truth(ways: Mapping[int, Outcome], meaning: Callable[[Outcome], Sequence[str]]) -> Question:
    offers = [
        Offer(truth, f"Truth {truth}, Light {way.light}", [label(way), *meaning(way)], tone=tone(way.success))
        for truth, way in ways.items()
    ]
    return Question("Which die is Truth?", offers, "cards", auto=True)


def report_entered(ctx: Context, outcome: Outcome) -> None:
    ctx.say("entered", result=label(outcome).lower())
    ctx.show(views.headline(label(outcome), tone(outcome.success)))
