"""Columns to fields, and other people's text to ours."""

import json

import pytest

from boonbook.errors import BoonbookError
from boonbook.packs.importing.text import markdown, prose
from boonbook.richtext import to_plain, walk


def test_every_text_column_is_kept_and_every_unknown_one_is_a_labelled_fact(bench):
    item = {
        "Title": "Fog",
        "index": "thick-fog",
        "description": "It rolls in.",
        "EFFECT": "You see nothing.",
        "desc": "It rolls in.",
        "castingTime": "1 action",
        "hp": 3,
        "source": "Core, p. 4",
        "tags": "weather; sight",
        "classes": ["Druid", "<i>Witch</i>"],
        "area_of_effect": {"shape": "sphere", "size_ft": 20, "note": None},
    }
    report = bench.bring(json.dumps([item]), "in.json")
    entry = bench.compiled()["thick-fog"]
    assert entry["text"] == "It rolls in.\n\n**Effect.** You see nothing."
    assert entry["tags"] == ["weather", "sight"]
    assert {fact["label"]: to_plain(fact["value"]) for fact in entry["facts"]} == {
        "Casting time": "1 action",
        "HP": "3",
        "Source": "Core, p. 4",
        "Classes": "Druid, Witch",
        "Area of effect": "Shape: sphere; Size ft: 20",
    }
    assert (report.columns["Title"], report.columns["source"]) == ("name", "property:Source")


def test_columns_with_one_heading_or_none_are_not_lost(bench):
    bench.bring("Name,Effect,Effect,,ID\nA,One.,Two.,stray,7\n")
    assert bench.written() == [
        {"name": "A", "text": "One.\n\n**Effect 2.** Two.", "properties": {"Column 4": "stray", "ID": "7"}}
    ]


def test_the_user_corrects_the_mapping(bench):
    corrections = ["Zustand=name", "regel=text", "Name=property:Author", "Art=group", "Notiz=skip"]
    bench.bring("Zustand,Regel,Name,Art,Notiz\nMüde,Schlaf.,Kim,Leib,x\n", corrections=corrections)
    assert bench.written() == [{"name": "Müde", "group": "Leib", "text": "Schlaf.", "properties": {"Author": "Kim"}}]


def test_naming_the_text_is_enough_when_the_names_come_first(bench):
    bench.bring("Zustand,Regel\nMüde,Schlaf.\n", corrections=["Regel=text"])
    assert bench.written() == [{"name": "Müde", "text": "Schlaf."}]


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ("Txt=text", "no column “txt”. Use Name or Text"),
        ("Text=words", "can go to name, text"),
        ("text", "COLUMN=FIELD"),
    ],
)
def test_a_wrong_correction_is_explained(bench, correction, message):
    with pytest.raises(BoonbookError, match=message):
        bench.bring("Name,Text\nA,B\n", corrections=[correction])


@pytest.mark.parametrize(
    ("given", "wanted"),
    [
        ("<p>A <b>bold</b> <em>move</em>.</p><p>Then &amp; now.</p>", "A **bold** *move*.\n\nThen & now."),
        ("One<br>Two<br/><br/>Three", "One\n\nTwo\n\nThree"),
        ("Pick:\n<ul>\n<li>this</li>\n<li>that</li>\n</ul>\nDone.\nMore.", "Pick:\n\n- this\n- that\n\nDone.\n\nMore."),
        ("<table><tr><th>a</th></tr><tr><td>1</td></tr></table>", "| a |\n| --- |\n| 1 |"),
        ("Roll <Might> dice; <b>if</b> a<b and c>d, R&D wins.", "Roll <Might> dice; **if** a<b and c>d, R&D wins."),
        ("Already *Markdown*,\nas typed &copy R&D", "Already *Markdown*,\nas typed &copy R&D"),
    ],
)
def test_simple_html_becomes_markdown_and_the_rest_stays(given, wanted):
    assert markdown(given) == wanted


def test_nested_text_is_laid_out():
    entries = [
        "Opening.",
        {"type": "list", "items": ["One", "Two"]},
        {"type": "entries", "name": "Later", "entries": ["It ends."]},
        {"type": "table", "colLabels": ["Level", "Effect"], "rows": [["1", "a|b"]]},
    ]
    table = "| Level | Effect |\n| --- | --- |\n| 1 | a\\|b |"
    assert prose(entries) == f"Opening.\n\n- One\n- Two\n\n**Later.** It ends.\n\n{table}"
    assert prose(["- One", "- Two", "After."]) == "- One\n- Two\n\nAfter."


def test_scripts_and_other_tools_syntax_stay_words(bench):
    text = '<script>x()</script> <a href="javascript:x()">go</a> [[1d6]] ![[map]] {{ 7 }} [[Prone]]'
    bench.bring(json.dumps([{"name": "Odd", "text": text}, {"name": "Prone"}]), "in.json")
    body = bench.compiled()["odd"]["body"]
    assert to_plain(body).startswith("<script>x()</script> ")
    assert to_plain(body).endswith(" [[1d6]] ![[map]] {{ 7 }} Prone")
    assert [node["t"] for node in walk(body) if node["t"] in ("link", "ref", "embed")] == ["ref"]


def test_names_in_any_script_get_usable_and_distinct_ids(bench):
    bench.bring("Name,ID\nШид,\n毒,\nC,\nC++,\n../../x,\nD,../y\n")
    assert list(bench.compiled()) == ["шид", "毒", "c", "c-2", "x", "d"]


def test_twins_can_be_numbered(bench):
    bench.bring("Name,Text\nA,One\nA,Two\n", number_duplicates=True)
    assert bench.written() == [{"name": "A", "text": "One"}, {"name": "A (2)", "text": "Two"}]


def test_a_units_columns_fill_the_declared_stats(bench):
    bench.pack.mkdir(parents=True)
    (bench.pack / "system.yaml").write_text("name: G\nstats: {hp: Hit Points, blow: {type: text}}\n")
    bench.bring("Name,HIT POINTS,Blow,Lair\nRat,+2,010,Drain\n", kind="units")
    rat = bench.compiled()["rat"]
    assert (rat["unit"], rat["properties"]) == ({"name": "Rat", "hp": 2, "blow": "010"}, {"Lair": "Drain"})


def test_a_dash_for_a_number_leaves_the_stat_out(bench):
    bench.pack.mkdir(parents=True)
    (bench.pack / "system.yaml").write_text("name: G\nstats: {hp: HP, blow: {type: text}}\n")
    bench.bring("Name,HP,Blow\nGhost,–,-\n", kind="unit")
    assert bench.written("units") == [{"name": "Ghost", "stats": {"blow": "-"}}]


def test_rows_filled_down_in_advance_are_skipped_and_failed_formulas_pointed_out(bench):
    notes = bench.bring("No,Name,Done,Cost\n1,A,TRUE,#REF!\n2,,FALSE,0\n3,,FALSE,#N/A\n").notes
    assert [entry["name"] for entry in bench.written()] == ["A"]
    assert notes[-2].endswith("skipped: line 3 and 1 more.") and notes[-1].endswith("printed as it is: line 2.")
    with pytest.raises(BoonbookError, match="nothing under “Name”"):
        bench.bring("No,Name,Cost\n1,A,1\n2,,5\n")
