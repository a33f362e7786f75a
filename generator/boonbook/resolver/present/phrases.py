"""What a game in Python says and asks, in the words of its pack's wording.yaml."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from boonbook.english import capital, quoted
from boonbook.resolver.context import Context, Offer, Question, narrates
from boonbook.resolver.engine.facts import Asking, Said
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.present import views
from boonbook.resolver.refusal import Refusal

GAP = re.compile(r"\{([a-z_]+)(?:\|([^{}|]+))?}")


def phrase(pack: Rules, key: str) -> Json:
    if key not in pack.wording["phrases"]:
        raise Refusal(f"This pack has no phrase {quoted(key)} in its wording.yaml, which the procedure needs.")
    found: Json = pack.wording["phrases"][key]
    return found


def filled(text: str, parts: Mapping[str, object]) -> str:
    """A name such as "the attacker" has a capital only at the start of a sentence."""

    def gap(found: re.Match[str]) -> str:
        value, before = parts.get(found[1], found[0]), text[: found.start()]
        if isinstance(value, int):
            return f"{value:,}" + (f" {found[2]}{'' if value == 1 else 's'}" if found[2] else "")
        if not before or before.endswith(". "):
            return capital(str(value)) if str(value).startswith("the ") else str(value)
        return re.sub("^The (?=[a-z])", "the ", str(value)) if re.search("[a-z,] $", before) else str(value)

    return GAP.sub(gap, text).strip()


def worded(pack: Rules, said: Said) -> str:
    """`{rule}` is the name of the entry that it cites."""
    return filled(phrase(pack, said.key)["text"], {"rule": pack.name(said.rule or ""), **said.parts})


def phrased(pack: Rules, key: str, /, **parts: object) -> str:
    return worded(pack, Said(key, parts))


@narrates(Said)
def _said(ctx: Context, fact: Said) -> None:
    its, text = phrase(ctx.pack, fact.key), worded(ctx.pack, fact)
    rule, way, tone = fact.rule or its.get("about"), its.get("as"), its.get("tone", "plain")
    ctx.step(f"{text}." if way == "headline" else text, rule, fact.basis or its.get("basis"))
    if way == "headline":
        ctx.show(views.headline(text, tone))
    elif way == "note":
        ctx.show(views.note(text, tone, rule))


@narrates(Asking)
def _asking(ctx: Context, about: Asking) -> Question:
    its, offers = phrase(ctx.pack, about.key), []
    for value, parts in about.options.items():
        offer, why = answer(ctx, about.key, value, {**about.parts, **(parts or {})}), about.barred.get(value)
        offers.append(offer._replace(refused=worded(ctx.pack, why)) if why else offer)
    return Question(
        filled(its["text"], about.parts), offers, "cards" if its.get("as") == "cards" else "list", about.auto
    )


def answer(ctx: Context, key: str, value: Any, parts: Mapping[str, object]) -> Offer:
    """`{name}` is that of the piece or the entry that the value is, unless the game gives another."""
    answers, entry = phrase(ctx.pack, key).get("answers", {}), ctx.pack.entries.get(value)
    own = ctx.pieces().get(value) or entry
    parts = {"value": value, "name": own["name"] if own else value, **parts}
    variant = str(parts.get("variant", value)).lower()
    its = answers.get(variant) or answers.get("each") or {"name": "{name}", "text": "{text}" if "text" in parts else ""}
    details = list(filter(None, [filled(its.get("text", ""), parts)]))
    rule = its.get("about") or (entry["id"] if entry and variant not in answers else None)
    return Offer(value, filled(its["name"], parts), details, rule, its.get("tone", "plain"))


def saying(pack: Rules, entries: Iterable[str], role: str = "does") -> dict[str, Mapping[str, object] | None]:
    """Entries as the options of a question, each with what it `does` or when it `ends`."""
    found = ((key, pack.entries.get(key)) for key in entries)
    return {key: {"text": entry["says"][role] or entry["brief"]} if entry else None for key, entry in found}
