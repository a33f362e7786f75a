"""Most rules are one paragraph with no markup but some emphasis. Such text is read without the Markdown parser."""

import re

from boonbook.compiled import Rich
from boonbook.richtext.tree import element

_MARKUP = re.compile(r"[\\`*_\[<&\0-\x1f]")
_EMPHASIS = re.compile(r"(?<![^ ])(\*\*?)(?=\w)([^*]+)(?<=\w)\1(?![^ .,;:!?])")


def read_simply(text: str) -> Rich | None:
    """What the parser would give, or None if only it can tell."""
    text = text.removesuffix("\n")
    first, *rest = _EMPHASIS.split(text)
    if not text.lstrip("*")[:1].isalpha() or text[-1].isspace() or _MARKUP.search(_EMPHASIS.sub(r"\2", text)):
        return None
    nodes: Rich = [first]
    for mark, stressed, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        nodes += [element("em" if mark == "*" else "strong", [stressed]), after]
    return [element("p", [node for node in nodes if node])]
