"""One unit's attempt at a declared roll: what each of its names stands for, and so its plan."""

from collections import ChainMap
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, partial, reduce
from typing import Any

from boonbook.english import capital, listing
from boonbook.resolver.dice.formula import (
    Count,
    Name,
    Node,
    Operation,
    Pool,
    Reading,
    bind,
    has_dice,
    operation,
    pool,
    sum_of,
    walk,
    whole,
)
from boonbook.resolver.dice.handfuls import FIRST
from boonbook.resolver.dice.notation import DiceError, Expression, Term
from boonbook.resolver.engine.effects import Effects, holds, not_dice, starting_value
from boonbook.resolver.engine.plans import Band, Due, Plan, Step, formulas, with_interests
from boonbook.resolver.engine.units import Unit
from boonbook.resolver.model import records
from boonbook.resolver.model.names import AMOUNT, DICE, NATURAL, OPPONENT, SCENE, TOTAL, declared, formula, roll_names
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Ability, Amount, Consequence, Entry, Outcome, Roll, Variant, step_name
from boonbook.resolver.refusal import Refusal

VERBS = ("roll", "reroll", "choose", "let")


def consequences_of(outcome: Outcome) -> Iterator[tuple[str, Consequence]]:
    """What an outcome does to the roller, the opponent and the scene."""
    parties = {"roller": outcome["roller"], "opponent": outcome["opponent"], "scene": outcome.get("scene")}
    return ((party, does) for party, does in parties.items() if does)


def amounts_of(does: Consequence) -> Iterator[tuple[str, str, Amount]]:
    """Each amount in a consequence, with its key and its stat or condition."""
    maps = (does.get("set"), does.get("change"), does.get("damage"), does.get("heal"), does.get("levels"))
    for key, amounts in zip(("set", "change", "damage", "heal", "levels"), maps, strict=True):
        yield from ((key, name, amount) for name, amount in (amounts or {}).items())


def deciding_amounts(roll: Roll) -> Iterator[Amount]:
    """Every amount on which a roll's outcome depends."""
    found = [roll["dice"] or None, roll["empty_pool"], *roll["add"], *roll["pool"]]
    found += [variant["dice"] for variant in roll["variants"]]
    for step in roll.get("steps", ()):
        found += [step.get("if"), step.get("dice"), step.get("be"), *step.get("options", {}).values()]
    for outcome in roll["outcomes"]:
        found += [outcome.get("if"), outcome["at_least"], outcome["at_most"]]
    return (amount for amount in found if amount is not None)


def as_written(key: str, tree: Node, bound: Node) -> Node:
    """A change that is written as a loss, such as `-total`, never adds."""
    loss = key == "change" and isinstance(tree, Operation) and tree.sign == "negative"
    return operation("min", bound, 0) if loss else bound


def total_step(roll: Roll) -> str | None:
    """The step that is a roll's total: the one so named, its own dice, or else its last number if that is plain."""
    steps = roll.get("steps", [])
    if TOTAL in map(step_name, steps):
        return TOTAL
    if roll["dice"]:
        return DICE
    numbers = [step_name(step) for step in steps if "roll" in step or "let" in step]
    return numbers[-1] if len(numbers) == 1 or (numbers and not roll["outcomes"]) else None


@per_pack
def allowers(pack: Rules, roll: str) -> list[Entry]:
    """The entries that allow a roll."""
    return [one for one in pack.entries.values() if any(roll in effect.get("allow", ()) for effect in one["effects"])]


