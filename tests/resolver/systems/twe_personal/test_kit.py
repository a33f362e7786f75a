"""Kits against an oracle that is written out here, sharing nothing with the pack."""

from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

CLASSES = ("light", "full", "heavy")
QUALITIES = ("common", "superior")
ALL = {"block", "chase", "disarm", "entangle", "force", "strike", "vanish", "weaken"}
RANGED = {"chase", "strike", "vanish", "weaken"}
HIGH = {"chase", "force", "strike", "weaken"}
SITUATIONS = {
    "cover": (0, 1),
    "high-ground": (1, 0),
    "narrow-space": (0, -1),
    "poor-footing": (-1, 0),
    "preparedness": (0, 1),
    "familiar-ground": (1, 1),
}
# A grip: its class, its options, its attack bonus, and whether it leaves a hand free.
GRIPS = [
    (0, {}, 1, True),
    (0, {"dual": True}, 0, False),
    (1, {}, 0, True),
    (1, {"hands": 2}, 1, False),
    (2, {}, -1, False),
]
WEAPONS = list(product(("melee", "ranged"), GRIPS, QUALITIES))
SCRIPTS = list(product(("low", "high"), range(3)))
GEAR = [None, *product(range(3), QUALITIES)]


def weapon(kind, grip, quality):
    return {"id": f"{CLASSES[grip[0]]}-{kind}-weapon", "quality": quality, **grip[1]}


def script(status, role):
    return f"{status}-{('prestige', 'gender', 'tradition')[role]}-script"


def worn(pattern, piece, names=CLASSES):
    return [{"id": pattern.format(names[piece[0]]), "quality": piece[1]}] if piece else []


def penalty(piece):
    return max(piece[0] - (piece[1] == "superior"), 0) if piece else 0


def numbers(attack, damage, ends, greater, defensive, lesser):
    return {
        "attack": attack + (greater[0] + 1 if greater else 0) - penalty(defensive) - penalty(lesser),
        "defense": lesser[0] + 1 if lesser else 0,
        "damage": damage + (greater is not None and greater[1] == "superior"),
        "resistance": defensive[0] + 2 if defensive else 0,
        "ends": ends,
    }


def summed(result):
    return {
        **{name: result[name] for name in ("attack", "defense", "damage", "resistance")},
        "ends": set(result["ends"]),
    }


@pytest.mark.parametrize(("kind", "grip", "quality"), WEAPONS)
def test_every_martial_kit(answer, kind, grip, quality):
    size, _, bonus, free_hand = grip
    for mount, armor, shield in product(GEAR, repeat=3):
        boons = [
            weapon(kind, grip, quality),
            *worn("{}-mount", mount),
            *worn("{}-armor", armor),
            *worn("{}-shield", shield),
        ]
        answered = answer("loadout", {"boons": boons})
        if (shield and not free_hand) or (mount and size == 2):
            assert answered["error"]["field"] == "boons", boons
            continue
        attack = (kind == "melee") + bonus + (quality == "superior")
        wanted = numbers(attack, 4 + 2 * size, ALL if kind == "melee" else RANGED, mount, armor, shield)
        assert summed(answered["result"]) == wanted, boons


@pytest.mark.parametrize(("status", "role"), SCRIPTS)
def test_every_social_kit(ask, status, role):
    for leverage, costume, fame in product(GEAR, repeat=3):
        boons = [script(status, role), *worn("{}-leverage", leverage), *worn("{}-fame", fame)]
        boons += worn("{}-costume", costume, ("prestige", "gendered", "traditional"))
        counted = (leverage if role < 2 else None, costume, fame if role < 1 else None)
        wanted = numbers((status == "low") + 1 - role, 4 + 2 * role, ALL if status == "low" else HIGH, *counted)
        assert summed(ask("loadout", {"boons": boons})) == wanted, boons


def test_every_set_of_situations(ask):
    for situation in (some for size in range(7) for some in combinations(SITUATIONS, size)):
        result = ask("loadout", {"boons": [], "situation": list(situation)})
        assert [result["attack"], result["defense"]] == [sum(SITUATIONS[one][i] for one in situation) for i in (0, 1)]


