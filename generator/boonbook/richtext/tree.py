"""Making, walking and flattening rich text."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar, cast

from boonbook.compiled import Element, Rich

BLOCKS = frozenset({"p", "h", "ul", "ol", "li", "quote", "pre", "hr", "table", "tr", "th", "td", "embed"})

_Node = TypeVar("_Node")


def element(tag: str, children: Rich | None = None, **attributes: Any) -> Element:
    return cast(Element, {"t": tag, "c": children or [], **attributes})


def merged(nodes: Iterable[_Node | str]) -> list[_Node | str]:
    """The nodes with neighbouring strings joined, and empty ones dropped."""
    result: list[_Node | str] = []
    for node in nodes:
        if isinstance(node, str) and result and isinstance(result[-1], str):
            result[-1] += node
        elif node:
            result.append(node)
    return result


def walk(rich: Rich) -> Iterator[Element]:
    """Every element, parents first."""
    for node in rich:
        if not isinstance(node, str):
            yield node
            yield from walk(node["c"])


def inline(rich: Rich) -> Rich:
    """A lone paragraph's contents; anything else as it is."""
    only = rich[0] if len(rich) == 1 else ""
    return only["c"] if not isinstance(only, str) and only["t"] == "p" else rich


def to_plain(rich: Rich) -> str:
    """The words alone, with a line for each block."""

    def plain(node: Element | str) -> str:
        if isinstance(node, str):
            return node
        if node["t"] == "tr":
            return " | ".join(to_plain([cell]) for cell in node["c"]) + "\n"
        text = "".join(map(plain, node["c"]))
        return text.rstrip("\n") + "\n" if node["t"] in BLOCKS or node["t"] == "br" else text

    return "".join(map(plain, rich)).strip()


def escape_markdown(text: str) -> str:
    """Text that CommonMark and Python-Markdown both show as typed. Entities serve where they disagree on escapes."""
    text = re.sub(r"[&<>|~$^]|(?<=:):|:(?=\w+:)|=(?==)", lambda found: f"&#{ord(found[0])};", text)
    text = re.sub(r"[\\`*_\[\]{}]|(?<!&)#|^[-+!]|(?<=\+)\+", r"\\\g<0>", text.replace("\n", " "))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", text)
