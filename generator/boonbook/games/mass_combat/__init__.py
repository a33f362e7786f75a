"""Simplified Mass Combat: the pool of d10s, dividing and merging units, and heroes' magic."""

from boonbook.games.mass_combat.panels import FIGURES, stat_block
from boonbook.games.mass_combat.tracker import TRACKER
from boonbook.games.mass_combat.units import Force
from boonbook.games.mass_combat.widgets import PROCEDURES, unit_fields
from boonbook.resolver.system import System, nothing

SYSTEM = System(PROCEDURES, unit_fields, stat_block, nothing, TRACKER, Force, FIGURES)
