"""Free dice notation: one parse, which is then rolled or turned into exact odds."""

from boonbook.resolver.dice.notation import Dice, DiceError, Expression, Term, explain
from boonbook.resolver.dice.parser import parse
from boonbook.resolver.dice.rolling import Rolled, roll

__all__ = ["Dice", "DiceError", "Expression", "Rolled", "Term", "explain", "parse", "roll"]
