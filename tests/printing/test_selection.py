"""Which cards `boonbook cards` prints, and what it refuses."""

import json
import re

import pytest

from boonbook.commands import progress
from boonbook.packs import load_book
from tests.printing.measuring import all_text, game, numbered

FILES = game(
    [{"name": "Xa", "text": "T.", "tags": ["naval"]}, {"name": "Xb", "text": "T.", "group": "Army"}],
    boons=[{"name": "Xc", "text": "T.", "tags": ["naval"]}],
    rules=[{"name": "Xd", "text": "T."}],
) | {"data/other/system.yaml": "name: Other", "data/other/conditions.yaml": "- {name: Xe, id: xa, text: T.}"}


def names(deck):
    return "".join(sorted(re.findall("X([a-e])", all_text(deck.path))))


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("", "abce"),
        ("--system game", "abc"),
        ("--system game --system other=2", "abcee"),
        ("--kind condition", "abe"),
        ("--kind Conditions=2 --system game", "aabb"),
        ("--kind rule", "d"),
        ("--tag naval", "ac"),
        ("--tag army=3", "bbb"),
        ("--tag naval --kind boon", "c"),
        ("--id xa", "ae"),
        ("--id game/xa=2 --id xd", "aad"),
        ("--kind boon --id xb=2", "bbc"),
        ("--system game --copies 2 --id xb=1 --kind condition", "aab"),
        ("--system game --id xb=0", "ac"),
        ("--tag naval=0", "be"),
    ],
)
def test_choosing(printed, choice, expected):
    assert names(printed(FILES, *choice.split())) == expected


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("--system gmae", "Did you mean"),
        ("--kind spell", "no kind"),
        ("--tag desert", "no tag"),
        ("--id nothing", "no entry"),
        ("--id xa=many", "number of copies"),
        ("--id xa=99999", "at most 10,000"),
        ("--kind boon --tag army", "No card matches"),
        ("--size huge", "poker, bridge"),
        ("--paper b5", "a4, letter"),
        ("--backs sideways", "long-edge"),
        ("--bleed -1", "from 0 to 10"),
        ("--bleed nan", "from 0 to 10"),
        ("--offset 1", "two numbers"),
        ("--offset nan,0 --backs long-edge", "within 20"),
        ("--offset 1,1", "needs --backs"),
        ("--size index --paper a5 --backs fold --bleed 9", "do not fit"),
        ("--changed-since absent.json", "absent.json"),
    ],
)
def test_a_refusal_leaves_the_earlier_file(run, make_project, tmp_path, args, message):
    out = tmp_path / "cards.pdf"
    out.write_text("earlier")
    ran = run("cards", "--project", make_project(FILES).root, "--out", out, *args.split())
    assert (ran.exit_code, out.read_text()) == (1, "earlier") and message in ran.stderr


def test_out_must_be_a_pdf(run, make_project):
    root = make_project(FILES).root
    ran = run("cards", "--project", root, "--out", root / "data/game/system.yaml")
    assert ran.exit_code == 1 and (root / "data/game/system.yaml").read_text() == "name: My Game"


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("print.yaml", "sizes:\n  odd:\n    width: 70\n    hieght: 70", "print.yaml:4: There is no setting “hieght”"),
        ("print.yaml", "sizes:\n  poker:\n    floor: wide", "print.yaml:3: `floor` must be a number"),
        ("print.yaml", "sizes:\n  poker: {floor: 12}", "print.yaml:2: `floor` must not be larger"),
        ("print.yaml", "papers:\n  a4: {rows: 1.5}", "print.yaml:2: `rows` must be a whole number"),
        ("print.yaml", "papers: [a4]", "print.yaml:1: Give each one an id"),
        ("print.yaml", "format: 2", "print.yaml:1: This Boonbook reads format 1"),
        ("fonts/bad.ttf", "no font", "fonts/bad.ttf is not a TrueType"),
        ("fonts/bad.woff", "no font", "fonts/bad.woff cannot be read"),
    ],
)
def test_bad_layouts_and_fonts_are_named(run, make_project, tmp_path, file, text, message):
    ran = run("cards", "--project", make_project(FILES | {file: text}).root, "--out", tmp_path / "cards.pdf")
    assert ran.exit_code == 1 and message in ran.stderr


def test_changed_since_prints_only_what_would_look_different(printed, make_project, tmp_path):
    def files(reach, *more):
        rule = {"name": "Range", "text": "T.", "values": {"reach": reach}}
        return game([{"name": "Xa", "text": "Within [[=reach]]."}, *more], rules=[rule])

    old = tmp_path / "old.json"
    old.write_text(
        json.dumps(load_book(make_project(files(3, {"name": "Xb", "text": "T."}, {"name": "Xc", "text": "T."}))))
    )
    new = files(4, {"name": "Xb", "text": "T.", "aliases": ["unprinted"]}, {"name": "Xd", "text": "T."})
    deck = printed(new, "--changed-since", old)
    assert names(deck) == "ad" and "No longer in the rules: Xc." in deck.output


def test_changed_since_writes_nothing_when_nothing_changed(run, make_project, tmp_path):
    project, old, out = make_project(FILES), tmp_path / "old.json", tmp_path / "cards.pdf"
    old.write_text(json.dumps(load_book(project)), encoding="utf-16")
    ran = run("cards", "--project", project.root, "--out", out, "--changed-since", old)
    assert ran.exit_code == 0 and "No card has changed" in ran.stdout and not out.exists()


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1}', '{"format": 1, "packs": {"a": 3}}', '{"format": 9}'])
def test_changed_since_refuses_other_files(run, make_project, tmp_path, text):
    (old := tmp_path / "old.json").write_text(text)
    ran = run("cards", "--project", make_project(FILES).root, "--out", tmp_path / "c.pdf", "--changed-since", old)
    assert ran.exit_code == 1 and ran.stderr.startswith(f"{old}: ")


def test_a_long_job_shows_progress(printed, monkeypatch):
    monkeypatch.setattr(progress, "_PATIENCE", 0)
    assert "Setting cards: 50%" in printed(game(numbered(2))).output
