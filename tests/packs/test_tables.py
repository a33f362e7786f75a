"""The computed tables that system.yaml declares."""

from pathlib import Path
from textwrap import indent

import pytest
import yaml

from boonbook.errors import PackError
from boonbook.packs import check_project, load_book
from tests.packs.test_migration import copy_of, edit

BUNDLED = yaml.safe_load(Path(__file__).with_name("bundled-tables.yaml").read_text("utf-8"))

FILES = {
    "rolls": """
        - name: Strike
          dice: 1d6
          add: [might, range]
          inputs: {range: {name: Range, choices: {Near: 0, Far: -2}}}
          outcomes: [{name: Crit, natural: 6}, {name: Hit, at_least: 4}, {name: Miss}]
        - {name: Wound, dice: weapon, outcomes: [{name: Deep, at_least: 4}, {name: Light}]}
        - {name: Pool, dice: d6kh1, pool: [might], outcomes: [{name: Six, at_least: 6}, {name: Less}]}
        - {name: Plain, dice: 1d6}
        - name: Assign
          steps:
            - {roll: pair, dice: 2d2}
            - {choose: kept, options: {Low: pair.lowest, High: pair.highest}}
          outcomes: [{name: Two, if: kept == 2}, {name: One}]
    """,
    "boons": """
        - {name: Axe, stats: {weapon: 1d8, weight: 3, heavy: true}, effects: [{modify: might, by: 1}]}
        - {name: Net, effects: [{forbid: strike}]}
    """,
    "rules": """
        - name: Training
          values: {top: 3, crits: {value: doubled, choices: {doubled: Doubled, flat: Flat}}}
    """,
}
HEAD = """\
name: G
stats: {might: Might, weight: Weight, heavy: {type: boolean}, weapon: {type: text, default: 1d4}}
tables:
  t:
    name: T
"""


def cells(pack, key):
    table = next(one for one in pack["tables"] if one["id"] == key)
    rows = [[cell["text"] if isinstance(cell, dict) else cell for cell in row] for row in table["rows"]]
    return [" | ".join(row) for row in (table["columns"], *rows)]


@pytest.fixture
def table(make_project):
    """The cells of a table, whose `rows` are on line 6 and whose columns start on line 8."""

    def worked_out(rows, *columns):
        lines = f"rows: {{name: N, {rows}}}\ncolumns:\n" + "".join(f"  - {{{one}}}\n" for one in columns)
        files = {f"data/g/{name}.yaml": text for name, text in FILES.items()}
        files |= {"data/g/system.yaml": HEAD + indent(lines, "    "), "content/g/index.md": "![[table:t]]"}
        return cells(check_project(make_project(files))["packs"]["g"], "t")

    return worked_out


@pytest.mark.parametrize("game", BUNDLED)
def test_a_bundled_game_and_a_released_copy_of_it_have_these_numbers(book, make_project, game):
    pack, copy = book["packs"][game], check_project(make_project(copy_of(game)))["packs"][game]
    assert [one["id"] for one in copy["tables"]] == [one["id"] for one in pack["tables"]]
    for key, text in BUNDLED[game].items():
        assert cells(pack, key) == cells(copy, key) == text.splitlines()


def test_a_released_copy_has_tables_for_its_own_die_beside_those_that_it_adds(make_project):
    files = copy_of("rocky-combat")
    del files["data/rocky-combat/examples.yaml"]
    edit(files, "rules.yaml", "die-sides: 10", "die-sides: 12")
    files["data/rocky-combat/system.yaml"] += (
        "tables: {own: {name: Own, rows: {name: N, to: 1}, columns: [{name: APs, formula: round-aps}]}}"
    )
    pack = check_project(make_project(files))["packs"]["rocky-combat"]
    assert cells(pack, "odds")[-2:] == ["11 | 92% | 8% | 5.5", "12+ | 100% | 0% | 6.5"]
    assert cells(pack, "own") == ["N | APs", "1 | 2"]


def test_homebrew_inherits_tables_under_its_own_numbers_and_replaces_them_by_id(make_project):
    system = """
        name: Brew
        extends: rocky-combat
        tables:
          stores: {name: Stores, rows: {name: N, to: 1}, columns: [{name: Cost, formula: attack.ap-cost}]}
          actors: {name: Actors, rows: {name: N, to: 1}, columns: [{name: Top, formula: top-degree}]}
    """
    rules = "- {name: Ours, values: {subdue-target: {value: skill, choices: {terrain: Crowd, skill: Skill}}}}"
    project = make_project({"data/brew/system.yaml": system, "data/brew/rules.yaml": rules})
    pack = check_project(project)["packs"]["brew"]
    assert cells(pack, "crowds")[2] == "2° | 20% | 40% | by skill | by skill | 2"
    assert (cells(pack, "stores"), cells(pack, "actors")) == (["N | Cost", "1 | 1"], ["N | Top", "1 | 9"])
    ids = [one["id"] for one in pack["tables"]]
    assert len(ids) == len(set(ids))


def test_an_inherited_table_that_no_longer_fits_stops_check_and_not_a_build(make_project):
    base = HEAD + "    rows: {name: N, to: 2}\n    columns: [{name: C, roll: luck, chance: Good}]"
    roll = "- {name: Luck, dice: 1d6, outcomes: [{name: Good, at_least: 4}, {name: Bad}]}"
    files = {"data/g/system.yaml": base, "data/g/rolls.yaml": roll, "content/g/index.md": "![[table:t]]"}
    files |= {"data/h/system.yaml": "name: H\nextends: g", "data/h/rolls.yaml": roll.replace("Good", "Lucky")}
    project = make_project(files)
    assert cells(load_book(project)["packs"]["h"], "t") == ["N"]
    with pytest.raises(PackError, match=r"^data/h/system.yaml:2: The inherited table “t”.*“Good” is not an outcome"):
        check_project(project)


