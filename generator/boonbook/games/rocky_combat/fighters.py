"""A unit: its numbers, where it stands, what it owes the crowd, and its APs, OPs and Ψ store."""

from collections.abc import Iterable

from boonbook.english import counted, listing
from boonbook.games.rocky_combat.places import Place, stand_in
from boonbook.games.rocky_combat.rolls import sides
from boonbook.resolver.context import Context
from boonbook.resolver.engine.attempts import allowers
from boonbook.resolver.engine.effects import Item
from boonbook.resolver.engine.plans import with_dice_thrown
from boonbook.resolver.engine.units import EXTRAS, Unit
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Entry, Held, held_id
from boonbook.resolver.present.phrases import phrased
from boonbook.resolver.refusal import Refusal

SKILLS = ("attack", "defense", "recon", "evasion", "voice")
TRAITS = ("intellect", "fortitude")
AWAY = "away"
"""The location of a unit that is in the star system but not in the battle."""


@per_pack
def awareness_steps(pack: Rules) -> list[Entry]:
    """From least to most exposed."""
    return [entry for entry in pack.of_kind("condition") if entry["group"] == "Awareness"]


@per_pack
def shifts(pack: Rules) -> list[Entry]:
    """The actions that move a crowd for free."""
    return [action for action in pack.of_kind("action") if action["stats"].get("free-shift")]


def in_use(pack: Rules, action: Entry) -> bool:
    return "optional-rule" not in action["stats"] or bool(pack.value(action["stats"]["optional-rule"]))


def most_aps(pack: Rules) -> int:
    return int(pack.value("round-aps") + pack.value("most-carried"))


@per_pack
def _modified(pack: Rules) -> set[str | None]:
    return {effect.get("modify") for entry in pack.entries.values() for effect in entry["effects"]}


@per_pack
def _may_allow(pack: Rules, choice: str) -> set[str]:
    """A board asks every unit about every power, and most hold nothing that could give it."""
    return {entry["id"] for entry in allowers(pack, choice)}


