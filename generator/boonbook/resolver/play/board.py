"""Units and fights at a glance, for any game's tracker."""

from boonbook.resolver.context import Context
from boonbook.resolver.engine.turns import Turns
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model.records import SIDES, duration, held_id
from boonbook.resolver.present.narration import ending
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.system import Badge, Ending, Standing


def badges(unit: Unit) -> list[Badge]:
    found = []
    for held in unit.held():
        entry, given = unit.pack.entry(held_id(held)), {} if isinstance(held, str) else held
        if entry["kind"] == "condition" or duration(entry):
            level = given.get("level", 1) if "levels" in entry else None
            found.append(
                Badge(entry["id"], entry["name"], level, duration(entry) and given.get("turns", duration(entry)))
            )
    return found


def standing(ctx: Context, turns: Turns) -> Standing:
    try:
        over = turns.outcome(ctx)
    except Refusal:  # Some unit's panel says why.
        over = None
    return Standing(SIDES, turns.order(ctx), over and Ending(over.winner, ending(over.winner)))
