"""House Warfare: a diceless battle played move by move, its forecast and solver, and the ledger of a war."""

from boonbook.games.house_warfare.houses import House, house_fields
from boonbook.games.house_warfare.panels import stat_block, tables
from boonbook.games.house_warfare.procedures import PROCEDURES
from boonbook.games.house_warfare.tracker import TRACKER
from boonbook.resolver.system import System

FIGURES = {"strikes": House.strikes, "endurance": House.endurance}
SYSTEM = System(PROCEDURES, house_fields, stat_block, tables, TRACKER, House, FIGURES)
