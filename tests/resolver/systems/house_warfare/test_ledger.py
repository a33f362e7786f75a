from collections import Counter
from random import Random

import pytest

BATTLE_MOVES = {"strike", "hold", "lay-siege", "take-lumps", "back-off", "break-off", "abandon", "surrender", "resume"}


def war(table, attacker="house-of-the-tower", defender="house-of-the-moon", place=0):
    first, second = table.add("house", attacker), table.add("house", defender)
    table.move("commence", {"attacker": first, "territory": f"{second}/{place}"})
    return first, second, {"battle": list(table.pieces("battle"))[-1]}


def legal(table):
    return BATTLE_MOVES & set(table.offered())


def names(items):
    return [item["name"] for item in items]


def house(swords, chalices, **more):
    return {"swords": swords, "chalices": chalices, "territories": [{"name": "Home", "keep": True}], **more}


def test_a_strike_waits_for_the_absorb_prompt_and_uses_the_allowance(table):
    tower, moon, battle = war(table)
    assert legal(table) == {"strike", "hold", "back-off", "abandon"}
    assert table.attempt("strike", battle)["waiting"] == "absorb"
    for _ in range(2):
        table.move("strike", battle | {"absorb": "take-strike"})
        table.move("strike", battle)
    assert (table[tower]["chalices"], table[moon]["swords"]) == (1, 2)
    table.move("hold", battle)
    assert legal(table) == {"take-lumps", "back-off", "abandon", "surrender"}


def test_abandoning_a_keep_fills_in_the_ledger(table):
    tower, moon, battle = war(table)
    table.move("abandon", battle | {"toll": "pay-pentacle", "present-2": True, "present-3": False})
    assert names(table[tower]["territories"]) == ["Stormwatch", "The Iron Road", "Silvermere"]
    assert names(table[moon]["territories"]) == ["The Reed Marsh"]
    assert (table[tower]["pentacles"], table[moon]["pentacles"], table.pieces("battle")) == (3, 0, {})
    assert [one["held_by"] for one in table[moon]["characters"]] == [None, tower, None]
    assert "returns to House of the Moon" in table.move("release", {"hostage": f"{moon}/1"})
    assert "release" not in table.offered()


def test_a_destroyed_army_cannot_march_until_it_is_reconstituted(table):
    tower, moon, battle = war(table)
    table.move("back-off", battle | {"parting": "let-go"})
    again = {"attacker": tower, "territory": f"{moon}/0"}
    table.move("reconstitute", {"army": f"{tower}/0"})
    assert table[tower]["pentacles"] == 1
    assert "no army that is free" in table.attempt("commence", again)["error"]["message"]
    table.move("next-turn")
    table.move("commence", again)


def test_an_army_needs_paying_for(table):
    hermit, _, battle = war(table, attacker="house-of-the-hermit")
    table.move("back-off", battle | {"parting": "let-go"})
    message = table.attempt("reconstitute", {"army": f"{hermit}/0"})["error"]["message"]
    assert message == "That costs 1 Pentacle, and House of the Hermit has 0."


def test_a_favor_is_owed_until_it_is_repaid(table):
    victor, loser, battle = war(table, house(2, 2), house(0, 2))
    table.move("surrender", battle | {"terms": "favor", "spoils": "nothing", "details": "the Star"})
    assert table[loser]["favors"] == [{"to": victor, "name": "the Star"}]
    assert table[loser]["armies"][0]["state"] == "destroyed"
    assert names(table[victor]["territories"]) == ["Home", "Home 2"]
    table.move("repay", {"favor": f"{loser}/0"})
    assert table[loser]["favors"] == []


@pytest.mark.parametrize(
    ("rulings", "moves"),
    [({}, "strike"), ({"allowance-on-resuming": "kept"}, None), ({"first-on-resuming": "defender"}, "take-lumps")],
)
def test_a_siege_waits_for_xp(table, rulings, moves):
    table = table.under(rulings)
    attacker, _, battle = war(table, house(2, 3, reversed=True), house(0, 3))
    assert "long siege" in table.move("strike", battle)
    assert legal(table) == {"break-off", "abandon", "surrender", "resume"}
    assert "spend XP" in table.attempt("resume", battle)["error"]["message"]
    table.move("spend-xp", {"house": attacker, "attribute": "swords", "points": 1})
    assert "strike" not in legal(table)
    assert ("error" in table.attempt("resume", battle)) == (moves is None)
    assert moves is None or moves in legal(table)


def test_a_collapse_ends_every_battle_that_the_house_is_in(table):
    first, moon, battle = war(table, house(2, 3), house(0, 1, territories=[{"name": n} for n in "ABC"]))
    third = table.add("house", house(2, 3))
    table.move("commence", {"attacker": third, "territory": f"{moon}/1"})
    table.move("strike", battle)
    assert table.pieces("battle") == {}
    assert [names(table[one]["territories"]) for one in (first, third, moon)] == [["Home", "A"], ["Home", "B"], ["C"]]
    table.move("hand-over", {"territory": f"{moon}/0", "to": third})
    assert table[moon]["territories"] == []


