"""The Way of the Earth: martial and social conflicts, in the edition with contested ends."""

from boonbook.games.twe_personal import board, characters, forms, moves, procedures, stat_blocks, tables
from boonbook.resolver.system import System, Tracker

SYSTEM = System(
    procedures=procedures.PROCEDURES,
    unit_fields=forms.character_fields,
    stat_block=stat_blocks.stat_block,
    tables=tables.tables,
    tracker=Tracker(
        [board.CHARACTER],
        moves.MOVES,
        board.scene_fields,
        board.show_scene,
        turns=characters.CALLS,
    ),
    unit=characters.Character,
    figures=stat_blocks.FIGURES,
)