def test_numbers_labels_and_formats(table):
    assert table(
        "from: top, to: -1, step: -2, show: 'L{}', first: '{}+'",
        "name: 'Half of [[=top * 2]]', formula: row / 2",
        "name: Exact, formula: row / 4, format: decimal",
        "name: 'x{}', across: {from: 0, to: 1, first: None}, formula: row * column, format: signed",
        "name: Dice, formula: (row)d6 + crits.doubled + crits.flat, if: row > 0, show: '{} fire'",
    ) == [
        "N | Half of 6 | Exact | xNone | x1 | Dice",
        "3+ | 1 | 0.8 | +0 | +3 | 3d6 + 1 fire",
        "L1 | 0 | 0.3 | +0 | +1 | 1d6 + 1 fire",
        "L−1 | −1 | −0.2 | +0 | −1 | –",
    ]


def test_a_row_of_an_entry_has_its_stats_and_effects(table):
    assert table(
        "kind: Boon",
        "name: Weapon, stat: weapon",
        "name: Heavy, stat: heavy, else: ''",
        "name: Lighter by, formula: axe.weight - weight",
        "name: Strikes, roll: Strike, chance: [crit, hit], else: Never",
    )[1:] == ["Axe | 1d8 | Yes | 0 | 67%", "Net | 1d4 |  | 3 | Never"]


def test_a_roll_takes_choices_dice_and_a_preference(table):
    assert table(
        "to: 2",
        "name: Far, roll: strike, chance: Hit, with: {range: Far, might: row}",
        "name: Deep, roll: wound, chance: Deep, with: {weapon: (row)d4}",
        "name: Usual, roll: assign, chance: One",
        "name: Wanted, roll: assign, chance: One, prefer: One",
    )[1:] == ["1 | 17% | 25% | 25% | 75%", "2 | 33% | 81% | 25% | 75%"]


@pytest.mark.parametrize(
    ("rows", "column", "line", "message"),
    [
        ("from: 1", "formula: 1", 6, "Rows need either `to`, for numbers, or `kind`"),
        ("kind: boom", "formula: 1", 6, "“boom” is not a kind of entry. Did you mean “boon”?"),
        ("to: 201", "formula: 1", 6, "is 201 numbers, and a table takes 1 to 200."),
        ("from: 5, to: 1", "formula: 1", 6, "is 0 numbers"),
        ("to: 5, step: 0", "formula: 1", 6, "in steps of 0"),
        ("to: 1d6", "formula: 1", 6, "holds dice"),
        ("to: roll.sides", "formula: 1", 6, "This needs a roll."),
        ("to: 2", "formula: 1, stat: might", 8, "exactly one of `stat`, `formula`, `chance`, `text` and `list`"),
        ("to: 2", "fromula: 1", 8, "Did you mean “formula”?"),
        ("to: 2", "formula: rwo + 1", 8, "Did you mean “row”?"),
        ("to: 2", "formula: column", 8, "nothing called “column”"),
        ("to: 2", "formula: 1 / (row - 2)", 8, "for row 2. This divides by zero. A column's `if`"),
        ("to: 2", "formula: 1, across: {to: 21}", 8, "at most 20 columns"),
        ("to: 2", "stat: might", 8, "`stat` needs rows that are a `kind`"),
        ("kind: boon", "stat: mihgt", 8, "Did you mean “might”?"),
        ("to: 2", "chance: Hit", 8, "This needs a roll."),
        ("to: 2", "roll: strik, chance: Hit", 8, "“strik” is not a roll. Did you mean “strike”?"),
        ("to: 2", "roll: strike, chance: Hits", 8, "“Hits” is not an outcome of Strike. Use Crit, Hit or Miss."),
        ("to: 2", "roll: plain, chance: Hit", 8, "Plain has no outcomes"),
        ("to: 2", "roll: strike, chance: Hit, with: {mite: 1}", 8, "“mite” is not an input of Strike, a stat or a tag"),
        ("to: 2", "roll: strike, chance: Hit, with: {range: 1}", 8, "Use Near or Far."),
        ("to: 2", "roll: pool, chance: Six", 8, "for row 1. Pool needs at least one die"),
        ("to: 200", "roll: strike, chance: Hit, across: {to: 3}, with: {might: row * 3 + column}", 8, "at most 400"),
    ],
)
def test_a_mistake_is_reported_once_at_its_line(table, rows, column, line, message):
    with pytest.raises(PackError) as raised:
        table(rows, f"name: 'C{{}}', {column}")
    (problem,) = raised.value.problems
    assert str(problem).startswith(f"data/g/system.yaml:{line}: ")
    assert message in problem.message


def test_a_chance_that_is_too_large_to_count_says_so_and_is_limited(table, monkeypatch):
    monkeypatch.setattr("boonbook.resolver.engine.odds.MOST_RUNS", 1)
    monkeypatch.setattr("boonbook.packs.tables.MOST_SAMPLED_ODDS", 1)
    column = "name: C, roll: strike, chance: [Crit, Hit], with: {might: 9000 + row}"
    assert table("to: 1", column)[1] == "1 | about 100%"
    with pytest.raises(PackError, match="of which 1 may be too large to count"):
        table("to: 2", column)
