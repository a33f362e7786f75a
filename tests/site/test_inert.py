"""Whatever a pack says is shown as typed, and is never run."""

import json

from bs4 import BeautifulSoup

from tests.site.reading import build, soup, words

TRAP = "<script>alert(1)</script><img src=x onerror=alert(1)>\"' onfocus=alert(1) {{ 7*7 }} {% raw %} $ # @ |"
NAME = f"*A* `b` [c](d) {TRAP} {{: onclick=alert(1) }}"


def test_names_titles_and_text_stay_text_on_every_page(make_project):
    text = f"{TRAP} [go](javascript:alert(1))"
    entry = {"name": NAME, "text": text, "group": NAME, "aliases": [f"Or {NAME}"], "tags": [NAME]}
    system = {
        "name": NAME,
        "summary": NAME,
        "credit": {"game": NAME, "author": NAME, "text": text},
        "kinds": [{"id": "spell", "name": NAME, "plural": "Spells", "text": text}],
        "quick_reference": [{"title": NAME, "entries": ["trap"]}],
    }
    files = {
        "mkdocs.yml": json.dumps({"site_name": NAME, "site_description": NAME}),
        "data/game/system.yaml": json.dumps(system),
        "data/game/spells.yaml": json.dumps([{**entry, "id": "trap", "properties": {NAME: text}}]),
        "data/game/rulings.yaml": json.dumps([{**entry, "name": f"Why {NAME}", "aliases": [], "basis": "house"}]),
        "data/game/terms.yaml": json.dumps([{**entry, "name": f"Word {NAME}", "aliases": []}]),
        "content/game/index.md": f"# {TRAP}\n\n## {TRAP}\n\n{text}\n\n## B\n\n![[entry:trap]]\n\n![[table:spell]]",
        "content/notes.md": "# Notes\n\nSee [[game/trap]].\n\n![[entry:game/trap]]\n",
    }
    site = build(make_project(files), printing=True)

    previews = json.loads((site / "assets/boonbook/previews/game.json").read_bytes())["entries"]
    documents = [path.read_text(encoding="utf-8") for path in site.rglob("*.html")] + list(previews.values())
    assert len(documents) > 15
    for html in documents:
        page = BeautifulSoup(html, "html.parser")
        assert not page.select("img, [onerror], [onfocus], [onclick], [href^=javascript], a[href=d]")
        assert not [each for each in page.select("script:not([type='application/json'])") if "alert" in each.text]

    page = soup(site, "game/rules/trap/")
    assert words(page.h1) == NAME
    assert page.title.text == NAME
    assert words(page.article.select_one(".bb-opening + p")) == text
    assert words(soup(site, "game/spells/").h2) == NAME
    assert words(soup(site, "game/").h2) == TRAP
    assert words(soup(site, "notes/").article.p) == f"See {NAME}."
    assert words(soup(site, "").h1) == NAME