@given(
    st.permutations(["full-melee-weapon", {"id": "light-mount", "quality": "superior"}, "heavy-armor", "full-shield"])
)
def test_the_order_of_boons_does_not_matter(ask, boons):
    assert summed(ask("loadout", {"boons": boons})) == {
        "attack": -1,
        "defense": 2,
        "damage": 7,
        "resistance": 4,
        "ends": ALL,
    }


def test_without_a_weapon_there_is_no_damage_and_no_end(ask):
    result = ask("loadout", {"boons": [{"id": "heavy-mount", "quality": "superior"}, "light-shield"]})
    assert summed(result) == {"attack": 3, "defense": 1, "damage": 0, "resistance": 0, "ends": set()}


def test_every_counter(ask):
    for against in ("touch", "near", "far", "low", "high"):
        for kind, grip, quality in WEAPONS:
            ends = {("melee", "touch"): ALL, ("ranged", "near"): RANGED}.get((kind, against), set())
            result = ask("counter", {"boons": [weapon(kind, grip, quality)], "against": against})
            assert set(result["ends"]) == (ends if "dual" in grip[1] else ends - {"strike"})
        for status, role in SCRIPTS:
            ends = ALL if status == against == "low" else set()
            result = ask("counter", {"boons": [script(status, role)], "against": against})
            assert set(result["ends"]) == (ends if role == 0 else ends - {"strike"})
        assert ask("counter", {"boons": ["heavy-shield"], "against": against}) == {"allowed": False, "ends": []}


def test_every_strike_on_every_armor(ask):
    for (kind, grip, quality), mounted, armor in product(WEAPONS, (False, True), GEAR):
        if mounted and grip[0] == 2:
            continue
        dealt = 4 + 2 * grip[0] + mounted
        boons = [weapon(kind, grip, quality), *worn("{}-mount", (0, "superior") if mounted else None)]
        target = [*worn("{}-armor", armor), {"id": "full-shield", "quality": "superior"}]
        result = ask("strike", {"boons": boons, "target": target})
        assert result["damage"] == max(dealt - (armor[0] + 2 if armor else 0), 0)
        assert result["breaks"] == (["full-shield"] if dealt >= 7 else [])


@pytest.mark.parametrize(
    ("kind", "penetrating", "taken"),
    [("lethal", False, 2), ("bashing", False, 2), ("flush", False, 3), ("lethal", True, 5), ("flush", True, 5)],
)
def test_each_defensive_boon_resists_its_own_types(ask, kind, penetrating, taken):
    given = {"amount": 5, "type": kind, "penetrating": penetrating, "boons": ["full-armor", "prestige-costume"]}
    assert ask("damage", given)["damage"] == taken


@pytest.mark.parametrize(
    ("boon", "quality", "back_on_call"),
    [
        ("light-melee-weapon", "common", {"dropped": 2, "thrown": 2, "broken": None}),
        ("full-ranged-weapon", "superior", {"dropped": 3, "thrown": 3}),
        ("heavy-melee-weapon", "superior", {"dropped": 3, "thrown": 3}),
        ("full-shield", "common", {"dropped": 2, "thrown": 2, "broken": None}),
        ("heavy-shield", "superior", {"dropped": 2, "thrown": 2}),
        ("light-mount", "common", {"unhorsed": 1, "killed": None}),
        ("heavy-mount", "superior", {"unhorsed": 1}),
        ("full-armor", "common", {"broken": None}),
        ("full-armor", "superior", {}),
        ("low-gender-script", None, {"suppressed": 1}),
        ("traditional-costume", "superior", {"suppressed": 1}),
        ("full-leverage", "common", {}),
        ("light-fame", "common", {}),
    ],
)
def test_what_a_disarm_does(ask, boon, quality, back_on_call):
    assert ask("disarm", {"boon": boon, "quality": quality})["usable_on_call"] == back_on_call


