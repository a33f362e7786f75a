"""The pack and the resolver agree: rulings are followed, numbers come from the data, and every roll explains itself."""

import re
from copy import deepcopy

import pytest

from boonbook.resolver import Resolver

HIT = {"skill": 4, "aim": 2, "awareness": "fogged", "die": 3}
IDLE = {"ability": 2, "rounds": [{"deposit": 2}, {}, {}, {}, {}]}
EDGE = {"action": "decider-shift", "terrain": 9, "direction": "up"}
REFUSED = "refused"

# ruling: (another setting, procedure, input, part of the result, by default, with that setting)
RULINGS = {
    "lowest-target": (1, "roll", {"skill": 1, "modifier": -5}, "target", 0, 1),
    "op-bonus": (2, "roll", {"skill": 1, "ops": 2}, "target", 3, 5),
    "ward-bonus": (2, "psionic-attack", {"skill": 2, "stored": 4, "ward": 2}, "target", 4, 2),
    "higher-order-strength": ("top", "attack", {**HIT, "order": 1}, "target_penalty", 11, 9),
    "damage-per-degree": (2, "attack", {**HIT, "die-outcome": "damage"}, "damage", 3, 6),
    "terrain-defense": (3, "terrain-attack", {"terrain": 5, "ap": 1}, "target", 4, 2),
    "fogged-cover": (0, "evasion", {"skill": 2, "terrain": 3, "awareness": "fogged"}, "degree", 5, 2),
    "penalty-stacking": ("highest", "terrain-attack", {"terrain": 2, "penalty": 4, "incoming": 1}, "target", 8, 6),
    "penalty-overflow": ("next-order", "terrain-attack", {"terrain": 6, "penalty": 6, "die": 1}, "ap_lost", 1, 2),
    "hit-awareness": ("reveal", "attack", {**HIT, "die-outcome": "suppress"}, "awareness", "fogged", "revealed"),
    "subdue-target": ("skill", "subdue", {"terrain": 5, "skill": 2}, "target", 5, 2),
    "subduing-stirs": (True, "subdue", {"terrain": 5, "die": 1}, "attacker_penalty", 0, 5),
    "subdued-lasts": ("one-round", "subdue", {"terrain": 5, "die": 1}, "rounds_to_blight", 5, None),
    "subdued-attacks": (True, "terrain-attack", {"terrain": 5, "subdued": True, "die": 1}, "ap_lost", 0, 1),
    "higher-order-loss": (0, "terrain-attack", {"terrain": 1, "order": 1, "die": 9}, "ap_lost", 1, 0),
    "highest-order": (2, "shift", {**EDGE, "order": 1}, "order", REFUSED, 2),
    "food-bonus": (2, "influence", {"skill": 1, "food": 2}, "target", 3, 5),
    "voice-to-blight": (False, "voice", {"skill": 5, "terrain": 1, "die": 1}, "degree", 0, REFUSED),
    "voice-to-next-order": (False, "shift", EDGE, "order", 1, REFUSED),
    "story-allows-revival": (True, "revive", {"skill": 5, "die": 1}, "degree", 0, 1),
    "blattids-in-system": (False, "shift", {**EDGE, "action": "blattid-shift"}, "order", 1, REFUSED),
    "blattids-in-battle": (False, "shift", {**EDGE, "action": "blattid-local-shift"}, "order", 1, REFUSED),
    "after-decay": ("every-round", "psionic-store", IDLE, "stored", 1, 0),
    "psionics-need-revealed": (False, "psionic-attack", {"skill": 1, "awareness": "fogged"}, "target", REFUSED, 1),
}
IN_THE_TRACKER = {
    "shift-timing",
    "armor-returns",
    "duels-stir",
    "subdued-fades-at-once",
    "called-aps",
    "move-reach",
    "guarded-blocks",
    "weapon-adept-bonus",
}


@pytest.mark.parametrize("name", RULINGS)
def test_the_resolver_follows_a_changed_ruling(answer, name):
    setting, procedure, asked, part, *wanted = RULINGS[name]
    answers = [answer(procedure, rulings, **asked) for rulings in (None, {name: setting})]
    assert [REFUSED if "error" in one else one["result"][part] for one in answers] == wanted


def test_every_adjustable_value_is_tested(pack):
    assert {name for name, value in pack["values"].items() if value["adjustable"]} == {*RULINGS, *IN_THE_TRACKER}


