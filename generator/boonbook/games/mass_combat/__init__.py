"""Simplified Mass Combat: the pool of d10s, dividing and merging units, and heroes' magic."""

from boonbook.games.mass_combat.panels import stat_block, tables
from boonbook.games.mass_combat.tracker import TRACKER
from boonbook.games.mass_combat.units import Force
from boonbook.games.mass_combat.widgets import PROCEDURES, unit_fields
from boonbook.resolver.system import System

SYSTEM = System(PROCEDURES, unit_fields, stat_block, tables, TRACKER, unit=Force)
