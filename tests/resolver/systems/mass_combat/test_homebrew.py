"""The boons and conditions of a pack that extends the game."""

import pytest

from boonbook.packs import check_project
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

BOONS = """
- {name: Signal Flags, effects: [{modify: tactics, by: 2}, {modify: equipment, by: 1}]}
- {name: Genius, effects: [{modify: tactics, by: 1000000}]}
"""
UNIT = {"magnitude": 3, "health": 5, "drill": 2, "skill": 2, "equipment": 2, "tactics": 4}
FLAGGED = {**UNIT, "name": "Flagged", "boons": ["signal-flags"]}


@pytest.fixture
def table(make_project):
    files = {
        "data/brew/system.yaml": "name: Brew\nextends: mass-combat",
        "data/brew/boons.yaml": BOONS,
        "data/brew/conditions.yaml": "- {name: Routed, effects: [{modify: drill, to: 0}]}",
    }
    return Table(Resolver(check_project(make_project(files))["packs"]), "brew")


def test_effects_reach_the_dice_and_the_stat_block(table):
    answer = table.ask("divide", {"unit": {**FLAGGED, "conditions": ["routed"]}, "dots": 1})
    items = next(block["items"] for block in answer["view"] if block["type"] == "sum")
    assert [(item["text"], item["amount"]) for item in items] == [("Tactics", 4), ("Signal Flags", 2), ("Routed", 0)]
    assert answer["result"]["dice"] == 6
    assert table.result("merge", {"units": [FLAGGED, UNIT]})["pools"] == [5, 3]
    cells = {cell["label"]: cell["value"] for cell in table.result("stat-block", {"unit": FLAGGED})["cells"]}
    assert (cells["Tactics"], cells["Equipment"], cells["Divide dice"]) == ("6", "3", "8")
    assert table.result("divide", {"unit": {**UNIT, "boons": ["genius"]}, "dots": 1})["dice"] == 52


def test_regrouping_carries_a_boon_without_adding_it_to_the_rating(table):
    table.move("divide", {"unit": table.add("unit", FLAGGED), "dots": 1, "successes": 1})
    table.move("next-round")
    log = table.move("merge", {"units": [{"id": one, "successes": 1} for one in table.pieces("unit")], "commander": 1})
    (unit,) = table.pieces("unit").values()
    assert (unit["equipment"], unit["boons"]) == (2, [{"id": "signal-flags"}])
    assert "the boons and conditions of Flagged (1)" in log
