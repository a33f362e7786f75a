from itertools import product

import pytest

HERO = {"name": "Ana", "test-attribute": 2, "save-attribute": 1, "boons": ["full-melee-weapon", "light-shield"]}
THUG = {
    "name": "Bo",
    "difficulty": 6,
    "critical-end": "Sand in the eyes.",
    "boons": ["light-melee-weapon", "full-armor"],
}
HIT, MISS = {"dice": [6, 3], "truth": 6}, {"dice": [1, 3], "truth": 1}


def attack(more, attacker=None, defender=None):
    return {"attacker": {**HERO, **(attacker or {})}, "defender": {**THUG, **(defender or {})}, **more}


def defense(more, attacker=None, defender=None):
    return {"attacker": {**THUG, **(attacker or {})}, "defender": {**HERO, **(defender or {})}, **more}


def offers(answered):
    """The options of the prompt that waits: each with the reason that it is refused, or None."""
    block = next(one for one in answered["view"] if one.get("name") == answered["waiting"])
    return {option["value"]: option["refused"] for option in block["options"]}


def legal(answered):
    return {value for value, refused in offers(answered).items() if not refused}


def test_every_attack_roll_leads_where_it_should(answer):
    for truth, light in product(range(1, 7), repeat=2):
        rolled = {"dice": [truth, light], "truth": truth}
        hit = truth + 3 >= 6
        assert answer("attack", attack(rolled))["waiting"] == ("end" if hit else "counter")
        after = answer("attack", attack({**rolled, "end" if hit else "counter": "weaken"}))
        assert after.get("waiting") == ("guilt" if light <= 2 else "glory" if light >= 5 else None)


def test_every_save_leads_where_it_should(answer):
    for truth, light in product(range(1, 7), repeat=2):
        rolled = {"dice": [truth, light], "truth": truth}
        saved = truth + 2 >= 7
        assert answer("defense", defense(rolled))["waiting"] == ("counter" if saved else "end")
        after = answer("defense", defense({**rolled, "counter" if saved else "end": "weaken"}))
        assert "waiting" not in after
        assert after["result"]["critical"] == (not saved and light <= 2)
        assert ("Sand in the eyes" in after["steps"][-1]["text"]) == after["result"]["critical"]


def test_the_odds_come_before_the_dice(answer):
    answered = answer("attack", attack({"modifier": -1}, {"situation": ["high-ground"]}, {"situation": ["cover"]}))
    assert answered["waiting"] == "dice"
    assert (answered["result"]["bonus"], answered["result"]["difficulty"]) == (3, 7)
    assert answered["result"]["odds"]["glorious-success"] == "2/9"


def test_a_ranged_attack_has_four_ends_and_no_melee_answer(answer):
    archer = {"boons": ["light-ranged-weapon"]}
    assert legal(answer("attack", attack(HIT, archer))) == {"chase", "strike", "vanish", "weaken"}
    assert "waiting" not in answer("attack", attack(MISS, archer))
    assert "Block cannot be chosen" in answer("attack", attack({**HIT, "end": "block"}, archer))["error"]["message"]


@pytest.mark.parametrize(("range_", "counters"), [("near", True), ("far", False)])
def test_an_archer_counters_only_at_near_range(answer, range_, counters):
    archer = {"boons": ["light-ranged-weapon"]}
    assert ("waiting" in answer("attack", attack({**MISS, "range": range_}, archer, archer))) == counters


@pytest.mark.parametrize(
    ("given", "field", "reason"),
    [
        (attack({"range": "far"}), "range", "attacks at touch range, not at far range"),
        (attack({"range": "touch"}, {"boons": ["full-ranged-weapon"]}), "range", "not at touch range"),
        (attack({"conflict": "social"}), "attacker.boons", "Ana has no script ready"),
        (attack({}, None, {"boons": ["heavy-melee-weapon", "light-mount"]}), "defender.boons", "while mounted"),
        (attack({}, *[{"situation": ["familiar-ground"]}] * 2), "defender.situation", "Only one side"),
        (attack({**MISS, "counter": "strike"}), "counter", "cannot deal damage"),
    ],
)
def test_what_the_rules_forbid(answer, given, field, reason):
    error = answer("attack", given)["error"]
    assert error["field"] == field
    assert reason in error["message"]


def test_dual_wielding_raises_only_a_successful_save(ask):
    pair = {"boons": [{"id": "light-melee-weapon", "dual": True}]}
    for truth, wanted in ((5, (False, 1)), (6, (True, 1))):
        result = ask("defense", defense({"dice": [truth, 3], "truth": truth}, None, pair))
        assert (result["success"], result["degree"]) == wanted
    assert ask("attack", attack(HIT, pair))["degree"] == 3


