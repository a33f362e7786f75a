"""Homebrew on a bundled game has an order of turns of its own, and rounds where the game has none."""

import pytest

from boonbook.packs import check_project, for_resolver
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

SYSTEM = """
name: Brew
extends: {game}
stats: {{speed: Speed, begun: Begun, ended: Ended, rounds: Rounds, grit: {{default: 2}}}}
events:
  turn-starts: {{change: {{begun: 1}}}}
  turn-ends: {{change: {{ended: 1}}}}
  round-ends: {{change: {{rounds: 1}}}}
encounter: {encounter}
"""
JAB = "- {name: Jab, dice: d6, outcomes: [{name: Hit, opponent: {damage: {grit: 1}}}]}"
TROOPS = {"magnitude": 3, "health": 5, "drill": 2, "skill": 2, "equipment": 2, "tactics": 5}
ARMY = {"kind": "army", "morale": 3}
ARMED = {"boons": ["full-melee-weapon"], "damage-limit": 6}
UNITS = {
    "twe-epic": ("unit", ARMY, ARMY),
    "twe-personal": ("character", ARMED, ARMED | {"role": "opponent", "difficulty": 5}),
    "mass-combat": ("unit", TROOPS, TROOPS),
    "rocky-combat": ("unit", {"attack": 5}, {"attack": 5}),
}


@pytest.fixture
def brew(make_project):
    def table(game, encounter="{}"):
        files = {"data/brew/system.yaml": SYSTEM.format(game=game, encounter=encounter), "data/brew/rolls.yaml": JAB}
        return Table(Resolver({"brew": for_resolver(check_project(make_project(files))["packs"]["brew"])}), "brew")

    return table


def slow_and_quick(table, game):
    piece_type, first, second = UNITS[game]
    return table.add(piece_type, first), table.add(piece_type, second | {"speed": 2})


def counts(table, unit):
    return [table[unit][stat] for stat in ("begun", "ended", "rounds")]


def acting(table):
    return [piece["id"] for piece in table.board()["pieces"] if piece["row"]["acting"]]


@pytest.mark.parametrize("game", UNITS)
def test_units_act_in_the_packs_order(brew, game):
    table = brew(game, "{order: 1d4 + speed}")
    slow, quick = slow_and_quick(table, game)
    table.move("next-turn", {"order": [2], "order-2": [1]})
    assert (table.board()["order"], acting(table)) == ([quick, slow], [quick])
    table.move("next-turn")
    assert (acting(table), counts(table, slow), counts(table, quick)) == ([slow], [1, 0, 0], [1, 1, 0])
    table.move("next-turn")
    assert (table.state["scene"]["round"], counts(table, slow), counts(table, quick)) == (2, [1, 1, 1], [2, 1, 1])
    table.move("remove", {"id": quick})
    table.move("next-turn")
    assert (acting(table), table.state["scene"]["round"]) == ([slow], 2)


@pytest.mark.parametrize("game", UNITS)
def test_the_order_decides_an_even_fight(brew, game):
    table, (_, first, second) = brew(game, "{order: speed, defeated: grit <= 0}"), UNITS[game]
    for speed, wins in ((1, 0), (-1, 1)):
        sides = {"players": [first], "opposition": [second | {"speed": speed}], "moves": ["roll-jab"]}
        assert table.result("fight-odds", sides)["players"] == wins


def test_a_rocky_unit_spends_its_aps_in_one_turn_and_has_them_back_next_round(brew):
    table = brew("rocky-combat", "{order: speed}")
    slow, quick = slow_and_quick(table, "rocky-combat")
    table.move("next-turn")
    table.move("attack", {"unit": quick, "target": slow, "ap": 2, "die": [10]})
    table.move("next-round")
    assert (table[quick]["aps"], acting(table), counts(table, slow)) == (2, [quick], [0, 0, 1])
    result = table.result("fight-odds", {"state": table.state, "method": "sampled", "fights": 6, "story": True})
    assert result["unfinished"] == 0


def test_the_games_own_turns_do_not_count_as_well(brew):
    table = brew("twe-epic", "{order: speed}")
    slow, quick = slow_and_quick(table, "twe-epic")
    table.move("next-turn")
    log = table.move("attack", {"attacker": quick, "defender": slow, "range": "melee", "outcome": "innocent-success"})
    assert (counts(table, quick), acting(table), "The call goes" in log) == ([1, 0, 0], [quick], False)


def test_a_game_with_no_fighting_gains_fights_from_defeat_and_a_roll(brew):
    sides = {"players": [TROOPS], "opposition": [TROOPS]}
    assert brew("mass-combat", "{defeated: grit <= 0}").result("fight-odds", sides)["players"] == 1


@pytest.mark.parametrize("game", ["twe-epic", "twe-personal"])
def test_a_round_ends_once_each_side_has_had_the_call(brew, game):
    table = brew(game)
    ours, theirs = slow_and_quick(table, game)

    def act(unit):
        if game == "twe-epic":
            return table.move("action", {"actor": unit, "action": "hold-ground"})
        return table.move("wait", {"who": unit})

    act(ours)
    act(ours)
    assert counts(table, ours) == [2, 2, 0]
    assert "round 2 begins" in act(theirs)
    assert (counts(table, ours), counts(table, theirs)) == ([2, 2, 1], [1, 1, 1])
    assert "Round 2" in table.board()["scene"]["html"]
