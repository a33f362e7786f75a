"""What a unit's entries do, given the tags that hold, and so what each name in a formula stands for.

Games ask here, so none needs to know a boon by name.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from fractions import Fraction
from itertools import islice
from math import floor, prod
from typing import Any, NamedTuple, TypeVar

from boonbook.english import capital, listing, quoted
from boonbook.resolver.dice.formula import Node, Number, as_bonus, bind, steady, sum_of, typical, walk, whole
from boonbook.resolver.dice.notation import DiceError
from boonbook.resolver.model.names import IN_EFFECTS, OPPONENT, SCENE, declared, formula
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Amount, Effect, Entry, Stat, Variant
from boonbook.resolver.model.records import Held as Held
from boonbook.resolver.model.records import held_id as held_id
from boonbook.resolver.refusal import Refusal

T = TypeVar("T")

LARGEST_SCORE = 999_999
LONGEST_CHAIN = 20
"""Stats that are each worked out from the next."""
LARGEST_AMOUNT = 1000
"""Parts in one stat's dice, once the stats that it names are put in."""


class Item(NamedTuple):
    """One line of a sum. A line of `dice` has an amount of 0."""

    text: str
    amount: int
    rule: str | None = None
    basis: str | None = None
    dice: Node | None = None

    @property
    def node(self) -> Node:
        return self.amount if self.dice is None else self.dice


class Event(NamedTuple):
    """Something that happened, and what it happened `with`: entry and choice ids. `amount` is the damage taken."""

    name: str
    subjects: frozenset[str] = frozenset()
    amount: int = 0


class Active(NamedTuple):
    """An effect whose tags hold, with the entry that has it."""

    entry: Entry
    effect: Effect


def line(text: str, node: Node, rule: str | None = None, basis: str | None = None) -> Item:
    """A line of a sum for a number or for dice."""
    return Item(text, floor(node), rule, basis) if isinstance(node, Number) else Item(text, 0, rule, basis, node)


def cited(pack: Rules, text: str, amount: int, rule: str) -> Item:
    """A line of a sum that links to a rule, and has that rule's basis."""
    return Item(text, amount, rule, pack.basis(rule))


def total(items: Iterable[Item]) -> int:
    """The sum of the lines that are numbers."""
    return sum(item.amount for item in items)


def option_tags(entry: Entry, held: Held) -> set[str]:
    """The tags that a boon's options set for its own effects: `quality-superior`, or `dual` when true."""
    tags = set()
    for name, option in entry["options"].items():
        value = option["default"] if isinstance(held, str) else held.get(name, option["default"])
        if value is not False:
            tags.add(name if value is True else f"{name}-{value}")
    return tags


def holds(effect: Effect | Variant, tags: set[str]) -> bool:
    """Whether all of an effect's `when` tags hold, and none of its `unless` tags."""
    return tags.issuperset(effect.get("when", ())) and tags.isdisjoint(effect.get("unless", ()))


def limits(stat: Stat) -> tuple[int, int]:
    """The lowest and highest number that a stat can hold, apart from a `max` that is a formula."""
    low, high = stat["min"], stat["max"]
    return -LARGEST_SCORE if low is None else low, high if isinstance(high, int) else LARGEST_SCORE


def starting_value(stat: Stat) -> Any:
    """What a unit that does not give a stat has in it. None, for a number, means that a formula says."""
    if stat["default"] is not None:
        return stat["default"]
    if stat.get("choices") or stat.get("fields"):
        return next(iter(stat.get("choices", ())), ())
    if stat["type"] != "integer":
        return {"text": "", "boolean": False, "entries": ()}.get(stat["type"])
    low, high = limits(stat)
    return None if stat.get("formula") is not None or isinstance(stat["max"], str) else min(max(0, low), high)


ByVerb = dict[str | tuple[str, str], list[tuple[Active, bool, Set[str]]]]
"""Effects by verb, and by verb and what it names. With each, whether it is always in force, and its options' tags."""


