"""The names that a pack declares, and the checks that whatever it refers to is among them."""

from collections.abc import Collection, Iterable
from typing import Any

from boonbook.compiled import Value
from boonbook.english import capital, listing, quoted, suggestion
from boonbook.errors import Problem
from boonbook.packs import models
from boonbook.packs.consequences import check_consequence, compiled_consequence
from boonbook.packs.drafts import Draft
from boonbook.packs.formulas import circles, mistake
from boonbook.packs.ids import slug
from boonbook.packs.models.system import OF_FORMS
from boonbook.packs.reading import typed
from boonbook.packs.validation import Place
from boonbook.resolver.model.names import IN_EFFECTS, IN_EVENTS
from boonbook.resolver.model.pack import Rules
from boonbook.resolver.present.wording import Wording

Json = dict[str, Any]

RESERVED_STATS = ("name", "type", "boons", "conditions")
RESERVED_IN_SCENE = ("round", "turn", "serial", "order", "initiative", "up-next", "call", "whose-turn")
MOST_HINTS = 200
"""Past this many problems a pack is beyond "did you mean", which is slow over thousands of names."""


class Vocabulary:
    def __init__(self, draft: Draft, problems: list[Problem]) -> None:
        self.draft = draft
        self.problems = problems
        self.names = {slug(alias): entry.id for entry in draft.entries.values() for alias in entry.model.aliases}
        self.names |= {slug(entry.model.name): entry.id for entry in draft.entries.values()}
        self.terms: dict[str, dict[str, Json]] = {"tags": {}, "choices": {}, "events": {}}
        self.stats: dict[str, Json] = {}
        self.values: dict[str, Value] = {}
        self.scene: dict[str, Json] = {}
        self.dice = {name: sides for system, _ in draft.systems for name, sides in system.dice.items()}
        self.encounter: Json = {}
        self.event_places: dict[str, Place] = {}
        self.choices: dict[str, tuple[models.Choice, Place]] = {}
        self.covers: dict[str, list[str]] = {}
        self.stat_places: dict[str, Place] = {}
        for system, place in draft.systems:
            for group, terms in self.terms.items():
                for name, term in getattr(system, group).items():
                    phrase = term.phrase or term.name or _spaced(name)
                    terms[name] = {"name": term.name or phrase, "phrase": phrase}
            for name, tag in system.tags.items():
                self.terms["tags"][name] |= {"granted": tag.granted} if tag.granted else {}
            for name, stat in system.stats.items():
                self._declare_stat(name, stat, place.at("stats", name))
            for name, stat in system.scene.items():
                self._declare_clock(name, stat, place.at("scene", name))
        self._declare_choices()
        self._mark_homebrew_stats()
        self._declare_values()
        self.rules = self._as_rules()
        self._check_stat_formulas()
        for system, place in draft.systems:
            self._declare_encounter(system, place.at("encounter"))
        events = {name: (one, place) for system, place in draft.systems for name, one in system.events.items()}
        for name, (event, place) in events.items():
            self._declare_consequences(name, event, place.at("events", name))

    def is_homebrew(self, place: Place) -> bool:
        """Whether something was written in a pack that adds to a game with an engine."""
        engine = next((index for index, (system, _) in enumerate(self.draft.systems) if system.engine), None)
        return engine is not None and _folder(place) in [_folder(head) for _, head in self.draft.systems[engine + 1 :]]

    def sound(self, amount: int | str, place: Place, more: tuple[str, ...] = (), **allowed: bool) -> bool:
        """Whether a formula will do. If not, the problem is reported."""
        if (wrong := mistake(self.rules, amount, more, **allowed)) and not self.draft.unread.strip():
            self.problems.append(place.problem(wrong))
        return not wrong

    def known(self, name: str, among: Collection[str], what: str, place: Place, remedy: str = "") -> str | None:
        """A name as declared, given in any letter case; or None, with the problem reported."""
        for form in (name, slug(name)):
            if form in among:
                return form
        if slug(name) not in self.draft.unread:
            hint = suggestion(name, among) if len(self.problems) < MOST_HINTS else ""
            self.problems.append(place.problem(f"There is no {what} {quoted(name)}.{hint}{remedy}"))
        return None

    def find(self, name: str) -> str | None:
        """The id of the entry with this id, name or alias."""
        return next((form for form in (name, slug(name)) if form in self.draft.entries), self.names.get(slug(name)))

    def entry(self, name: str, place: Place, kind: str | None = None) -> str | None:
        found = self.find(name)
        if found and kind in (None, self.draft.entries[found].kind):
            return found
        among = [entry.id for entry in self.draft.entries.values() if kind in (None, entry.kind)]
        return self.known(name, among, kind or "entry", place)

    def entries(self, names: Iterable[str], place: Place, kind: str | None = None) -> list[str]:
        return [found for index, name in enumerate(names) if (found := self.entry(name, place.at(index), kind))]

    def declared(self, name: str, group: str, place: Place) -> str | None:
        """A stat, tag or event."""
        among = self.stats if group == "stats" else self.terms[group]
        return self.known(name, among, group[:-1], place, f" New ones go under `{group}` in system.yaml.")

    def thing(self, name: str, place: Place) -> str | None:
        """An entry or a choice."""
        choices = self.terms["choices"]
        if name in choices:
            return name
        return self.find(name) or self.known(name, [*self.draft.entries, *choices], "entry or choice", place)

    def effect(self, effect: models.Effect, place: Place) -> Json | None:
        """An effect as plain data with every name made exact, or None if it names something unknown."""
        checked: Json = {}
        for key, value in effect.model_dump(by_alias=True, exclude_defaults=True).items():
            if isinstance(value, list):
                checked[key] = [self._part(key, item, place.at(key, index)) for index, item in enumerate(value)]
            else:
                checked[key] = self._part(key, value, place.at(key))
        if any(value is None or (isinstance(value, list) and None in value) for value in checked.values()):
            return None
        for verb in checked.keys() & {"allow", "forbid"}:
            checked[verb] += [one for name in checked[verb] for one in self.covers.get(name, ())]
        for verb in ("modify", "resist"):
            if verb in checked and self.stats[checked[verb]]["type"] != "integer":
                self.problems.append(place.problem(f"The stat {quoted(checked[verb])} is not a number to {verb}."))
                return None
        for key in ("by", "to", "times", "if"):
            throws = key in ("by", "to") and "modify" in checked
            if key in checked and not self.sound(checked[key], place.at(key), IN_EFFECTS, dice=throws):
                return None
        if "fires" in checked:
            checked.setdefault("once", next((one.once for one, _ in self.draft.systems[::-1] if one.once), "move"))
        event = checked.get("fires") or checked.get("ends") or checked.get("fades")
        if event and ("{}" in self.terms["events"][event]["phrase"]) != ("with" in checked):
            message = f"The event {quoted(event)} takes `with` exactly when its clause in system.yaml holds {{}}."
            self.problems.append(place.problem(message))
            return None
        return checked

    def scores(self, given: Json, place: Place) -> Json:
        """An entry's stats, each of its declared type."""
        found = {key: self.declared(key, "stats", place.at(key)) for key, value in given.items() if value is not None}
        scores = {name: self._score(self.stats[name], given[key], place.at(key)) for key, name in found.items() if name}
        return {name: score for name, score in scores.items() if score is not None}

    def _part(self, key: str, value: Any, place: Place) -> Any:
        if key in ("by", "to") and isinstance(value, str):
            by_label = value[:1].isalpha() and slug(value) in self.values and mistake(self.rules, value, IN_EFFECTS)
            return slug(value) if by_label else value
        if key == "becomes":
            return self.entry(value, place, "condition")
        if key in ("allow", "forbid", "with"):
            return self.thing(value, place)
        if key == "ruling":
            return self.entry(value, place)
        groups = {"modify": "stats", "resist": "stats"} | dict.fromkeys(("fires", "then", "fades", "ends"), "events")
        group = "tags" if key in ("grant", "when", "unless") else groups.get(key)
        return self.declared(value, group, place) if group else value

    def _score(self, stat: Json, raw: Any, place: Place) -> Any:
        value, kind = typed(raw), stat["type"]
        if kind in ("entries", "list") and not isinstance(raw, list):
            raw, value = [raw], [value]
        if kind == "integer":
            value = int(raw) if isinstance(raw, str) and raw.lstrip("-").isdecimal() and len(raw) < 10 else value
            low, high = (
                stat[key] if isinstance(stat[key], int) else default
                for key, default in (("min", -(10**9)), ("max", 10**9))
            )
            if type(value) is int and low <= value <= high:
                return value
            wanted = "a whole number" + (f" from {low:,} to {high:,}" if type(value) is int else "")
        elif kind == "boolean":
            value = {"yes": True, "no": False}.get(str(value).lower(), value)
            if isinstance(value, bool):
                return value
            wanted = "true or false"
        elif kind in ("list", "table"):
            return value
        elif kind == "entries" and all(isinstance(item, str) for item in raw):
            return self.entries(raw, place, stat["kind"])
        elif choices := stat.get("choices"):
            spellings = {slug(text) or text: key for key, label in choices.items() for text in (label, key)}
            if found := spellings.get(slug(str(raw)) or str(raw)):
                return found
            wanted = listing(choices, "or")
        elif isinstance(raw, str):
            return self.entry(raw, place, stat["kind"]) if kind == "entry" else str(raw)
        else:
            wanted = "text"
        self.problems.append(place.problem(f"{stat['name']} must be {wanted}, not {quoted(value)}."))
        return None

    def _declare_choices(self) -> None:
        for system, place in self.draft.systems:
            self.choices |= {name: (choice, place.at("choices", name)) for name, choice in system.choices.items()}
        for name, (choice, place) in self.choices.items():
            found = (self.thing(one, place.at("covers", index)) for index, one in enumerate(choice.covers))
            self.covers[name] = [one for one in found if one]

    def _declare_stat(self, name: str, stat: models.Stat, place: Place) -> None:
        if name in RESERVED_STATS and not any(system.engine for system, _ in self.draft.systems):
            message = f"Every unit has a {quoted(name)} of its own. Give this stat another id; its name can stay."
            self.problems.append(place.problem(message))
        before = self.stats.get(name, {})
        kept = {key: before[key] for key in OF_FORMS if key in before and before["type"] == stat.type}
        self.stats[name], self.stat_places[name] = kept | self._stat(name, stat, place), place
        for other, values in stat.only.items():
            earlier = list(self.stats)[: list(self.stats).index(name)]
            if self.known(other, earlier, "earlier stat", place.at("only", other)) == other:
                given = (self._score(self.stats[other], one, place.at("only", other)) for one in values)
                self.stats[name]["only"][other] = list(given)
        if stat.formula is not None and (stat.type != "integer" or stat.default is not None):
            self.problems.append(place.problem("A stat with a `formula` is a number, and has no `default`."))

    def _declare_clock(self, name: str, stat: models.Stat, place: Place) -> None:
        if name in RESERVED_IN_SCENE:
            self.problems.append(place.problem(f"Every scene has a {quoted(name)} of its own. Give this another id."))
        elif stat.type not in ("integer", "boolean") or stat.formula is not None or isinstance(stat.max, str):
            self.problems.append(place.problem("The scene holds plain numbers and switches, with no formulas."))
        else:
            self.scene[name] = self._stat(name, stat, place)

    def _stat(self, name: str, stat: models.Stat, place: Place) -> Json:
        label = stat.name or capital(_spaced(name))
        phrase = stat.phrase or (label.lower() if label[1:].islower() else label)
        unstated = {key for key in OF_FORMS if not getattr(stat, key)}
        declared = {**stat.model_dump(exclude={"default", *unstated}), "name": label, "phrase": phrase}
        if stat.fields:
            declared["fields"] = {
                key: self._stat(key, one, place.at("fields", key)) for key, one in stat.fields.items()
            }
        if stat.kind:
            declared["kind"] = self.known(stat.kind, self.draft.kinds, "kind", place.at("kind"))
        if stat.min is not None and isinstance(stat.max, int) and stat.min > stat.max:
            self.problems.append(place.at("min").problem("`min` is above `max`."))
        declared["default"] = None if stat.default is None else self._score(declared, stat.default, place.at("default"))
        return declared

    def _as_rules(self) -> Rules:
        """Enough of the pack to read and word its formulas."""
        entries = [
            {
                "id": one.id,
                "kind": one.kind,
                "name": one.model.name,
                **({"levels": 1} if self._has_levels(one.id) else {}),
            }
            for one in self.draft.entries.values()
        ]
        parts = {"stats": self.stats, "scene": self.scene, "values": self.values, "dice": self.dice}
        return Rules({**self.terms, **parts, "entries": entries})

    def _has_levels(self, entry_id: str, depth: int = 0) -> bool:
        model = self.draft.entries[entry_id].model
        if not isinstance(model, models.Condition) or depth > 3:
            return False
        parents = filter(None, map(self.find, model.extends))
        return bool(model.levels) or any(self._has_levels(parent, depth + 1) for parent in parents)

    def _check_stat_formulas(self) -> None:
        """One that will not do is taken away, so that nothing later trips on it."""
        for name, stat in self.stats.items():
            place = self.stat_places[name]
            for key in ("formula", "max"):
                if stat[key] is not None and not self.sound(stat[key], place.at(key), dice=key != "max", opposed=False):
                    stat[key] = None
            stat["beside"] = stat["beside"] and self.declared(stat["beside"], "stats", place.at("beside"))
        for circle in circles(self.rules):
            message = f"These stats depend on each other: {' → '.join(circle)}. Give one of them a number instead."
            self.problems.append(self.stat_places[circle[0]].problem(message))

    def _declare_encounter(self, system: models.System, place: Place) -> None:
        for key, amount in system.encounter.model_dump(exclude_none=True).items() if system.encounter else ():
            if self.sound(amount, place.at(key), dice=key == "order", opposed=False):
                self.encounter[key] = amount

    def _mark_homebrew_stats(self) -> None:
        """Those that a pack adds to a game with an engine, which knows nothing of them."""
        known: set[str] = set()
        for system, _ in self.draft.systems:
            known.update(system.stats)
            if system.engine:
                for name in self.stats.keys() - known:
                    self.stats[name]["homebrew"] = True
                return

    def _declare_consequences(self, name: str, event: models.Event, place: Place) -> None:
        self.event_places[name] = place
        written = event.model_dump(exclude={"name", "phrase", "scene"}, by_alias=True)
        does = compiled_consequence(self._by_id(written))
        scene = event.scene and compiled_consequence(event.scene.model_dump(by_alias=True))
        found = list(check_consequence(self.rules, does, IN_EVENTS))
        found += [
            (("scene", *path), text) for path, text in check_consequence(self.rules, scene or {}, IN_EVENTS, True)
        ]
        if found and not self.draft.unread.strip():
            self.problems += [place.at(*path).problem(text) for path, text in found]
        if found or not (any(does.values()) or scene):
            return
        words = Wording(self.rules)
        own = listing(words.does(does, phrases=True))
        clauses = [*([f"the unit {own}"] if own else []), *words.scene_does(scene or {})]
        declared = self.terms["events"][name]
        declared |= {**does, "phrase": event.phrase or listing(clauses) or declared["phrase"]}
        if scene:
            declared["scene"] = scene

    def _by_id(self, does: Json) -> Json:
        """An event may give entries and stats by name."""

        def entry(name: str) -> str:
            return self.find(name) or name

        gains = does["gains"]
        return does | {
            "gains": {entry(key): gains[key] for key in gains} if isinstance(gains, dict) else [*map(entry, gains)],
            "loses": [*map(entry, does["loses"])],
            "change": {key if key in self.stats else slug(key): by for key, by in does["change"].items()},
        }

    def _declare_values(self) -> None:
        """A value is stated once in a pack; a pack that extends it may state it again."""
        layers = [_folder(place) for _, place in self.draft.systems]
        stated: dict[tuple[str, str], Place] = {}
        folders = {entry.id: _folder(entry.place) for entry in self.draft.entries.values()}
        for entry in sorted(self.draft.entries.values(), key=lambda entry: layers.index(folders[entry.id])):
            for name, value in entry.model.values.items():
                place = entry.place.at("values", name)
                if (first := stated.setdefault((folders[entry.id], name), place)) is not place:
                    self.problems.append(place.problem(f"The value {quoted(name)} is already stated at {first}."))
                    continue
                house = (entry.model.basis or entry.basis) == "house"
                settable = isinstance(value.value, int) or value.choices is not None
                self.values[name] = {
                    "value": value.value,
                    "label": value.label or capital(_spaced(name)),
                    "rule": entry.id,
                    "adjustable": settable and (house if value.adjustable is None else value.adjustable),
                    "choices": value.choices,
                    "min": value.min,
                    "max": value.max,
                }


def _folder(place: Place) -> str:
    return place.document.label.rpartition("/")[0]


def _spaced(name: str) -> str:
    return name.replace("-", " ").replace("_", " ")
