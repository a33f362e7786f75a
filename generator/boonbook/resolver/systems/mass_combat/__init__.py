"""Simplified Mass Combat: the pool of d10s, dividing and merging units, and heroes' magic."""

from boonbook.resolver.system import System
from boonbook.resolver.systems.mass_combat.charms import CHARM
from boonbook.resolver.systems.mass_combat.dividing import DIVIDE
from boonbook.resolver.systems.mass_combat.merging import MERGE
from boonbook.resolver.systems.mass_combat.pool import ODDS, ROLL
from boonbook.resolver.systems.mass_combat.tables import tables
from boonbook.resolver.systems.mass_combat.tracker import TRACKER
from boonbook.resolver.systems.mass_combat.troops import MUSTER
from boonbook.resolver.systems.mass_combat.units import MODIFIED, stat_block, unit_fields

SYSTEM = System([ROLL, DIVIDE, MERGE, CHARM, MUSTER, ODDS], unit_fields, stat_block, tables, TRACKER, MODIFIED)
