from itertools import product

import pytest

from tests.resolver.systems.twe_epic.pieces import ARMY, options, unit


def test_only_an_innocent_success_is_a_glory(ask):
    for truth, light in product((3, 4), (1, 6)):
        answer = ask("glory", bonus=3, target=unit(), dice=[truth, light], truth=truth)
        assert (answer.get("waiting") == "glory") == (truth == 4 and light == 6)


def test_a_failed_rampage_costs_two_bashing_conditions(ask):
    given = {"glory": "rampage", "condition": "leadership-down", "dice-rampage": [1, 1]}
    result = ask("glory", bonus=3, target=unit(), earned=True, **given)["result"]
    assert (result["bashing"], result["target"]["conditions"], result["call"]) == (2, [], "opposition")


def test_a_rampage_keeps_a_siege_engines_order(ask):
    answer = ask("glory", bonus=3, target=unit("massed-siege-engines"), earned=True, glory="rampage")
    assert options(answer)["ruined"]["refused"] == "Damaged must come first."


@pytest.mark.parametrize(
    ("calls", "ended"),
    [
        ({"dice-1": [1, 1], "dice-2": [5, 5], "dice-3": [4, 4], "slain-3": "no"}, "time"),
        ({"dice-1": [4, 4], "slain-1": "yes"}, "commander-slain"),
        ({"commander": 4, "dice-1": [6, 6]}, "commander-slain"),
        ({"commander": 9, "dice-1": [1, 1], "dice-2": [1, 1]}, "character-checked"),
    ],
)
def test_duels(ask, calls, ended):
    result = ask("glory", bonus=3, target=unit(conditions=ARMY[:2]), earned=True, glory="duel", **calls)["result"]
    assert (result["ended"], result["target"]["checked"], result["done"]) == (ended, ended == "commander-slain", True)
