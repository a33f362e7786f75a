"""The system of a pack that names no engine: units, rolls, tables and a tracker, all from what the pack declares."""

from boonbook.resolver.system import System
from boonbook.resolver.systems.custom.rolls import roll_procedures
from boonbook.resolver.systems.custom.tables import tables
from boonbook.resolver.systems.custom.tracker import TRACKER
from boonbook.resolver.systems.custom.units import stat_block, unit_fields

SYSTEM = System((), unit_fields, stat_block, tables, TRACKER)

__all__ = ["SYSTEM", "roll_procedures"]
