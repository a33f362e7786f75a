"""Rocky Combat: one die at or under a target, in terrain that is made of people."""

from boonbook.games.rocky_combat.fighters import Fighter
from boonbook.games.rocky_combat.forms import unit_fields
from boonbook.games.rocky_combat.panels import stat_block
from boonbook.games.rocky_combat.tables import tables
from boonbook.games.rocky_combat.tracker import TRACKER
from boonbook.games.rocky_combat.widgets import PROCEDURES
from boonbook.resolver.system import System

SYSTEM = System(PROCEDURES, unit_fields, stat_block, tables, TRACKER, unit=Fighter)
