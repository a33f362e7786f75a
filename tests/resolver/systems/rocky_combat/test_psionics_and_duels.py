from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st


def test_psionic_targets(ask):
    for skill, ap, stored, defense, ward in product((1, 2), (1, 2, 3), range(10), (0, 2), (0, 3)):
        got = ask("psionic-attack", skill=skill, ap=ap, stored=stored, defense=defense, ward=ward)
        assert got["target"] == max(skill + ap - 1 + stored - defense - ward, 0)


@pytest.mark.parametrize(
    ("skill", "ap", "warned"), [(2, 3, []), (3, 3, ["skill-and-ability"]), (2, 4, ["action-points"])]
)
def test_more_than_the_usual_skill_or_aps_is_answered_with_a_warning(answer, skill, ap, warned):
    got = answer("psionic-attack", skill=skill, ap=ap, stored=1)
    assert got["result"]["target"] == skill + ap
    assert [block["rule"] for block in got["view"] if block.get("tone") == "warn"] == warned


def test_only_trait_wounding_harms_the_protecting_trait(ask, answer):
    hit = {"skill": 2, "die": 2, "trait": "intellect"}
    assert "Trait Wounding" in answer("psionic-attack", **hit, die_outcome="intellect")["error"]["message"]
    assert ask("psionic-attack", **hit, die_outcome="fortitude")["damage"] == 2
    assert ask("psionic-attack", **hit, wounding=True, die_outcome="intellect")["damage"] == 2


@given(st.integers(1, 9), st.lists(st.tuples(st.sampled_from([0, 0, 0, 0, 1, 2, 3]), st.integers(0, 12)), max_size=40))
def test_a_store_follows_the_calendar(ask, ability, plan):
    """The oracle keeps the date of the next loss, where the resolver keeps an age."""
    held, due, wanted = 0, None, []
    for today, (deposit, whim) in enumerate(plan, 1):
        if deposit:
            held, due = min(held + deposit, ability), today + ability + 1
        if whim == 12:
            held = 0
        if held and today == due:
            held, due = held - 1, today + ability + 1
        wanted.append(held)
    got = ask("psionic-store", ability=ability, rounds=[{"deposit": n, "spend": whim == 12} for n, whim in plan])
    assert [one["stored"] for one in got["rounds"]] == wanted
    assert got["decays_in_round"] == (due if held else None)


def test_a_refresh_every_fourth_round_keeps_a_store_of_three(ask):
    rounds = [{"deposit": 3}, *[{}, {}, {}, {"deposit": 1}] * 3]
    assert {(one["stored"], one["wasted"]) for one in ask("psionic-store", ability=3, rounds=rounds)["rounds"]} == {
        (3, 0)
    }
    assert ask("psionic-store", ability=3, stored=2, rounds=[{"deposit": 3}])["rounds"][0]["wasted"] == 2


def test_armor(ask):
    for trait, wounds, bolster, spent in product(range(10), (0, 3), (0, 2), (0, 4)):
        got = ask("psionic-armor", trait=trait, wounds=wounds, bolster=bolster, spent=spent)
        assert (got["ops"], got["may_specialize"]) == (max(max(trait - wounds, 0) + bolster - spent, 0), trait >= 5)


def test_a_duel_hit_pays_one_op_at_a_time(ask):
    for degree, stake, reserve, owed in product(range(1, 11), range(6), range(7), (0, 3)):
        wanted = {"won": degree, "stake": stake, "reserve": reserve, "deficit": 0, "kept": 0, "owed": owed}
        for _ in range(degree):
            source = next((pool for pool in ("stake", "reserve") if wanted[pool]), None)
            wanted[source or "deficit"] += -1 if source else 1
            wanted["owed" if wanted["owed"] else "kept"] += -1 if wanted["owed"] else 1
        assert ask("duel-hit", degree=degree, stake=stake, reserve=reserve, owed=owed) == wanted


SIDES = st.fixed_dictionaries(
    {"stake": st.integers(2, 5), "reserve": st.integers(0, 4), "deficit": st.integers(0, 4), "ops": st.integers(0, 2)}
)


@given(SIDES, SIDES, st.integers(1, 9), st.integers(1, 10))
def test_a_duel_destroys_only_the_ops_spent(ask, attacker, defender, skill, die):
    def worth(side):
        return side["stake"] + side["reserve"] - side["deficit"]

    got = ask("duel-attack", skill=skill, attacker=attacker, defender=defender, die=die)
    won = die if die <= skill + attacker["ops"] - defender["ops"] else 0
    assert worth(got["attacker"]) == worth(attacker) - attacker["ops"] + won
    assert worth(got["defender"]) == worth(defender) - defender["ops"] - won


@pytest.mark.parametrize(
    ("procedure", "asked", "words"),
    [
        ("psionic-attack", {"skill": 0}, "from 1 to 9"),
        ("psionic-attack", {"skill": 1, "ap": 0}, "from 1 to 20"),
        ("psionic-attack", {"skill": 1, "awareness": "fogged"}, "this one is Fogged"),
        ("psionic-store", {"ability": 2, "stored": 3}, "at most 2 APs"),
        ("duel-hit", {"degree": 1, "stake": 6, "reserve": 0}, "from 0 to 5"),
        ("duel-attack", {"skill": 1, "attacker": {"stake": 1, "ops": 2}, "defender": {}}, "cannot spend 2"),
        ("stat-block", {"unit": {"intellect": 4, "boons": ["specialization"]}}, "5° or more"),
        ("stat-block", {"unit": {"actor": "human", "boons": ["far-voice"]}}, "Far Voice"),
    ],
)
def test_illegal_input_gets_a_sentence(answer, procedure, asked, words):
    assert words in answer(procedure, **asked)["error"]["message"]
