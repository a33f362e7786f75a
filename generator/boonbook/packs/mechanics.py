"""The checks of a pack's rules that need the whole pack: rolls, events, and whatever could go on for ever."""

from collections.abc import Iterator

from boonbook.compiled import Pack
from boonbook.english import listing, quoted
from boonbook.errors import Problem
from boonbook.packs.consequences import endless_rolls
from boonbook.packs.drafts import Draft
from boonbook.packs.linking import Linker
from boonbook.packs.random_tables import endless_tables
from boonbook.packs.rolls import check_roll, describe_roll
from boonbook.resolver.game import Game
from boonbook.resolver.model.pack import Rules
from boonbook.richtext import inline

RESERVED = ("dice", "dice-odds", "stat-block", "encounter", "encounter-form", "encounter-move")
"""Procedures that every game has."""


def finish_mechanics(pack: Pack, linker: Linker) -> Iterator[Problem]:
    """Give each sound roll its facts, and report what is wrong with the rest."""
    draft, rules = linker.draft, Rules(pack)
    if draft.unread.strip():  # A roll may name what could not be read.
        return
    for entry in pack["entries"]:
        place = draft.entries[entry["id"]].place
        if entry["id"] in RESERVED and ("roll" in entry or "table" in entry):
            yield place.problem(f"Every game has a procedure `{entry['id']}`. Give this {entry['kind']} another id.")
        elif "roll" in entry:
            found = [place.at(*path).problem(text) for path, text in check_roll(rules, rules.entry(entry["id"]))]
            yield from found
            for label, text in () if found else describe_roll(rules, rules.entry(entry["id"])):
                entry["facts"].append({"label": label, "value": inline(linker.rich(text, place, entry["id"]))})
    rolls, events = endless_rolls(rules)
    if rolls or events:
        names = listing([*map(rules.name, rolls), *map(quoted, events)])
        place = draft.entries[rolls[0]].place if rolls else linker.vocabulary.event_places[events[0]]
        yield place.problem(f"{names} would set each other off for ever. Give one an outcome that calls for nothing.")
    if tables := endless_tables(pack["entries"]):
        message = (
            f"{listing(map(rules.name, tables))} can only roll each other for ever. Add a row that rolls no table."
        )
        yield draft.entries[tables[0]].place.at("rows").problem(message)


def clashes(game: Game, draft: Draft) -> Iterator[Problem]:
    """What a pack states and its game's Python settles for itself. `check` reports it, and a build goes ahead."""
    if (engine := game.pack.data["engine"]) is None:
        return
    taken = {procedure.id for procedure in game.own.procedures}
    for entry in game.pack.entries.values():
        if entry["id"] in taken and ("table" in entry or ("roll" in entry and entry["roll"]["offered"])):
            message = f"The {engine} engine has a procedure {quoted(entry['id'])}, which hides this roll."
            yield draft.entries[entry["id"]].place.problem(f"{message} Give the roll another id.")
