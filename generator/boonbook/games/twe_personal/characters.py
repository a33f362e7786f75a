"""A character, each boon that they carry, and the calls on which they act."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from boonbook.games.judge_two.roll import switches
from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.gear import Boon
from boonbook.games.twe_personal.kit import Harm, Kit, resisting
from boonbook.resolver.engine.calls import ByTheCall
from boonbook.resolver.engine.effects import Effects, Event, cited, total
from boonbook.resolver.engine.triggers import TAKES_DAMAGE, TURN_ENDS, TURN_STARTS, Triggers
from boonbook.resolver.engine.turns import own_turn
from boonbook.resolver.engine.units import EXTRAS, Unit
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.model.records import OPPOSITION, PLAYERS, Held
from boonbook.resolver.present import views

PLAYER, OPPONENT = "player", "opponent"


class Conflict(ByTheCall):
    def tallies(self, pack: Rules) -> Collection[str]:
        """Reminders and risk are for the game master to apply."""
        return [*super().tallies(pack), "reminders", "risk", "risk-attacks"]

    def health(self, unit: Unit) -> float:
        who = Character(unit.ctx, unit.data)
        return 1 - who.taken / who.limit if who.limit else 1


CALLS = Conflict({PLAYERS: PLAYER, OPPOSITION: OPPONENT})


class Character(Unit):
    @property
    def side(self) -> str:
        return PLAYERS if self.data["role"] == PLAYER else OPPOSITION

    @property
    def boons(self) -> list[Boon]:
        return list(self.data["boons"])

    @property
    def limit(self) -> int | None:
        """The damage that the game master lets them take, if any number was given."""
        if self.data["damage-limit"] is None:
            return None
        return self._own_effects().score("damage-limit")

    @property
    def taken(self) -> int:
        """The damage that counts toward the limit."""
        taken = list(map(self._own_effects().score, gear.damage_types(self.pack)))
        return int(sum(taken) if self.pack.value("limit-counts") == "all" else max(taken))

    @property
    def at_limit(self) -> bool:
        return (limit := self.limit) is not None and self.taken >= limit

    @property
    def down(self) -> bool:
        return self.data.get("escaped") or self.at_limit or super().down

    def within_bounds(self, stat: str, score: int) -> int:
        return self.limit or 0 if stat == "damage-limit" else score

    def tags(self) -> Iterable[str]:
        return switches(self.pack)

    @property
    def conflict(self) -> str:
        """The scene's kind of conflict. A stat block has no scene, and may name one."""
        return str(self.ctx.scene.get("conflict") or self.data.get("conflict") or next(iter(gear.conflicts(self.pack))))

    def held(self) -> list[Held]:
        return self._kit(self.conflict).held

    def kit(self, conflict: str | None = None) -> Kit:
        """In the scene's kind of conflict, unless another is named."""
        return self._kit(conflict or self.conflict).reading(self.data, self.ctx.scene)

    def _kit(self, conflict: str) -> Kit:
        boons, others = self.boons, self._others()
        return self.pack.remember(repr((Kit, conflict, boons, others)), lambda: Kit(self.pack, boons, conflict, others))

    def _own_effects(self) -> Effects:
        """Those of every boon in use, whatever the conflict, and whether or not they go together."""
        ready = [boon for boon in self.boons if gear.state_of(boon) == gear.READY]
        return Effects(self.pack, [*ready, *self._others()], (), self.data, self.ctx.scene)

    def _others(self) -> list[Held]:
        scene = self.ctx.scene
        favoured = scene.get("favoured") == self.data["role"]
        shared = gear.situations(self.pack, "whole-side", scene["conflict"]) if favoured else []
        return [*self.data.get("situation", ()), *shared, *self.data.get(EXTRAS, ())]

    def company(self, allies: bool) -> dict[str, "Character"]:
        """Everyone else who has not escaped, on this side or against it."""
        others = {key: Character(self.ctx, one) for key, one in self.ctx.pieces().items() if one is not self.data}
        return {
            key: one for key, one in others.items() if not one.data.get("escaped") and (one.side == self.side) == allies
        }

    def set_state(self, boon_id: str, state: str) -> None:
        self.data["boons"] = [{**one, "state": state} if one["id"] == boon_id else one for one in self.boons]

    def add(self, key: str, entry: str) -> None:
        """Put an entry among their `situation` or their `reminders`."""
        self.data[key] = list(dict.fromkeys([*self.data.get(key, ()), entry]))

    def hurt(self, harm: Harm, penetrating: bool = False) -> None:
        kit = resisting(map(self.kit, gear.conflicts(self.pack)), harm.kind)
        net = kit.resisted(harm, penetrating)
        self.data[harm.kind] = self.data.get(harm.kind, 0) + total(net)
        dealt, taken, kind = total(harm.items), total(net), f"penetrating {harm.kind}" if penetrating else harm.kind
        if len(net) > 1 and self.ctx.attended:
            self.ctx.show(views.itemised("Damage", net))
        phrase, rule = (
            "hurt-less" if dealt > taken else "hurt",
            "penetrating" if penetrating else "damage-and-resistance",
        )
        self.ctx.say(phrase, rule, who=self.name, taken=taken, kind=kind, dealt=dealt, resisted=dealt - taken)
        if self.at_limit:
            self.ctx.say("at-limit", self.pack.rule_of("limit-counts"), who=self.name, amount=self.limit)
        if total(net):
            Triggers(self.ctx).signal(self, Event(TAKES_DAMAGE, amount=total(net)))

    def begin_call(self) -> None:
        """Start their call, unless they are in the middle of it. What waited for it now happens."""
        if self.data["on-call"]:
            return
        for other in self.ctx.pieces().values():
            if other["on-call"]:
                Character(self.ctx, other).end_call(contested=False)
        self.data["on-call"] = True
        CALLS.give(self.ctx, self.side)
        Triggers(self.ctx).happen(self, [Event("own-call")])
        for boon in self.boons:
            if gear.state_of(boon) != gear.READY:
                Carried(self, boon["id"]).happen(gear.NEXT_CALL)
        own_turn(Triggers(self.ctx), self, TURN_STARTS)

    def end_call(self, contested: bool) -> None:
        self.data["on-call"] = False
        own_turn(Triggers(self.ctx), self, TURN_ENDS)
        CALLS.pass_on(self.ctx, self.side)
        if not (contested or self.data["escaped"]):
            self.ctx.say("uncontested", who=self.name)
            Triggers(self.ctx).happen(self, [Event("waits")])


