"""A compiled pack, indexed for the resolver and seen through a table's own house rulings."""

from collections.abc import Callable, Hashable, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from boonbook.english import capital, quoted
from boonbook.resolver.model.records import DeclaredEvent, EncounterRules, Entry, Stat
from boonbook.resolver.refusal import Refusal

Json = dict[str, Any]
"""A request's input or a part of an answer, whose keys differ from one procedure to the next."""
P = ParamSpec("P")
T = TypeVar("T")

MOST_REMEMBERED = 5000


class Rules:
    """Read-only access to one pack. `data` is the compiled pack itself."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.id: str | None = data.get("id")
        self.entries: dict[str, Entry] = {entry["id"]: entry for entry in data.get("entries", ())}
        self.stats: Mapping[str, Stat] = data.get("stats", {})
        self.scene: Mapping[str, Stat] = data.get("scene", {})
        self.events: Mapping[str, DeclaredEvent] = data.get("events", {})
        self.encounter: EncounterRules = data.get("encounter", {})
        self.values: Mapping[str, Json] = data.get("values", {})
        self.wording: Mapping[str, Json] = data.get("wording", {"procedures": {}, "moves": {}, "phrases": {}})
        self.rulings: Mapping[str, Any] = {}
        self._remembered: dict[Hashable, Any] = {}

    def under(self, rulings: Mapping[str, Any]) -> "Rules":
        """The same pack with some of its values replaced."""
        rules = Rules({})
        vars(rules).update(vars(self), rulings=rulings, _remembered={})
        return rules

    def remember(self, key: Hashable, make: Callable[[], T]) -> T:
        """What `make` gives, worked out once for these rules. It is shared, so it must not be changed."""
        if key not in self._remembered:
            if len(self._remembered) >= MOST_REMEMBERED:
                self._remembered.clear()
            self._remembered[key] = make()
        return self._remembered[key]  # type: ignore[no-any-return]

    def entry(self, entry_id: str) -> Entry:
        if entry_id not in self.entries:
            raise Refusal(f"This pack has no entry {quoted(entry_id)}, which the procedure needs.")
        return self.entries[entry_id]

    def of_kind(self, *kinds: str) -> list[Entry]:
        """The entries of these kinds, in the order written."""
        return list(self.remember(kinds, lambda: [one for one in self.entries.values() if one["kind"] in kinds]))

    def stat(self, entry_id: str, stat: str) -> Any:
        """A stat of an entry, or else the stat's declared default."""
        return self.entry(entry_id)["stats"].get(stat, self.data["stats"].get(stat, {}).get("default"))

    def value(self, name: str) -> Any:
        """A named number or choice, as this table plays it."""
        return self.rulings.get(name, self._declared(name)["value"])

    def rule_of(self, name: str) -> str:
        """The id of the entry that states a value, for a step to cite."""
        return str(self._declared(name)["rule"])

    def name(self, thing: str) -> str:
        """What readers call an entry, a tag or a choice."""
        found = self.entries.get(thing) or self.data["tags"].get(thing) or self.data["choices"].get(thing)
        return str(found["name"]) if found else thing

    def title(self, group: str, key: str) -> tuple[str, str, str]:
        """The name and summary of one of a game's `moves` or `procedures`, and why such a move cannot be made."""
        stated = self.wording[group].get(key, {})
        entry = self.entries.get(stated["about"][0] if group == "moves" and stated.get("about") else key)
        name, summary = (entry["name"], entry["brief"]) if entry else (capital(key.replace("-", " ")), "")
        return (
            stated.get("name", name),
            stated.get("summary", summary),
            stated.get("unavailable", "Nobody can do this now."),
        )

    def basis(self, entry_id: str | None) -> str | None:
        return None if entry_id is None else str(self.entry(entry_id)["basis"])

    def _declared(self, name: str) -> Json:
        if name not in self.values:
            raise Refusal(f"This pack states no value {quoted(name)}, which the procedure needs.")
        return self.values[name]


def per_pack(function: Callable[Concatenate[Rules, P], T]) -> Callable[Concatenate[Rules, P], T]:
    """Remember a function of the rules and of plain values, for as long as those rules are in use."""

    @wraps(function)
    def remembered(pack: Rules, /, *args: P.args, **kwargs: P.kwargs) -> T:
        key = (function, args, *kwargs.items())
        try:  # A tracker's board asks hundreds of times, so a known answer takes no further call.
            return pack._remembered[key]  # type: ignore[no-any-return]
        except KeyError:
            return pack.remember(key, lambda: function(pack, *args, **kwargs))

    return remembered
