"""Read dice notation.

sum      = [sign] product {sign product}
product  = atom {"*" atom}                   at most one of them holds dice
atom     = number | dice | "(" sum ")"
dice     = [number] "d" (number | "%" | "f") {modifier}
modifier = ("kh" | "kl" | "dh" | "dl" | "k" | "d") [number] | ("r" | "rr" | "ro") test | ("!" | "!!") [test] | compare
test     = number | compare
compare  = ("=" | ">" | ">=" | "<" | "<=") number
"""

import unicodedata
from dataclasses import replace

from boonbook.resolver.dice.notation import (
    MAX_DICE,
    MAX_LENGTH,
    MAX_NESTING,
    MAX_NUMBER,
    MAX_SIDES,
    Comparison,
    Dice,
    DiceError,
    Expression,
    Keep,
    Term,
)

_TYPED_AS = {"−": "-", "–": "-", "—": "-", "×": "*", "x": "*", "≥": ">=", "≤": "<="}
_SIGNS = (">=", "<=", ">", "<", "=")
_DIGITS = frozenset("0123456789")


def parse(notation: str) -> Expression:
    """Read notation in any letter case and spacing, or raise `DiceError` with the place and the cause."""
    if len(notation) > MAX_LENGTH:
        raise DiceError(f"Dice notation can be at most {MAX_LENGTH} characters long")
    reader = _Reader(notation)
    if not reader.text:
        raise DiceError("Type some dice, such as 2d6+1")
    expression = reader.sum(0)
    if reader.at < len(reader.text):
        if reader.text.startswith(_SIGNS, reader.at):
            raise reader.error("A comparison counts dice one by one, so it goes straight after them, as in 5d10>=7")
        raise reader.expected("+, − or the end")
    check_size(expression)
    return expression


def check_size(expression: Expression) -> None:
    if sum(term.dice.count for term in expression.terms) > MAX_DICE:
        raise DiceError(f"At most {MAX_DICE:,} dice can be rolled at once")