class Carried(Unit):
    """One of a character's boons, as the rules of conditions see it. It holds one at most: its state."""

    def __init__(self, bearer: Character, boon_id: str) -> None:
        super().__init__(bearer.ctx, bearer.data)
        self.bearer, self.id = bearer, boon_id

    @property
    def name(self) -> str:
        return f"{self.bearer.name}’s {self.pack.name(self.id)}"

    def tags(self) -> Iterable[str]:
        return self.bearer.tags()

    def held(self) -> list[Held]:
        states = (gear.state_of(boon) for boon in self.bearer.boons if boon["id"] == self.id)
        return [state for state in states if state != gear.READY]

    def can_hold(self, entry: str) -> bool:
        return True

    def hold(self, held: Mapping[str, Any]) -> None:
        self.bearer.set_state(self.id, held["id"])

    def drop(self, entry: str) -> None:
        self.bearer.set_state(self.id, gear.READY)

    def happen(self, *events: Event) -> None:
        Triggers(self.ctx).happen(self, events)

    def undergo(self, event: Event) -> None:
        if event.name == gear.FALLS.name:
            fall = cited(self.pack, "The fall", self.pack.value("fall-damage"), self.pack.rule_of("fall-damage"))
            self.bearer.hurt(Harm([fall], self.pack.value("fall-damage-type")), penetrating=True)
