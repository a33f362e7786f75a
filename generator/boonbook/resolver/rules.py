"""A compiled pack, indexed for the resolver and seen through a table's own house rulings."""

from collections.abc import Mapping
from typing import Any

from boonbook.resolver.phrases import quoted
from boonbook.resolver.refusal import Refusal

Json = dict[str, Any]


class Rules:
    """Read-only access to one pack. `data` is the compiled pack itself."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self.data = data
        self.id: str | None = data.get("id")
        self.entries: dict[str, Json] = {entry["id"]: entry for entry in data.get("entries", ())}
        self.values: Mapping[str, Json] = data.get("values", {})
        self.rulings: Mapping[str, Any] = {}

    def under(self, rulings: Mapping[str, Any]) -> "Rules":
        """The same pack with some of its values replaced."""
        rules = Rules({})
        vars(rules).update(vars(self), rulings=rulings)
        return rules

    def entry(self, entry_id: str) -> Json:
        if entry_id not in self.entries:
            raise Refusal(f"This pack has no entry {quoted(entry_id)}, which the procedure needs.")
        return self.entries[entry_id]

    def of_kind(self, *kinds: str) -> list[Json]:
        """The entries of these kinds, in the order written."""
        return [entry for entry in self.entries.values() if entry["kind"] in kinds]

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

    def basis(self, entry_id: str | None) -> str | None:
        return None if entry_id is None else str(self.entry(entry_id)["basis"])

    def _declared(self, name: str) -> Json:
        if name not in self.values:
            raise Refusal(f"This pack states no value {quoted(name)}, which the procedure needs.")
        return self.values[name]
