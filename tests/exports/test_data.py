"""JSON and CSV."""

import csv
import json

import pytest
from jsonschema import Draft202012Validator

from boonbook.packs import load_book
from boonbook.project import RESOURCES, Project
from tests.exports.games import LONG, NAME, TYPED


def read(path):
    return json.loads(path.read_bytes())


def test_json_is_the_book_in_one_file(awkward, export, tmp_path):
    out = export(awkward, "json", out="book.json")
    assert list(tmp_path.iterdir()) == [out]
    assert read(out) == load_book(awkward)
    trap, long, *_ = read(out)["packs"]["aux"]["entries"]
    assert (trap["name"], trap["text"], long["text"]) == (NAME, TYPED, LONG)


def test_the_schema_accepts_the_bundled_games_and_refuses_a_damaged_book(games, export):
    schema = read(export(games, "json-schema", out="schema.json"))
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    validator.validate(read(export(Project(RESOURCES), "json", out="all.json")))
    book = read(export(games, "json", out="book.json"))
    validator.validate(book)
    book["packs"]["lantern"]["entries"][0]["basis"] = "rumour"
    del book["packs"]["tides"]["name"]
    book["format"] += 1
    assert len(list(validator.iter_errors(book))) == 3


def test_cards_finds_what_changed_since_an_export(games, export, run, tmp_path):
    old = export(games, "json", "--system", "lantern", out="old.json")
    assert list(read(old)["packs"]) == ["lantern"]
    reprint = (
        "cards",
        "--project",
        games.root,
        "--system",
        "lantern",
        "--changed-since",
        old,
        "--out",
        tmp_path / "a.pdf",
    )
    assert "No card has changed" in run(*reprint).stdout
    conditions = games.data / "lantern/conditions.yaml"
    conditions.write_bytes(conditions.read_bytes().replace(b"by: -2", b"by: -3"))
    assert "New or changed: Dazed." in run(*reprint).stdout


def test_a_table_holds_no_formula_and_imports_without_loss(awkward, export, run, make_project):
    table = export(awkward, "csv", out="aux.csv")
    assert table.read_bytes().startswith(b'\xef\xbb\xbf"')
    with table.open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for row in csv.reader(file) for cell in row]
    assert {f"'{NAME}", f"'{TYPED}", LONG} <= set(cells)
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    fresh = make_project({"mkdocs.yml": "site_name: Fresh"})
    ran = run("import", table, "--system", "aux", "--project", fresh.root)
    assert ran.exit_code == 0, ran.output
    assert load_book(fresh)["packs"] == load_book(awkward)["packs"]


@pytest.mark.parametrize("system", ["twe-epic", "house-warfare"])
def test_a_bundled_game_comes_back_from_a_folder_of_tables(system, book, export, run, make_project):
    out = export(Project(RESOURCES), "csv")
    assert sorted(path.stem for path in out.glob("*.csv")) == sorted(book["packs"])
    fresh = make_project({"mkdocs.yml": "site_name: Fresh"})
    assert run("import", out / f"{system}.csv", "--system", system, "--project", fresh.root).exit_code == 0
    assert load_book(fresh)["packs"][system] | {"pages": []} == book["packs"][system] | {"pages": []}


def test_a_cell_too_long_for_excel_is_reported(make_project, run, tmp_path):
    rules = json.dumps([{"name": "Saga", "effects": [], "tags": [f"{n:03}" + "x" * 90 for n in range(360)]}])
    project = make_project({"data/g/system.yaml": "name: G", "data/g/rules.yaml": rules})
    ran = run("export", "csv", "--project", project.root, "--out", tmp_path / "g.csv")
    assert (ran.exit_code, "row 2 has a cell of over 32,767" in ran.stderr) == (0, True), ran.output
