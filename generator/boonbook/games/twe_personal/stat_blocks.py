"""What a kit comes to, in numbers and in lines, for a stat block and wherever else it is shown."""

from collections.abc import Callable
from functools import partial

from boonbook.english import capital, listing, signed
from boonbook.games.twe_personal import gear
from boonbook.games.twe_personal.characters import PLAYER, Character
from boonbook.games.twe_personal.gear import Boon
from boonbook.games.twe_personal.kit import Kit, check_carried
from boonbook.resolver.context import Context
from boonbook.resolver.engine.effects import total
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores
from boonbook.resolver.present import views
from boonbook.resolver.present.stat_blocks import block_of

NUMBERS: dict[str, Callable[[Kit], int]] = {
    "attack": lambda kit: kit.effects.score("test-attribute") + kit.total("attack"),
    "defense": lambda kit: kit.effects.score("save-attribute") + kit.total("defense"),
    "to-hit": lambda kit: total(kit.difficulty("defense")),
    "to-resist": lambda kit: total(kit.difficulty("attack")),
    "damage": lambda kit: total(kit.based("damage")),
    "resistance": lambda kit: total(kit.based("resistance")),
}
"""A player adds the first two to a roll, and must reach the next two of an opponent."""


def numbers(kit: Kit, role: str = PLAYER) -> dict[str, object]:
    names = (*(("attack", "defense") if role == PLAYER else ("to-hit", "to-resist")), "damage", "resistance")
    found = {name: NUMBERS[name](kit) for name in names}
    return {
        capital(name.replace("-", " ")): signed(n) if name in ("attack", "defense") else n for name, n in found.items()
    }


def countering(kit: Kit) -> tuple[str, list[str]]:
    """The attacks that a kit can counter, in words, and the ends that it may then choose."""
    answered = {phrase: ends for key, phrase in kit.approaches.items() if (ends := kit.counter_ends(key))}
    return listing(answered, "or"), next(iter(answered.values()), [])


def abilities(kit: Kit) -> list[Json]:
    """What a kit lets its bearer choose, as lines of a stat block."""
    if kit.offensive is None:
        return [views.line("Ends", f"None without a {kit.offensive_noun}.", "no-unarmed-attacks")]
    ends = "Any" if len(kit.ends) == len(kit.pack.of_kind("end")) else kit.named(kit.ends, "or")
    against, allowed = countering(kit)
    if gear.ranges(kit.pack, kit.conflict):
        ends += f", {listing(map(kit.approaches.__getitem__, kit.reach), 'or')}"
    elif against:
        against = f"attacks made {against}"
    barred = kit.named(end for end in kit.ends if end not in allowed)
    counter = f"{capital(against)}{f'; no {barred}' if barred else ''}." if against else "Never."
    lines = [views.line("Ends", f"{ends}.", "contested-end"), views.line("Counters", counter, "counter")]
    if degree := kit.total("save-degree"):
        lines.append(views.line("Dual wielding", f"{signed(degree)} degree on a successful save.", "dual-wielding"))
    return lines


def contribution(pack: Rules, boon: Boon) -> list[str]:
    """What one boon gives by itself: "+2 attack", "4 damage"."""
    kit = Kit(pack, [{**boon, "state": gear.READY}])
    parts = [f"resists {resistance}"] if (resistance := total(kit.based("resistance"))) else []
    parts += [f"{signed(amount)} {stat}" for stat in ("defense", "attack") if (amount := kit.total(stat))]
    if kit.offensive:
        return [*parts, f"{total(kit.blow().items)} damage"]
    return [*parts, f"{signed(extra)} damage"] if (extra := kit.total("damage")) else parts


def _boon_line(kit: Kit, boon: Boon) -> Json:
    """It leaves out what the block's numbers tell: a weapon's own damage, and resistance that one boon gives."""
    pack, state = kit.pack, gear.state_of(boon)
    parts = [part for part in contribution(pack, boon) if part != f"resists {total(kit.based('resistance'))}"]
    if boon == kit.offensive:
        parts.pop()
    text = capital(", ".join(parts)) if state == gear.READY else pack.name(state)
    if boon["id"] in kit.idle:
        text = f"Idle while the {pack.name(kit.idle[boon['id']])} is ready"
    return views.line(gear.label(pack, boon), text and f"{text}.", boon["id"])


def carried(who: Character, conflict: str) -> list[Boon]:
    """All of a character's boons for one kind of conflict, in use or not."""
    return [boon for boon in who.boons if gear.trait(who.pack, boon, "conflict") == conflict]


def _kit_lines(who: Character) -> list[Json]:
    kit = who.kit()
    return [_boon_line(kit, boon) for boon in carried(who, kit.conflict)] + abilities(kit)


def _takes_part(who: Character) -> int:
    """One who carries nothing is shown as in the first kind of conflict."""
    first = next(iter(gear.conflicts(who.pack)))
    return int(bool(carried(who, who.conflict)) if who.boons else who.conflict == first)


def _of_kit(who: Character, number: Callable[[Kit], int]) -> int:
    return number(who.kit())


FIGURES: dict[str, Callable[[Character], object]] = {
    **{name: partial(_of_kit, number=number) for name, number in NUMBERS.items()},
    "kit": _kit_lines,
    "takes-part": _takes_part,
}


def stat_block(ctx: Context, data: Scores) -> Json:
    check_carried(ctx.pack, data["boons"], "unit.boons")
    return block_of(Character(ctx, data))
