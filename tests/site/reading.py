"""A small game that uses every kind of page, and ways to read a built site."""

import posixpath
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from boonbook.publishing.building import build_site
from boonbook.publishing.compose import Job

GAME = {
    "mkdocs.yml": "site_name: Lantern\n",
    "data/lantern/system.yaml": """
        name: Lantern Keepers
        summary: Keep the light burning.
        colour: "#ffd800"
        icon: lighthouse
        credit: {game: The Long Night, url: "https://example.org/night"}
        stats: {attack: {name: Attack}}
        """,
    "data/lantern/conditions.yaml": """
        - name: Dazed
          text: You cannot react. Compare Épuisé.
          aliases: [Stunned]
          group: Mind
          effects: [{modify: attack, by: -2}]
        - name: Épuisé
          text: You are half-asleep.
          group: Mind
          basis: house
          rulings: [tired-people]
          effects: [{modify: attack, by: -10}]
        - name: Inspired
          text: Better than being Dazed. See [the night](night.md#dawn).
          group: Mind
          effects: [{modify: attack, by: 1}]
        - name: Half-Blind
          text: You see only what is near.
          group: Body
        """,
    "data/lantern/rulings.yaml": """
        - name: Tired people
          text: The game never says what tiredness does.
          basis: house
          values: {naps: {value: 3, label: Naps a night}}
        """,
    "content/lantern/index.md": "# How to keep a lantern\n\nTake turns.\n\n![[entry:dazed]]\n\n![[table:conditions]]\n",
    "content/lantern/night.md": "# The night\n\n## Dawn\n\nThe cockerel crows. Go [back](index.md).\n",
}


def build(project, out=None, **options):
    """Build quickly, with no print files or offline copies unless asked. Any warning is a failure."""
    out, warnings = out or project.root / "out", []
    build_site(Job(project, **{"printing": False, "serving": True, "warn": warnings.append} | options), out)
    assert warnings == []
    return out


def soup(site, path):
    return BeautifulSoup((site / path / "index.html").read_text(encoding="utf-8"), "html.parser")


def words(element):
    return " ".join(element.get_text().split())


def target(path, link):
    """Where a link on the page at `path` leads, from the site's root."""
    address = urlsplit(link)
    place = posixpath.normpath(posixpath.join("/", path, unquote(address.path)))[1:]
    return (
        place + "/" * bool(place and address.path.endswith("/")) + (f"#{address.fragment}" if address.fragment else "")
    )
