"""Encounters: a list of events folded into a state, for every system alike."""

from boonbook.resolver.encounter.log import fold
from boonbook.resolver.encounter.procedures import encounter_procedures
from boonbook.resolver.encounter.upkeep import piece_choice, piece_options

__all__ = ["encounter_procedures", "fold", "piece_choice", "piece_options"]
