"""The words of a game in Python, as its pack and each pack that extends it state them."""

from typing import Any

from boonbook.english import listing, quoted
from boonbook.packs.validation import Place
from boonbook.packs.vocabulary import Vocabulary
from boonbook.resolver.present.phrases import GAP

Json = dict[str, Any]


def compile_wording(vocabulary: Vocabulary) -> dict[str, Json]:
    """An inherited link to an entry that this pack lacks is left out."""
    wordings = vocabulary.draft.wordings
    found: dict[str, Json] = {"procedures": {}, "moves": {}, "phrases": {}}
    for layer, (wording, head) in enumerate(wordings):
        is_own = "wording" in vocabulary.draft.written["system"] and layer == len(wordings) - 1
        for group, known in found.items():
            for key, model in getattr(wording, group).items():
                stated, place = model.model_dump(by_alias=True, exclude_unset=True), head.at(group, key)
                if is_own and layer:
                    _check_restated(vocabulary, known, key, stated, place)
                for part in (stated, *stated.get("answers", {}).values()):
                    _link(vocabulary, part, place if is_own else None)
                old = known.get(key, {})
                answers = old.get("answers", {}) | stated.get("answers", {})
                known[key] = old | stated | ({"answers": answers} if answers else {})
    return found


def _link(vocabulary: Vocabulary, part: Json, place: Place | None) -> None:
    def entry(name: str) -> str | None:
        return vocabulary.entry(name, place.at("about")) if place else vocabulary.find(name)

    if isinstance(about := part.get("about"), list):
        part["about"] = list(filter(None, map(entry, about)))
    elif about:
        part["about"] = entry(about)


def _check_restated(vocabulary: Vocabulary, known: Json, key: str, stated: Json, place: Place) -> None:
    """The game asks only for its own ids, and fills only its own gaps."""
    if vocabulary.known(key, known, "wording with the id", place) == key:
        gaps = _gaps(known[key])
        for name in sorted(_gaps(stated) - gaps):
            hint = f"It can have {listing(f'{{{one}}}' for one in sorted(gaps))}." if gaps else "It can have none."
            vocabulary.problems.append(place.problem(f"The game gives this nothing called {quoted(name)}. {hint}"))


def _gaps(phrase: Json) -> set[str]:
    texts = [
        phrase.get("text", ""),
        *(f"{one['name']} {one.get('text')}" for one in phrase.get("answers", {}).values()),
    ]
    return {found[1] for text in texts for found in GAP.finditer(text)}
