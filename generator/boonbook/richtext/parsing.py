"""Markdown to rich text."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode

from boonbook.compiled import Element, Rich
from boonbook.richtext.tree import element

WIKI = re.compile(r"(!?)\[\[([^\[\]|\n]{1,200})(?:\|([^\[\]]{1,200}))?\]\]")
TABLE_RULE = re.compile(r"^[ >]*\|? *:?-+:? *\|", re.MULTILINE)
SAFE_LINK = re.compile(r"(https?://|mailto:)|[^:]*$|[^:/?#]*[/?#]", re.IGNORECASE)
CONTAINERS = {
    "paragraph": "p",
    "bullet_list": "ul",
    "list_item": "li",
    "blockquote": "quote",
    **{name: name for name in ("hr", "table", "tr", "th", "td", "em", "strong")},
}


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return SAFE_LINK.match(url.strip()) is not None


def _wiki(state: StateInline, silent: bool) -> bool:
    found = WIKI.match(state.src, state.pos, state.posMax)
    if found is None:
        return False
    if not silent:
        state.push("wiki", "", 0).meta = {"embed": bool(found[1]), "target": found[2].strip(" \\"), "label": found[3]}
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = _Markdown("commonmark", {"html": False}).enable("table").disable(["code", "lheading", "reference"])
    parser.inline.ruler.before("link", "wiki", _wiki)
    return parser


def parse_markdown(text: str, titles: bool) -> Rich:
    if TABLE_RULE.search(text):  # The bar in [[id|label]] would otherwise end a table's cell.
        text = WIKI.sub(lambda link: re.sub(r"(?<!\\)\|", r"\\|", link[0]), text)
    if not titles:
        text = re.sub(r"^( {0,3})#(?=\s|$)", r"\1\\#", text, flags=re.MULTILINE)
    return _children(SyntaxTreeNode(_parser().parse(text)))


def _children(parent: SyntaxTreeNode) -> Rich:
    rich: Rich = []
    for child in parent.children:
        for node in _convert(child):
            if isinstance(node, str) and rich and isinstance(rich[-1], str):
                rich[-1] += node
            elif node:
                rich.append(node)
    return rich


def _convert(node: SyntaxTreeNode) -> Rich:
    match node.type:
        case "text" | "text_special":
            return [node.content]
        case "softbreak":
            return [" "]
        case "hardbreak":
            return [element("br")]
        case "code_inline":
            return [element("code", [node.content])]
        case "fence":
            return [element("pre", [node.content.rstrip("\n")])]
        case "heading":
            return [element("h", _children(node), level=int(node.tag[1]))]
        case "ordered_list":
            return [element("ol", _children(node), start=int(node.attrs.get("start", 1)))]
        case "link" | "image":  # A picture becomes a link to it, so a page never loads one from another host.
            address = str(node.attrs.get("href") or node.attrs.get("src") or "")
            return [element("link", _children(node) or [address], href=address)]
        case "wiki":
            return [_reference(node)]
        case "paragraph":
            children = _children(node)
            embeds = [child for child in children if not isinstance(child, str) and child["t"] == "embed"]
            if embeds and all(child in embeds or child == " " for child in children):
                return list(embeds)
            return children if node.hidden else [element("p", children)]
    return [element(CONTAINERS[node.type], _children(node))] if node.type in CONTAINERS else _children(node)


def _reference(node: SyntaxTreeNode) -> Element:
    target, label = node.meta["target"], node.meta["label"]
    if node.meta["embed"]:
        what, colon, name = target.partition(":")
        return element("embed", what=what.strip() if colon else "entry", id=name.strip() if colon else target)
    return element("ref", [" ".join(label.split())] if label else [], id=target)
