"""Packs written for the bundled games of release 0.1.0, put into today's terms as they are read. No file is changed.

That release rolled these games' dice in Python, and read stats where today's games read effects.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from boonbook.packs import models
from boonbook.packs.models.entries import Value
from boonbook.packs.models.system import OF_FORMS, Tag

if TYPE_CHECKING:
    from boonbook.packs.drafts import Draft, DraftEntry

Json = dict[str, Any]

SIDES, DIE = "die-sides", re.compile(r"(?<=[\d)]d)\d+")
ROLLS = {"twe-epic": "judge-two", "twe-personal": "judge-two", "mass-combat": "dice-pool", "rocky-combat": "rolling"}
"""The rule that has become a roll."""
ADDED = {
    "twe-epic": "risk risk-limit",
    "twe-personal": "critical-leaves lethal bashing flush claimed-by whole-side waits befalls falls applied struck "
    "disarmed displaced loses-boons takes-boons surprised surprises draws-attacks avoids-attacks",
    "mass-combat": "",
    "house-warfare": "",
    "rocky-combat": "aps-a-round aps carried lost denied revival refreshes",
}
"""The stats, choices and events that each game has come to need."""
CITED = ("calls-without-a-roll", "repairs", "no-hps-left", "fights-for-odds")
"""The rulings that the games have come to cite."""
GONE = {
    "twe-personal": "after-call after-recovery can-ready loose fall fall-if resolves gained-by",
    "rocky-combat": "next-awareness arises",
}
RESOLVES = {
    "end": {"damage": "struck", "disarm": "disarmed", "displace": "displaced"},
    "guilt": {"disarms": "loses-boons", "risk": "draws-attacks", "surprise": "surprised"},
    "glory": {"disarms": "takes-boons", "risk": "avoids-attacks", "surprise": "surprises"},
}
ARISES = {"emptied": "subdued-to-blight"} | {
    state: state for state in ("subdued", "higher-order", "none-win", "some-win", "all-win")
}


def bundled_engine(draft: "Draft") -> str | None:
    engine = next((system.engine for system, _ in draft.systems[::-1] if system.engine), None)
    return engine if engine in ADDED else None


def migrate(draft: "Draft", engine: str, base: "Draft") -> None:
    """`base` is in today's terms: the pack that this one extends, or the bundled game of which it is a copy."""
    own: list[str] = draft.written["entries"]
    system = draft.systems[-1].item
    if system.engine and own:
        _fill_system(system, base.systems[0].item, ADDED[engine].split())
        _fill_rulings(draft, base)
        draft.wordings[:0] = base.wordings
    if ROLLS.get(engine, "") in base.entries and (own or not system.engine):
        _make_roll(draft, base.entries[ROLLS[engine]], own)
    if not system.engine and any(draft.entries[key].kind == "roll" and key != ROLLS.get(engine) for key in own):
        _give_rolls_cards(draft)
    # A stat that homebrew declares is its own, whatever its name.
    theirs = {name for one, _ in draft.systems if not one.engine for name in one.stats}
    gone = set(GONE.get(engine, "").split()) - theirs
    old: dict[str, Json] = {}
    for key in own:
        stats = draft.entries[key].model.stats
        old[key] = {name: _switch(value) for name, value in stats.items() if name in gone}
        _update(draft, key, stats={name: value for name, value in stats.items() if name not in gone})
    if engine == "twe-personal":
        _personal(draft, base, old)
    elif engine == "rocky-combat":
        _rocky(draft, old)


def _fill_system(system: models.System, bundled: models.System, added: list[str]) -> None:
    for group in ("stats", "choices", "events"):
        lacking = {name: one for name, one in getattr(bundled, group).items() if name in added}
        setattr(system, group, getattr(system, group) | (lacking | getattr(system, group)))
    for name in system.stats.keys() & bundled.stats.keys():
        own, its = system.stats[name], bundled.stats[name]
        lacking = {key: getattr(its, key) for key in OF_FORMS if not getattr(own, key)}
        system.stats[name] = own.model_copy(update=lacking) if own.type == its.type else own
    if not any(group.id for group in system.stat_block):
        system.stat_block = [*bundled.stat_block, *system.stat_block]
    system.tables = bundled.tables | system.tables
    system.once = system.once or bundled.once
    system.encounter = system.encounter or bundled.encounter


