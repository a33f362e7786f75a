"""The Way of the Earth: epic conflicts."""

from boonbook.resolver.system import System
from boonbook.resolver.systems.twe_epic import exchange, glory, questions, roll, tables, tracker, units

SYSTEM = System(
    procedures=[exchange.PROCEDURE, glory.PROCEDURE, *roll.PROCEDURES, *questions.PROCEDURES],
    unit_fields=units.unit_fields,
    stat_block=tables.stat_block,
    tables=tables.tables,
    tracker=tracker.TRACKER,
)
