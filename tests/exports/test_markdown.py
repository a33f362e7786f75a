"""The Markdown export, built by the real Zensical and held against the site that MkDocs builds."""

from urllib.parse import urlsplit

from bs4 import BeautifulSoup

from tests.exports.building import built
from tests.exports.games import LONG, NAME, SHOWN
from tests.site.reading import build, soup, target, words


def addresses(site):
    return {path.parent.relative_to(site).as_posix().lstrip(".") for path in site.rglob("index.html")}


def broken_links(site):
    return [
        (path, link)
        for path in addresses(site)
        for tag in soup(site, path).select("[href], [src]")
        if not urlsplit(link := tag.get("href") or tag["src"]).scheme
        and not (site / target(path, link).partition("#")[0]).exists()
    ]


def test_zensical_builds_the_same_pages_as_mkdocs(games, export):
    ours = build(games, printing=True)
    theirs = built(export(games, "markdown"))
    assert addresses(theirs) == addresses(ours) >= {"", "notes", "lantern/night", "lantern/rules/dazed"}
    for path in addresses(ours) - {"offline"}:
        expected, page = soup(ours, path), soup(theirs, path)
        for part in ("title", "article", "#bb-contents", "footer"):
            assert words(page.select_one(part)) == words(expected.select_one(part)).replace(" Offline", ""), path
    assert broken_links(theirs) == []
    page = soup(theirs, "lantern/rules/epuise")
    assert words(page.select_one(".bb-basis")) == "house rule"
    assert "From The Long Night" in words(page.footer)
    assert soup(theirs, "notes").select(".admonition")
    assert "No such page" in (theirs / "404.html").read_text(encoding="utf-8")
    assert list(theirs.rglob("*.pdf"))


def test_one_system_stands_alone_and_takes_a_new_page(games, export):
    out = export(games, "markdown", "--system", "lantern", "--no-pdfs")
    site = built(out)
    assert not [path for path in addresses(site) if path.startswith(("tides", "notes"))]
    assert "You drip." in words(soup(site, "lantern").article)
    assert broken_links(site) == []
    (out / "docs/later.md").write_text("# Later\n\nAdded by hand.\n")
    assert words(soup(built(out), "later").select_one("article.bb-page")) == "Later Added by hand."


def test_awkward_words_stay_words(awkward, export):
    site = built(export(awkward, "markdown", "--no-pdfs"))
    for path in site.rglob("*.html"):
        scripts = BeautifulSoup(path.read_bytes(), "html.parser").select("script:not([type='application/json'])")
        assert not [script for script in scripts if "alert" in script.text], path
    page = soup(site, "aux/rules/trap")
    assert words(page.h1) == NAME
    assert page.title.text.startswith(NAME)
    assert words(page.select_one(".bb-opening + p")) == SHOWN
    assert words(page.select_one(".bb-brand")) == NAME
    assert words(soup(site, "aux/conditions").h2) == NAME
    assert LONG in words(soup(site, "aux/rules/long").article)
