"""The mechanical sentences, generated from effects so that they cannot disagree with the resolver."""

from itertools import groupby
from typing import Any

from boonbook.compiled import Mechanic, Rich
from boonbook.packs.linking import Linker
from boonbook.resolver.phrases import capital, listing, signed

Json = dict[str, Any]


def mechanics(effects: list[Json], linker: Linker) -> list[Mechanic]:
    """What the effects do, then how they end. Neighbours that differ only in their object share a sentence."""

    def frame(effect: Json) -> Json:
        shared = {key: effect.get(key) for key in ("by", "to", "when", "unless", "then", "basis", "ruling")}
        return {**shared, "verb": _verb(effect)}

    ordered = sorted(effects, key=lambda effect: "ends" in effect)
    return [
        {
            "role": "ends" if shared["verb"] == "ends" else "does",
            "text": _sentence(shared, list(run), linker),
            "basis": shared["basis"],
            "ruling": shared["ruling"],
        }
        for shared, run in groupby(ordered, frame)
    ]


def joined(parts: list[Rich], joiner: str) -> Rich:
    """Pieces of rich text as a spoken list."""
    gaps = [*[", "] * (len(parts) - 2), f" {joiner} ", ""][-len(parts) :]
    return [node for part, gap in zip(parts, gaps, strict=False) for node in (*part, gap) if node]


def _verb(effect: Json) -> str:
    return next(verb for verb in ("modify", "allow", "forbid", "grant", "fires", "ends") if verb in effect)


def _sentence(shared: Json, run: list[Json], linker: Linker) -> Rich:
    vocabulary, verb = linker.vocabulary, shared["verb"]
    terms = vocabulary.terms

    def thing(name: str) -> Rich:
        return [terms["choices"][name]["phrase"]] if name in terms["choices"] else [linker.ref(name)]

    def clause(event: str, subject: str | None) -> Rich:
        before, _, after = terms["events"][event]["phrase"].partition("{}")
        return [before, *(thing(subject) if subject else ()), after]

    def amount(given: int | str) -> int:
        return vocabulary.values[given]["value"] if isinstance(given, str) else given  # type: ignore[no-any-return]

    words: Rich
    if verb == "modify":
        names = [vocabulary.stats[effect["modify"]]["phrase"] for effect in run]
        stats, times = listing(dict.fromkeys(names)), {names.count(name) for name in names}
        if shared["by"] is None:
            number = str(amount(shared["to"])).replace("-", "−")
            words = [f"{capital(stats)} {'is' if len(set(names)) == 1 else 'are'} {number}"]
        elif len(times) == 1:  # The same modifier from two parents adds up.
            words = [f"{signed(amount(shared['by']) * times.pop())} to {stats}"]
        else:
            words = [listing(f"{signed(amount(shared['by']) * names.count(n))} to {n}" for n in dict.fromkeys(names))]
    elif verb == "grant":
        words = [f"Grants {listing(terms['tags'][tag]['name'] for effect in run for tag in effect['grant'])}"]
    elif verb in ("allow", "forbid"):
        things = dict.fromkeys(name for effect in run for name in effect[verb])
        words = [f"{capital(verb)}s ", *joined(list(map(thing, things)), "and")]
    else:
        events = joined([clause(effect[verb], effect.get("with")) for effect in run], "or")
        # The Way of the Earth spends a trigger when it fires; in a pack with no engine it fires every time.
        trigger = "The next time " if any(system.engine for system, _ in vocabulary.draft.systems) else "Whenever "
        words = ["Ends when " if verb == "ends" else trigger, *events]
    if shared["when"]:
        words.append(" " + listing(terms["tags"][tag]["phrase"] for tag in shared["when"]))
    if shared["unless"]:
        words.append(", except " + listing((terms["tags"][tag]["phrase"] for tag in shared["unless"]), "or"))
    if verb == "fires":
        words += [", ", *clause(shared["then"], None)]
    merged: Rich = []
    for is_text, nodes in groupby(filter(None, [*words, "."]), lambda node: isinstance(node, str)):
        alike = list(nodes)
        merged += ["".join(map(str, alike))] if is_text else alike
    return merged
