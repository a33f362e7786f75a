"""Homebrew, the board and whole-fight odds."""

from random import Random

import pytest

from boonbook.packs import check_project, for_resolver
from boonbook.resolver import Resolver
from tests.resolver.systems.house_warfare.test_ledger import house, war
from tests.resolver.systems.tabletop import Table

BREW = {
    "system": """
        name: Brew
        extends: house-warfare
        events:
          takes-damage: it takes damage
          turn-ends: its turn ends
          round-ends: the round ends
          bleeds: {phrase: it bleeds, damage: {chalices: 1}}
          loots: {phrase: it loots, change: {pentacles: 1d4}}
    """,
    "conditions": """
        - {name: Mercenaries, effects: [{modify: swords, by: 2}]}
        - {name: Walled, effects: [{resist: chalices, by: 1}, {ends: round-ends}]}
        - {name: Plague, effects: [{fires: turn-ends, then: bleeds}]}
        - {name: Insured, effects: [{fires: takes-damage, then: loots, once: held}]}
    """,
    "units": "- {name: Hirers, stats: {swords: 0, chalices: 3}, conditions: [mercenaries]}",
}


@pytest.fixture
def brew(make_project):
    project = make_project({f"data/brew/{name}.yaml": text for name, text in BREW.items()})
    return Table(Resolver({"brew": for_resolver(check_project(project)["packs"]["brew"])}), "brew")


def holding(swords, chalices, condition):
    return house(swords, chalices, **{"extra-entries": [condition]})


def test_swords_that_an_effect_gives_are_spent_like_any_others(brew):
    _, defender, battle = war(brew, "hirers", house(0, 5))
    assert brew["house-1"]["extra-entries"] == [{"id": "mercenaries"}]
    for move in ("strike", "take-lumps", "strike"):
        brew.move(move, battle)
    assert (brew[defender]["chalices"], brew[battle["battle"]]["stalled"]) == (3, True)
    assert brew.result("forecast", {"attacker": "hirers", "defender": house(0, 5)})["defender"]["chalices"] == 3
    assert brew.result("stat-block", {"unit": "hirers"})["cells"][0]["value"] == "2"


def test_a_strike_is_damage_that_can_be_resisted_until_the_round_ends(brew):
    _, defender, battle = war(brew, house(3, 3), holding(0, 3, "walled"))
    for move, left in (("strike", 3), ("take-lumps", 3), ("strike", 2)):
        brew.move(move, battle)
        assert brew[defender]["chalices"] == left


def test_what_fires_can_throw_dice_and_does_so_once(brew):
    _, defender, battle = war(brew, house(3, 4), holding(0, 4, "insured"))
    assert brew.attempt("strike", battle)["waiting"] == "change"
    brew.move("strike", battle | {"change": [3]})
    brew.move("take-lumps", battle)
    brew.move("strike", battle)
    assert brew[defender]["pentacles"] == 3
    sides = {"attacker": house(3, 4), "defender": house(0, 4, conditions=["insured"])}
    assert brew.result("battle", sides | {"move-1": "strike", "change": [3]})["defender"]["pentacles"] == 3


def test_an_effect_can_bring_a_house_down_and_the_odds_play_it(brew):
    attacker, _, battle = war(brew, holding(3, 1, "plague"), house(0, 3))
    assert brew.result("fight-odds", {"state": brew.state})["opposition"] == 1
    sides = {"attacker": house(3, 1, conditions=["plague"]), "defender": house(0, 3)}
    for procedure in ("solve", "forecast"):
        assert "leaves out what Plague would set off" in brew.ask(procedure, sides, html="")["html"]
    assert "collapses" in brew.move("strike", battle)
    assert (brew.pieces("battle"), brew[attacker]["armies"][0]["state"]) == ({}, "destroyed")


