import pytest
from hypothesis import given
from hypothesis import strategies as st

from boonbook.resolver.encounter.log import changes, fold

values = st.recursive(
    st.none() | st.integers(0, 2), lambda inner: st.dictionaries(st.sampled_from("ab"), inner), max_leaves=4
)
things = st.dictionaries(st.sampled_from("xyz"), values)
states = st.fixed_dictionaries({"scene": things, "pieces": st.dictionaries(st.sampled_from("pq"), things)})
GUARD = {"type": "unit", "name": "Guard", "kind": "ship", "morale": 3, "side": "players"}


@given(states, states)
def test_changes_lead_from_one_state_to_the_next(first, second):
    start = {"changes": changes({"scene": {}, "pieces": {}}, first)}
    assert fold([start, {"changes": changes(first, second)}]) == second


def ask(resolver, procedure, piece=GUARD, **given):
    state = {"scene": {}, "pieces": {"unit-1": piece}}
    return resolver.resolve({"system": "twe-epic", "procedure": procedure, "input": {"state": state, **given}})


def test_a_renamed_entry_is_followed_and_a_removed_one_is_reported(resolver):
    board = ask(resolver, "encounter", {**GUARD, "conditions": ["hull-breech", "kraken-bitten"]})["result"]
    assert board["pieces"][0]["value"]["conditions"] == ["hull-breach"]
    assert board["missing"] == ["Guard: “kraken-bitten” (Conditions) is no longer in the rules."]


def test_a_value_of_the_wrong_shape_is_reset_and_reported(resolver):
    board = ask(resolver, "encounter", {**GUARD, "risk": "lots"})["result"]
    assert (board["pieces"][0]["value"]["risk"], board["missing"]) == (
        0,
        ["Guard: Risk could not be read, and was reset."],
    )


def test_an_override_is_checked_and_logged(resolver):
    def edit(**values):
        return ask(resolver, "encounter-move", move="edit", input={"id": "unit-1", "values": values})

    event = edit(risk=2)["result"]["event"]
    assert event["changes"] == [{"path": ["pieces", "unit-1", "risk"], "before": 0, "after": 2}]
    assert event["steps"][0]["text"] == "Guard: Risk set by hand, from 0 to 2."
    assert edit(risk=-1)["error"]["field"] == "values.risk"
    assert edit(name=" ")["error"]["field"] == "values.name"


def test_a_second_piece_gets_its_own_name_and_id(resolver):
    piece = {"name": "Guard", "kind": "army", "morale": 1}
    event = ask(resolver, "encounter-move", move="add-unit", input={"piece": piece})["result"]["event"]
    added = next(change for change in event["changes"] if change["path"] == ["pieces", "unit-2"])
    assert added["after"]["name"] == "Guard 2"


@pytest.mark.parametrize(
    "given",
    [{"events": [1]}, {"events": [{"changes": [{"path": ["a", "b"]}]}]}, {"events": {}}, {"state": {"scene": 1}}],
)
def test_a_damaged_log_is_refused(resolver, given):
    answer = resolver.resolve({"system": "twe-epic", "procedure": "encounter", "input": given})
    assert answer["error"]["field"] in ("events", "state")


def test_a_board_without_forms_gives_them_one_at_a_time(resolver):
    whole, brief = (ask(resolver, "encounter", forms=forms)["result"] for forms in (True, False))
    assert not any("inputs" in one for one in (*brief["moves"], *brief["pieces"], brief["scene"]))
    action = next(move for move in whole["moves"] if move["id"] == "action")
    assert (ask(resolver, "encounter-form", move="action")["result"], action["actors"]) == (action, ["unit-1"])
    state = {"state": whole["state"], "move": "edit", "piece": "unit-1"}
    edit = resolver.resolve({"system": "twe-epic", "procedure": "encounter-form", "input": state})["result"]
    assert (edit["inputs"], edit["initial"]) == (whole["pieces"][0]["inputs"], whole["pieces"][0]["value"])


LEGION = {"magnitude": 5, "health": 5, "drill": 3, "skill": 3, "equipment": 3, "tactics": 6}
ELDER = {"actor": "substrate-denizen", "influence": 5, "location": "location-1"}
DRAINS = {"location-1": {"type": "location", "name": "Drains", "terrain": "substrate", "degree": 1}}


@pytest.mark.parametrize(
    ("system", "piece", "others", "move", "given", "added"),
    [
        ("twe-epic", GUARD, {}, "add-unit", {"piece": "ford-guard"}, 1),
        ("mass-combat", {"type": "unit", **LEGION}, {}, "divide", {"unit": "p-2", "dots": 2, "successes": 2}, 3),
        ("rocky-combat", {"type": "unit", **ELDER}, DRAINS, "influence", {"unit": "p-2", "die": 2, "call": "many"}, 2),
        (
            "house-warfare",
            {"type": "house", "swords": 3, "chalices": 3},
            {},
            "commence",
            {"attacker": "p-2", "territory": "p-3/new"},
            1,
        ),
    ],
)
def test_no_move_takes_an_encounter_past_its_limit(resolver, system, piece, others, move, given, added):
    def attempt(count):
        pieces = {f"p-{n}": {**piece, "name": f"Piece {n}"} for n in range(2, count + 2 - len(others))}
        request = {"state": {"scene": {}, "pieces": others | pieces}, "move": move, "input": given}
        return resolver.resolve({"system": system, "procedure": "encounter-move", "input": request})

    changed = attempt(200 - added)["result"]["event"]["changes"]
    assert sum(change["path"][0] == "pieces" and len(change["path"]) == 2 for change in changed) == added
    assert "at most 200 pieces" in attempt(201 - added)["error"]["message"]