def test_a_low_prestige_script_strives_back_at_a_low_script_only(answer, ask):
    ascetic, saved = {"boons": ["low-prestige-script"]}, {"conflict": "social", **HIT}
    low, high = ({"difficulty": 3, "boons": [f"{status}-gender-script"]} for status in ("low", "high"))
    assert ask("defense", defense({**saved, "counter": "strike"}, low, ascetic))["attacker"]["damage"] == {"flush": 4}
    assert "waiting" not in answer("defense", defense(saved, high, ascetic))


def test_a_strike_is_resisted(ask):
    assert ask("attack", attack({**HIT, "end": "strike"}))["defender"]["damage"] == {"lethal": 3}


def test_a_heavy_blow_may_be_aimed_at_gear_but_not_at_armor(answer, ask):
    heavy, aimed = {"boons": ["heavy-melee-weapon"]}, {**HIT, "end": "strike"}
    assert legal(answer("attack", attack(aimed, heavy))) == {"bearer", "light-melee-weapon"}
    after = ask("attack", attack({**aimed, "end-aim": "light-melee-weapon"}, heavy))["defender"]
    assert (after["damage"], after["boons"]) == ({}, {"light-melee-weapon": "broken"})


def test_unhorsing_hurts_through_armor(ask):
    rider = {"boons": [{"id": "light-mount", "quality": "superior"}, {"id": "heavy-armor", "quality": "superior"}]}
    after = ask("attack", attack({**HIT, "end": "disarm"}, None, rider))["defender"]
    assert (after["damage"], after["boons"]) == ({"bashing": 3}, {"light-mount": "unhorsed"})


def test_superior_gear_can_be_dropped_but_not_broken(answer):
    fine = {"boons": [{"id": "full-melee-weapon", "quality": "superior"}]}
    assert legal(answer("attack", attack({**HIT, "end": "disarm"}, None, fine))) == {"dropped", "thrown"}


def test_disarm_is_refused_with_nothing_to_take(answer):
    armored = {"boons": [{"id": "full-armor", "quality": "superior"}]}
    assert offers(answer("attack", attack(HIT, None, armored)))["disarm"] == "Bo has nothing that can be disarmed."


@pytest.mark.parametrize("how", [{"end": "force", "end-from": "cover"}, {"end": "disarm", "end-boon": "cover"}])
def test_a_position_can_be_denied(ask, how):
    placed = {"difficulty": 3, "situation": ["cover", "narrow-space"]}
    assert ask("attack", attack({**HIT, **how}, None, placed))["defender"]["situation"] == ["narrow-space"]


def test_guilt_falls_on_the_roller_and_glory_on_the_opponent(ask):
    lost = {"dice": [6, 1], "truth": 6, "end": "weaken", "guilt": "lose-boons", "guilt-1-boon": "light-shield"}
    result = ask("attack", attack({**lost, "guilt-1-fate": "broken", "guilt-2-boon": "nothing"}))
    assert (result["attacker"]["boons"], result["defender"]["boons"]) == ({"light-shield": "broken"}, {})
    won = {"dice": [6, 6], "end": "weaken", "glory": "control-boons", "glory-1-boon": "full-armor"}
    result = ask("attack", attack({**won, "glory-2-boon": "light-melee-weapon", "glory-2-fate": "thrown"}))
    assert result["defender"]["boons"] == {"full-armor": "broken", "light-melee-weapon": "thrown"}


def test_a_surprise_uses_the_ends_of_whoever_springs_it(answer):
    archer = {"boons": ["light-ranged-weapon"]}
    suffered = {"dice": [6, 1], "truth": 6, "end": "weaken", "guilt": "suffer-surprise"}
    assert legal(answer("attack", attack(suffered, None, archer))) == {"chase", "vanish", "weaken"}
    sprung = {"dice": [6, 6], "end": "weaken", "glory": "spring-surprise"}
    assert len(legal(answer("attack", attack(sprung, None, archer)))) == 7


def test_a_disarmed_opponent_cannot_surprise_anyone(answer):
    disarmed = {"dice": [6, 1], "truth": 6, "end": "disarm", "end-boon": "light-melee-weapon", "end-fate": "dropped"}
    assert offers(answer("attack", attack(disarmed)))["suffer-surprise"] == "No opponent has a weapon ready."


@pytest.mark.parametrize(("procedure", "given", "steps"), [("attack", attack({}), 7), ("defense", defense({}), 9)])
def test_every_step_is_laid_out_in_order_before_the_dice_are_thrown(answer, procedure, given, steps):
    view = answer(procedure, given)["view"]
    before, after = (block for block in view if block["type"] == "outline")
    roll = next(block for block in view if block["type"] == "chart")
    assert (before["start"], len(before["items"])) == (1, steps - 3)
    assert before["items"][3]["text"].startswith(f"{given['attacker']['name']} attacks")
    assert roll["title"].startswith(f"Step {steps - 2}.")
    assert (after["start"], len(after["items"])) == (steps - 1, 2)
    lands = "success" if procedure == "attack" else "failure"
    assert after["items"][0]["text"] == f"On a {lands}, {given['attacker']['name']} applies one end."
