from copy import deepcopy

import pytest

from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

UNIT = {"magnitude": 2, "health": 5, "drill": 2, "skill": 2, "equipment": 2, "might": 2, "tactics": 5}
DIVIDED = {"unit": UNIT, "dots": 1, "successes": 1}
UNLIKE = {"units": [UNIT | {"skill": 1, "drill": 0}, UNIT | {"skill": 3, "drill": 4, "equipment": 3}]}
NAMED = {"units": [UNIT | {"commander": name, "successes": 1} for name in ("Chief", "Major")], "commander": 1}

CHANGES = [
    ("headcounts", "ignored", "merge", {"units": [UNIT | {"troops": 40}, UNIT]}, ["troops"], 115, 150),
    ("headcounts", "ignored", "divide", DIVIDED | {"unit": UNIT | {"troops": 40}}, ["after", 0, "troops"], 20, None),
    ("extra-health", "troops", "merge", {"units": [UNIT | {"health": 7}, UNIT]}, ["troops"], 150, 168),
    ("failure-health-cost", 2, "divide", DIVIDED | {"successes": 0}, ["after", 0, "health"], 5, 3),
    ("smallest-pool", 1, "merge", {"units": [UNIT | {"magnitude": 9}, UNIT]}, ["pools"], [0, 5], [1, 5]),
    ("lost-health-rounding", "up", "muster", {"troops": 299}, ["health"], 5, 4),
    ("lost-health-rounding", "up", "muster", {"troops": 151}, ["health"], 1, 1),
    ("lost-health-rounding", "nearest", "muster", {"troops": 285}, ["health"], 5, 4),
    ("trait-rounding", "down", "merge", UNLIKE, ["equipment"], 3, 2),
    ("trait-rounding", "up", "merge", {"units": [UNIT, UNIT | {"health": 1, "skill": 3}]}, ["skill"], 2, 3),
    ("trait-rounding-moment", "shares", "merge", UNLIKE, ["skill"], 2, 3),
    ("drill-lost-dividing", 1, "divide", DIVIDED, ["after", 1, "drill"], 2, 1),
    ("merged-drill", "lowest", "merge", UNLIKE, ["drill"], 2, 0),
    ("merged-drill", "highest", "merge", UNLIKE, ["drill"], 2, 4),
    ("divided-might", "copied", "divide", DIVIDED, ["after", 1, "might"], None, 2),
    ("average-tactics", 6, "divide", DIVIDED, ["after", 1, "tactics"], 3, 6),
    ("magnitude-growth", 3, "muster", {"troops": 25_000}, ["magnitude"], 11, 10),
    ("mixing-charms", "both", "charm", {}, ["open"], [], ["reflexive"]),
    ("passed-over", "dropped", "merge", NAMED, ["after", 0, "heroes", len], 1, 0),
]


def dig(value, path):
    for key in path:
        value = key(value) if callable(key) else value[key]
    return value


@pytest.mark.parametrize(("name", "value", "procedure", "given", "path", "usual", "changed"), CHANGES)
def test_the_resolver_follows_a_changed_ruling(table, name, value, procedure, given, path, usual, changed):
    assert dig(table.result(procedure, given), path) == usual
    assert dig(table.under({name: value}).result(procedure, given), path) == changed


def test_the_tracker_follows_the_number_of_actions(table):
    for tracker, again in ((table, False), (table.under({"simple-actions-per-round": 2}), True)):
        tracker.move("divide", {"unit": tracker.add("unit", UNIT), "dots": 1, "successes": 0})
        assert ("divide" in tracker.offered()) == again


def test_every_adjustable_ruling_is_tried_here(book):
    adjustable = {name for name, value in book["packs"]["mass-combat"]["values"].items() if value["adjustable"]}
    assert adjustable == {change[0] for change in CHANGES} | {"simple-actions-per-round"}


def test_the_games_own_numbers_come_from_the_pack(book):
    pack = deepcopy(book["packs"]["mass-combat"])
    for name, value in {"success-face": 6, "units-per-dot": 3, "least-magnitude": 0, "botch-face": 2}.items():
        pack["values"][name]["value"] = value
    result = Table(Resolver({"mass-combat": pack}), "mass-combat").result(
        "divide", {"unit": UNIT | {"magnitude": 1, "tactics": 1, "drill": 0}, "dots": 1}
    )
    assert (result["chance"], result["botch"], result["units"], result["magnitude"]) == ("1/2", "1/5", 3, 0)
