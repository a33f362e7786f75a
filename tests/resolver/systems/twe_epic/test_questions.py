"""Epic conflicts against a second, plain statement of the rules that shares nothing with the pack."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.resolver.systems.twe_epic.pieces import ARMY

CHARIOTRY = ["slowed-turn", "wounded-mounts", "cracked-spokes", "disordered-lines", "halted-advance", "slayed-drivers"]
CHARIOT = ["stalled", "worn-armor", "broken-yoke", "frightened-mounts", "smashed-carriage", "wounded-driver"]
SHIP = ["shaken-crew", "torn-mast", "damaged-deck", "sailors-overboard", "clipped-oars", "hull-breach"]
TAKES, MARKS = {"disarm", "entangle", "force", "weaken"}, {"block", "chase", "hide", "strike"}
SITUATION = ["target-melee-only", "target-unmounted", "target-on-rough-ground", "holding-ground"]
BREACHES = {(): 4, ("self",): 6, ("target",): 2, ("self", "target"): 4}
RANGES = ["melee", "near", "far"]


def subsets(items):
    return [list(some) for size in range(len(items) + 1) for some in combinations(items, size)]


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
            result = answer["result"]
            assert (result["reaches"], result["takes"], result["marks"]) == (False, [], [])
            assert result["attack"] == ("numbers" in more) - ("heavy-formation" in more)
            assert result["defense"] == (arsenal == "phalanx")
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
    ],
)
def test_illegal_input_gets_a_sentence(ask, procedure, given, words):
    assert words in ask(procedure, **given)["error"]["message"]


def test_the_old_spelling_of_hull_breach_is_understood(ask):
    answer = ask("event", kind="ship", conditions=["hull-breech"], event={"type": "condition"})
    assert answer["result"]["conditions"] == ["shaken-crew", "hull-breach"]


def test_events_on_chariots_and_ships(ask):
    events = [
        *({"type": kind, "success": won} for kind in ("attack", "defense") for won in (True, False)),
        {"type": "attacked", "imposed": "strike"},
        {"type": "action", "action": "take-the-lead"},
        {"type": "ally-action", "action": "hold-ground"},
        {"type": "condition"},
    ]
    for (kind, ladder), event in product([("chariot", CHARIOT), ("ship", SHIP)], events):
        sort, won = event["type"], event.get("success")
        ends = {
            "stalled": sort == "attack" and won,
            "worn-armor": sort == "defense" and won,
            "shaken-crew": sort in ("attack", "action"),
        }
        for held in subsets(ladder):
            result = ask("event", kind=kind, conditions=held, event=event)["result"]
            gained = [one for one in ladder if one not in held][:1] if sort == "condition" else []
            assert set(result["conditions"]) == {*gained, *(one for one in held if not ends.get(one))}
            assert result["checked"] == (sort == "condition" and not gained)


@pytest.mark.parametrize(
    ("event", "barring"),
    [
        ({"type": "action", "action": "hold-ground"}, "damaged-deck"),
        ({"type": "attack", "success": True, "imposed": "strike"}, "shaken-crew"),
        ({"type": "attack", "success": True, "imposed": "force"}, None),
    ],
)
def test_a_forbidden_deed_is_flagged_and_still_worked_out(ask, event, barring):
    result = ask("event", kind="ship", conditions=["shaken-crew", "damaged-deck"], event=event)["result"]
    assert (result["conditions"], result["forbidden_by"]) == (["damaged-deck"], barring)


def test_the_game_master_may_name_the_rung(ask):
    def gain(held, rung):
        return ask("event", kind="army", conditions=held, event={"type": "condition", "rung": rung})

    assert gain([], 4)["result"]["conditions"] == ["spread-thin"]
    assert gain(["spread-thin"], 4)["result"]["conditions"] == ["spread-thin", "tread-under-foot"]
    assert gain(["leadership-down"], 6)["result"]["checked"]
    assert gain([], 7)["error"]["field"] == "event.rung"
