"""A unit's stat block, laid out as its pack declares."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from boonbook.english import capital, counted, listing, number, signed
from boonbook.resolver.context import Context
from boonbook.resolver.dice.notation import DiceError
from boonbook.resolver.engine.effects import starting_value
from boonbook.resolver.engine.units import EXTRAS, Unit
from boonbook.resolver.model.pack import Json, Rules, per_pack
from boonbook.resolver.model.records import Figure, Held, Scores, Stat, StatGroup, duration, held_id
from boonbook.resolver.present import views
from boonbook.resolver.present.fields import applies
from boonbook.resolver.present.pickers import plural
from boonbook.resolver.present.stat_values import shaped
from boonbook.resolver.present.unit_forms import changing_stats, unit_stats
from boonbook.resolver.refusal import Refusal

if TYPE_CHECKING:
    from boonbook.resolver.present.figures import Scope

USUAL_BOXES, MOST_BOXES = 30, 99
"""In a row that is drawn unasked, and in one that the pack declares."""
SHORT_TEXT = 12
"""Characters in a text stat that can stand among the numbers."""
HELD = {"boons": "boon", "conditions": "condition"}


def stat_block(ctx: Context, data: Scores) -> Json:
    return block_of(Unit(ctx, data))


def block_of(unit: Unit) -> Json:
    """Its abilities come after the declared groups, and then the boons and conditions that no line has shown."""
    block, pack = _Block(unit, _layout(unit.pack)), unit.pack
    for place, ability in enumerate(unit.abilities):
        block.add(ability["group"] or "Abilities", [{**views.line(ability["name"], ability["text"]), "ability": place}])
    shown = {line["rule"] for lines in block.sections.values() for line in lines} if pack.data["engine"] else set()
    for name in (name for name in (*HELD, EXTRAS) if name not in block.named):
        for line in held_lines(pack, unit.data.get(name) or ()):
            if line["rule"] not in shown:
                block.add(plural(pack, HELD.get(name) or pack.entry(line["rule"])["kind"]), [line])
    tracks = block.tracks if any(group.get("as") == "boxes" for group in _layout(pack)) else _tracks(unit)
    drawn = views.stat_block(unit.name, " ".join(block.subtitle), {}, {}, block.sections, tracks)
    return {**drawn, "cells": list(block.cells.values())}


def cells_of(unit: Unit) -> dict[str, str]:
    """The numbers at the head of its stat block, by their labels."""
    block = _Block(unit, [group for group in _layout(unit.pack) if "as" not in group])
    return {cell["label"]: cell["value"] for cell in block.cells.values()}


@per_pack
def _layout(pack: Rules) -> list[StatGroup]:
    """Without one, every stat is shown. So is each that homebrew adds to a game in Python, unless a group has it."""
    groups: list[StatGroup] = [
        group | {"stats": [{"stat": one} if isinstance(one, str) else one for one in group["stats"]]}
        for group in pack.data["stat_block"]
    ]
    named = {one.get("stat") for group in groups for one in group["stats"]}
    rest = [name for name, stat in unit_stats(pack).items() if not groups or stat.get("homebrew")]
    figures: list[Figure] = [{"stat": name} for name in rest if name not in named and not pack.stats[name]["hidden"]]
    return [*groups, {"title": "", "stats": figures}]


class _Block:
    def __init__(self, unit: Unit, layout: Sequence[StatGroup]) -> None:
        from boonbook.resolver.present.figures import Scope  # A first answer seldom needs it.

        self.pack = unit.pack
        self.subtitle: list[str] = []
        self.cells: dict[str, Json] = {}
        self.sections: dict[str, list[Json]] = {}
        self.tracks: dict[str, list[str]] = {}
        self.named: set[str | None] = set()
        whole = Scope(unit)
        for group in layout:
            try:
                self.add_group(whole.given(group["with"]) if "with" in group else whole, group, group is layout[0])
            except DiceError as error:
                raise Refusal(f"The stat block of {unit.name} cannot be worked out. {error}") from None
        for name, stat in self.pack.stats.items():
            if (host := stat.get("beside")) and host in self.cells and stat["type"] == "integer":
                self.cells[host]["beside"] = signed(whole.effects.score(name))
                self.cells.pop(name, None)

    def add(self, title: str, lines: Iterable[Json]) -> None:
        self.sections.setdefault(title, []).extend(lines)

    def add_group(self, scope: "Scope", group: StatGroup, first: bool) -> None:
        for figure in group["stats"] if scope.whole(group.get("if", 1)) else ():
            stat = self.pack.stats.get(figure.get("stat", ""))
            if stat is None or applies(stat.get("only"), scope.unit.data):
                self.named.add(figure.get("stat"))
                self.place(scope, figure, stat, group, first or bool(stat and stat.get("homebrew")))

    def place(self, scope: "Scope", figure: Figure, stat: Stat | None, group: StatGroup, first: bool) -> None:
        way, name = group.get("as"), figure.get("stat", "")
        about = self.pack.name(figure["about"]) if "about" in figure else stat["name"] if stat else ""
        label = scope.words(figure["name"]) if "name" in figure else about
        if way == "subtitle":
            self.subtitle += filter(None, [scope.text(figure)])
        elif way == "boxes":
            if scope.passes(figure) and len(boxes := _boxes(scope.inside(figure), figure)) in range(1, MOST_BOXES + 1):
                self.tracks[label] = boxes
        elif (lines := self.several(scope, figure, stat)) is not None:
            self.add(group["title"] or ("" if way else label), lines if scope.passes(figure) else ())
        else:
            whole_value = stat and stat["type"] in ("list", "table") and scope.passes(figure)
            text = _shown(scope.stat(name)) if whole_value else scope.text(figure)
            is_number = stat is None or stat["type"] in ("integer", "boolean")
            if text and way is None and (is_number or (first and len(text) <= SHORT_TEXT)):
                self.cells[name if stat and "with" not in {**group, **figure} else label] = {
                    "label": label,
                    "value": text,
                    "derived": _is_derived(scope, name),
                }
            elif text:
                line = views.line(label, capital(text) if "list" in figure else text, figure.get("about"))
                body = stat and "show" not in figure and shaped(scope.stat(name), _shown)
                self.add(group["title"] or ("" if way else "Details"), [{**line, "body": body} if body else line])

    def several(self, scope: "Scope", figure: Figure, stat: Stat | None) -> list[Json] | None:
        """The lines of a figure that is a list of entries or of records, or that the game gives as lines."""
        name = figure.get("stat", "")
        if name in HELD:
            return held_lines(self.pack, scope.unit.data.get(name) or ())
        if stat is None:
            found = name.startswith("game.") and scope.stat(name)
            return found if isinstance(found, list) else None
        if stat["type"] in ("entry", "entries") and figure.keys().isdisjoint(("name", "show")):
            ids = scope.stat(name) or ()
            return held_lines(self.pack, [ids] if isinstance(ids, str) else ids)
        if "fields" in stat:
            return [views.line(item["name"], item_words(stat, item)) for item in scope.stat(name) or ()]
        return None


def _is_derived(scope: "Scope", name: str) -> bool:
    stat, effects = scope.pack.stats.get(name), scope.effects
    if stat is None or stat["type"] != "integer":
        return stat is None
    worked_out = stat.get("formula") is not None and effects.scores.get(name) is None
    return worked_out or effects.amount(name) != effects.own(name)


def _boxes(scope: "Scope", figure: Figure) -> list[str]:
    if "list" in figure:
        return scope.listed(figure)
    if "stat" in figure and not scope.stat_words(figure["stat"]):
        return []
    if "stat" in figure and isinstance(items := scope.stat(figure["stat"]), list | tuple):
        return [scope.pack.name(one) if isinstance(one, str) else _shown(one) for one in items]
    count = min(scope.whole(figure["formula"] if "formula" in figure else figure["stat"]), MOST_BOXES + 1)
    return [str(left) if figure.get("format") == "countdown" else "" for left in range(count, 0, -1)]


def item_words(stat: Stat, item: Scores) -> str:
    """One item of a list, such as "Tactics 5, Veteran"."""
    said = []
    for key, field in stat.get("fields", {}).items():
        value: object = field.get("choices", {}).get(item.get(key, ""), item.get(key))
        if not (field["hidden"] or value is False or value in (None, "")):
            said.append(field["name"] if value is True else f"{field['name']} {_shown(value)}")
    return ", ".join(said)


def held_lines(pack: Rules, entries: Iterable[Held]) -> list[Json]:
    lines = []
    for one in entries:
        line, given = views.entry_line(entry := pack.entry(held_id(one))), {} if isinstance(one, str) else one
        name = f"{line['name']} {given.get('level', 1)}" if "levels" in entry else line["name"]
        chosen = [
            option["name"].lower() if given[key] is True else str(given[key])
            for key, option in entry["options"].items()
            if given.get(key)
        ]
        if turns := duration(entry):
            chosen.append(f"{counted(given.get('turns', turns), 'turn')} left")
        lines.append({**line, "name": f"{name} ({listing(chosen)})" if chosen else name})
    return lines


def _shown(value: Any) -> str:
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_shown(item)}" for key, item in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_shown, value))
    return number(value) if isinstance(value, int) else str(value or "")


def _tracks(unit: Unit) -> dict[str, list[str]]:
    """A row of boxes for each stat that goes up and down in play: as many as the unit has, or may gain from none."""
    tracks, effects = {}, unit.effects()
    for name in changing_stats(unit.pack):
        stat = unit.pack.stats[name]
        boxes = effects.score(name) if starting_value(stat) or not stat["max"] else effects.most(name)
        if 0 < boxes <= USUAL_BOXES:
            tracks[stat["name"]] = [""] * boxes
    return tracks