@pytest.mark.parametrize(
    ("boons", "reason"),
    [
        (["heavy-ranged-weapon", "full-mount"], "Heavy Ranged Weapon cannot be used while mounted"),
        (["heavy-melee-weapon", "light-shield"], "cannot be used while carrying a shield"),
        ([{"id": "light-melee-weapon", "dual": True}, "light-shield"], "(dual wielded) cannot be used while carrying"),
        ([{"id": "full-melee-weapon", "dual": True}], "only light weapons can"),
        ([{"id": "low-prestige-script", "dual": True}], "only light weapons can"),
        ([{"id": "heavy-melee-weapon", "hands": 1}], "is held in 2 hands"),
        ([{"id": "light-ranged-weapon", "hands": 2}], "is held in 1 hand"),
        ([{"id": "light-armor", "hands": 2}], "no choice of hands"),
        ([{"id": "low-gender-script", "quality": "superior"}], "has no quality"),
        (["light-melee-weapon", "full-ranged-weapon"], "Only one weapon"),
        (["light-melee-weapon", "light-ranged-weapon"], "choose dual wield"),
        (["low-gender-script", "high-gender-script"], "Only one script"),
        (["light-armor", "full-armor"], "Only one armor"),
        (["light-armor", "low-gender-script"], "never count in the same conflict"),
        (["light-mele-weapon"], "light-melee-weapon"),
    ],
)
def test_an_illegal_kit_is_refused_with_the_reason(answer, boons, reason):
    error = answer("loadout", {"boons": boons})["error"]
    assert reason in error["message"]
    assert error["field"] == "boons"


@pytest.mark.parametrize(
    ("boon", "hands"),
    [("heavy-melee-weapon", 2), ("light-ranged-weapon", 1), ("low-gender-script", 1), ("full-armor", 1)],
)
def test_stating_the_defaults_changes_nothing(ask, boon, hands):
    stated = {"id": boon, "quality": "common", "hands": hands, "dual": False}
    assert ask("loadout", {"boons": [stated]}) == ask("loadout", {"boons": [boon]})


ODD = st.sampled_from(
    [None, True, 0, 2, 1.5, "", "superior", "broken", "light-mount", "heavy-melee-weapon", [], [1], {}]
)


@given(
    procedure=st.sampled_from(["loadout", "strike", "stat-block"]),
    boons=st.lists(
        ODD | st.dictionaries(st.sampled_from(["id", "quality", "hands", "dual", "state"]), ODD), max_size=3
    ),
)
def test_any_list_of_boons_gets_an_answer_or_a_sentence(answer, procedure, boons):
    answered = answer(procedure, {"unit": {"boons": boons}} if procedure == "stat-block" else {"boons": boons})
    assert "result" in answered or answered["error"]["field"].endswith("boons")


def test_a_stat_block_counts_only_what_is_in_use(ask):
    boons = [
        "heavy-melee-weapon",
        {"id": "full-shield", "state": "stowed"},
        "full-armor",
        "high-gender-script",
        "full-fame",
    ]
    block = ask("stat-block", {"unit": {"name": "Ogre", "role": "opponent", "difficulty": 8, "boons": boons}})
    assert {cell["label"]: cell["value"] for cell in block["cells"] if cell["derived"]} == {
        "To hit": "8",
        "To resist": "7",
        "Damage": "8",
        "Resistance": "3",
        "Social to hit": "8",
        "Social to resist": "8",
        "Social damage": "6",
        "Social resistance": "0",
    }


def test_the_damage_table(book):
    table = next(one for one in book["packs"]["twe-personal"]["tables"] if one["id"] == "martial-damage")
    assert {row[0]["text"]: " ".join(row[1:]) for row in table["rows"]} == {
        "Light Weapon": "4 2 1 0",
        "Light Weapon, superior mount": "5 3 2 1",
        "Full Weapon": "6 4 3 2",
        "Full Weapon, superior mount": "7 5 4 3",
        "Heavy Weapon": "8 6 5 4",
    }
