"""The pack format. These models validate the YAML, and the JSON Schema and the reference are generated from them."""

from boonbook.packs.models.entries import (
    ENTRY_MODELS,
    Ability,
    Condition,
    Effect,
    Entry,
    Example,
    RandomTable,
    RollEntry,
    Unit,
)
from boonbook.packs.models.rolls import Roll
from boonbook.packs.models.system import Choice, Event, Stat, System
from boonbook.packs.models.wording import Wording

__all__ = [
    "ENTRY_MODELS",
    "Ability",
    "Choice",
    "Condition",
    "Effect",
    "Entry",
    "Event",
    "Example",
    "RandomTable",
    "Roll",
    "RollEntry",
    "Stat",
    "System",
    "Unit",
    "Wording",
]
