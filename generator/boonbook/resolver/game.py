"""A pack joined to its system's module: the procedures that it offers, and their descriptions."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any

from boonbook.english import quoted, suggestion
from boonbook.resolver.context import Context
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present.fields import Field, describe, opening
from boonbook.resolver.present.pickers import check_rulings, unit_group
from boonbook.resolver.refusal import Refusal
from boonbook.resolver.registry import load_system
from boonbook.resolver.system import Procedure, System


def in_todays_terms(pack: Mapping[str, Any], others: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Any]:
    """Release 0.1.0 compiled a bundled game without the rolls and effects that it now needs."""
    if not pack.get("engine") or "encounter" in pack:
        return pack
    again: Mapping[str, Any] = import_module("boonbook.packs.old_exports").compiled_again(pack, others)
    return again


class Game:
    """With an empty pack, this is no game in particular, and offers free dice alone."""

    def __init__(self, pack: Mapping[str, Any]) -> None:
        self.pack = Rules(in_todays_terms(pack, {}))
        self._found: dict[str, Procedure] = {}

    @cached_property
    def own(self) -> System:
        """What the game's Python says, or the plain game for a pack that has none."""
        return load_system(self.pack.data["engine"])

    @cached_property
    def system(self) -> System:
        """The same, with all that the pack declares."""
        system: System = import_module("boonbook.resolver.play.assembly").assembled(self.own, self.pack)
        return system

    def own_procedures(self) -> Iterator[Procedure]:
        """The game's procedures. Each module is imported only when reached, to keep the first answer quick."""
        pack = self.pack
        if pack.id is None:
            return
        homebrew = "order" in pack.encounter or any(entry.get("homebrew") for entry in pack.entries.values())
        more = import_module("boonbook.resolver.play.assembly").more_prompts(pack) if homebrew else ()
        for procedure in self.own.procedures if pack.data["engine"] else ():
            if not procedure.title:
                title, summary, _ = pack.title("procedures", procedure.id)
                about = pack.wording["procedures"].get(procedure.id, {}).get("about", ())
                procedure = procedure._replace(title=title, summary=summary, about=about)
            yield procedure._replace(prompts=(*procedure.prompts, *more))
        for entry in pack.of_kind("roll"):
            if entry["roll"].get("offered", True):
                yield import_module("boonbook.resolver.play.widgets").roll_procedure(pack, entry)
        for entry in pack.entries.values():
            if "table" in entry:
                yield import_module("boonbook.resolver.play.random_tables").table_procedure(entry)
        yield Procedure("stat-block", "Build a unit", "A stat block for a unit of your own.", self._unit, self._block)
        yield from import_module("boonbook.resolver.encounter").encounter_procedures(self.system.tracker)
        if "fight-odds" not in pack.entries:
            fights = import_module("boonbook.resolver.fights.procedure")
            yield fights.fight_procedure(self.system.tracker, pack.data["name"])

    def procedures(self) -> Iterator[Procedure]:
        yield from self.own_procedures()
        yield from import_module("boonbook.resolver.dice.procedures").PROCEDURES

    def procedure(self, name: str) -> Procedure:
        if name not in self._found:
            found = next((procedure for procedure in self.procedures() if procedure.id == name), None)
            if found is None:
                place = self.pack.data.get("name", "A request with no system")
                hint = suggestion(name, (procedure.id for procedure in self.procedures()))
                raise Refusal(f"{place} has no procedure {quoted(name)}.{hint}", "procedure")
            self._found[name] = found
        return self._found[name]

    def fields(self, procedure: Procedure, pack: Rules) -> Sequence[Field]:
        return pack.remember(procedure.inputs, lambda: procedure.inputs(pack))

    def under(self, rulings: Json | None) -> Rules:
        """The pack as a table plays it."""
        if not rulings:
            return self.pack
        return self.pack.remember(repr(rulings), lambda: self.pack.under(check_rulings(self.pack, rulings)))

    def tables(self) -> Sequence[Json]:
        return self.system.tables(self.pack)

    def describe(self, procedure: Procedure) -> Json:
        fields = self.fields(procedure, self.pack)
        return {
            "id": procedure.id,
            "title": procedure.title,
            "summary": procedure.summary,
            "widget": procedure.widget,
            "about": [entry for entry in procedure.about if entry in self.pack.entries],
            "inputs": describe(fields),
            "initial": opening(fields),
        }

    def _unit(self, pack: Rules) -> Sequence[Field]:
        return [unit_group(pack, "unit", "Unit", self.system.unit_fields(pack))]

    def _block(self, ctx: Context, args: Json) -> Json:
        block = self.system.stat_block(ctx, args["unit"])
        ctx.show({"type": "stat-block", "block": block})
        return block
