"""Reference tables, computed from the pack."""

from itertools import groupby

from boonbook.english import capital, signed
from boonbook.games.twe_epic.exchange import earned, earnings
from boonbook.games.twe_epic.forms import SITUATION
from boonbook.games.twe_epic.units import EpicUnit
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Effects
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views


def tables(pack: Rules) -> list[Json]:
    return [_degrees(pack), _by_range(pack), _army_ladder(pack), _weapons(pack)]


def _degrees(pack: Rules) -> Json:
    rows = []
    for most, run in groupby(range(pack.value("check-degree") + 1), lambda degree: earned(pack, degree)):
        low, *rest = run
        span = f"{low} or more" if most == "check" else f"{low} to {rest[-1]}" if rest else str(low)
        rows.append([span, capital(earnings(pack, most))])
    note = "Where marks begin is a house rule, and where checks begin is inferred. No roll can check a single chariot."
    return views.table("What a hit earns", ["Degree", "The attacker imposes"], rows, note, id="degrees")


def _by_range(pack: Rules) -> Json:
    ranges = pack.of_kind("range")
    allowed = [Effects(pack, [one["id"]]) for one in ranges]
    rows = [
        [views.link(result), capital(result["kind"]), *("Yes" if at.permits(result["id"]) else "–" for at in allowed)]
        for result in pack.of_kind("take", "mark")
    ]
    columns = ["Result", "Sort", *(one["name"] for one in ranges)]
    return views.table("Takes and marks by range", columns, rows, id="results-by-range")


def _army_ladder(pack: Rules) -> Json:
    """The conditions that have a twin under another name, side by side."""
    rows = []
    for twin in pack.of_kind("condition"):
        for first in map(pack.entry, twin["extends"]):
            trigger = twin["says"]["does"].removeprefix("The next time ").rpartition(", ")[0]
            ending = twin["says"]["ends"].removeprefix("Ends when ").rstrip(".")
            short = [capital(text.replace("the unit", "it")) for text in (trigger, ending)]
            rows.append([twin["number"], views.link(first), views.link(twin), *short])
    note = "We infer that each fires only once."
    columns = ["No.", "Army", "Chariotry", "Gains another when", "Ends when"]
    return views.table("Army and chariotry conditions", columns, rows, note, id="army-ladder")


def _weapons(pack: Rules) -> Json:
    ranges = [one["id"] for one in pack.of_kind("range")]
    rows = []
    for boon in pack.of_kind("boon"):
        kind = next((k for k in pack.of_kind("unit-kind") if boon["stats"].get("slot") in k["stats"]["slots"]), None)
        unit = EpicUnit.given(Context(pack), {"kind": kind["id"], "boons": [boon["id"]]}, "") if kind else None
        if unit and (reach := unit.reach()):
            best = max(unit.effects(at, *SITUATION).total("attack") for at in reach)
            counters = ", ".join(filter(unit.counter_source, ranges)) or "never"
            defense = signed(unit.effects().total("defense"))
            rows.append([views.link(boon), capital(", ".join(reach)), capital(counters), signed(best), defense])
    columns = ["Weapon", "Attacks at", "Counters at", "Attack, at best", "Defense"]
    note = "Countering a ranged attack on land is inferred. Shooting near with a far weapon is a house rule."
    return views.table("Arsenals and armaments", columns, rows, note, id="weapons")
