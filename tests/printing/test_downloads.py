"""A site's print files, and their cache."""

import pytest

from boonbook.packs import load_book
from boonbook.printing import card_path, deck_builder_html, site_downloads
from boonbook.printing.press import Press
from tests.printing.measuring import all_text, game, numbered, pages

FILES = game(
    numbered(2),
    "name: My Game\nstats: {attack: Attack}",
    boons=[{"name": "Sharp", "text": "Keen.", "effects": [{"modify": "attack", "by": 2}]}],
    units=[{"name": "Guard", "text": "Watchful.", "stats": {"attack": 5}, "boons": ["sharp"]}],
    rules=[{"name": "Turns", "text": "Take them."}],
)


def build(project, **options):
    return {file.path: file.data for file in site_downloads(load_book(project), project, **options)}


def edit(project, name, old, new):
    file = project.data / "game" / name
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.fixture
def made(monkeypatch):
    """The titles of the PDFs that Typst sets."""
    titles, pdf = [], Press.pdf
    monkeypatch.setattr(Press, "pdf", lambda self, name, job: titles.append(job["title"]) or pdf(self, name, job))
    return titles


def test_each_entry_with_a_card_has_its_own(make_project):
    project = make_project(FILES)
    pack, files = load_book(project)["packs"]["game"], build(project)
    paths = {entry["id"]: card_path(pack, entry) for entry in pack["entries"]}
    assert paths["turns"] is None and paths["sharp"] == "downloads/game/cards/sharp.pdf"
    (page,) = pages(files[paths["sharp"]])
    assert page.size == pytest.approx((63.5, 88.9), abs=0.05) and "Keen." in page.text()
    assert pages(files["downloads/game/cards-conditions-letter.pdf"])[0].size == pytest.approx((215.9, 279.4), abs=0.05)


def test_an_edit_redoes_only_the_files_that_it_touches(make_project, made):
    project = make_project(FILES)
    first = build(project)
    made.clear()
    assert build(project) == first and made == []

    edit(project, "boons.yaml", "Keen.", "Very keen.")
    second = build(project)
    touched = ["All cards"] * 2 + ["Boon cards"] * 2 + ["Sharp", "rules"]
    assert sorted(made) == [f"My Game: {title}" for title in touched]
    assert len([path for path in first if first[path] != second[path]]) == len(touched) + 1  # and the deck builder


def test_one_number_reaches_the_card_and_the_stat_block(make_project):
    project = make_project(FILES)
    build(project)
    edit(project, "boons.yaml", '"by": 2', '"by": 3')
    files = build(project)
    assert "+3toattack" in all_text(files["downloads/game/cards/sharp.pdf"])
    assert "8Attack" in all_text(files["downloads/game/stat-blocks-a4.pdf"])


def test_a_damaged_cache_is_made_again(make_project):
    project = make_project(game(numbered(1)))
    first = build(project)
    for number, file in enumerate(sorted((project.cache / "print").iterdir())):
        file.write_bytes(b"rubbish" if number % 2 else file.read_bytes()[:-10])
    assert build(project) == first


def test_a_build_reports_progress_and_missing_characters(make_project):
    steps, warnings = [], []
    project = make_project(game([{"name": "Dragon", "text": "龍"}]))
    files = build(project, progress=lambda *step: steps.append(step), warn=warnings.append)
    assert steps == [(done + 1, len(files)) for done in range(len(files))]
    assert [warning.split(" (")[0] for warning in warnings] == ["game/dragon: no font has 龍"]


def test_a_pack_with_no_cards_has_no_builder(make_project):
    project = make_project(game([]))
    assert deck_builder_html(load_book(project)["packs"]["game"], "") == ""
    assert [path for path in build(project) if "cards" in path or "decks" in path] == []