class Fighter(Unit):
    """`fighter["hp"]` is a number with every effect on it. One on a stat block has no location or Awareness."""

    def __getitem__(self, stat: str) -> int:
        return max(self.effects().score(stat), 0) if stat in _modified(self.pack) else int(self.data[stat])

    def within_bounds(self, stat: str, score: int) -> int:
        return max(score, 0) if stat in (*SKILLS, *TRAITS, "hp") else score

    def held(self) -> list[Held]:
        data = self.data
        return [one for one in (data["actor"], *data["boons"], data.get("awareness"), *data.get(EXTRAS, ())) if one]

    def tags(self) -> Iterable[str]:
        return ["in-crowd"] if self.placed and self.place.crowded else []

    @property
    def down(self) -> bool:
        return "surrendered" in self.data or super().down

    def can(self, choice: str) -> bool:
        able = _may_allow(self.pack, choice)
        return any(held_id(one) in able for one in self.held()) and self.effects().permits(choice)

    def lines(self, stat: str, opponent: "Fighter | None" = None) -> list[Item]:
        """A skill as the first lines of a sum: its degree, and each effect on it."""
        own = Item(self.pack.stats[stat]["name"], self.data[stat])
        if stat not in _modified(self.pack):
            return [own]
        effects = self.effects()
        if opponent:
            effects.face(opponent.effects())
        return [effects.fixed(stat) or own, *effects.items(stat)]

    def skill(self, stat: str, opponent: "Fighter | None" = None) -> list[Item]:
        """The same, with any dice among them thrown."""
        return with_dice_thrown(self.ctx, self.lines(stat, opponent))

    def cover(self) -> list[Item]:
        """What the crowd adds to its evasion, or takes from it."""
        place = self.place
        ruled = self.pack.basis("higher-order-crowds") if place.data["order"] else None
        return [
            Item(f"{one.text} in a crowd of {place.rating}", one.amount * place.strength, one.rule, ruled or one.basis)
            for one in self.effects().items("cover")
            if place.strength
        ]

    def armor(self, trait: str) -> int:
        """The Ψ defense OPs that a trait still gives."""
        lent = self["ability"] if "bolstered-trait" in self.effects().tags else 0
        return max(self[trait] + lent - int(self.data.get("armor_spent", 0)), 0)

    @property
    def placed(self) -> bool:
        return self.data.get("location") in self.ctx.state["pieces"]

    @property
    def place(self) -> Place:
        """One that has no location stands by itself, on ground without a crowd."""
        return Place(self.ctx, self.ctx.piece(self.data["location"])) if self.placed else stand_in(self.ctx, 0)

    @property
    def present(self) -> bool:
        return bool(self.data["location"] != AWAY)

    @property
    def aps(self) -> int:
        return self["aps"] + self["carried"]

    @property
    def ready(self) -> bool:
        return self.present and self.aps > 0

    @property
    def in_melee(self) -> bool:
        return bool(self.data["melee"] and brawlers(self.place))

    @property
    def owes_terrain(self) -> bool:
        if not (self.placed and self.place.restless):
            return False
        spared = self.data["faced"] or self.in_melee or "exposed" not in self.effects().tags
        return bool(self.data["forced"]) or not spared

    @property
    def shifts_left(self) -> list[Entry]:
        left = (one for one in shifts(self.pack) if self.can(one["id"]) and one["id"] not in self.data["shifted"])
        return [one for one in left if in_use(self.pack, one) and (self.placed or not one["stats"].get("nearby"))]

    def penalise(self, penalty: int) -> None:
        """Raise the terrain's next attack on it."""
        stack = sum if self.pack.value("penalty-stacking") == "add" else max
        penalty = stack([self.data["penalty"], penalty])
        # Past the die's highest face all penalties are alike, unless a player spends APs against them.
        self.data["penalty"] = penalty if self.ctx.attended else min(penalty, sides(self.pack))

    def take_aps(self, count: int) -> int:
        """Take up to this many APs, this round's before the carried one, and say how many there were to take."""
        fresh = min(count, self["aps"])
        carried = min(count - fresh, self["carried"])
        self.data.update(aps=self.data["aps"] - fresh, carried=self.data["carried"] - carried)
        return fresh + carried

    def pay(self, aps: int) -> None:
        if aps > self.aps:
            raise Refusal(f"{self.name} has {counted(self.aps, 'AP')} left, and cannot spend {aps}.", "ap")
        if self.take_aps(aps):
            self.ctx.say("pays", who=self.name, amount=aps, left=self.aps)

    def act(self, action: str, aps: int) -> None:
        """Pay for an action. The crowd comes first, or a unit could spend the APs that it is to lose."""
        if forbidder := self.effects().forbidding(action):
            raise Refusal(f"{forbidder['name']} forbids {self.pack.name(action)}.", "unit")
        if self.owes_terrain:
            raise Refusal(f"{self.name} must face the terrain before acting.", "unit")
        if self.data["melee"] and owes_melee(self.place):
            raise Refusal(f"{self.name} must roll for the melee before acting.", "unit")
        self.pay(aps)

    @property
    def ops(self) -> int:
        return self["stake"] + self["reserve"]

    def lose_ops(self, ops: int, how: str = "loses") -> None:
        stake = min(ops, self["stake"])
        reserve = min(ops - stake, self["reserve"])
        self._move_ops(how, stake=-stake, reserve=-reserve, deficit=ops - stake - reserve)

    def spend_ops(self, ops: int, field: str) -> None:
        """Unlike a loss, that cannot run up a deficit."""
        if ops > self.ops:
            raise Refusal(f"{self.name} has {counted(self.ops, 'OP')}, and cannot spend {ops}.", field)
        self.lose_ops(ops, "spends")

    def gain_ops(self, ops: int) -> None:
        repaid = min(ops, self["deficit"])
        self._move_ops("gains", deficit=-repaid, reserve=ops - repaid)

    def _move_ops(self, how: str, **parts: int) -> None:
        if any(parts.values()):
            self.data.update({part: self.data[part] + by for part, by in parts.items()})
            way = "to" if how == "gains" else "from"
            shares = (phrased(self.pack, f"{way}-{part}", amount=abs(by)) for part, by in parts.items() if by)
            self.ctx.say(f"{how}-ops", who=self.name, parts=listing(shares))

    def give_up(self) -> None:
        self.data["surrendered"] = True
        self.ctx.say("gives-up", who=self.name)

    def check_store(self, field: str) -> None:
        if self["store"] > (most := self["ability"]):
            raise Refusal(f"An ability of {most}° stores at most {counted(most, 'AP')}.", field)

    def deposit(self, aps: int) -> int:
        """Feed the store, and say how many APs were wasted. One put into a full store refreshes it, so is no waste."""
        kept = max(min(aps, self["ability"] - self["store"]), 0)
        self.data.update(store=self["store"] + kept, age=0)
        return aps - max(kept, 1)

    def has_store(self, flavor: str) -> bool:
        return self["store"] > 0 and self.data["flavor"] == flavor and self.can("store-psi")

    def declares(self, prompt: str, flavor: str) -> bool:
        """Whether it spends its store on a roll. Nothing here gives the amount away."""
        if not self.has_store(flavor):
            return False
        return self.ctx.ask(prompt, "ask-store", self.side, ["spend", "keep"], who=self.name) == "spend"

    def release(self) -> int:
        """Empty the store, and say what it held."""
        held = self["store"]
        self.data.update(store=0, age=0)
        self.ctx.say("releases", who=self.name, amount=held)
        return held

    @property
    def rounds_safe(self) -> int:
        """How many more round ends the store survives: that of the round in which it was fed, then its ability."""
        return max(self["ability"] + 1 - self["age"], 0)

    def age_store(self) -> int:
        """End a round for the store, and say how many APs it lost."""
        if not self["store"]:
            return 0
        if self.rounds_safe:
            self.data["age"] += 1
            return 0
        lost: int = min(self.pack.value("store-decay"), self["store"])
        age = 1 if self.pack.value("after-decay") == "restart" else self["age"]
        self.data.update(store=self["store"] - lost, age=age)
        self.ctx.say("decays", who=self.name, amount=lost)
        return lost


def fighters(ctx: Context) -> dict[str, Fighter]:
    return {key: Fighter(ctx, piece) for key, piece in ctx.pieces("unit").items()}


def standing_in(place: Place) -> list[Fighter]:
    pieces = place.ctx.state["pieces"]
    return [unit for unit in fighters(place.ctx).values() if pieces.get(unit.data["location"]) is place.data]


def brawlers(place: Place) -> list[Fighter]:
    """The units in melee here. It takes two."""
    found = [unit for unit in standing_in(place) if unit.data["melee"]]
    return found if len(found) > 1 else []


def owes_melee(place: Place) -> bool:
    return place.restless and not place.data["melee_rolled"] and bool(brawlers(place))
