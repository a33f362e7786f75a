from collections import Counter
from random import Random

import pytest

SPELL = {"power": "battle", "mote_cost": 15, "willpower_cost": 1, "hero": 2}


def test_dividing_replaces_a_unit_and_spends_its_action(table):
    legion = table.add("unit", "ninth-river-legion")
    table.move("divide", {"unit": legion, "dots": 1, "successes": 1, "hero-1": 2, "hero-2": 1})
    units = table.pieces("unit").values()
    assert [(unit["magnitude"], unit["commander"]) for unit in units] == [(4, "The Legate"), (4, "The Tribune")]
    assert not {"divide", "merge", "standard-action"} & set(table.offered())
    table.move("next-round")
    assert {"divide", "merge", "standard-action"} <= set(table.offered())


def test_a_standard_action_rules_out_a_simple_one(table):
    table.move("standard-action", {"unit": table.add("unit", "ninth-river-legion")})
    assert "has not acted this round" in table.attempt("divide")["error"]["message"]


@pytest.mark.parametrize(("successes", "left"), [(1, [(4, 4)]), (0, [(4, 1), (3, 1)])])
def test_a_merge_joins_the_units_only_on_a_success(table, successes, left):
    ids = [table.add("unit", sample) for sample in ("ashford-veterans", "gilded-guard")]
    table.move("merge", {"units": [{"id": one, "successes": successes} for one in ids], "commander": 1})
    units = table.pieces("unit").values()
    assert [(unit["magnitude"], unit["health"]) for unit in units] == left
    assert all(unit["simple_actions"] == 1 for unit in units)


def test_a_hero_casts_once_a_round_and_pays_for_it(table):
    legion = table.add("unit", "ninth-river-legion")
    table.move("charm", {"unit": legion, **SPELL})
    assert (table[legion]["heroes"][1]["motes"], table[legion]["heroes"][1]["willpower"]) == (30, 7)
    assert "only 1 battle-scale" in table.attempt("charm", {"unit": legion, **SPELL})["error"]["message"]
    assert "rules out" in table.attempt("charm", {"unit": legion, **SPELL, "power": "reflexive"})["error"]["message"]
    for _ in range(3):
        table.move("charm", {"unit": legion, "power": "reflexive", "mote_cost": 5, "hero": 1})
    table.move("next-round")
    table.move("charm", {"unit": legion, **SPELL})
    assert "the hero has 5" in table.attempt("charm", {"unit": legion, **SPELL, "hero": 1})["error"]["message"]


def test_dividing_does_not_give_a_hero_a_second_spell(table):
    legion = table.add("unit", "ninth-river-legion")
    table.move("charm", {"unit": legion, **SPELL})
    table.move("divide", {"unit": legion, "dots": 1, "successes": 1, "hero-1": 1, "hero-2": 2})
    second = list(table.pieces("unit"))[1]
    assert "only 1 battle-scale" in table.attempt("charm", {"unit": second, "hero": 1})["error"]["message"]


def test_a_recount_sets_magnitude_and_health(table):
    legion = table.add("unit", "ninth-river-legion")
    table.move("recount", {"unit": legion, "troops": 270})
    assert (table[legion]["magnitude"], table[legion]["health"], table[legion]["troops"]) == (4, 4, 270)


@pytest.mark.parametrize("seed", range(3))
def test_random_play_loses_neither_heroes_nor_counted_troops(table, seed):
    random, made = Random(seed), Counter()
    for number in range(3):
        hero = {"name": f"Hero {number}", "tactics": 8}
        traits = {"magnitude": 5, "health": 5, "drill": 3, "skill": number, "equipment": 2, "tactics": 8}
        table.add("unit", traits | {"troops": 601, "heroes": [hero], "member_tactics": 6})
    for _ in range(40):
        made[table.wander(random, {"add-unit": 0, "remove": 0, "recount": 0, "divide": 3, "merge": 3})] += 1
        units = table.pieces("unit").values()
        assert sum(unit["troops"] for unit in units) == 1803
        assert sorted(hero["name"] for unit in units for hero in unit["heroes"]) == ["Hero 0", "Hero 1", "Hero 2"]
        assert len({unit["name"] for unit in units}) == len(units)
    assert made["divide"] and made["merge"]


def test_a_unit_in_play_still_has_a_stat_block(table, book):
    legion = table.add("unit", "ninth-river-legion")
    table.move("charm", {"unit": legion, **SPELL})
    unit = {field["name"]: table[legion][field["name"]] for field in book["packs"]["mass-combat"]["unit_inputs"]}
    derived = {
        cell["label"]: cell["value"] for cell in table.result("stat-block", {"unit": unit})["cells"] if cell["derived"]
    }
    assert derived == {"Troops": "650", "Divide dice": "9", "Merge dice": "4"}


def test_a_power_that_no_hero_can_use_is_refused_rather_than_asked_about(table):
    error = table.attempt("charm", {"unit": table.add("unit", "ashford-veterans"), "mote_cost": 13})["error"]
    assert error["message"] == (
        "No hero in this unit can use that power now. The Standard-Bearer: That costs 13 motes, and the hero has 12."
    )