def test_whatever_is_not_the_games_own_gives_its_reason(pack):
    ours = [
        entry for entry in pack["entries"] if entry["basis"] != "source" and entry["kind"] not in ("ruling", "unit")
    ]
    assert ours
    assert [entry["id"] for entry in ours if not entry["rulings"]] == []


@pytest.mark.parametrize(
    ("procedure", "asked", "basis"),
    [
        ("voice", {"terrain": 5}, "source"),
        ("voice", {"terrain": 1}, "house"),
        ("voice", {"terrain": 1, "actor": "decider"}, "source"),
        ("voice", {"terrain": 5, "actor": "angel", "steps": 2}, "inferred"),
        ("voice", {"terrain": 9, "direction": "up"}, "house"),
        ("voice", {"terrain": 1, "order": 1}, "house"),
        ("shift", EDGE, "house"),
    ],
)
def test_a_push_off_the_end_of_the_scale_is_marked_as_ours(answer, procedure, asked, basis):
    steps = answer(procedure, **asked, **({"skill": 5, "die": 2} if procedure == "voice" else {}))["steps"]
    assert [step["basis"] for step in steps if re.search("(rises|falls) from", step["text"])] == [basis]


def test_our_own_modifiers_are_marked_in_a_sum(answer):
    def last(procedure, **asked):
        return next(block for block in answer(procedure, **asked)["view"] if block["type"] == "sum")["items"][-1]

    assert last("psionic-attack", skill=1, ward=1)["basis"] == "house"
    assert last("evasion", skill=1, terrain=1, order=1, awareness="concealed")["basis"] == "house"
    assert last("evasion", skill=1, terrain=1, awareness="concealed")["basis"] == "source"


def test_the_resolver_follows_changed_effects(pack):
    changed = deepcopy(pack)
    entries = {entry["id"]: entry for entry in changed["entries"]}
    entries["revealed"]["effects"][0]["by"] = -2
    entries["none-win"]["effects"][0]["by"] = 3
    entries["higher-order"]["effects"].pop(0)
    resolver = Resolver({"rocky-combat": changed})

    def ask(procedure, **given):
        return resolver.resolve({"system": "rocky-combat", "procedure": procedure, "input": given})["result"]

    assert ask("evasion", skill=9, terrain=3, awareness="revealed")["degree"] == 3
    assert ask("melee-round", terrain=4, units=2, winners=0)["degree"] == 7
    assert ask("subdue", terrain=2, order=1, die=1)["subdued"]


def test_every_roll_states_its_target_its_odds_and_which_way_is_good(resolver, pack):
    hopes = {}
    for procedure in filter(lambda one: one["widget"], pack["procedures"]):
        request = {
            "procedure": procedure["id"],
            "input": procedure["initial"],
            "rulings": {"story-allows-revival": True},
        }
        got = resolver.resolve({"system": "rocky-combat", **request})
        assert "error" not in got, got
        if any(block["type"] == "ask-dice" for block in got["view"]):
            hopes[procedure["id"]] = re.search(r"Target \d+\. (Low|High) is good.*?\(\d+%\)", str(got["view"]))[1]
    assert hopes.pop("terrain-attack") == "High"
    assert set(hopes.values()) == {"Low"}
    assert len(hopes) == 10


def test_stat_blocks_derive_their_numbers(pack):
    blocks = {entry["id"]: entry["stat_block"] for entry in pack["entries"] if "unit" in entry}
    cells = {cell["label"]: cell["value"] for cell in blocks["choir-warden"]["cells"]}
    assert (cells["Ψ armor"], cells["Best attack"]) == ("6/5", "3° for 3 APs (30%)")
    assert "1°, or 6° at most" in str(blocks["mind-lancer"]["sections"])
    actors = {entry["id"] for entry in pack["entries"] if entry["kind"] == "actor"}
    assert {entry["unit"]["actor"] for entry in pack["entries"] if "unit" in entry} == actors


def test_tables(pack):
    tables = {table["id"]: table["rows"] for table in pack["tables"]}
    assert tables["odds"][3] == ["4", "40%", "60%", "1.0"]
    assert tables["crowds"][5] == ["6°", "60%", "100%", "60%", "70%", "6"]
    assert tables["evasion"][1] == ["2°", "30% / 0%", "50% / 10%", "70% / 30%", "90% / 50%", "100% / 70%"]
    assert tables["melee"][2] == ["3°", "100%", "100%", "64%", "36%", "16%"]
    assert tables["stores"][2] == ["3°", "3", "2", "4 rounds", "6°", "7°"]
    assert tables["actors"][3][1:] == ["Up to the face, 3 at most", "Anywhere", "1"]
