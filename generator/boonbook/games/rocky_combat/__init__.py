"""Rocky Combat: one die at or under a target, in terrain that is made of people."""

from boonbook.games.rocky_combat.fighters import Fighter
from boonbook.games.rocky_combat.forms import unit_fields
from boonbook.games.rocky_combat.panels import FIGURES, stat_block
from boonbook.games.rocky_combat.tracker import TRACKER
from boonbook.games.rocky_combat.widgets import PROCEDURES
from boonbook.resolver.system import System, nothing

SYSTEM = System(PROCEDURES, unit_fields, stat_block, nothing, TRACKER, Fighter, FIGURES)