def _fill_rulings(draft: "Draft", bundled: "Draft") -> None:
    """Without their links, since the copy may have lost what they lead to."""
    for key in CITED:
        if key in bundled.entries and key not in draft.entries:
            draft.entries[key] = ruling = bundled.entries[key]._replace(place=draft.systems[-1].place)
            _update(draft, key, text=re.sub(r"\[\[[\w-]+\|(.+?)]]", r"\1", ruling.model.text), rulings=[])


def _make_roll(draft: "Draft", roll: "DraftEntry", own: list[str]) -> None:
    """The designer's words and values go on the game's roll, whose dice have as many sides as `die-sides` says."""
    key, head = roll.id, draft.systems[-1].place
    if not isinstance(roll.model, models.RollEntry):
        return
    entry = draft.entries.get(key)
    is_current = entry and isinstance(entry.model, models.Roll) and entry.model.inputs.keys() & roll.model.inputs.keys()
    if not is_current:
        if entry and entry.kind == "roll":  # It only shares the id, and the game cannot be played with it.
            own[:] = [one for one in own if one != key]
            draft.entries[f"own-{key}"] = entry._replace(id=f"own-{key}", raw=entry.raw | {"id": f"own-{key}"})
            own.append(f"own-{key}")
            entry = None
        words = entry or roll._replace(model=models.Entry(name=roll.model.name), place=head, raw={})
        fields = {name: getattr(words.model, name) for name in models.Entry.model_fields}
        dice = {name: value for name, value in roll.raw.items() if name not in fields}
        raw = {"name": words.model.name, "id": key, **words.raw, **dice}
        draft.entries[key] = words._replace(kind="roll", model=roll.model.model_copy(update=fields), raw=raw)
        stated = {name for one in draft.entries.values() for name in one.model.values}
        lacking = {name: value for name, value in roll.model.values.items() if name not in stated}
        _update(draft, key, values=words.model.values | lacking)
    model = draft.entries[key].model
    assert isinstance(model, models.RollEntry)
    stating = next((one for one in own if SIDES in draft.entries[one].model.values), None)
    sides = DIE.search(f"{model.dice} {[step.dice for step in model.steps]}")
    if stating:
        values = draft.entries[stating].model.values
        _update(draft, stating, values=values | {SIDES: values[SIDES].model_copy(update={"adjustable": False})})

        def resized(dice: Any) -> Any:
            return dice and DIE.sub(lambda _: str(values[SIDES].value), str(dice))

        steps = [step.model_copy(update={"dice": resized(step.dice)}) for step in model.steps]
        _update(draft, key, dice=resized(model.dice), steps=steps)
    elif is_current and draft.systems[-1].item.engine:
        return  # A copy of today's game lacks nothing.
    elif sides and not any(SIDES in one.model.values for one in draft.entries.values()):
        _update(draft, key, values=model.values | {SIDES: Value(value=int(sides[0]), adjustable=False)})


def _give_rolls_cards(draft: "Draft") -> None:
    """A game that keeps its one roll off the cards does not take away those of a designer's rolls."""
    added = (kind for system, _ in draft.systems if not system.engine for kind in system.kinds)
    if not any(kind.id == "roll" or kind.name == "Roll" for kind in added):
        draft.kinds["roll"] = draft.kinds["roll"]._replace(cards=True)


