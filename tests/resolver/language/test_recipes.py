"""Each recipe in the manual, played. Odds are checked against a count made here, throw by throw."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from boonbook.richtext import to_plain
from tests.resolver.language.cookbook import PAGE

D4, D6, D10, D20 = (range(1, sides + 1) for sides in (4, 6, 10, 20))


def counted(judge, *dice):
    tally = Counter(judge(*faces) for faces in product(*dice))
    return {name: str(Fraction(ways, tally.total())) for name, ways in tally.items()}


def odds(kitchen, roll, **given):
    result = kitchen.result(roll, given)
    assert result["method"] == "exact"
    return {name: chance for name, chance in result["odds"].items() if chance != "0"}


def held(unit):
    return {one["id"]: {key: value for key, value in one.items() if key != "id"} for one in unit["conditions"]}


@pytest.fixture
def duel(kitchen):
    kitchen.add("unit", {"name": "Ash", "strength": 14, "max-hp": 30, "weapon": "1d8"})
    kitchen.add("unit", {"name": "Bo", "max-hp": 40})
    return kitchen


def attack(duel, **more):
    return duel.move("roll-attack", {"unit": "unit-1", "opponent": "unit-2", **more})


def test_every_recipe_has_a_test():
    titles = re.findall(r"^## (.+)", PAGE, re.MULTILINE)
    assert {"test_" + "_".join(re.findall(r"\w+", title.lower())) for title in titles} <= set(globals())
    assert len(titles) == 23


def test_derived_stats(kitchen):
    def cells(**unit):
        found = kitchen.result("stat-block", {"unit": unit})["cells"]
        return {cell["label"]: (cell["value"], cell.get("beside")) for cell in found}

    assert cells(strength=9)["Strength"] == ("9", "−1")
    assert cells(strength=15, **{"max-hp": 7}).items() >= {"Strength": ("15", "+2"), "HP": ("7", None)}.items()


def test_initiative(duel):
    duel.add("unit", {"name": "Cy", "side": "players"})
    assert duel.attempt("next-turn")["waiting"] == "order"
    assert "Bo (15), Ash (9), Cy (9)" in duel.move("next-turn", {"order": [7], "order-2": [15], "order-3": [9]})
    duel.move("damage", {"unit": "unit-1", "amount": 99})
    assert duel.move("next-turn") == "Round 1: the turn of Cy."
    assert duel.board()["over"] is None
    assert "The opposition wins" in duel.move("damage", {"unit": "unit-3", "amount": 10})
    assert duel.board()["over"]["winner"] == "opposition"


def test_attack_then_damage_with_a_critical(duel):
    assert duel.attempt("roll-attack", {"unit": "unit-1", "opponent": "unit-2", "dice": [10]})["waiting"] == "damage"
    attack(duel, dice=[10], damage=[5])
    assert duel["unit-2"]["hp"] == 33
    attack(duel, dice=[20], damage=[8], **{"damage-2": [1]})
    assert duel["unit-2"]["hp"] == 22
    attack(duel, dice=[9])
    assert duel["unit-2"]["hp"] == 22
    duel.move("heal", {"unit": "unit-2", "amount": 50})
    assert duel["unit-2"]["hp"] == 40


@pytest.mark.parametrize(
    ("conditions", "pick"), [(["hidden"], max), (["prone"], min), (["hidden", "prone"], lambda a, b: a)]
)
def test_advantage_against_disadvantage(kitchen, conditions, pick):
    def judge(a, b):
        return "Critical" if pick(a, b) == 20 else "Hit" if pick(a, b) >= 12 else "Miss"

    assert odds(kitchen, "attack", unit={"conditions": conditions}) == counted(judge, D20, D20)


def test_resistance(kitchen):
    imp = kitchen.add("unit", "cinder-imp")
    yak = kitchen.add("unit", {"name": "Yak", "max-hp": 20, "boons": ["thick-hide", "ember-ward"]})
    log = kitchen.move("ability-spit-fire", {"unit": imp, "opponent": yak, "dice": [15], "damage": [4, 4]})
    assert "takes 3 damage instead of 9" in log
    kitchen.move("roll-attack", {"unit": imp, "opponent": yak, "dice": [15], "damage": [6]})
    assert kitchen[yak]["hp"] == 20 - 3 - 5
    assert kitchen.offered()["ability-spit-fire"]["actors"] == [imp]


def test_a_die_as_a_bonus(kitchen):
    def judge(face, bonus):
        return "Critical" if face == 20 else "Hit" if face > 1 and face + bonus >= 5 else "Miss"

    blessed = {"unit": {"conditions": ["blessed"]}, "opponent": {"armour": 5}}
    assert odds(kitchen, "attack", **blessed) == counted(judge, D20, D4)
    result = kitchen.result("attack", {**blessed, "dice": [16], "dice-2": [4], "damage": [1]})
    assert (result["total"], result["outcome"]) == (20, "Hit")


def test_bonuses_that_do_not_stack(kitchen):
    conditions = ["cheered", "heroic", {"id": "frightened", "level": 3}, "exhausted"]
    assert kitchen.result("attack", {"unit": {"conditions": conditions}})["notation"] == "1d20 − 3"


def test_exhaustion_levels(duel):
    def notation():
        return duel.result("attack", {"unit": {"conditions": duel["unit-2"]["conditions"]}})["notation"]

    for level, wanted in ((2, "1d20 − 4"), (1, "2d20kl1 − 6"), (6, "2d20kl1 − 12")):
        duel.move("gain", {"unit": "unit-2", "conditions": [{"id": "exhausted", "level": level}]})
        assert notation() == wanted
    duel.move("event", {"unit": "unit-2", "event": "rests"})
    assert held(duel["unit-2"]) == {"exhausted": {"level": 5}}


def test_a_condition_that_fades(duel):
    for level in (2, 1):
        duel.move("gain", {"unit": "unit-1", "conditions": [{"id": "frightened", "level": level}]})
    assert held(duel["unit-1"]) == {"frightened": {"level": 2}}
    assert "fades to 1" in duel.move("event", {"unit": "unit-1", "event": "turn-ends"})
    assert "Frightened ends" in duel.move("event", {"unit": "unit-1", "event": "turn-ends"})


def test_a_duration_with_a_save_to_keep_it(duel):
    duel.move("gain", {"unit": "unit-2", "conditions": ["focused"]})
    duel.move("event", {"unit": "unit-2", "event": "turn-ends"})
    assert duel.board()["pieces"][1]["row"]["conditions"][0]["turns"] == 2
    attack(duel, dice=[15], damage=[1], **{"dice-2": [10]})
    assert held(duel["unit-2"]) == {"focused": {"turns": 2}}
    assert "Focused ends" in duel.move("damage", {"unit": "unit-2", "amount": 25, "dice": [11]})
    duel.move("gain", {"unit": "unit-2", "conditions": ["focused"]})
    logs = [duel.move("event", {"unit": "unit-2", "event": "turn-ends"}) for _ in range(3)]
    assert ["Focused ends" in log for log in logs] == [False, False, True]
    assert odds(duel, "keep-focus", amount=30)["Kept"] == "3/10"


@pytest.mark.parametrize("dc", [5, 15, 25, 31])
def test_four_degrees_of_success(kitchen, dc):
    def judge(face):
        degree = (face >= dc + 10) + (face >= dc) + (face > dc - 10) + (face == 20) - (face == 1)
        return ("Disaster", "Failure", "Success", "Triumph")[min(max(degree, 0), 3)]

    assert odds(kitchen, "feat", dc=dc) == counted(judge, D20)


def test_one_die_against_two_challenge_dice_with_matches(kitchen):
    def judge(action, a, b):
        return ("Miss", "Weak hit", "Strong hit")[(action + 2 > a) + (action + 2 > b)] + (
            " with a match" if a == b else ""
        )

    assert odds(kitchen, "venture", unit={"strength": 14}) == counted(judge, D6, D10, D10)


def test_a_wild_die_and_raises(kitchen):
    found = odds(kitchen, "trait")
    assert found["Snake eyes"] == "1/48"
    assert Fraction(found["Raise"]) == pytest.approx(1 - Fraction(7, 8) * Fraction(31, 36), abs=1e-5)
    result = kitchen.result("trait", {"trait": [8], "trait-2": [5], "wild": [2]})
    assert (result["values"]["raises"], result["outcome"]) == (2, "Raise")


def test_opposed_fudge_dice(kitchen):
    def judge(*faces):
        shifts = sum(faces[:4]) - sum(faces[4:]) - 1
        return "With style" if shifts >= 3 else "Win" if shifts > 0 else "Tie" if shifts == 0 else "Lose"

    assert odds(kitchen, "contest", opponent={"strength": 12}) == counted(judge, *[(-1, 0, 1)] * 8)


def test_a_d100_under_half_and_a_fifth(kitchen):
    wanted = {"Extreme": "9/100", "Hard": "7/50", "Regular": "6/25", "Failure": "53/100"}
    assert odds(kitchen, "skill-roll", skill=47) == wanted


def test_symbol_dice(kitchen):
    def judge(first, second, misses):
        hits, edges = first[0] + second[0], first[1] + second[1]
        return "Failure" if hits <= misses else "Success with an edge" if edges else "Success"

    boon = [(0, 0), (0, 0), (1, 0), (1, 1), (2, 0), (0, 2)]
    assert odds(kitchen, "gamble") == counted(judge, boon, boon, (0, 0, 1, 2))
    assert kitchen.result("gamble", {"pool": [4, 5], "pool-2": [4]})["outcome"] == "Success with an edge"


def test_pushing_a_pool(kitchen):
    no_six = Fraction(1, 6) + Fraction(4, 6) * Fraction(5, 6)
    assert odds(kitchen, "force-it")["Failure"] == str(no_six**3)
    asked = kitchen.ask("force-it", {"base": [1, 3, 4]})
    options = {one["value"]: one["details"] for one in asked["view"][-1]["options"]}
    assert (asked["waiting"], options) == ("push", {"Keep": ["Failure"], "Push": ["Success 31%", "Failure 69%"]})
    result = kitchen.result("force-it", {"base": [1, 3, 4], "push": "Push", "base-2": [6, 1]})
    assert (result["outcome"], result["after"]["unit"]["hp"]) == ("Success", 8)


def test_truth_and_light(kitchen):
    names = ["Innocent success", "Guilty success", "Innocent failure", "Guilty failure"]

    def judge(a, b):
        return names[min(2 * (light + 1 < 4) + (truth < 4) for truth, light in ((a, b), (b, a)))]

    assert odds(kitchen, "judge", unit={"strength": 12}) == counted(judge, D6, D6)
    result = kitchen.result("judge", {"pair": [2, 5], "truth": "Low die"})
    assert (result["values"], result["outcome"]) == ({"pair": 7, "truth": 2, "total": 5}, "Guilty success")


def test_a_clock(duel):
    logs = [duel.move("roll-sneak", {"unit": "unit-1", "dice": [face]}) for face in (7, 9, 11, 13, 14)]
    assert duel.state["scene"]["alarm"] == 6
    assert "and is full" in logs[2] and "gains Hidden" in logs[4]
    assert odds(duel, "sneak", scene={"alarm": 3})["Unseen"] == "1/2"


def test_a_table_of_odds(cookbook):
    def hits(might, armour):
        return f"{5 * sum(face == 20 or (face > 1 and face + might >= armour) for face in D20)}%"

    tables = {table["id"]: table for table in cookbook["tables"]}
    assert tables["to-hit"]["columns"] == ["Strength", "Might", "Armour 10", "Armour 14", "Armour 18"]
    assert [row[:2] for row in tables["to-hit"]["rows"]][::5] == [["8", "−1"], ["18", "+4"]]
    assert [row[2:] for row in tables["to-hit"]["rows"]] == [
        [hits(might, armour) for armour in (10, 14, 18)] for might in range(-1, 5)
    ]
    assert tables["threats"]["rows"] == [[{"text": "Cinder Imp", "rule": "cinder-imp"}, "1d6 + 1", "50%", "75%"]]


def test_a_stat_block_of_your_own(kitchen):
    unit = {"strength": 14, "max-hp": 8, "hp": 1, "size": "large", "gear": [{"name": "Mail", "weight": 9}]}
    block = kitchen.result("stat-block", {"unit": unit})
    assert block["subtitle"] == "Large creature"
    assert [cell["value"] for cell in block["cells"]] == ["14", "1", "2", "1d6 + 2", "55%"]
    lines = [(item["name"], item["text"]) for section in block["sections"] for item in section["items"]]
    assert lines == [("Bloodied", "1 hit point left."), ("Mail", "Weight 9")]
    assert block["tracks"] == [{"label": "HP", "boxes": ["1"]}]


def test_nested_tables(kitchen, cookbook):
    result = kitchen.result("on-the-road", {"dice": [1, 2], "dice-2": [3], "dice-3": [3], "dice-4": [6, 6, 1]})
    assert (result["row"], result["text"]) == ("2-5", "4 imps, guarding 13 old coins")
    assert result["odds"] == {"2-5": "5/18", "6-11": "25/36", "12": "1/36"}
    entry = next(one for one in cookbook["entries"] if one["id"] == "on-the-road")
    assert "1d4+1 imps, guarding Trinkets" in to_plain(entry["body"])


def test_a_character_generator(kitchen):
    answers = [kitchen.ask("a-stranger", {"dice": "roll"}, seed=seed) for seed in range(8)]
    texts = [answer["result"]["text"] for answer in answers]
    assert all(re.fullmatch(r"Strength \d+, with (Thick Hide|Ember Ward) and [\w ]+\.", text) for text in texts)
    assert len(set(texts)) > 4
    assert [kitchen.result("a-stranger", answer["rolled"])["text"] for answer in answers] == texts
