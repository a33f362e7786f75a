"""Homebrew that restates a bundled game's own roll is obeyed: its tests, its bonuses and its consequences."""

from fractions import Fraction

import pytest
import yaml

from boonbook.packs import check_project
from boonbook.project import RESOURCES
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

LUCK = "stats: {luck: {name: Luck, default: 0}, grit: {name: Grit, default: 9}}"


def own_roll(game):
    return yaml.safe_load((RESOURCES / "data" / game / "rolls.yaml").read_text("utf-8"))[0]


@pytest.fixture
def restated(make_project):
    def table(game, outcomes=None, **changes):
        roll = own_roll(game) | changes
        for outcome in roll["outcomes"]:
            outcome |= (outcomes or {}).get(outcome["name"], {})
        files = {
            "data/brew/system.yaml": f"name: Brew\nextends: {game}\n{LUCK}",
            "data/brew/rolls.yaml": yaml.safe_dump([roll]),
            "data/brew/conditions.yaml": "- {name: Rattled}",
        }
        return Table(Resolver(check_project(make_project(files))["packs"]), "brew")

    return table


def rattled(table, piece):
    row = next(one["row"] for one in table.board()["pieces"] if one["id"] == piece)
    return "rattled" in [badge["id"] for badge in row["conditions"]]


def test_a_rocky_roll_reads_stats_and_has_consequences(restated):
    outcomes = {
        "Success": {"at_most": "roll-target + luck", "opponent": {"damage": {"grit": "total"}}},
        "Failure": {"roller": {"gains": ["rattled"]}},
    }
    table = restated("rocky-combat", outcomes)
    lucky, plain = table.add("unit", {"attack": 3, "luck": 2}), table.add("unit", {"attack": 3})
    given = {"unit": lucky, "target": plain, "ap": 1}
    assert "you succeed on 1–5 (50%)" in table.attempt("attack", given)["html"]
    table.move("attack", {**given, "die": [5], "die-outcome": "suppress"})
    assert (table[plain]["grit"], rattled(table, lucky)) == (4, False)
    table.move("attack", {"unit": plain, "target": lucky, "ap": 1, "die": [5]})
    assert (table[lucky]["grit"], rattled(table, plain)) == (9, True)


def test_a_crowd_that_rolls_is_passed_by(restated):
    table = restated("rocky-combat", {"Failure": {"roller": {"damage": {"grit": 1}}}})
    place = table.add("location", {"terrain": "anthropic", "degree": 2})
    unit = table.add("unit", {"awareness": "revealed"})
    before = dict(table[place])
    table.move("terrain-attack", {"unit": unit, "ap": 0, "die": [9]})
    assert (table[place], table[unit]["grit"]) == (before, 9)


@pytest.mark.parametrize("rolled", [{"faces": [7, 7, 7, 1, 1, 1, 1]}, {"successes": 3}])
def test_a_division_keeps_what_its_roll_did(restated, rolled):
    table = restated("mass-combat", {"Success": {"roller": {"damage": {"grit": "successes"}}}})
    unit = table.add("unit", {"magnitude": 3, "health": 5, "drill": 2, "skill": 2, "equipment": 2, "tactics": 5})
    table.move("divide", {"unit": unit, "dots": 1, **rolled})
    assert [piece["grit"] for piece in table.pieces("unit").values()] == [6, 6]


def test_a_pools_odds_follow_its_outcomes(restated):
    table = restated("mass-combat", {"Success": {"if": "successes > needed"}})
    assert Fraction(table.result("odds", {"dice": 1, "difficulty": 1})["success"]) == Fraction(1, 10)
    assert table.result("roll", {"dice": 1, "difficulty": 1, "faces": [7]})["success"] is False


@pytest.mark.parametrize("rolled", [{"dice": [1, 1]}, {"outcome": "guilty-failure"}])
def test_an_epic_save_has_consequences_for_the_defender(restated, rolled):
    table = restated("twe-epic", {"Guilty failure": {"roller": {"damage": {"grit": 2}}}})
    ours, theirs = (
        table.add("unit", {"kind": "army", "morale": 3, "power": 5, "side": side}) for side in ("players", "opposition")
    )
    table.move("attack", {"attacker": theirs, "defender": ours, "range": "melee", "impose": "weaken", **rolled})
    assert (table[ours]["grit"], table[theirs]["grit"]) == (7, 9)


def test_a_personal_test_can_read_its_dice_and_call_for_more(restated):
    does = {"opponent": {"damage": {"grit": "pair.matches + 1d4"}}}
    table = restated("twe-personal", {"Glorious success": does, "Innocent success": does})
    first = table.add("character", {"test-attribute": 2, "boons": ["full-melee-weapon"]})
    second = table.add("character", {"role": "opponent", "difficulty": 5})
    given = {"attacker": first, "defender": second, "dice": [4, 4], "end": "strike"}
    assert table.attempt("attack", given)["waiting"] == "damage"
    table.move("attack", {**given, "damage": [3]})
    assert table[second]["grit"] == 4


def test_a_rocky_roll_can_have_more_dice_and_a_choice(restated):
    steps = [{"choose": "push", "options": {"No": 0, "Yes": 1}}, {"roll": "extra", "dice": "1d4", "if": "push"}]
    table = restated("rocky-combat", {"Success": {"at_most": "roll-target + extra"}}, steps=steps)
    given = {"skill": 3, "die": [6]}
    assert table.ask("roll", given)["waiting"] == "push"
    assert table.result("roll", given)["chance"] == "11/20"
    found = [table.result("roll", given | {"push": "Yes", "extra": [face]}) for face in (2, 3)]
    assert [(one["success"], one["degree_of_success"]) for one in found] == [(False, None), (True, 6)]
    sides = {"players": ["street-marshal"], "opposition": ["rooftop-scout"], "method": "sampled", "fights": 4}
    assert table.result("fight-odds", sides)["unfinished"] == 0


def test_a_pool_can_be_rerolled(restated):
    first, *rest = own_roll("mass-combat")["steps"]
    table = restated("mass-combat", steps=[first, {"reroll": "faces", "faces": [1]}, *rest])
    odds = table.result("odds", {"dice": 1, "difficulty": 1})
    assert (odds["success"], odds["botch"], odds["outcomes"]["2"]) == ("11/25", "1/100", "11/100")
    assert table.result("roll", {"dice": 2, "difficulty": 3, "faces": [1, 7], "faces-2": [10]})["success"] is True


@pytest.mark.parametrize(("game", "target"), [("twe-epic", "power"), ("twe-personal", "difficulty")])
def test_judge_two_can_have_a_die_before_its_own(restated, game, target):
    steps = [{"roll": "omen", "dice": "1d4"}, *own_roll(game)["steps"]]
    steps[4]["be"] += " + omen"
    table, stakes = restated(game, steps=steps), {"bonus": 0, target: 7}
    assigned = {"truth": 4, "light": 4, **stakes}
    assert table.ask("roll", assigned)["waiting"] == "omen"
    assert [table.result("roll", assigned | {"omen": [face]})["success"] for face in (2, 3)] == [False, True]
    thrown = stakes | {"omen": [3], "dice": [4, 4], "truth": "Low"}
    assert table.result("quick-roll" if game == "twe-epic" else "judge", thrown)["total"] == 7
