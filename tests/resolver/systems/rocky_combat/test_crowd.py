"""Every combination of the crowd's rules, against arithmetic written out separately from the resolver's."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

DEGREES = range(1, 10)
FACES = range(1, 11)
SIGNS = {"fogged": 1, "concealed": 1, "revealed": -1}
LADDER = [(0, 0), *product((0, 1), DEGREES)]


def rung(result):
    return result["order"], result["degree"]


def test_evasion(ask):
    for skill, terrain, awareness, ap in product(range(10), range(10), SIGNS, (1, 2, 3)):
        total = skill + SIGNS[awareness] * terrain + ap - 1
        got = ask("evasion", skill=skill, terrain=terrain, awareness=awareness, ap=ap)
        assert rung(got) == ((1, 1) if total >= 10 else (0, max(total, 0)))
        assert Fraction(got["chance"]) == Fraction(sum(face <= total for face in FACES), 10)


def test_a_higher_order_crowd_counts_on_from_nine(ask):
    assert rung(ask("evasion", skill=0, terrain=1, order=1, awareness="concealed")) == (1, 1)
    assert rung(ask("evasion", skill=9, terrain=1, order=1, awareness="revealed", ap=3)) == (0, 1)


def test_terrain_attack(ask):
    for terrain, penalty, ap, order, die in product(DEGREES, (0, 1, 5, 11), (0, 2), (0, 1), FACES):
        target = max(terrain + penalty - ap, 0)
        got = ask("terrain-attack", terrain=terrain, penalty=penalty, ap=ap, order=order, die=die)
        assert (got["target"], got["ap_lost"], got["low_is_good"]) == (target, order + (die <= target), False)
        assert got["strike"] is None


def test_incoming_fire_doubles_the_crowd_and_penalties_add(ask):
    assert ask("terrain-attack", terrain=3, incoming=1)["target"] == 6
    assert ask("terrain-attack", terrain=3, incoming=2, penalty=4)["target"] == 13


@pytest.mark.parametrize("quiet", [{"terrain": 0}, {"terrain": 6, "subdued": True}])
def test_blight_and_subdued_crowds_do_not_attack(ask, quiet):
    assert ask("terrain-attack", **quiet, penalty=5, die=1)["ap_lost"] == 0


def test_the_substrate_strikes_only_on_a_one(ask):
    for terrain, die, (reply, bonus) in product(DEGREES, FACES, {"defend": 1, "ignore": 3}.items()):
        strike = ask("terrain-attack", terrain=terrain, ground="substrate", die=die, die_answer=reply)["strike"]
        assert (strike and strike["target"]) == (terrain + bonus if die == 1 else None)


def test_subdue(ask):
    for terrain, ap, die in product(DEGREES, (1, 2, 3), FACES):
        got = ask("subdue", terrain=terrain, ap=ap, die=die)
        won = die < terrain + ap
        assert (got["subdued"], *rung(got)) == (won, *((0, terrain) if won else (1, 1) if die == 10 else (0, die)))


def test_subduing_by_skill_never_lowers_the_crowd(ask):
    for terrain, skill, die in product(DEGREES, DEGREES, FACES):
        got = ask("subdue", {"subdue-target": "skill"}, terrain=terrain, skill=skill, die=die)
        after = terrain if die <= skill else max(terrain, die)
        assert (got["subdued"], rung(got)) == (die <= skill, LADDER[after])


def test_melee_round(ask):
    for terrain, units in product(DEGREES, range(1, 6)):
        for winners in range(units + 1):
            after = terrain + 1 if winners == 0 else terrain if winners == units else min(terrain + 1, 9)
            got = ask("melee-round", terrain=terrain, units=units, winners=winners)
            assert (rung(got), got["all_defend"]) == (LADDER[after], winners == 0)


@given(
    st.integers(1, 9),
    st.lists(
        st.fixed_dictionaries({"skill": st.integers(0, 9), "awareness": st.sampled_from(list(SIGNS))}),
        min_size=1,
        max_size=3,
    ),
)
def test_melee_odds_agree_with_brute_force(ask, terrain, fighters):
    targets = [one["skill"] + SIGNS[one["awareness"]] * terrain for one in fighters]
    tally = Counter()
    for faces in product(FACES, repeat=len(fighters)):
        wins = [face <= target for face, target in zip(faces, targets, strict=True)]
        tally["all-win" if all(wins) else "some-win" if any(wins) else "none-win"] += 1
    odds = ask("melee", terrain=terrain, fighters=fighters)["odds"]
    assert {key: Fraction(chance) * 10 ** len(fighters) for key, chance in odds.items() if chance != "0"} == tally


def test_a_lost_melee_is_followed_by_attacks_from_the_grown_crowd(ask):
    fighters = [{"skill": 4}, {"skill": 4, "penalty": 3}]
    got = ask("melee", terrain=2, fighters=fighters, die_1=3, die_2=9, terrain_1=4, terrain_2=6)
    assert (got["winners"], got["degree"], got["ap_lost"]) == (0, 3, [0, 1])


@pytest.mark.parametrize(("actor", "limit"), [("human", 1), ("psion", 1), ("decider", 3), ("angel", 10)])
def test_voice_offers_exactly_the_reachable_degrees(answer, actor, limit):
    for (order, degree), direction, die in product(LADDER[1:-1], ("up", "down"), (1, 2, 5, 9, 10)):
        start, reach = LADDER.index((order, degree)), min(die, limit) if die <= 9 else 0
        ceiling = 10 if start <= 9 else 18
        ends = {min(start + n, ceiling) if direction == "up" else max(start - n, 0) for n in range(1, reach + 1)}
        asked = {"actor": actor, "skill": 9, "terrain": degree, "order": order, "direction": direction, "die": die}
        first = answer("voice", **asked)
        picks = [option["value"] for option in first["view"][-1]["options"]] if "waiting" in first else [None]
        reached = [rung(answer("voice", **asked, steps=pick)["result"]) for pick in picks]
        assert sorted(reached) == [LADDER[end] for end in sorted(ends or {start})]


def test_a_deciders_voice_makes_blight_whatever_the_ruling(ask, answer):
    asked = {"rulings": {"voice-to-blight": False}, "skill": 5, "terrain": 1, "die": 2}
    assert ask("voice", actor="decider", **asked)["degree"] == 0
    assert "cannot be moved any further down" in answer("voice", actor="angel", **asked)["error"]["message"]


def test_shifts_move_one_rung(ask):
    for index in range(1, 18):
        order, degree = LADDER[index]
        for direction, step in (("up", 1), ("down", -1)):
            got = ask("shift", action="decider-shift", terrain=degree, order=order, direction=direction)
            assert rung(got) == LADDER[index + step]


def test_influence(ask):
    for skill, food, die in product(DEGREES, (0, 3), FACES):
        many, one = (
            ask("influence", skill=skill, food=food, die=die, call=call)["denizens"] for call in ("many", "one")
        )
        assert (many, one) == (([1] * die, [min(die, 9)]) if die <= skill + food else ([], []))


def test_attacks_stir_both_crowds_hit_or_miss(ask):
    for origin, aim, melee, die in product((0, 3), (0, 4), (False, True), (2, 10)):
        got = ask("attack", skill=4, ap=2, defense=1, origin=origin, aim=aim, melee=melee, die=die)
        assert got["target"] == 4
        assert got["attacker_penalty"] == (5 if origin else 0)
        assert got["target_penalty"] == (origin if melee else aim)
        assert got["forced_roll"] == (aim > 0 and not melee)


def test_only_damage_in_a_crowd_raises_awareness(ask):
    raised = {"fogged": "concealed", "concealed": "revealed", "revealed": "revealed"}
    for awareness, aim, outcome, die in product(raised, (0, 4), ("damage", "suppress"), (3, 9)):
        got = ask("attack", skill=4, aim=aim, awareness=awareness, die=die, die_outcome=outcome)
        assert got["awareness"] == (raised[awareness] if aim and outcome == "damage" and die == 3 else awareness)


def test_aps_do_not_help_a_break_through(ask):
    got = ask("attack", skill=3, ap=3, die=1, die_outcome="damage", back_line=4)
    assert (got["target"], got["back_line"]["target"], got["back_line"]["success"]) == (5, 3, False)
    assert ask("attack", skill=3, die=2, die_outcome="damage")["back_line"] is None
    assert not ask("attack", skill=3, defense=3, die=1)["break_through"]


@pytest.mark.parametrize(
    ("procedure", "asked", "words", "field"),
    [
        ("subdue", {"terrain": 3, "order": 1}, "cannot be subdued", "order"),
        ("subdue", {"terrain": 0}, "from 1 to 9", "terrain"),
        ("subdue", {"terrain": 3, "die": 11}, "from 1 to 10", "die"),
        ("subdue", {"terrain": 3, "rulings": {"subdue-target": "skill"}}, "attack skill", "skill"),
        ("melee-round", {"terrain": 3, "units": 2, "winners": 3}, "melee of only 2", "winners"),
        ("evasion", {"skill": 1, "terrain": 3, "awareness": "subdued"}, "there is no", "awareness"),
        ("terrain-attack", {"terrain": 0, "order": 1}, "at least 1°", "order"),
        ("terrain-attack", {"terrain": 1, "order": 1, "subdued": True}, "cannot be subdued", "subdued"),
        ("voice", {"skill": 3, "terrain": 9, "order": 1, "direction": "up"}, "any further up", "direction"),
    ],
)
def test_illegal_input_gets_a_sentence(answer, procedure, asked, words, field):
    error = answer(procedure, **asked)["error"]
    assert (words in error["message"], error["field"]) == (True, field), error


def test_a_melee_on_blighted_ground_draws_no_crowd(ask):
    got = ask("melee-round", terrain=0, units=2, winners=0)
    assert (got["degree"], got["all_defend"]) == (0, False)


def test_an_eight_takes_its_own_article(answer):
    assert answer("roll", skill=9, die=8)["steps"][-1]["text"].endswith("an 8° success.")


def test_an_order_past_the_ruling_is_refused_until_the_ruling_is_raised(answer):
    given = {"skill": 4, "terrain": 3, "awareness": "concealed", "order": 2}
    assert "at most 1. That is a house ruling" in answer("evasion", **given)["error"]["message"]
    assert "result" in answer("evasion", {"highest-order": 2}, **given)