def _personal(draft: "Draft", base: "Draft", old: dict[str, Json]) -> None:
    system = draft.systems[-1].item
    for key, stats in old.items():
        entry = draft.entries[key]
        effects = entry.model.effects
        for replaced, effect in _personal_effects(entry, stats):
            effects = [*(one for one in effects if one.ends not in replaced), models.Effect.model_validate(effect)]
        if key in base.entries and any("dual" in one.when for one in effects) and not _paired(entry):
            effects = [*effects, *_paired(base.entries[key])]
        gained: dict[str, Json] = {"maneuver": {"claimed-by": "maneuver"}, "side": {"whole-side": True}}
        _update(draft, key, effects=effects, stats=entry.model.stats | gained.get(stats.get("gained-by", ""), {}))
        if "attack-cap" in entry.model.stats and not any("attack-cap" in one.stats for one, _ in draft.systems):
            system.stats["attack-cap"] = models.Stat(name="Most that it can add to attack", hidden=True)
        if setting := stats.get("fall-if"):
            system.tags.setdefault(setting, Tag(phrase="under a house rule"))
    waits = next((one.events["waits"] for one, _ in draft.systems[::-1] if "waits" in one.events), None)
    if waits and isinstance(waits.gains, list):
        ways = {key: stats["gained-by"] for key, stats in old.items() if "gained-by" in stats}
        kept = [key for key in waits.gains if key in draft.entries and key not in ways]
        gains = [*kept, *(key for key, way in ways.items() if way == "waiting")]
        if gains != waits.gains:
            system.events["waits"] = waits.model_copy(update={"gains": gains})


def _personal_effects(entry: "DraftEntry", stats: Json) -> Iterator[tuple[tuple[str, ...], Json]]:
    """The effect that each old stat stands for, after the endings that it takes the place of."""
    endings = {one.ends for one in entry.model.effects}

    def ending(event: str, state: str) -> Json:
        return {"ends": event} if state == "ready" else {"ends": event, "becomes": state}

    if state := stats.get("after-call"):
        yield ("next-call",), ending("next-call", state)
    if state := stats.get("after-recovery"):
        yield ("recovered", "owner-recovers"), ending("recovered" if stats.get("loose") else "owner-recovers", state)
    if stats.get("can-ready") and not endings & {"readied", "mounted"}:
        yield (), {"ends": "readied"}
    if stats.get("fall"):
        yield (), {"fires": "befalls", "then": "falls", "when": stats.get("fall-if") or []}
    if event := RESOLVES.get(entry.kind, {}).get(stats.get("resolves", "")):
        yield (), {"fires": "applied", "then": event}
    if (end := {"maneuver": "denied", "waiting": "own-call"}.get(stats.get("gained-by", ""))) and end not in endings:
        yield (), {"ends": end}


def _paired(entry: "DraftEntry") -> list[models.Effect]:
    """What the second of a pair of superior weapons adds."""
    return [one for one in entry.model.effects if "paired-quality" in str(one.by)]


def _rocky(draft: "Draft", old: dict[str, Json]) -> None:
    for key, stats in old.items():
        entry = draft.entries[key]
        if following := stats.get("next-awareness"):
            effects = [one for one in entry.model.effects if (one.fires, one.then) != ("damaged", "awareness-rises")]
            if hit := next((one for one in entry.model.effects if one.fires == "damaged"), None):
                rise = {"fires": None, "then": None, "once": None, "ends": "damaged", "becomes": following}
                effects.append(hit.model_copy(update=rise))
            _update(draft, key, effects=effects, group="Awareness")
            if following in draft.entries:
                _update(draft, following, group="Awareness")
        if stats.get("arises") == "emptied":
            _update(draft, key, effects=[*entry.model.effects, models.Effect(allow=["revival"])])
        if (wanted := ARISES.get(stats.get("arises", ""))) and wanted not in draft.entries:
            _update(draft, key, aliases=[*entry.model.aliases, key])
            draft.entries[wanted] = draft.entries.pop(key)._replace(id=wanted)
            draft.written["entries"].append(wanted)
    steps = [one.model for one in draft.entries.values() if one.model.group == "Awareness"]
    for key in {one.becomes or "" for step in steps for one in step.effects if one.ends == "damaged"}:
        if key in draft.entries:
            _update(draft, key, group="Awareness")


def _switch(value: Any) -> str:
    """An old stat as text, which is empty for one that is off."""
    return "" if value is None or str(value).lower() in ("false", "no") else str(value)


def _update(draft: "Draft", key: str, **fields: Any) -> None:
    """By copying, since the pack that this one extends may hold the same entry."""
    entry = draft.entries[key]
    draft.entries[key] = entry._replace(model=entry.model.model_copy(update=fields))
