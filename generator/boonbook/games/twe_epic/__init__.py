"""The Way of the Earth: epic conflicts."""

from boonbook.games.twe_epic import board, forms, moves, procedures, tables, units
from boonbook.resolver.system import System, Tracker

SYSTEM = System(
    procedures=procedures.PROCEDURES,
    unit_fields=forms.unit_fields,
    stat_block=board.stat_block,
    tables=tables.tables,
    tracker=Tracker(
        board.PIECES,
        moves.MOVES,
        board.scene_fields,
        board.show_scene,
        turns=units.CALLS,
    ),
    unit=units.EpicUnit,
    figures=board.FIGURES,
)