class _Reader:
    """A cursor over the notation without its spaces. `places` leads back to the characters as typed."""

    def __init__(self, notation: str) -> None:
        self.notation = notation
        self.text = ""
        self.places: list[int] = []
        self.at = 0
        for place, typed in enumerate(notation):
            if typed.isspace() or unicodedata.category(typed) == "Cf":
                continue
            # Full-width forms are folded; other look-alikes, such as a superscript 2, are not digits.
            plain = (unicodedata.normalize("NFKC", typed) if "\uff01" <= typed <= "\uff5e" else typed).lower()
            plain = _TYPED_AS.get(plain, plain)
            self.text += plain
            self.places += [place] * len(plain)

    def error(self, reason: str, at: int | None = None) -> DiceError:
        at = self.at if at is None else at
        return DiceError(reason, self.places[at] + 1 if at < len(self.places) else self.places[-1] + 2)

    def expected(self, what: str) -> DiceError:
        if self.at == len(self.text):
            return self.error(f"The notation stops where it needs {what}")
        return self.error(f"Expected {what}, not {self.notation[self.places[self.at]]!r}")

    def take(self, *words: str) -> str | None:
        for word in words:
            if self.text.startswith(word, self.at):
                self.at += len(word)
                return word
        return None

    def number(self) -> int | None:
        start = self.at
        while self.text[self.at : self.at + 1] in _DIGITS:
            if self.at > start and self.places[self.at] != self.places[self.at - 1] + 1:
                raise self.error("Two numbers stand side by side: put + or − between them")
            self.at += 1
        if self.at == start:
            return None
        value = int(self.text[start : self.at])
        if value > MAX_NUMBER:
            raise self.error(f"Numbers can be at most {MAX_NUMBER:,}", start)
        return value

    def sum(self, depth: int) -> Expression:
        total = self.product(depth)
        while sign := self.take("+", "-"):
            total = total.plus(self.product(depth).times(-1 if sign == "-" else 1))
        return total

    def product(self, depth: int) -> Expression:
        left = self.atom(depth)
        while self.take("*"):
            start = self.at
            right = self.atom(depth)
            if left.terms and right.terms:
                raise self.error("Dice can be multiplied by a number, but not by other dice", start)
            left = left.times(right.constant) if left.terms else right.times(left.constant)
            if max(abs(number) for number in (left.constant, *(term.factor for term in left.terms))) > MAX_NUMBER:
                raise self.error(f"Numbers can be at most {MAX_NUMBER:,}", start)
        return left

    def atom(self, depth: int) -> Expression:
        sign = -1 if self.take("+", "-") == "-" else 1
        if self.take("("):
            if depth == MAX_NESTING:
                raise self.error(f"Brackets can be at most {MAX_NESTING} deep", self.at - 1)
            inner = self.sum(depth + 1)
            if not self.take(")"):
                raise self.expected("a closing bracket")
            return inner.times(sign)
        number = self.number()
        if self.take("d"):
            return Expression((Term(self.dice(1 if number is None else number), sign),))
        if number is None:
            raise self.expected("a number or dice, such as 2d6")
        return Expression(constant=sign * number)

    def dice(self, count: int) -> Dice:
        start = self.at
        if self.take("f"):
            dice = Dice(count, 3, fudge=True)
        elif self.take("%"):
            dice = Dice(count, 100)
        elif (sides := self.number()) is None:
            raise self.expected("the number of sides, % or F")
        elif not 1 <= sides <= MAX_SIDES:
            raise self.error(f"A die has from 1 to {MAX_SIDES:,} sides", start)
        else:
            dice = Dice(count, sides)
        while (changed := self.modifier(dice)) is not None:
            dice = changed
        return dice

    def modifier(self, dice: Dice) -> Dice | None:
        start = self.at

        def refuse_if(wrong: object, reason: str) -> None:
            if wrong:
                raise self.error(reason, start)

        if word := self.take("kh", "kl", "dh", "dl", "k", "d"):
            refuse_if(dice.keep, "Keep or drop only once for the same dice")
            number = self.number()
            refuse_if(word == "d" and number is None, "Write dl or dh to drop dice, or + before more dice")
            keep = Keep(word[0] == "d", word in ("kh", "dh", "k"), 1 if number is None else number)
            if word == "d":
                refuse_if(keep.number >= dice.count, "Write dl or dh to drop dice, or + before more dice")
            return replace(dice, keep=keep)
        if word := self.take("ro", "rr", "r"):
            refuse_if(dice.reroll, "Give one reroll for the same dice: r<=2 rerolls both 1 and 2")
            if (test := self.test(dice)) is None:
                raise self.expected("the face to reroll, as in r1 or r<3")
            dice = replace(dice, reroll=test, reroll_once=word == "ro")
        elif word := self.take("!!", "!"):
            refuse_if(dice.explode, "Give one explosion for the same dice: !>=9 explodes on both 9 and 10")
            dice = replace(dice, explode=self.test(dice) or Comparison("=", dice.faces[-1]), compound=word == "!!")
        elif test := self.comparison(dice):
            refuse_if(dice.success, "Give one comparison for the same dice")
            return replace(dice, success=test)
        else:
            return None
        standing = [face for face in dice.faces if dice.reroll_once or not (dice.reroll and dice.reroll.holds(face))]
        refuse_if(not standing, "Every face would be rerolled, so the roll would never end")
        endless = dice.explode and all(dice.explode.holds(face) for face in standing)
        refuse_if(endless, "Every face would explode, so the roll would never end")
        return dice

    def test(self, dice: Dice) -> Comparison | None:
        number = self.number()
        return self.comparison(dice) if number is None else Comparison("=", number)

    def comparison(self, dice: Dice) -> Comparison | None:
        if (sign := self.take(*_SIGNS)) is None:
            return None
        negative = dice.fudge and self.take("-")
        if (number := self.number()) is None:
            raise self.expected("a number to compare with")
        return Comparison(sign, -number if negative else number)
