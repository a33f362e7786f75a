"""Epic conflicts against a second, plain statement of the rules that shares nothing with the pack."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

ARMY = ["broken-lines", "folding-corners", "pierced-center", "spread-thin", "tread-under-foot", "leadership-down"]
CHARIOTRY = ["slowed-turn", "wounded-mounts", "cracked-spokes", "disordered-lines", "halted-advance", "slayed-drivers"]
CHARIOT = ["stalled", "worn-armor", "broken-yoke", "frightened-mounts", "smashed-carriage", "wounded-driver"]
SHIP = ["shaken-crew", "torn-mast", "damaged-deck", "sailors-overboard", "clipped-oars", "hull-breach"]
TAKES, MARKS = {"disarm", "entangle", "force", "weaken"}, {"block", "chase", "hide", "strike"}
SITUATION = ["target-melee-only", "target-unmounted", "target-on-rough-ground", "holding-ground"]
BREACHES = {(): 4, ("self",): 6, ("target",): 2, ("self", "target"): 4}
RANGES = ["melee", "near", "far"]


def subsets(items):
    return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]


@pytest.fixture(scope="module")
def ask(resolver):
    def ask(procedure, rulings=None, **given):
        return resolver.resolve({"system": "twe-epic", "procedure": procedure, "input": given, "rulings": rulings})

    return ask


def unit(kind="army", **more):
    return {"kind": kind, "morale": 3, "power": 7, **more}


def options(answer):
    return {option["value"]: option for option in answer["view"][-1]["options"]}


def test_the_pack_holds_every_entity(book):
    kinds = Counter(entry["kind"] for entry in book["packs"]["twe-epic"]["entries"])
    wanted = {"action-label": 8, "unit-kind": 6, "condition": 26, "take": 4, "mark": 4, "glory": 2, "action": 4}
    assert {kind: kinds[kind] for kind in wanted} == wanted
    sampled = {entry["unit"]["kind"] for entry in book["packs"]["twe-epic"]["entries"] if entry.get("sample")}
    assert len(sampled) == 6


def test_every_roll(ask):
    for truth, light, power, breached in product(range(1, 7), range(1, 7), range(2, 12), BREACHES):
        result = ask("roll", truth=truth, light=light, bonus=2, power=power, breached=list(breached))["result"]
        quality = "innocent" if truth >= BREACHES[breached] else "guilty"
        assert (result["success"], result["degree"], result["quality"]) == (
            light + 2 >= power,
            abs(light + 2 - power),
            quality,
        )


@given(
    st.integers(-5, 12), st.integers(0, 15), st.sampled_from(["success", "innocence"]), st.sampled_from(list(BREACHES))
)
def test_odds_agree_with_brute_force(ask, bonus, power, prefer, breached):
    tally = Counter()
    for a, b in product(range(1, 7), repeat=2):
        ways = [(light + bonus >= power, truth >= BREACHES[breached]) for truth, light in ((a, b), (b, a))]
        success, innocent = max(ways, key=lambda way: way if prefer == "success" else way[::-1])
        tally[f"{'innocent' if innocent else 'guilty'}-{'success' if success else 'failure'}"] += 1
    result = ask("odds", bonus=bonus, power=power, prefer=prefer, breached=list(breached))["result"]
    assert len(result) == 4
    assert result == {name: str(Fraction(tally[name], 36)) for name in result}


def test_every_army_profile(ask):
    reach = {"desert-skirmishers": RANGES[:2], "mounted-archers": RANGES[1:], "phalanx": RANGES[:1]}
    for arsenal, more, at, situation in product(
        reach, subsets(["heavy-formation", "numbers"]), RANGES, subsets(SITUATION)
    ):
        answer = ask("profile", kind="army", boons=[arsenal, *more], range=at, situation=situation)
        if at not in reach[arsenal]:
            assert answer["error"]["field"] == "range"
            continue
        edges = {
            "desert-skirmishers": ["target-on-rough-ground" if at == "melee" else "target-melee-only"],
            "mounted-archers": ["target-melee-only", "target-unmounted"],
            "phalanx": ["holding-ground"],
        }[arsenal]
        heavy, result = "heavy-formation" in more, answer["result"]
        assert result["attack"] == sum(edge in situation for edge in edges) + ("numbers" in more) - heavy
        assert (result["defense"], result["resistance"]) == (arsenal == "phalanx", 2 * heavy)
        assert {*result["takes"], *result["marks"]} == (
            TAKES | MARKS if at == "melee" else {"disarm", "weaken", "hide", "strike"}
        )


def test_every_set_of_ship_conditions(ask):
    bars = dict(zip(SHIP, [MARKS, {"disarm", "force"}, {"block"}, {"entangle"}, {"chase", "hide"}, set()], strict=True))
    for held in subsets(SHIP):
        result = ask("profile", kind="ship", boons=["melee-armament"], range="melee", conditions=held)["result"]
        barred = set().union(*(bars[one] for one in held))
        assert (set(result["takes"]), set(result["marks"])) == (TAKES - barred, MARKS - barred)


@pytest.mark.parametrize(
    ("kind", "held", "attack", "defense"),
    [
        ("chariot", ["stalled"], -2, 0),
        ("chariot", CHARIOT, -2, -2),
        ("siege-engine", ["damaged"], -2, -2),
        ("massed-siege-engines", ["damaged", "ruined"], -2, -2),
        ("massed-siege-engines", ["ruined"], -2, -2),
    ],
)
def test_penalties(ask, kind, held, attack, defense):
    result = ask("profile", kind=kind, boons=[], range="melee", conditions=held)["result"]
    assert (result["attack"], result["defense"]) == (attack, defense)


@pytest.mark.parametrize(
    ("kind", "boon", "ranges"),
    [
        ("army", "phalanx", ["melee"]),
        ("army", "desert-skirmishers", ["melee", "near"]),
        ("chariotry", "mounted-archers", ["near", "far"]),
        ("ship", "melee-armament", []),
        ("ship", "ranged-armament", RANGES),
    ],
)
def test_counters(ask, kind, boon, ranges):
    assert [at for at in RANGES if ask("counter", kind=kind, boons=[boon], against=at)["result"]["allowed"]] == ranges


def expected_rungs(held, event):
    """Rungs are numbered from 0. None is a check."""
    kind, imposed, action, won = event["type"], event.get("imposed"), event.get("action"), event.get("success")
    fire = [imposed == one for one in ("block", "chase", "entangle", "weaken")] + [True, True]
    gained = sum(fire[rung] for rung in held) if kind == "attacked" else int(kind == "condition")
    free = [rung for rung in range(6) if rung not in held]
    ends = [
        kind == "attack" or (kind == "action" and action != "maneuver"),
        kind == "attack" and won,
        kind == "defense" and won,
        kind == "attack" and imposed in MARKS,
        action == "hold-ground",
        kind == "ally-action" and action == "take-the-lead",
    ]
    return None if gained > len(free) else sorted([rung for rung in held if not ends[rung]] + free[:gained])


@pytest.mark.parametrize(("kind", "ladder"), [("army", ARMY), ("chariotry", CHARIOTRY)])
def test_every_event_on_every_set_of_conditions(ask, kind, ladder):
    results = [None, *sorted(TAKES | MARKS)]
    events = [
        *({"type": "attacked", "imposed": one} for one in results),
        *({"type": "attack", "success": True, "imposed": one} for one in results),
        {"type": "attack", "success": False},
        *({"type": "defense", "success": won} for won in (True, False)),
        *(
            {"type": who, "action": action}
            for who in ("action", "ally-action")
            for action in ("hold-ground", "move-to-position", "take-the-lead", "maneuver")
        ),
        {"type": "condition"},
    ]
    for held, event in product(subsets(range(6)), events):
        result = ask("event", kind=kind, conditions=[ladder[rung] for rung in held], event=event)["result"]
        wanted = expected_rungs(held, event)
        assert result["checked"] == (wanted is None), (held, event)
        assert wanted is None or result["conditions"] == [ladder[rung] for rung in wanted], (held, event)


@pytest.mark.parametrize(
    ("procedure", "given", "words"),
    [
        ("profile", {"kind": "ship", "boons": ["phalanx"], "range": "melee"}, "Phalanx does not go with"),
        ("profile", {"kind": "army", "boons": ["light-formation", "heavy-formation"], "range": "melee"}, "only 1"),
        ("profile", {"kind": "army", "boons": ["falanx"], "range": "melee"}, "Did you mean “phalanx”?"),
        ("roll", {"truth": 7, "light": 1, "bonus": 0, "power": 1}, "from 1 to 6"),
        ("event", {"kind": "army", "event": {"type": "attack", "imposed": "force"}}, "fails imposes nothing"),
        (
            "event",
            {"kind": "ship", "conditions": ["damaged-deck"], "event": {"type": "action", "action": "hold-ground"}},
            "Damaged Deck forbids",
        ),
    ],
)
def test_illegal_input_gets_a_sentence(ask, procedure, given, words):
    assert words in ask(procedure, **given)["error"]["message"]


def test_the_old_spelling_of_hull_breach_is_understood(ask):
    answer = ask("event", kind="ship", conditions=["hull-breech"], event={"type": "condition"})
    assert answer["result"]["conditions"] == ["shaken-crew", "hull-breach"]


@settings(max_examples=150)
@given(st.integers(1, 6), st.integers(1, 6), st.integers(0, 12), st.sampled_from(["attacker", "defender"]))
def test_a_hit_earns_by_degree_and_truth_moves_the_call(ask, truth, light, power, roller):
    sides = {"attacker": unit(power=power, boons=["numbers"]), "defender": unit(power=power, boons=["phalanx"])}
    result = ask("exchange", **sides, range="near", roller=roller, dice=[light, truth], truth=truth)["result"]
    margin = light + 3 + 1 - (power + 1)
    assert result["landed"] == (margin >= 0 if roller == "attacker" else margin < 0)
    assert result["call"] == ("players" if truth >= 4 else "opposition")
    if result["landed"]:
        assert result["earned"] == ("check" if abs(margin) >= 5 else "mark" if abs(margin) >= 3 else "take")


def hit(ask, attacker, defender, light=4, rulings=None, **more):
    return ask("exchange", rulings, attacker=attacker, defender=defender, range="melee", dice=[light, light], **more)


def test_offers_give_reasons_and_say_what_they_set_off(ask):
    offers = options(hit(ask, unit("ship", conditions=["torn-mast"]), unit(conditions=["spread-thin"])))
    assert offers["force"]["refused"] == "Torn Mast forbids it."
    assert offers["strike"]["refused"] == "A mark needs degree 3."
    assert "Army gains Broken Lines." in offers["weaken"]["details"]
    assert offers["entangle"]["details"] == []


def test_a_condition_fires_only_once(ask):
    spent = unit(conditions=["spread-thin"], fired=["spread-thin"])
    assert hit(ask, unit(), spent, impose="weaken")["result"]["defender"]["conditions"] == ["spread-thin"]


@pytest.mark.parametrize(
    ("defender", "rulings", "risk", "held"),
    [
        (unit(risk=2), None, 3, []),
        (unit(risk=3), None, 0, ["broken-lines"]),
        (unit(risk=3, boons=["heavy-formation"]), None, 4, []),
        (unit(risk=3), {"count-risk": False}, 3, []),
        (unit(), {"risk-per-hit": 4}, 0, ["broken-lines"]),
    ],
)
def test_risk(ask, defender, rulings, risk, held):
    after = hit(ask, unit(), defender, rulings=rulings, impose="force")["result"]["defender"]
    assert (after["risk"], after["conditions"]) == (risk, held)


def test_a_strike_imposes_a_condition_and_clears_spread_thin(ask):
    result = hit(ask, unit(morale=4, conditions=["spread-thin"]), unit(), 6, impose="strike")["result"]
    assert (result["attacker"]["conditions"], result["defender"]["conditions"]) == ([], ["broken-lines"])


def test_no_roll_checks_a_chariot_and_a_shaken_crew_still_checks(ask):
    assert hit(ask, unit(morale=9), unit("chariot"))["result"]["earned"] == "mark"
    assert hit(ask, unit(morale=9), unit("chariot"), rulings={"instead-of-check": "take"})["result"]["earned"] == "take"
    assert hit(ask, unit("ship", morale=9, conditions=["shaken-crew"]), unit("ship"))["result"]["defender"]["checked"]


def test_a_ships_archers_counter_a_ram_with_ranged_takes(ask):
    answer = hit(ask, unit("ship", boons=["melee-armament"]), unit("ship", boons=["ranged-armament"]), 1)
    assert {value for value, offer in options(answer).items() if not offer["refused"]} == {
        "disarm",
        "weaken",
        "nothing",
    }


def test_a_counter_sets_off_a_take_but_is_no_attack(ask):
    attacker, defender = unit(conditions=["spread-thin", "leadership-down"]), unit(boons=["phalanx"])
    assert hit(ask, attacker, defender, 1, counter="weaken")["result"]["attacker"]["fired"] == ["spread-thin"]
    changed = hit(ask, attacker, defender, 1, {"counters-are-attacks": True}, counter="weaken")
    assert changed["result"]["attacker"]["fired"] == ["spread-thin", "leadership-down"]


def test_edges_read_the_target(ask):
    def bonus(target):
        return ask("exchange", attacker=unit(boons=["mounted-archers"]), defender=target, range="far")["result"][
            "bonus"
        ]

    assert [bonus(unit(boons=[boon])) for boon in ("phalanx", "desert-skirmishers", "mounted-archers")] == [5, 4, 3]


def test_house_rulings_reach_the_answer(ask):
    archers = {"kind": "army", "boons": ["mounted-archers"], "range": "near"}
    assert "error" in ask("profile", {"far-covers-near": False}, **archers)
    both = {"truth": 3, "light": 1, "bonus": 0, "power": 1, "breached": ["self", "target"]}
    assert ask("roll", {"both-breached": "target"}, **both)["result"]["quality"] == "innocent"
    assert "not a ruling to change" in ask("roll", {"check-degree": 2}, **both)["error"]["message"]


def test_only_an_innocent_success_is_a_glory(ask):
    for truth, light in product((3, 4), (1, 6)):
        answer = ask("glory", bonus=3, target=unit(), dice=[truth, light], truth=truth)
        assert (answer.get("waiting") == "glory") == (truth == 4 and light == 6)


def test_a_failed_rampage_costs_two_bashing_conditions(ask):
    given = {"glory": "rampage", "condition": "leadership-down", "dice-rampage": [1, 1]}
    result = ask("glory", bonus=3, target=unit(), earned=True, **given)["result"]
    assert (result["bashing"], result["target"]["conditions"], result["call"]) == (2, [], "opposition")


def test_a_rampage_keeps_a_siege_engines_order(ask):
    answer = ask("glory", bonus=3, target=unit("massed-siege-engines"), earned=True, glory="rampage")
    assert options(answer)["ruined"]["refused"] == "Damaged must come first."


@pytest.mark.parametrize(
    ("calls", "ended"),
    [
        ({"dice-1": [1, 1], "dice-2": [5, 5], "dice-3": [4, 4], "slain-3": "no"}, "time"),
        ({"dice-1": [4, 4], "slain-1": "yes"}, "commander-slain"),
        ({"commander": 4, "dice-1": [6, 6]}, "commander-slain"),
        ({"commander": 9, "dice-1": [1, 1], "dice-2": [1, 1]}, "character-checked"),
    ],
)
def test_duels(ask, calls, ended):
    result = ask("glory", bonus=3, target=unit(conditions=ARMY[:2]), earned=True, glory="duel", **calls)["result"]
    assert (result["ended"], result["target"]["checked"], result["done"]) == (ended, ended == "commander-slain", True)


def test_a_battle_in_the_tracker(ask):
    events = []

    def play(move, **given):
        answer = ask("encounter-move", events=events, move=move, input=given)
        events.append(answer["result"]["event"])
        return ask("encounter", events=events)["result"]["state"]

    play("add-unit", piece=unit(name="Guard", boons=["phalanx", "light-formation"], conditions=["leadership-down"]))
    play("add-unit", piece=unit(name="Horde", conditions=["spread-thin"]))
    play("add-character", piece={"name": "Scout", "bonus": 3, "unit": "unit-1"})
    assert play("action", actor="character-3", action="take-the-lead")["pieces"]["unit-1"]["conditions"] == []
    assert play("action", actor="unit-1", action="hold-ground")["pieces"]["unit-1"]["standing"] == ["holding-ground"]
    state = play("attack", attacker="unit-1", defender="unit-2", range="melee", dice=[3, 3], impose="weaken")
    assert (state["scene"]["call"], state["pieces"]["unit-2"]["conditions"]) == (
        "opposition",
        ["broken-lines", "spread-thin"],
    )
    state = play("action", actor="unit-1", action="maneuver", **{"stance-formation": "heavy-formation"})
    assert state["pieces"]["unit-1"]["boons"] == ["phalanx", "heavy-formation"]
    assert play("action", actor="unit-1", action="move-to-position")["pieces"]["unit-1"]["standing"] == []
    play("glory", character="character-3", target="unit-2", dice=[5, 5], glory="duel")
    assert play("duel", dice=[1, 1])["scene"]["duel-call"] == 2
    play("duel", dice=[6, 6])
    state = play("duel", dice=[5, 5], slain="yes")
    assert (state["pieces"]["unit-2"]["checked"], state["scene"]["duellist"]) == (True, None)
