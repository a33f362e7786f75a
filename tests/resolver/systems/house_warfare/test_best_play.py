from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.resolver.systems.house_warfare.referee import House, Referee
from tests.resolver.systems.tabletop import Table

SMALL = [House(*points) for points in product(range(6), range(1, 4), (False, True))]
houses = st.tuples(st.integers(0, 12), st.integers(1, 5), st.booleans(), st.integers(0, 1)).map(
    lambda given: House(*given)
)
rulings = st.fixed_dictionaries(
    {
        "passes-to-stalemate": st.integers(2, 5),
        "allowance-rounding": st.sampled_from(["down", "up"]),
        "allowance-base": st.sampled_from(["start", "unabsorbed"]),
    }
)


def battle(pair, **more):
    return {"attacker": pair[0].given(), "defender": pair[1].given(), **more}


def check_forecast(table, referee, pair, keep):
    outcome, after = referee.forecast(pair)
    result = table.result("forecast", battle(pair, keep=keep))
    assert result["outcome"] == ("siege" if keep and outcome == "skirmishes" else outcome), pair
    assert [result["attacker"], result["defender"]] == [
        {"swords": one.swords, "chalices": one.chalices} for one in after
    ]


def check_solution(table, referee, pair):
    result = table.result("solve", battle(pair))
    assert {key: result[key] for key in ("winner", "moves")} == referee.verdict(pair, retreats=False), pair
    assert result["with_retreat"] == referee.verdict(pair, retreats=True), pair
    loser = {"attacker": "defender-collapses", "defender": "attacker-collapses", None: "skirmishes"}[result["winner"]]
    assert result["outcome"] == loser
    if result["winner"]:
        assert len([move for move in result["line"] if move not in ("absorb", "take-strike")]) == result["moves"]


def test_every_small_battle_is_forecast_and_solved_as_brute_force_has_it(table):
    referee = Referee()
    for number, pair in enumerate(product(SMALL, repeat=2)):
        check_forecast(table, referee, pair, keep=bool(number % 3))
        check_solution(table, referee, pair)


@settings(max_examples=150)
@given(st.tuples(houses, houses), rulings, st.booleans())
def test_larger_battles_agree_under_any_rulings(resolver, pair, changed, keep):
    table, referee = Table(resolver, "house-warfare", changed), Referee(changed)
    check_forecast(table, referee, pair, keep)
    check_solution(table, referee, pair)


@pytest.mark.parametrize(
    ("pair", "last_chance"),
    [
        ((House(3, 3), House(3, 3, pentacles=1)), 5),
        ((House(3, 3), House(3, 3)), 3),
        ((House(1, 3), House(3, 3)), 4),
        ((House(1, 2), House(4, 1)), None),
    ],
)
def test_the_last_chance_to_leave_allows_for_the_toll_and_the_parting_shot(table, pair, last_chance):
    assert table.result("solve", battle(pair))["last_chance"] == last_chance


def test_the_solver_shows_when_a_strike_throws_the_battle_away(table):
    result = table.result("solve", battle((House(2, 1, reversed=True), House(2, 3))))
    assert result["openings"] == {"strike": "defender", "hold": None}
    assert result["line"][0] == "hold"


def test_the_solver_states_its_limit_and_the_forecast_goes_past_it(table):
    assert table.result("solve", battle((House(30, 15), House(30, 16))))["winner"] == "defender"
    assert "up to 30 Swords" in table.refusal("solve", battle((House(31, 3), House(3, 3))))["message"]
    assert table.result("forecast", battle((House(99, 99), House(99, 99))))["outcome"] == "defender-collapses"


@pytest.mark.parametrize("procedure", ["forecast", "solve", "battle"])
def test_a_collapsed_house_cannot_fight(table, procedure):
    assert table.refusal(procedure, battle((House(3, 3), House(3, 0)))) == {
        "message": "Defender has no Chalices, so it has collapsed and cannot fight.",
        "field": "defender.chalices",
    }
