"""The boons that a character has in use in one conflict: whether they go together, and what they deal and resist."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import NamedTuple

from boonbook.english import listing
from boonbook.games.judge_two.roll import score_lines, switches
from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.gear import Boon
from boonbook.resolver.engine.effects import Effects, Event, Item, cited, total
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import Held, Scores, held_id
from boonbook.resolver.refusal import Refusal

APPLIED = Event("applied")


class Harm(NamedTuple):
    """Damage on its way to a character: the lines of its sum, and its type."""

    items: list[Item]
    kind: str


def deals_damage(pack: Rules, end: str) -> bool:
    return "struck" in gear.consequences(pack, end, APPLIED)


class Kit:
    """An illegal kit is refused, naming `field`. Without a `conflict`, the boons say which it is.

    `others` are the situations and all else that is held.
    """

    def __init__(
        self,
        pack: Rules,
        boons: Iterable[Boon],
        conflict: str | None = None,
        others: Sequence[Held] = (),
        field: str = "boons",
    ) -> None:
        self.pack, self._field = pack, field
        ready = [boon for boon in boons if gear.state_of(boon) == gear.READY]
        self.conflict = conflict or self._conflict_of(ready)
        self.rules, self.approaches = gear.conflicts(pack)[self.conflict], gear.approaches(pack, self.conflict)
        self.boons = [boon for boon in ready if gear.trait(pack, boon, "conflict") == self.conflict]
        self._check_slots()
        self.idle = self._denied()
        """The boons whose benefit is denied, by id, each with the boon that denies it."""
        self.active = [boon for boon in self.boons if boon["id"] not in self.idle]
        self.held: list[Held] = [*self.active, *others]
        self.effects = Effects(pack, self.held, switches(pack))
        self.ends = self._ends()
        self._conditional = any("if" in effect for one in self.held for effect in pack.entry(held_id(one))["effects"])
        self.offensive = next((boon for boon in self.active if gear.trait(pack, boon, "reach")), None)
        self.reach: list[str] = gear.trait(pack, self.offensive, "reach").split("-") if self.offensive else []
        self.damage_type = gear.trait(pack, self.offensive, "damage-type") if self.offensive else None
        self.resists = [kind for boon in self.active for kind in gear.trait(pack, boon, "resists") or ()]

    def reading(self, scores: Scores, scene: Scores) -> "Kit":
        """The same kit in the hands of a character, whose numbers its formulas read."""
        kit = copy(self)
        kit.effects = Effects(self.pack, self.held, switches(self.pack), scores, scene)
        kit.ends = kit._ends() if self._conditional else self.ends
        return kit

    def items(self, stat: str, effects: Effects | None = None) -> list[Item]:
        """Every modifier to a stat. `effects` are its own, as they stand against an opponent."""
        found = [item for item in (effects or self.effects).items(stat) if item.node]
        for boon in self.boons if self.pack.value("idle-penalty") else ():
            if boon["id"] in self.idle and (penalty := Effects(self.pack, [boon]).total(stat)) < 0:
                found.append(cited(self.pack, self.pack.name(boon["id"]), penalty, self.pack.rule_of("idle-penalty")))
        for boon in self.active if f"{stat}-cap" in self.pack.stats else ():  # Packs of release 0.1.0 may state one.
            cap = gear.trait(self.pack, boon, f"{stat}-cap")
            if cap is not None and (over := Effects(self.pack, [boon], self.effects.tags).total(stat) - cap) > 0:
                found.append(cited(self.pack, "No penalty left to remove", -over, "no-penalty-below-zero"))
        return found

    def total(self, stat: str) -> int:
        return total(self.items(stat))

    def difficulty(self, stat: str, effects: Effects | None = None) -> list[Item]:
        """What a player must reach against an opponent with this kit: against its "attack", or its "defense"."""
        shifts = self.items(stat, effects) if self.pack.value("opponent-modifiers") else []
        return [*score_lines(effects or self.effects, "difficulty", "Set by the GM", "difficulty"), *shifts]

    def based(self, stat: str) -> list[Item]:
        """A stat that one boon sets and others modify. With nothing to set it, nothing modifies it."""
        base = self.effects.fixed(stat)
        return [base._replace(text=self.pack.name(base.rule or "")), *self.items(stat)] if base else []

    def _ends(self) -> list[str]:
        return [end["id"] for end in self.pack.of_kind("end") if self.effects.permits(end["id"])]

    @property
    def harmless_ends(self) -> list[str]:
        return [end for end in self.ends if not deals_damage(self.pack, end)]

    def counter_ends(self, approach: str) -> list[str]:
        """What it may do to an attacker who came in this way and failed."""
        if self.offensive is None or not self.effects.permits(f"counter-{approach}"):
            return []
        return self.ends if self.effects.permits("counter-strike") else self.harmless_ends

    @property
    def offensive_noun(self) -> str:
        """What this conflict's offensive boon is called: "weapon" or "script"."""
        return next(
            gear.family(self.pack, one) for one in gear.boons(self.pack, self.conflict) if "reach" in one["stats"]
        )

    def named(self, ends: Iterable[str], joiner: str = "and") -> str:
        """Ends by the names that they have in this conflict."""
        return listing((self.rules["stats"].get("renames", {}).get(end) or self.pack.name(end) for end in ends), joiner)

    def blow(self, degree: int = 0) -> Harm:
        """A strike's damage, before any resistance."""
        items = self.based("damage")
        if extra := degree * self.pack.value("damage-per-degree"):
            items.append(cited(self.pack, f"Degree {degree}", extra, self.pack.rule_of("damage-per-degree")))
        return Harm(items, self.damage_type or "")

    def resisted(self, harm: Harm, penetrating: bool = False) -> list[Item]:
        """Damage with resistance taken off, down to the least that the table allows."""
        pack, items = self.pack, list(harm.items)
        if harm.kind in self.resists and not penetrating:
            items += [line._replace(amount=-line.amount) for line in self.based("resistance")]
        left, entries = self.effects.resisted(harm.kind, max(total(items), 0))
        if entries and not penetrating:
            items.append(cited(pack, entries[0]["name"], left - total(items), entries[0]["id"]))
        least = min(pack.value("least-damage"), max(total(harm.items), 0))
        if total(items) < least:
            items.append(cited(pack, f"Never less than {least}", least - total(items), pack.rule_of("least-damage")))
        return items

    def why_not_smashed(self, harm: Harm, boon: Boon) -> Said | None:
        if not gear.trait(self.pack, boon, "smashed"):
            return said("unbreakable")
        after = gear.trait(self.pack, boon, "resists-smashing")
        dealt, needed = total(self.resisted(harm) if after else harm.items), self.pack.value("breaking-damage")
        return said("resisted-whole" if after else "whole", needed=needed, dealt=dealt) if dealt < needed else None

    def _conflict_of(self, boons: list[Boon]) -> str:
        found = {gear.trait(self.pack, boon, "conflict"): self.pack.name(boon["id"]) for boon in boons}
        if len(found) > 1:
            clash = listing(f"{name} is a {conflict} boon" for conflict, name in found.items())
            raise Refusal(f"{clash}. They never count in the same conflict, so build a kit for each.", self._field)
        return str(next(iter(found or gear.conflicts(self.pack))))

    def _check_slots(self) -> None:
        filled: dict[str, Boon] = {}
        for boon in self.boons:
            other = filled.setdefault(gear.trait(self.pack, boon, "slot") or boon["id"], boon)
            if other is not boon:
                both = listing(self.pack.name(one["id"]) for one in (other, boon))
                message = f"Only one {gear.family(self.pack, boon)} can be in use at a time, not both {both}."
                if all("dual" in self.pack.entry(one["id"])["options"] for one in (other, boon)):
                    message += " For a pair, pick one of them and choose dual wield."
                raise Refusal(message, self._field)

    def _denied(self) -> dict[str, str]:
        everything, idle = Effects(self.pack, self.boons), {}
        for boon in self.boons:
            needs = gear.trait(self.pack, boon, "needs")
            if denier := needs and everything.forbidding(needs):
                if self.rules["stats"]["clash"] == "illegal":
                    held = gear.label(self.pack, next(one for one in self.boons if one["id"] == denier["id"]))
                    raise Refusal(f"A {held} cannot be used while {self.pack.name(needs)}.", self._field)
                idle[boon["id"]] = denier["id"]
        return idle


def check_carried(pack: Rules, boons: Sequence[Boon], field: str = "boons") -> None:
    """Refuse a character whose boons in hand, those still being readied included, do not go together."""
    in_hand: list[Boon] = [{**boon, "state": gear.READY} for boon in boons if gear.in_hand(pack, boon)]
    for conflict in gear.conflicts(pack):
        Kit(pack, in_hand, conflict, field=field)


def resisting(kits: Iterable[Kit], kind: str) -> Kit:
    """Whichever of a character's kits resists this type of damage, or else the first."""
    return max(kits, key=lambda kit: kind in kit.resists)