def test_the_board_shows_sides_chalices_and_the_last_house_standing(table):
    _, _, battle = war(table, house(2, 3, name="A"), house(1, 2, name="B"))
    table.move("strike", battle)
    rows = [piece["row"] for piece in table.board()["pieces"] if piece["type"] == "house"]
    assert [(row["side"], row["bar"]["value"], row["bar"]["max"], row["acting"]) for row in rows] == [
        ("players", 3, 3, False),
        ("opposition", 1, 2, True),
    ]
    table.move("strike", battle)
    table.move("strike", battle)
    board = table.board()
    assert ([piece["row"]["down"] for piece in board["pieces"]], board["over"]["text"]) == (
        [False, True],
        "Only A still stands",
    )


@pytest.mark.parametrize(
    ("opposition", "first", "chances", "turns"),
    [(house(3, 3), None, [1, 0, 0], 5), (house(3, 3), "opposition", [0, 1, 0], 5), (house(1, 9), None, [0, 0, 1], 0)],
)
def test_fight_odds_are_the_solvers_verdict(table, opposition, first, chances, turns):
    result = table.result("fight-odds", {"players": [house(3, 3)], "opposition": [opposition], "first": first})
    assert [result[key] for key in ("players", "opposition", "unfinished")] == chances
    assert (result["method"], result["margin"], result["turns"]) == ("exact", 0, turns)
    assert "surrender" in [one.get("move") for one in result["left_out"]]


def test_fight_odds_follow_a_battle_in_the_tracker(table):
    assert table.refusal("fight-odds", {"state": table.state})["field"] == "state"
    _, _, battle = war(table, house(3, 3), house(3, 3))
    table.move("hold", battle)
    assert table.result("fight-odds", {"events": table.events})["opposition"] == 1
    assert (
        table.refusal("fight-odds", {"players": [house(1, 1)] * 2, "opposition": [house(1, 1)]})["field"] == "players"
    )


def test_the_story_is_best_play_as_the_trackers_events(table):
    sides = {"players": [house(7, 4)], "opposition": ["house-of-the-moon"]}
    result = table.result("fight-odds", {**sides, "story": True})
    assert len(result["story"]) == 4 + result["turns"]
    board = table.result("encounter", {"events": result["story"]})
    assert [piece["row"]["down"] for piece in board["pieces"]] == [False, True]


def test_each_answer_to_a_strike_has_its_verdict(table):
    _, _, battle = war(table, house(1, 3), house(1, 1, reversed=True))
    options = table.result("fight-odds", {"state": table.state, "move": "strike", "input": battle})["options"]
    assert [(one["value"], one["players"], one["unfinished"]) for one in options] == [
        ("absorb", 0, 1),
        ("take-strike", 1, 0),
    ]


def test_fight_odds_agree_with_the_solver_whether_or_not_it_picks_the_moves(table, brew):
    """A House that holds anything has every move searched. Insured changes only Pentacles."""
    random = Random(1)
    for _ in range(25):
        first, second = (
            house(random.randint(0, 7), random.randint(1, 4), reversed=random.random() < 0.5) for _ in "ab"
        )
        winner = table.result("solve", {"attacker": first, "defender": second})["winner"]
        for asked, ours in ((table, first), (brew, first | {"conditions": ["insured"]})):
            odds = asked.result("fight-odds", {"players": [ours], "opposition": [second]})
            assert odds["method"] == "exact"
            assert [round(odds["players"], 9), round(odds["opposition"], 9)] == [
                winner == "attacker",
                winner == "defender",
            ]


def test_an_order_of_turns_says_who_strikes_first(make_project):
    system = "name: Brew\nextends: house-warfare\nencounter: {order: 1d2 + pentacles}"
    table = Table(Resolver(check_project(make_project({"data/brew/system.yaml": system}))["packs"]), "brew")
    even = {"players": [house(3, 3)], "opposition": [house(3, 3)]}
    assert table.result("fight-odds", even)["players"] == pytest.approx(3 / 4)  # The attacker wins a tie.
    attacker, defender = (table.add("house", house(3, 3)) for _ in "ab")
    given = {"attacker": attacker, "territory": f"{defender}/new"}
    assert table.attempt("commence", given)["waiting"] == "order"
    table.move("commence", given | {"order": [1], "order-2": [2]})
    assert [battle["turn"] for battle in table.pieces("battle").values()] == ["defender"]
    assert table.result("fight-odds", {"state": table.state})["opposition"] == 1
