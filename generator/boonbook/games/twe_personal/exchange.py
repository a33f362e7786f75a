"""One attack, from the call to its last consequence. The player rolls, whichever side is attacking."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from boonbook.english import listing
from boonbook.games.judge_two.narration import report_entered
from boonbook.games.judge_two.roll import Outcome, Roll, roll_with, score_lines, with_modifier
from boonbook.games.twe_personal import ends
from boonbook.games.twe_personal.characters import Character
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import Item, total
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.engine.triggers import Triggers
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import PLAYERS
from boonbook.resolver.refusal import Refusal

CLOSEST = "closest"
"""The range that stands for the nearest one at which the attacker's weapon works."""


class Stakes(NamedTuple):
    """A roll about to be made, line by line. `extra_degree` counts only on a success."""

    bonus: list[Item]
    difficulty: list[Item]
    extra_degree: int = 0
    units: tuple[Character | None, Character | None] = (None, None)
    """Who rolls, and against whom."""

    def roll(self, pack: Rules) -> Roll:
        to_add, to_reach, tie_margin = total(self.bonus), total(self.difficulty), int(pack.value("tie") != "succeeds")
        inputs = {"to_add": to_add, "to_reach": to_reach, "tie_margin": tie_margin, "extra_degree": self.extra_degree}
        return roll_with(pack, *self.units, **inputs)


class Declared(NamedTuple):
    exchange: "Exchange"


class Stopped(NamedTuple):
    exchange: "Exchange"


class Rolling(NamedTuple):
    exchange: "Exchange"
    stakes: Stakes


class Assigning(NamedTuple):
    """Which die is Truth, in an exchange or in a bare roll."""

    stakes: Stakes
    exchange: "Exchange | None"
    ways: Mapping[int, Outcome]


class Judged(NamedTuple):
    stakes: Stakes
    outcome: Outcome


def make_roll(ctx: Context, stakes: Stakes, exchange: "Exchange | None" = None) -> Outcome:
    graded = bool(ctx.pack.value("damage-per-degree"))
    outcome = stakes.roll(ctx.pack).throw(ctx, partial(Assigning, stakes, exchange), graded=graded)
    ctx.report(Judged(stakes, outcome))
    return outcome


class Exchange:
    """With `attacking` the player attacks and rolls a test, and otherwise a save. It keeps how far it has got."""

    def __init__(self, attacker: Character, defender: Character, at: str, field: str = "attacker") -> None:
        self.ctx, self.pack, self.attacker, self.defender = attacker.ctx, attacker.pack, attacker, defender
        self.attacking, self.attack, self.defense = attacker.side == PLAYERS, attacker.kit(), defender.kit()
        kit = self.attack
        if kit.offensive is None:
            unarmed = f"{attacker.name} has no {kit.offensive_noun} ready"
            raise Refusal(f"{unarmed}, and the rules give no way to attack without one.", field)
        if at not in (CLOSEST, *kit.reach):
            reach = listing((kit.approaches[one] for one in kit.reach), "or")
            raise Refusal(
                f"A {self.pack.name(kit.offensive['id'])} attacks {reach}, not {kit.approaches[at]}.", "range"
            )
        self.units = (attacker, defender) if self.attacking else (defender, attacker)
        self.approach = kit.reach[0] if at == CLOSEST else at
        self.counter_ends = self.defense.counter_ends(self.approach)
        self.stakes: Stakes | None = None
        self.outcome: Outcome | None = None
        self.chosen: dict[str, str | bool] = {}

    def play(self, modifier: int, entered: Outcome | None = None) -> None:
        ctx, attacker, defender = self.ctx, self.attacker, self.defender
        ctx.report(Declared(self))
        if entered:
            report_entered(ctx, entered)
        self.outcome = outcome = entered or self._roll(modifier)
        (self.stakes or Stakes([], [], 0, self.units)).roll(self.pack).follow(ctx, outcome)
        if outcome.success == self.attacking:
            self.chosen["end"] = end = ends.pick_end("end", "hit", attacker, defender, self.attack.ends, outcome.degree)
            ends.apply_end("end", end, attacker, defender, outcome.degree)
        else:
            ctx.report(Stopped(self))
            if self.counter_ends:
                self._counter()
        if not self.attacking:
            self.chosen["critical"] = self.is_critical(outcome)
            if self.is_critical(outcome):
                self._critical_end()
            return
        if outcome.quality == "glorious" and not outcome.success:
            ctx.say("clash")
        if kind := ends.earned(self.pack, outcome):
            self.chosen[kind] = ends.settle(kind, attacker)

    def is_critical(self, outcome: Outcome) -> bool:
        return not self.attacking and not outcome.success and outcome.quality == "guilty"

    def _roll(self, modifier: int) -> Outcome:
        ctx = self.ctx
        bonus, difficulty, extra, _ = ctx.once(self._stakes)
        bonus = with_modifier(self.pack, with_dice_thrown(ctx, bonus), modifier, "free-modifier")
        self.stakes = Stakes(bonus, with_dice_thrown(ctx, difficulty), extra, self.units)
        ctx.report(Rolling(self, self.stakes))
        return make_roll(ctx, self.stakes, self)

    def _stakes(self) -> Stakes:
        attack, defense = self.attacker.effects(), self.defender.effects()
        attack.face(defense)
        defense.face(attack)
        if self.attacking:
            attribute = score_lines(attack, "test-attribute", "Attribute", "attribute")
            return Stakes(
                [*attribute, *self.attack.items("attack", attack)], self.defense.difficulty("defense", defense)
            )
        bonus = [
            *score_lines(defense, "save-attribute", "Attribute", "attribute"),
            *self.defense.items("defense", defense),
        ]
        return Stakes(bonus, self.attack.difficulty("attack", attack), defense.total("save-degree"))

    def _counter(self) -> None:
        end = ends.pick_end("counter", "counter", self.defender, self.attacker, [*self.counter_ends, ends.NOTHING])
        if end != ends.NOTHING:
            self.chosen["counter"] = end
        ends.apply_end("counter", end, self.defender, self.attacker)

    def _critical_end(self) -> None:
        """What it leaves on the defender is applied here. The rest of its text is for the game master."""
        text, leaves = self.attacker.data["critical-end"], self.attacker.data["critical-leaves"]
        what = "critical" if leaves else "critical-manual" if text else "critical-blank"
        self.ctx.say(what, text=text)
        for entry in leaves:
            Triggers(self.ctx).gain(self.defender, entry)