def test_an_override_carries_into_the_battle(table):
    tower, _, _ = war(table)
    table.move("edit", {"id": tower, "values": {"swords": 0}})
    assert legal(table) == {"lay-siege", "break-off", "abandon"}


def test_a_battle_outlives_a_removed_house_without_harm(table):
    tower, _, _ = war(table)
    table.move("remove", {"id": tower})
    assert legal(table) == set()
    assert "needs two different Houses" in table.board()["pieces"][0]["html"]


def test_every_adjustable_ruling_has_a_test(book):
    adjustable = {name for name, value in book["packs"]["house-warfare"]["values"].items() if value["adjustable"]}
    in_best_play = {"passes-to-stalemate", "allowance-rounding", "allowance-base"}
    in_play = {"surrender-open-to", "rebuild-pentacles", "rebuild-turns"}
    assert adjustable == in_best_play | in_play | {"allowance-on-resuming", "first-on-resuming"}


@pytest.mark.parametrize("seed", range(4))
def test_a_random_war_keeps_its_books_straight(table, seed):
    random, made = Random(seed), Counter()
    table = table.under({"surrender-open-to": "anyone"} if seed % 2 else {})
    for sample in ("tower", "moon", "sun", "hermit"):
        table.add("house", f"house-of-the-{sample}")
    held = {one["name"] for piece in table.pieces("house").values() for one in piece["territories"]}
    for _ in range(60):
        made[table.wander(random, {"add-house": 0, "remove": 0, "note": 0, "strike": 8, "commence": 4})] += 1
        houses = table.pieces("house")
        lands = Counter(one["name"] for piece in houses.values() for one in piece["territories"])
        assert all(lands[name] == 1 for name in held)
        assert all(piece[points] >= 0 for piece in houses.values() for points in ("swords", "chalices", "pentacles"))
        for battle in table.pieces("battle").values():
            assert houses[battle["attacker"]]["chalices"] and houses[battle["defender"]]["chalices"]
            assert battle["territory"] in names(houses[battle["defender"]]["territories"])
    assert made["strike"] and made["commence"]


def test_a_house_in_play_still_has_a_stat_block(table, book):
    _, moon, battle = war(table)
    table.move("abandon", battle | {"toll": "pay-chalice", "present-2": True, "present-3": False})
    unit = {field["name"]: table[moon][field["name"]] for field in book["packs"]["house-warfare"]["unit_inputs"]}
    cells = {cell["label"]: cell["value"] for cell in table.result("stat-block", {"unit": unit})["cells"]}
    assert cells == {
        "Swords Reversed": "4",
        "Chalices": "2",
        "Pentacles": "1",
        "Strikes": "2",
        "Strikes to fell it": "6",
    }


def test_the_solver_writes_its_advice_in_the_log(table):
    _, _, battle = war(table, defender="house-of-the-sun")
    advice = table.move("solve", battle)
    assert "House of the Tower can force a collapse within 9 moves" in advice
    assert "House of the Sun can still save itself by leaving before move 9" in advice
    assert table.events[-1]["changes"] == []


def renamed(items, index, **changes):
    return [{**item, **changes} if number == index else item for number, item in enumerate(items)]


def test_a_battle_follows_its_territory_and_armies_through_a_change_of_name(table):
    tower, moon, battle = war(table)
    table.move("edit", {"id": tower, "values": {"armies": renamed(table[tower]["armies"], 0, name="The Red Host")}})
    lands = renamed(table[moon]["territories"], 0, name="Goldmere", keep=False)[::-1]
    table.move("edit", {"id": moon, "values": {"territories": lands}})
    front = table[battle["battle"]]
    assert [front[key] for key in ("name", "territory", "keep", "army")] == [
        "Battle of Goldmere",
        "Goldmere",
        False,
        "The Red Host",
    ]
    table.move("back-off", battle | {"parting": "let-go"})
    assert table[tower]["armies"][0]["state"] == "destroyed"


@pytest.mark.parametrize(("name", "left"), [("Goldmere", "The Reed Marsh"), ("The Reed Marsh", "Silvermere")])
def test_editing_a_battle_renames_its_territory_or_picks_another(table, name, left):
    tower, moon, battle = war(table)
    table.move("edit", {"id": battle["battle"], "values": {"territory": name, "keep": False}})
    table.move("abandon", battle | {"toll": "pay-pentacle"})
    assert (names(table[tower]["territories"])[2:], names(table[moon]["territories"])) == ([name], [left])


def test_a_stalemate_with_swords_to_spare_still_waits_for_xp_each_time(table):
    tower, _, battle = war(table)
    for _ in range(2):
        table.move("hold", battle)
        table.move("hold", battle)
        assert "must spend XP first" in table.attempt("resume", battle)["error"]["message"]
        table.move("spend-xp", {"house": tower, "attribute": "pentacles"})
        table.move("resume", battle)
