"""What the pack says of conflicts and of single boons: their traits, their names, and what can befall them."""

from typing import Any, NotRequired, TypedDict

from boonbook.games.judge_two.roll import switches
from boonbook.resolver.engine.effects import Effects, Event
from boonbook.resolver.engine.facts import Said, said
from boonbook.resolver.model.pack import Rules, per_pack
from boonbook.resolver.model.records import Entry

READY = "ready"
"""The state of a boon that is in use. Every other state is the id of a condition."""
NEXT_CALL, PICKED_UP, BEFALLS, FALLS = Event("next-call"), Event("recovered"), Event("befalls"), Event("falls")
READIED, RECOVERED = (Event("readied"), Event("mounted")), (PICKED_UP, Event("owner-recovers"))


class Boon(TypedDict):
    """As a character carries it, with any of its options."""

    id: str
    state: NotRequired[str]
    quality: NotRequired[str]


@per_pack
def conflicts(pack: Rules) -> dict[str, Entry]:
    """The entries that describe a playable kind of conflict, by its short name."""
    return {entry["stats"]["conflict"]: entry for entry in pack.of_kind("rule") if "approaches" in entry["stats"]}


@per_pack
def approaches(pack: Rules, conflict: str | None = None) -> dict[str, str]:
    """The ways in which an attack can come, each with its phrase: "at near range"."""
    rules = (one for name, one in conflicts(pack).items() if conflict in (None, name))
    return {key: phrase for one in rules for key, phrase in one["stats"]["approaches"].items()}


@per_pack
def boons(pack: Rules, conflict: str | None = None) -> list[Entry]:
    return [one for one in pack.of_kind("boon") if conflict in (None, one["stats"].get("conflict"))]


def ranges(pack: Rules, conflict: str) -> list[str]:
    """The ranges that an attacker may pick from. There are none where the offensive boon alone decides the approach."""
    has_choice = any("reach-setting" in one["stats"] for one in boons(pack, conflict))
    return list(approaches(pack, conflict)) if has_choice else []


@per_pack
def damage_types(pack: Rules) -> list[str]:
    return list(dict.fromkeys(kind for entry in boons(pack) for kind in entry["stats"].get("resists", ())))


@per_pack
def situations(pack: Rules, stat: str, conflict: str | None = None) -> list[str]:
    """Those that are `claimed-by` an action, or that hold for a `whole-side`: in one kind of conflict, or in any."""
    found = [one["id"] for one in pack.of_kind("situation") if one["stats"].get(stat)]
    return [one for one in found if conflict is None or pack.stat(one, "conflict") in (None, conflict)]


@per_pack
def consequences(pack: Rules, entry: str, cause: Event) -> tuple[str, ...]:
    """The events that follow when an end, a guilt or a glory is applied, or a condition befalls a boon."""
    firing = Effects(pack, [entry], switches(pack)).firing([cause])
    return tuple(effect["then"] for _, effect in firing if not effect.get("manual"))


def trait(pack: Rules, boon: Boon | Entry, name: str) -> Any:
    """A boon's stat, or the value of the setting that decides it."""
    return _trait(pack, boon["id"], name)


@per_pack
def _trait(pack: Rules, boon: str, name: str) -> Any:
    setting = pack.stat(boon, f"{name}-setting")
    return pack.value(setting) if setting else pack.stat(boon, name)


def state_of(boon: Boon) -> str:
    return boon.get("state") or READY


@per_pack
def state_after(pack: Rules, state: str | None, *events: Event) -> str | None:
    """The state to which any of these events would take a boon, or None if they would leave it as it is."""
    ending = Effects(pack, [state]).on("ends", events) if state and state != READY else []
    return ending[0].effect.get("becomes", READY) if ending else None


def in_hand(pack: Rules, boon: Boon) -> bool:
    """Whether a boon is in use, or will be by the next call."""
    return READY in (state_of(boon), state_after(pack, state_of(boon), NEXT_CALL))


def family(pack: Rules, boon: Boon | Entry) -> str:
    """What sort of thing a boon is, as a common noun: "weapon", "armor"."""
    return pack.name(trait(pack, boon, "family") or boon["id"]).lower()


def label(pack: Rules, boon: Boon) -> str:
    """A boon's name, with the options that it has changed from their defaults."""
    options = pack.entry(boon["id"])["options"]
    changed = {name: value for name, value in boon.items() if name in options and value != options[name]["default"]}
    notes = [pack.name(name if value is True else f"{name}-{value}").lower() for name, value in changed.items()]
    return pack.name(boon["id"]) + (f" ({', '.join(notes)})" if notes else "")


def fates(pack: Rules, boon: Boon) -> dict[str, Said | None]:
    """Every condition that a disarm can give a boon of this family, each with the reason if this one is spared it."""
    by_quality: dict[str, list[str]] = trait(pack, boon, "disarmed") or {}
    quality = boon.get("quality") or next(iter(by_quality), "")
    found: dict[str, Said | None] = {}
    for fate in (fate for listed in by_quality.values() for fate in listed):
        setting = trait(pack, boon, "only-if") or pack.stat(fate, "only-if")
        if setting and not pack.value(setting):
            found[fate] = said("ruled-safe", family=family(pack, boon))
        else:
            found[fate] = None if fate in by_quality.get(quality, ()) else said("too-fine", fate, quality=quality)
    return found


def possible_fates(pack: Rules, boon: Boon) -> list[str]:
    return [fate for fate, spared in fates(pack, boon).items() if not spared]


def why_not_disarmed(pack: Rules, boon: Boon) -> Said | None:
    known = pack.remember((fates, boon["id"], boon.get("quality")), lambda: fates(pack, boon))
    reasons = list(known.values()) or [said("never-disarmed", family=family(pack, boon))]
    return None if None in reasons else reasons[0]


def readied_state(pack: Rules, boon: Boon) -> str:
    return str(trait(pack, boon, "readied") or READY)


def states(pack: Rules, boon: Boon) -> list[str]:
    """Every state that a boon can come to be in, under any setting."""
    setting = pack.stat(boon["id"], "readied-setting")
    found = [READY, trait(pack, boon, "put-away"), readied_state(pack, boon)]
    found += [*(pack.values[setting]["choices"] if setting else ()), *fates(pack, boon), trait(pack, boon, "smashed")]
    found += [state_after(pack, state, *RECOVERED) for state in found]
    return list(dict.fromkeys(filter(None, found)))


def way_back(pack: Rules, boon: Boon) -> list[list[str]]:
    """What to do to a boon on each call, from now until it can be used. It is empty if the boon never comes back."""
    calls: list[list[str]] = [[]]
    state, seen = state_of(boon), set()
    while state != READY:
        if state in seen:
            return []
        seen.add(state)
        if following := state_after(pack, state, *RECOVERED):
            calls[-1].append("recover")
        elif state_after(pack, state, *READIED):
            following = readied_state(pack, boon)
            calls[-1].append("ready")
        elif following := state_after(pack, state, NEXT_CALL):
            calls.append([])
        state = following or state
    calls[-1].append("use")
    return calls
