from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

FACES = range(1, 7)
QUALITY = dict(zip(FACES, ["guilty", "guilty", "innocent", "innocent", "glorious", "glorious"], strict=True))


def test_every_assignment_against_every_gap(ask):
    for truth, light, bonus, difficulty in product(FACES, FACES, (-2, 0, 3), range(-1, 11)):
        result = ask("roll", {"truth": truth, "light": light, "bonus": bonus, "difficulty": difficulty})
        margin = truth + bonus - difficulty
        assert (result["success"], result["degree"], result["quality"]) == (margin >= 0, abs(margin), QUALITY[light])


@given(
    gap=st.integers(-1, 8),
    prefer=st.sampled_from(["success", "glory"]),
    guilty=st.integers(0, 6),
    glorious=st.integers(1, 7),
    tie=st.sampled_from(["succeeds", "fails"]),
)
def test_odds_agree_with_brute_force_under_any_rulings(ask, gap, prefer, guilty, glorious, tie):
    tally = Counter()
    for dice in product(FACES, FACES):
        ways = []
        for truth, light in (dice, dice[::-1]):
            won = truth >= gap if tie == "succeeds" else truth > gap
            ways.append((won, 0 if light <= guilty else 2 if light >= glorious else 1))
        won, quality = max(ways, key=lambda way: way if prefer == "success" else way[::-1])
        tally[f"{('guilty', 'innocent', 'glorious')[quality]}-{'success' if won else 'failure'}"] += 1
    asked = {"bonus": 2, "difficulty": gap + 2, "prefer": prefer}
    result = ask("odds", asked, guilty_up_to=guilty, glorious_from=glorious, tie=tie)
    assert Fraction(result.pop("success")) * 36 == sum(count for name, count in tally.items() if "success" in name)
    assert len(result) == 6
    assert {name: Fraction(chance) * 36 for name, chance in result.items() if chance != "0"} == tally


def test_both_assignments_are_offered_side_by_side(answer):
    answered = answer("judge", {"bonus": 2, "difficulty": 7, "dice": [6, 1]})
    assert answered["waiting"] == "truth"
    assert [option["details"][0] for option in answered["view"][-1]["options"]] == [
        "Guilty success, degree 1",
        "Glorious failure, degree 4",
    ]


def test_a_double_needs_no_choice(ask):
    assert ask("judge", {"bonus": 2, "difficulty": 7, "dice": [5, 5]})["quality"] == "glorious"


def test_a_wider_degree(ask):
    assert ask("roll", {"truth": 6, "light": 3, "bonus": 4, "difficulty": 5}, points_per_degree=2)["degree"] == 2


@pytest.mark.parametrize("face", [0, 7, "six", 2.5, True])
def test_a_face_that_no_die_has(answer, face):
    error = answer("roll", {"truth": face, "light": 3, "bonus": 0, "difficulty": 5})["error"]
    assert error["field"] == "truth"
    assert "from 1 to 6" in error["message"]
