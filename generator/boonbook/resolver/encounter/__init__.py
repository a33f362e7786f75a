"""Encounters: a list of events folded into a state, for every system alike."""

from boonbook.resolver.encounter.log import fold
from boonbook.resolver.encounter.picking import Test, anyone, needs, piece_choice, piece_options
from boonbook.resolver.encounter.procedures import encounter_procedures

__all__ = ["Test", "anyone", "encounter_procedures", "fold", "needs", "piece_choice", "piece_options"]
