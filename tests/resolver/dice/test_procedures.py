from collections import Counter
from fractions import Fraction

import pytest

from boonbook.resolver import Resolver


def ask(procedure, **given):
    return Resolver({}).resolve({"procedure": procedure, "input": given})


def chart(answer):
    return next(block for block in answer["view"] if block["type"] == "chart")


def test_a_roll_reports_every_face_and_a_seed_replays_it():
    result = ask("dice", notation="4d6kh3+2", seed=7)["result"]
    assert len(result["rolls"]) == 4
    assert result["total"] == sum(sorted(result["rolls"])[1:]) + 2
    assert ask("dice", notation="4D6 kh3 + 2", seed=7)["result"] == result
    assert ask("dice", notation="50d6", seed=0)["result"] == ask("dice", notation="50d6", seed=0)["result"]
    assert ask("dice", notation="50d6")["result"] != ask("dice", notation="50d6")["result"]


def test_dice_are_fair():
    counts = Counter(face for seed in range(6) for face in ask("dice", notation="1000d6", seed=seed)["result"]["rolls"])
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # Chi-squared at one in a thousand.


def test_odds_are_exact_fractions():
    result = ask("dice-odds", notation="2d2-3")["result"]
    assert (result["mean"], result["truncated"]) == ("0", "0")
    assert result["outcomes"] == {"-1": "1/4", "0": "1/2", "1": "1/4"}


def test_two_expressions_share_a_chart():
    answer = ask("dice-odds", notation="2d2", compare="d3")
    assert chart(answer)["labels"] == ["1", "2", "3", "4"]
    assert chart(answer)["series"] == [
        {"name": "2d2", "values": ["0", "1/4", "1/2", "1/4"]},
        {"name": "1d3", "values": ["1/3", "1/3", "1/3", "0"]},
    ]
    assert [answer["result"][key] for key in ("higher", "tie", "lower")] == ["2/3", "1/4", "1/12"]


def test_truncation_is_stated_and_does_not_spoil_the_chance_of_at_least():
    answer = ask("dice-odds", notation="d6!", at_least=True)
    assert answer["result"]["truncated"] == "1/1679616"
    assert "1 in 1,679,616" in answer["view"][-1]["text"]
    assert chart(answer)["series"][0]["values"][:6] == ["1", "5/6", "2/3", "1/2", "1/3", "1/6"]


@pytest.mark.parametrize("notation", ["60d6", "d1000", "3d10!"])
def test_a_long_chart_is_grouped_and_loses_nothing(notation):
    answer = ask("dice-odds", notation=notation)
    values = chart(answer)["series"][0]["values"]
    assert len(values) <= 122
    assert sum(map(Fraction, values)) == 1 - Fraction(answer["result"]["truncated"])


@pytest.mark.parametrize(
    ("procedure", "given", "field"),
    [
        ("dice", {"notation": "2d"}, "notation"),
        ("dice", {"notation": 6}, "notation"),
        ("dice", {"notation": "d6", "seed": [1]}, "seed"),
        ("dice", {"notation": "1000d10000!>1"}, "notation"),
        ("dice-odds", {"notation": "d6", "compare": "1000d1000"}, "compare"),
    ],
)
def test_a_refusal_names_its_field(procedure, given, field):
    assert ask(procedure, **given)["error"]["field"] == field
