"""A unit: what it may do, and the ladder of conditions on which it is worn down."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from boonbook.english import capital, counted, listing
from boonbook.games.judge_two.roll import switches
from boonbook.resolver.context import Context
from boonbook.resolver.engine.calls import ByTheCall
from boonbook.resolver.engine.effects import Active, Effects, Event, Item
from boonbook.resolver.engine.triggers import GAINS_CONDITION, Triggers
from boonbook.resolver.engine.units import Layout, Unit, layout
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Entry, Held, Scores
from boonbook.resolver.refusal import Refusal

MELEE, ANY_MARK = "melee", "any-mark"


class Battle(ByTheCall):
    def tallies(self, pack: Rules) -> Collection[str]:
        return [*super().tallies(pack), "suffered"]

    def health(self, unit: Unit) -> float:
        """Each condition counts for as many hits as it takes to bring one on."""
        hits, rungs = unit.effects().score("risk-limit") + 1, len(unit.pack.stat(unit.data["kind"], "ladder"))
        return float(
            1 - (len(unit.data["conditions"]) + unit.data["risk"] / max(hits, unit.data["risk"] + 1)) / (rungs + 1)
        )


CALLS = Battle()


@per_pack
def stances(pack: Rules) -> dict[str, set[str]]:
    """The actions that last, each with the tags that a unit has while it does."""
    return {one["id"]: tags for one in pack.of_kind("action") if (tags := Effects(pack, [one["id"]]).tags)}


def names_of(pack: Rules, deed: str) -> frozenset[str]:
    """All that an effect may call a take, a mark or an action."""
    return frozenset([deed, ANY_MARK] if pack.entry(deed)["kind"] == "mark" else [deed])


class EpicUnit(Unit):
    """Once it is checked, nothing fires on it and nothing falls off."""

    def __init__(self, ctx: Context, data: Scores) -> None:
        super().__init__(ctx, data)
        self.kind = self.pack.entry(data["kind"])
        self.ladder: list[str] = self.kind["stats"].get("ladder", [])
        self.fixed_order: bool = self.kind["stats"].get("fixed-order", False)

    @classmethod
    def given(cls, ctx: Context, values: Scores, role: str) -> "EpicUnit":
        """One from a form, which goes by its role if it has no name."""
        blank: Scores = {"conditions": [], "boons": [], "standing": [], "fired": [], "risk": 0, "checked": False}
        unit = cls(ctx, blank | values | {"name": values.get("name") or f"the {role or 'unit'}"})
        unit.complete(f"{role}.boons".lstrip("."))
        return unit

    def complete(self, field: str) -> None:
        self._sort()
        for slot in self.kind["stats"].get("slots", ()):
            names = [self.pack.name(boon) for boon in self.data["boons"] if self.pack.stat(boon, "slot") == slot]
            if len(names) > (most := self.pack.stat(slot, "most")):
                limit = f"{counted(most, 'choice')} of {self.pack.name(slot).lower()}"
                raise Refusal(f"{capital(self.name)} can have only {limit}, so not {listing(names)} together.", field)

    @property
    def conditions(self) -> list[str]:
        return list(self.data["conditions"])

    @property
    def down(self) -> bool:
        return self.data["checked"] or super().down

    @property
    def layout(self) -> Layout:
        return layout(self.pack, self.pack.data["engine"])

    def tags(self) -> Iterable[str]:
        return [*self.data["standing"], *switches(self.pack)]

    def held(self) -> list[Held]:
        lasting = (action for action, tags in stances(self.pack).items() if tags.issubset(self.data["standing"]))
        return [*super().held(), *lasting]

    def find(self, entry: str) -> Held | None:
        return None if self.data["checked"] else super().find(entry)

    def spent(self, entry: str) -> bool:
        return self.data["checked"] or super().spent(entry)

    def spend(self, entry: str) -> None:
        super().spend(entry)
        self._sort()

    def hold(self, held: Mapping[str, Any]) -> None:
        super().hold(held)
        self._sort()

    def drop(self, entry: str) -> None:
        super().drop(entry)
        self.data["standing"] = [tag for tag in self.data["standing"] if tag not in stances(self.pack).get(entry, ())]

    def undergo(self, event: Event) -> None:
        """To gain a condition, with none named, is to go up the ladder."""
        if event.name == GAINS_CONDITION and not any(self.find(one) for one in event.subjects):
            self.climb()

    def _sort(self) -> None:
        """Conditions go in the ladder's order. Where that is fixed, a rung implies those below it."""
        held, fired = self.data["conditions"], self.data["fired"]
        top = max((place + 1 for place, rung in enumerate(self.ladder) if rung in held), default=0)
        self.data["conditions"] = held = [rung for rung in self.ladder[:top] if self.fixed_order or rung in held]
        self.data["fired"] = [one for one in held if one in fired] + [one for one in fired if one not in self.ladder]

    def climb(self, named: str | None = None) -> None:
        """Gain the next condition, or the first free one from a named rung up. With none free, be checked."""
        if self.data["checked"]:
            return
        held, rule = self.conditions, self.kind["id"] if self.fixed_order else "the-ladder"
        first = named or (held[-1] if held and self.pack.value("next-condition") == "worse" else None)
        start = self.ladder.index(first) if first and not self.fixed_order else 0
        if free := next((rung for rung in self.ladder[start:] if rung not in held), None):
            self.data["suffered"] = self.data.get("suffered", 0) + 1
            Triggers(self.ctx).gain(self, free, basis=None if free == named else self.pack.basis(rule))
        else:
            self.check("no-room", rule)

    def check(self, phrase: str, rule: str | None = None, degree: int = 0) -> None:
        self.data["checked"] = True
        self.ctx.say(phrase, rule, who=self.name, degree=degree)

    def reach(self, weapon: str | None = None) -> list[str]:
        """The ranges at which its weapons attack, or one of them does; none if it lists no weapon."""
        effects = Effects(self.pack, [weapon], self.tags(), self.data) if weapon else self.effects()
        return [one["id"] for one in self.pack.of_kind("range") if effects.permits(f"attack-{one['id']}")]

    def reaches(self, at: str, weapon: str | None = None) -> bool:
        """A unit that lists no weapon is taken to have a plain one for any range."""
        return at in (self.reach(weapon) or [at])

    def attack_items(self, effects: Effects, at: str) -> list[Item]:
        """A weapon's edges count only at a range that the weapon reaches."""
        return [item for item in effects.items("attack") if self.reaches(at, item.rule)]

    def as_target(self) -> list[str]:
        """The tags that hold for whoever attacks it."""
        own = self.effects().tags
        facts = {
            "target-melee-only": self.reach() == [MELEE],
            "target-unmounted": "mounted" not in own,
            "target-on-rough-ground": "on-rough-ground" in own,
        }
        return [tag for tag, holds in facts.items() if holds]

    def counter_source(self, against: str) -> Active | None:
        """The boon, and the effect of it, that lets it counter an attack from a range."""
        effects, choice = self.effects(), f"counter-{against}"
        allowing = (active for active in effects.having("allow") if choice in active.effect["allow"])
        return None if effects.forbidding(choice) else next(allowing, None)

    def barred_by(self, deed: str) -> Entry | None:
        return self.effects().forbidding(*names_of(self.pack, deed))

    def results(self, at: str) -> dict[str, Entry | None]:
        """Every take and mark, with the range or the entry that keeps it from imposing that one."""
        own, by_range = self.effects(at), Effects(self.pack, [at])
        return {
            one["id"]: own.forbidding(*names_of(self.pack, one["id"]))
            if by_range.permits(one["id"]) or own.allowing(one["id"])
            else self.pack.entry(at)
            for one in self.pack.of_kind("take", "mark")
        }

    def legal(self, at: str, *kinds: str) -> list[str]:
        return [one for one, bar in self.results(at).items() if not bar and self.pack.entry(one)["kind"] in kinds]
