"""The questions that can be asked outside an encounter, in the order in which readers are offered them."""

from boonbook.resolver.systems.rocky_combat.procedures import duelling, fighting, psionics, swaying, terrain

PROCEDURES = [
    *fighting.PROCEDURES,
    *terrain.PROCEDURES,
    *swaying.PROCEDURES,
    *psionics.PROCEDURES,
    *duelling.PROCEDURES,
]
