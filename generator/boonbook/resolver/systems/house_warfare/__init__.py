"""House Warfare: a diceless battle played move by move, its forecast and solver, and the ledger of a war."""

from boonbook.resolver.system import System
from boonbook.resolver.systems.house_warfare.houses import house_fields, stat_block
from boonbook.resolver.systems.house_warfare.procedures import PROCEDURES
from boonbook.resolver.systems.house_warfare.tables import tables
from boonbook.resolver.systems.house_warfare.tracker import TRACKER

SYSTEM = System(PROCEDURES, house_fields, stat_block, tables, TRACKER)
