"""A second, naive telling of the rules, which shares nothing with the resolver and searches without shortcuts."""

from functools import cache
from math import inf
from typing import NamedTuple


class House(NamedTuple):
    swords: int
    chalices: int
    reversed: bool = False
    pentacles: int = 0
    struck: int = 0
    absorbed: int = 0

    def given(self):
        return {key: getattr(self, key) for key in self._fields[:4]}


class Referee:
    def __init__(self, rulings=None):
        rulings = rulings or {}
        self.passes = rulings.get("passes-to-stalemate", 2)
        self.rounding = rulings.get("allowance-rounding") == "up"
        self.counts_absorbed = rulings.get("allowance-base", "start") == "start"
        self.force = cache(self._force)

    def can_strike(self, house):
        start = house.swords + house.struck + house.absorbed * self.counts_absorbed
        return house.swords > 0 and (not house.reversed or 2 * (house.struck + 1) <= start + self.rounding)

    def blows(self, houses, striker):
        """The Houses after a strike, by the target's answer to it."""
        one, other = houses[striker], houses[1 - striker]
        one = one._replace(swords=one.swords - 1, struck=one.struck + 1)
        answers = {"take-strike": other._replace(chalices=other.chalices - 1)}
        if other.reversed and other.swords:
            answers = {"absorb": other._replace(swords=other.swords - 1, absorbed=other.absorbed + 1), **answers}
        return {answer: (hit, one) if striker else (one, hit) for answer, hit in answers.items()}

    def ending(self, houses, passes=0):
        for side, house in zip(("attacker", "defender"), houses, strict=True):
            if not house.chalices:
                return f"{side}-collapses"
        return "skirmishes" if passes >= self.passes or not any(map(self.can_strike, houses)) else None

    def forecast(self, houses):
        turn = 0
        while not self.ending(houses):
            if self.can_strike(houses[turn]):
                houses = next(iter(self.blows(houses, turn).values()))
            turn = 1 - turn
        return self.ending(houses), houses

    def escapes(self, houses, side):
        if side:
            return houses[1].pentacles > 0 or houses[1].chalices > 1
        return not self.can_strike(houses[1]) or any(after[0].chalices for after in self.blows(houses, 1).values())

    def _force(self, houses, winner, retreats, turn=0, passes=0):
        """The moves in which `winner` forces a collapse, or infinity."""
        if self.ending(houses, passes):
            return inf if houses[1 - winner].chalices else 0
        if retreats and self.escapes(houses, 1 - winner):
            return inf
        mine, theirs = (min, max) if turn == winner else (max, min)
        options = [self.force(houses, winner, retreats, 1 - turn, passes + 1)]
        if self.can_strike(houses[turn]):
            options.append(
                theirs(self.force(one, winner, retreats, 1 - turn, 0) for one in self.blows(houses, turn).values())
            )
        return 1 + mine(options)

    def verdict(self, houses, retreats):
        wins = [(side, self.force(houses, index, retreats)) for index, side in enumerate(("attacker", "defender"))]
        return next(
            ({"winner": side, "moves": moves} for side, moves in wins if moves < inf), {"winner": None, "moves": None}
        )