@per_pack
def _by_verb(pack: Rules, entry_id: str, own: frozenset[str]) -> ByVerb:
    entry = pack.entry(entry_id)
    found: ByVerb = {}
    for effect in entry["effects"]:
        always = effect.keys().isdisjoint(("when", "unless", "if")) and not _names_opponent(effect)
        for verb, named in effect.items():
            for key in (verb, (verb, named)) if isinstance(named, str) else (verb,):
                found.setdefault(key, []).append((Active(entry, effect), always, own))
    return found


def _indexed(pack: Rules, held: Iterable[Held]) -> tuple[ByVerb, dict[str, int]]:
    """The effects of all that is held, and each entry's level."""
    found: ByVerb = {}
    levels = {}
    for one in held:
        entry = pack.entry(held_id(one))
        for key, effects in _by_verb(pack, entry["id"], frozenset(option_tags(entry, one))).items():
            found[key] = found[key] + effects if key in found else effects
        levels[entry["id"]] = one.get("level", 1) if "levels" in entry and not isinstance(one, str) else 1
    return found, levels


def _names_opponent(effect: Effect) -> bool:
    return OPPONENT in f"{effect.get('if')} {effect.get('by')} {effect.get('to')} {effect.get('times')}"


class Effects:
    """The effects in force for something that holds these entries. `tags` includes all that they grant.

    `scores` and `scene` are the stats that formulas read. An effect that names the opponent counts only against one.
    """

    def __init__(
        self,
        pack: Rules,
        held: Iterable[Held],
        tags: Iterable[str] = (),
        scores: Mapping[str, Any] = {},
        scene: Mapping[str, Any] = {},
        opponent: "Effects | None" = None,
    ) -> None:
        self.pack, self.scores, self.scene = pack, scores, scene
        self._given = frozenset(tags)
        held = list(held)
        self._by_verb, self._levels = pack.remember((Effects, repr(held)), lambda: _indexed(pack, held))
        self._working: list[str] = []
        self.face(opponent)

    def face(self, opponent: "Effects | None") -> None:
        """Work out the tags against this opponent."""
        self.opponent, self.tags = opponent, set(self._given)
        self._amounts: dict[str, Node] = {}
        while "grant" in self._by_verb and (
            granted := {tag for _, effect in self.having("grant") for tag in effect["grant"]} - self.tags
        ):
            self.tags |= granted
            self._amounts = {}

    def having(self, verb: str, naming: str | None = None) -> Iterator[Active]:
        """The effects in force that use a verb, or only those whose verb names one thing."""
        for active, always, own in self._by_verb.get(verb if naming is None else (verb, naming), ()):
            if always or (holds(active.effect, self.tags | own if own else self.tags) and self._counts(*active)):
                yield active

    def level(self, entry_id: str) -> int:
        """A condition's level: 1 for one without levels, and 0 for one that is not held."""
        return self._levels.get(entry_id, 0)

    def meaning(self, name: str) -> Node:
        """What a name stands for: a number, or dice."""
        if name.startswith(OPPONENT):
            return (self.opponent or Effects(self.pack, ())).meaning(name.removeprefix(OPPONENT))
        if name.startswith(SCENE):
            key = name.removeprefix(SCENE)
            unset = starting_value(self.pack.scene[key]) if key in self.pack.scene else 1
            return int((unset if self.scene.get(key) is None else self.scene[key]) or 0)
        what = declared(self.pack)[name]
        if what == "stat":
            return self.amount(name)
        if what == "value":
            return int(self.pack.value(name))
        return int(name in self.tags) if what == "tag" else self.level(name)

    def bound(self, amount: Amount, more: tuple[str, ...] = (), /, **given: int) -> Node:
        """A formula with its names put in. `given` has those of `more`, which yield to the pack's own."""
        if isinstance(amount, int):
            return amount
        known = declared(self.pack)
        try:
            tree = formula(self.pack, amount, more)
            return bind(tree, lambda name: given[name] if name in given and name not in known else self.meaning(name))
        except DiceError as error:
            raise Refusal(f"Cannot work out {quoted(amount)}. {error}") from None

    def value(self, amount: Amount) -> int:
        """A formula that throws nothing, such as an effect's `if`."""
        return _steady(self.bound(amount), quoted(amount))

    def own(self, stat: str) -> Node:
        """A stat before any effect on it."""
        return self._within(stat, lambda: self._base(stat))

    def _base(self, stat: str) -> Node:
        its = self.pack.stats[stat]
        given = starting_value(its) if self.scores.get(stat) is None else self.scores[stat]
        if its["type"] == "text":
            return self._written_dice(stat, given)
        if given is not None:
            return int(given)
        return self.most(stat) if (derived := its.get("formula")) is None else whole(self.bound(derived))

    def unmodified(self, stat: str) -> int:
        return _steady(self.own(stat), self.pack.stats[stat]["name"])

    def most(self, stat: str) -> int:
        high = self.pack.stats[stat]["max"]
        return LARGEST_SCORE if high is None else self.value(high)

    def amount(self, stat: str) -> Node:
        """A stat with every effect on it. Within those effects, its own name means its base."""
        if stat in self._amounts:
            return self._amounts[stat]
        given, touched = self.scores.get(stat), ("modify", stat) in self._by_verb
        if type(given) is int and not touched:
            return given
        if self._working[-1:] == [stat] and self._working.count(stat) == 1:
            return self._working_on(stat, lambda: self._base(stat))
        found = self._amounts[stat] = self._working_on(stat, lambda: self._modified(stat))
        return found

    def score(self, stat: str) -> int:
        """A stat with every effect on it, and any dice left out."""
        return _steady(self.amount(stat), self.pack.stats[stat]["name"])

    def items(self, stat: str) -> list[Item]:
        """Every amount by which a stat is modified. Of one `type`, only the best bonus and the worst penalty count."""
        found = [(one.effect.get("type"), self._item(one, "by")) for one in self._modifying(stat, "by")]
        for kind in {kind for kind, _ in found if kind}:
            alike = sorted((pair for pair in found if pair[0] == kind), key=lambda pair: typical(pair[1].node))
            worst, best = alike[0], alike[-1]
            kept = [pair for pair, sign in ((worst, -1), (best, 1)) if typical(pair[1].node) * sign > 0]
            found = [pair for pair in found if pair[0] != kind or any(pair is one for one in kept)]
        return [item for _, item in found]

    def total(self, stat: str) -> int:
        return total(self.items(stat))

    def fixed(self, stat: str) -> Item | None:
        """The last effect that sets a stat `to` a number, if there is one."""
        found = self._modifying(stat, "to")
        return self._item(found[-1], "to") if found else None

    def number(self, stat: str, base: int = 0) -> int:
        """As `score`, from a base of the caller's."""
        fixed = self.fixed(stat)
        return (fixed.amount if fixed else base) + self.total(stat)

    def resisted(self, stat: str, damage: int) -> tuple[int, list[Entry]]:
        """What is left of some damage, and the entries that changed it: every `by` first, then every `times`."""
        found = list(self.having("resist", stat))
        less = sum(self._own_value(entry, effect["by"]) for entry, effect in found if "by" in effect)
        factors = [self._factor(entry, effect["times"]) for entry, effect in found if "times" in effect]
        left = floor(max(damage - less, 0) * prod(factors)) if damage else 0
        return max(left, 0), list({entry["id"]: entry for entry, _ in found}.values())

    def allowing(self, *choices: str) -> Entry | None:
        """The first entry that allows any of these choices."""
        return next((one for one, effect in self.having("allow") if not set(choices).isdisjoint(effect["allow"])), None)

    def forbidding(self, *choices: str) -> Entry | None:
        """The first entry that forbids any of these choices."""
        found = self.having("forbid")
        return next((one for one, effect in found if not set(choices).isdisjoint(effect["forbid"])), None)

    def permits(self, choice: str) -> bool:
        """Whether something allows a choice and nothing forbids it."""
        return self.allowing(choice) is not None and self.forbidding(choice) is None

    def on(self, verb: str, events: Iterable[Event]) -> list[Active]:
        """The effects that `fires`, `ends` or `fades` on any of these events."""
        named = [event for event in events if (verb, event.name) in self._by_verb]
        if not named:
            return []

        def matches(effect: Effect, event: Event) -> bool:
            return effect.get(verb) == event.name and ("with" not in effect or effect["with"] in event.subjects)

        return [active for active in self.having(verb) if any(matches(active.effect, event) for event in named)]

    def firing(self, events: Iterable[Event]) -> list[Active]:
        """The effects that these events set off; each names what follows in `then`."""
        return self.on("fires", events)

    def ending(self, events: Iterable[Event]) -> list[str]:
        """The ids of the entries that these events end."""
        return list(dict.fromkeys(entry["id"] for entry, _ in self.on("ends", events)))

    def _counts(self, entry: Entry, effect: Effect) -> bool:
        if self.opponent is None and _names_opponent(effect):
            return False
        return "if" not in effect or bool(self._own_value(entry, effect["if"]))

    def _own(self, entry: Entry, amount: Amount) -> Node:
        """An amount in one of an entry's effects."""
        if isinstance(amount, str) and amount in self.pack.values:
            return int(self.pack.value(amount))
        return self.bound(amount, IN_EFFECTS, level=self.level(entry["id"]))

    def _own_value(self, entry: Entry, amount: Amount) -> int:
        return _steady(self._own(entry, amount), entry["name"])

    def _factor(self, entry: Entry, amount: Amount) -> int | Fraction:
        node = self._own(entry, amount)
        return node if isinstance(node, Number) else _steady(node, entry["name"])

    def _modifying(self, stat: str, how: str) -> list[Active]:
        if ("modify", stat) not in self._by_verb:
            return []
        return self._within(stat, lambda: [active for active in self.having("modify", stat) if how in active.effect])

    def _item(self, active: Active, how: str) -> Item:
        entry, effect = active
        reasons = [self.pack.data["tags"][tag]["phrase"] for tag in effect.get("when", ())]
        if effect["from"] != entry["id"]:
            reasons.insert(0, self.pack.name(effect["from"]))
        text = f"{entry['name']} ({', '.join(reasons)})" if reasons else entry["name"]
        amount = self._within(effect["modify"], lambda: self._own(entry, effect["by" if how == "by" else "to"]))
        return line(text, as_bonus(whole(amount)), entry["id"], effect["basis"])

    def _modified(self, stat: str) -> Node:
        fixed = self.fixed(stat)
        found = sum_of([fixed.node if fixed else self._base(stat), *(item.node for item in self.items(stat))])
        if next(islice(walk(found), LARGEST_AMOUNT, None), None) is not None:
            raise Refusal(
                f"{self.pack.stats[stat]['name']} has more than {LARGEST_AMOUNT:,} parts, which is the limit."
            )
        return found

    def _within(self, stat: str, work: Callable[[], T]) -> T:
        """Do some of the work on a stat, which may be under way already."""
        return work() if self._working[-1:] == [stat] else self._working_on(stat, work)

    def _working_on(self, stat: str, work: Callable[[], T]) -> T:
        if stat in self._working[:-1] or len(self._working) > LONGEST_CHAIN:
            names = listing(dict.fromkeys(self.pack.stats[name]["name"] for name in self._working))
            raise Refusal(f"{names} cannot be worked out: they depend on each other, or on too long a chain.")
        self._working.append(stat)
        try:
            return work()
        finally:
            self._working.pop()

    def _written_dice(self, stat: str, text: str) -> Node:
        try:
            tree = formula(self.pack, text)
        except DiceError:
            raise not_dice(self.pack, stat, text) from None
        return whole(bind(tree, self.meaning))


def not_dice(pack: Rules, stat: str, text: object) -> Refusal:
    return Refusal(f"{pack.stats[stat]['name']} must be dice, such as 1d8, not {quoted(text)}.", f"unit.{stat}")


def _steady(node: Node, what: str) -> int:
    try:
        return steady(node)
    except DiceError as error:
        raise Refusal(f"{capital(what)} cannot be worked out. {error}") from None
