"""Rocky Combat: one die at or under a target, in terrain that is made of people."""

from boonbook.resolver.system import System
from boonbook.resolver.systems.rocky_combat.procedures import PROCEDURES
from boonbook.resolver.systems.rocky_combat.tables import tables
from boonbook.resolver.systems.rocky_combat.tracker import TRACKER
from boonbook.resolver.systems.rocky_combat.units import SKILLS, stat_block, unit_fields

SYSTEM = System(PROCEDURES, unit_fields, stat_block, tables, TRACKER, modified=(*SKILLS, "influence"))
