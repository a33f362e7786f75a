"""The pack format. These models validate the YAML, and the JSON Schema and the reference are generated from them."""

from boonbook.packs.models.entries import ENTRY_MODELS, Effect, Entry, Example, RollEntry, Unit
from boonbook.packs.models.rolls import Roll
from boonbook.packs.models.system import Event, Stat, System

__all__ = ["ENTRY_MODELS", "Effect", "Entry", "Event", "Example", "Roll", "RollEntry", "Stat", "System", "Unit"]