class Attempt:
    """`inputs` are the roll's own, with `amount` after damage. An `ability` lends its stats and tags."""

    def __init__(
        self,
        entry: Entry,
        roller: Unit,
        opponent: Unit | None = None,
        inputs: Mapping[str, Any] = {},
        situation: Iterable[str] = (),
        ability: Ability | None = None,
    ) -> None:
        self.pack, self.entry, self.roll = roller.pack, entry, entry["roll"]
        self.roller, self.opponent, self.inputs, self.ability = roller, opponent, inputs, ability
        self.given_tags = frozenset((*situation, *(ability["tags"] if ability else ())))

    @cached_property
    def steps(self) -> set[str]:
        return {step_name(step) for step in self.roll.get("steps", ())}

    @cached_property
    def tags(self) -> frozenset[str]:
        """Those that hold for both sides: the situation's, and what the roll itself grants, such as "ranged"."""
        own = Effects(self.pack, [self.entry["id"]], self.given_tags, self._scores, self.roller.ctx.scene)
        return frozenset(own.tags)

    @cached_property
    def effects(self) -> Effects:
        roller, opposing = self.roller, self.opponent.effects(*self.tags) if self.opponent else None
        held, tags = [self.entry["id"], *roller.held()], (*self.tags, *roller.tags())
        effects = Effects(self.pack, held, tags, self._scores, roller.ctx.scene, opposing)
        if opposing:
            opposing.face(effects)
        return effects

    @property
    def opposing(self) -> Effects | None:
        return self.effects.opponent

    @property
    def _scores(self) -> Mapping[str, Any]:
        return ChainMap(self.ability["stats"], self.roller.data) if self.ability else self.roller.data

    def refused(self) -> str | None:
        """Why the unit may not make this roll. Once any entry allows a roll, only those who hold one may make it."""
        roll, name = self.entry["id"], self.entry["name"]
        if forbidder := self.effects.forbidding(roll):
            return f"{forbidder['name']} forbids {name}."
        keys = [one["name"] for one in allowers(self.pack, roll)]
        return f"{name} needs {listing(keys, 'or')}." if keys and not self.effects.allowing(roll) else None

    def tree(self, amount: Amount) -> Node:
        return formula(self.pack, amount, roll_names(self.pack, self.entry["id"]))

    def bound(self, amount: Amount, taken: Container[str] | None = None) -> Node:
        """`taken` are the steps before this amount, unless all are. A later step's name may still be a stat's."""
        return whole(bind(self.tree(amount), partial(self.meaning, taken=taken)))

    def given(self, name: str) -> Any:
        """An input as it was given, or else its default."""
        asked = self.roll["inputs"][name]
        if self.inputs.get(name) is not None:
            return self.inputs[name]
        if picks := asked["stats"] or list(asked["choices"]):
            return picks[0] if asked["default"] is None else str(asked["default"])
        nearest = max(asked["min"] or 0, 0) if (asked["max"] or 0) >= 0 else asked["max"]
        return nearest if asked["default"] is None else asked["default"]

    def meaning(self, name: str, taken: Container[str] | None = None) -> Node:
        step, dot, part = name.partition(".")
        if step in (self.steps if taken is None else taken) or (dot and not name.startswith((OPPONENT, SCENE))):
            return Reading(step, part)
        if asked := self.roll["inputs"].get(name):
            if asked["stats"]:
                return self.effects.amount(self.given(name))
            return int(asked["choices"][self.given(name)] if asked["choices"] else self.given(name))
        if dot or name in declared(self.pack):
            return self.effects.meaning(name)
        if name == AMOUNT:
            return int(self.inputs.get(AMOUNT) or 0)
        if name == NATURAL:
            return Reading(DICE, FIRST)
        return Reading(self.total if name == TOTAL and self.total and taken is None else DICE)

    @cached_property
    def total(self) -> str | None:
        return total_step(self.roll)

    @cached_property
    def variant(self) -> Variant | None:
        tags = self.effects.tags | {OPPONENT + tag for tag in (self.opposing.tags if self.opposing else self.tags)}
        return next((variant for variant in self.roll["variants"] if holds(variant, tags)), None)

    @cached_property
    def dice(self) -> Node:
        """The roll's own dice, with every amount added."""
        notation = (self.variant or self.roll)["dice"]
        size = sum_of([self.bound(amount, ()) for amount in self.roll["pool"]]) if self.roll["pool"] else None
        if isinstance(size, int) and size <= 0:
            if not self.roll["empty_pool"]:
                raise Refusal(f"{self.entry['name']} needs at least one die, and the pool comes to {size}.")
            notation, size = self.roll["empty_pool"], None
        dice = self.bound(notation, ())
        if notation in self.pack.stats and not has_dice(dice):
            raise not_dice(
                self.pack, notation, self.effects.scores.get(notation, starting_value(self.pack.stats[notation]))
            )
        if size is not None:
            if not (isinstance(dice, Expression) and dice.terms):
                raise DiceError("A roll with a `pool` needs plain dice, such as d6kh1")
            dice = operation(
                "+", pool(size, dice.terms[0]), replace(dice, terms=dice.terms[1:]) if dice.terms[1:] else dice.constant
            )
        return sum_of([dice, *(self.bound(amount, ()) for amount in self.roll["add"])])

    @cached_property
    def plan(self) -> Plan:
        try:
            steps = [Step("roll", DICE, "", formula=self.dice)] if self.roll["dice"] else []
            for step in self.roll.get("steps", ()):
                steps.append(self._step(step, {one.name for one in steps} - {DICE}))
            bands = tuple(map(self._band, self.roll["outcomes"]))
        except DiceError as error:
            raise Refusal(f"{self.entry['name']}: {error}") from None
        return with_interests(Plan(self.entry["id"], tuple(steps), bands, self.total))

    @property
    def terms(self) -> list[Term]:
        """All the dice that its steps may throw."""
        nodes = [node for step in self.plan.steps for one in formulas(step) for node in walk(one)]
        pools = [node.term for node in nodes if isinstance(node, Pool)]
        return [*pools, *(term for node in nodes if isinstance(node, Expression) for term in node.terms)]

    def entered_plan(self, total: int) -> Plan:
        """The plan with a total in place of the roll's own dice. No outcome that needs their faces can then fit."""
        first, *rest = self.plan.steps
        bands = (
            band._replace(test=0) if outcome["natural"] or outcome["showing"] else band
            for band, outcome in zip(self.plan.outcomes, self.roll["outcomes"], strict=True)
        )
        return self.plan._replace(steps=(first._replace(formula=total), *rest), outcomes=tuple(bands))

    def _step(self, step: records.Step, taken: Container[str]) -> Step:
        name = step_name(step)
        return Step(
            next(verb for verb in VERBS if verb in step),
            name,
            step_label(self.roll, name),
            self.bound(step.get("if", 1), taken),
            self.bound(step.get("dice", step.get("be", 0)), taken),
            tuple((label, self.bound(amount, taken)) for label, amount in step.get("options", {}).items()),
            step.get("by") == "opponent",
            tuple(step.get("faces", ())),
        )

    def _band(self, outcome: Outcome) -> Band:
        total = Reading(self.total or DICE)
        first = DICE if self.roll["dice"] else next((one["roll"] for one in self.roll["steps"] if "roll" in one), DICE)
        tests = [1 if (test := outcome.get("if")) is None else self.bound(test)]
        for sign, bound in ((">=", outcome["at_least"]), ("<=", outcome["at_most"])):
            if bound is not None:
                tests.append(operation(sign, total, self.bound(bound)))
        if outcome["natural"]:
            naturals = [operation("=", Reading(first, FIRST), face) for face in outcome["natural"]]
            tests.append(reduce(lambda one, other: operation("or", one, other), naturals))
        if showing := outcome["showing"]:
            tests.append(operation(">=", Count(first, "=", showing["face"], "showing"), showing["count"]))
        dues = [
            Due(party, key, name, self._due(key, amount))
            for party, does in consequences_of(outcome)
            for key, name, amount in amounts_of(does)
        ]
        both = reduce(lambda one, other: other if one == 1 else operation("and", one, other), tests)
        return Band(outcome["name"], both, tuple(dues))

    def _due(self, key: str, amount: Amount) -> Node:
        """In `change`, `total` has always been the roll's, even in a pack with a stat of that name."""
        tree = self.tree(amount)
        if key == "change" and self.total and tree in (Name(TOTAL), Operation("negative", (Name(TOTAL),))):
            return as_written(key, tree, bind(tree, lambda name: Reading(self.total or DICE)))
        return as_written(key, tree, self.bound(amount))


def step_label(roll: Roll, name: str) -> str:
    """What readers call a step."""
    named = (step["name"] for step in roll.get("steps", ()) if step_name(step) == name and "name" in step)
    return next(named, capital(name.replace("-", " ").replace("_", " ")))
