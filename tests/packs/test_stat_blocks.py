"""A stat block that system.yaml lays out, in a game of one's own and on a bundled one."""

import pytest

from boonbook.errors import PackError
from boonbook.packs import check_project, for_resolver, load_book
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

HEAD = """name: G
stats:
  might: {name: Might, default: 2}
  size: {choices: {s: Small, l: Large}}
  reach: {default: 2, only: {size: Large}}
  gear: {fields: {weight: Weight, worn: {type: boolean}, make: {choices: [crude, fine]}}}
  motto: {type: text}
choices: {fly: flying}
stat_block:
"""
FILES = {
    "boons": "- {name: Wings, effects: [{allow: fly}, {modify: might, by: 1}]}",
    "rules": "- {name: Flight, text: It goes up.}",
    "rolls": "- {name: Lift, dice: d6, add: might, outcomes: [{name: Up, at_least: 7}, {name: Down}]}",
}


@pytest.fixture
def game(make_project):
    def table(*groups, head=HEAD, **more):
        files = {"system": head + "".join(f"  - {group}\n" for group in groups), **FILES, **more}
        pack = check_project(make_project({f"data/g/{name}.yaml": text for name, text in files.items()}))["packs"]["g"]
        return Table(Resolver({"g": for_resolver(pack)}), "g")

    return table


def drawn(table, **unit):
    block = table.result("stat-block", {"unit": unit})
    return {
        "subtitle": block["subtitle"],
        **{cell["label"]: cell["value"] for cell in block["cells"]},
        **{one["title"]: [(line["name"], line["text"]) for line in one["items"]] for one in block["sections"]},
        **{f"{track['label']} boxes": track["boxes"] for track in block["tracks"]},
    }


def test_figures_follow_the_unit_and_its_effects(game):
    table = game(
        "{as: subtitle, stats: [size, {text: flier, if: can.fly}]}",
        "stats: [might, reach, {name: Lifts, roll: lift, chance: Up}, {name: Twice, roll: lift, chance: Up, times: 2}]",
        "{title: Moves, as: lines, stats: [{about: flight, if: can.fly}]}",
        "{as: boxes, if: size.l, stats: [{stat: might, format: countdown}]}",
    )
    assert drawn(table) == {"subtitle": "Small", "Might": "2", "Lifts": "33%", "Twice": "11%"}
    assert drawn(table, size="large", boons=["wings"]) == {
        "subtitle": "Large flier",
        "Might": "3",
        "Reach": "2",
        "Lifts": "50%",
        "Twice": "25%",
        "Moves": [("Flight", "It goes up.")],
        "Boons": [("Wings", "+1 to might. Allows flying.")],
        "Might boxes": ["3", "2", "1"],
    }


def test_lists_repeats_and_counted_nouns(game):
    table = game(
        "as: lines\n    stats:\n"
        "      - {name: Is, list: [{text: big, if: size.l}, {text: strong}, {text: 'on [[=might|leg]]'}], join: or}\n"
        "      - {name: Loads, across: {to: might}, formula: column * 500, format: grouped, else: None}"
    )
    assert drawn(table)[""] == [("Is", "Strong or on 2 legs"), ("Loads", "500, 1,000")]
    assert drawn(table, might=1, size="l")[""][0] == ("Is", "Big, strong or on 1 leg")
    assert drawn(table, might=0)[""][1] == ("Loads", "None")


def test_a_units_own_words_are_never_worked_out(game):
    table = game("{as: lines, stats: [{name: Says, text: '[[=motto]]!', show: '“{}”'}]}")
    assert drawn(table, motto="{} [[=might]]")[""] == [("Says", "“{} [[=might]]!”")]


def test_a_list_of_items_is_checked_shown_and_edited_in_the_tracker(game):
    table = game("stats: [gear, size]")
    gear = [{"name": "Mail", "weight": 9, "worn": True, "make": "fine"}, {"name": "Rope"}]
    assert drawn(table, gear=gear)["Gear"] == [("Mail", "Weight 9, Worn, Make Fine"), ("Rope", "Make Crude")]
    assert table.refusal("stat-block", {"unit": {"gear": [{"weight": "much"}]}})["field"] == "unit.gear.0.weight"
    unit = table.add("unit", {"gear": gear})
    table.move("edit", {"id": unit, "values": {"gear": gear[1:]}})
    assert [one["name"] for one in table[unit]["gear"]] == ["Rope"]


@pytest.mark.parametrize(
    ("group", "message"),
    [
        ("stats: [mihgt]", "“mihgt” is not a stat. Did you mean “might”?"),
        ("stats: [{name: A, formula: size.m}]", "Cannot read “size.m”"),
        ("stats: [{name: A, text: '[[=mite]]', if: 0}]", "Cannot read “mite”"),
        ("stats: [{name: A, chance: Up}]", "This needs a roll."),
        ("stats: [{about: flihgt}]", "Did you mean “flight”?"),
        ("stats: [{name: A, list: [{formula: game.troops}]}]", "Cannot read “game.troops”"),
        ("{stats: [might], with: {mite: 1}}", "“mite” is not a stat or a tag"),
        ("{stats: [might], if: 1d6}", "holds dice"),
        ("{as: boxes, stats: [{name: A, text: B}]}", "A row of boxes needs"),
    ],
)
def test_a_mistake_is_reported_at_its_line_even_with_no_unit(game, group, message):
    with pytest.raises(PackError) as raised:
        game(group)
    (problem,) = raised.value.problems
    assert str(problem).startswith("data/g/system.yaml:10: ") and message in problem.message


@pytest.mark.parametrize(
    ("stat", "unit", "message"),
    [
        ("x: {choices: [a, b]}", "{x: c}", "units.yaml:1: X must be a or b, not “c”"),
        ("x: {fields: {n: Count}}", "{x: [{name: A, m: 1}]}", "units.yaml:1: There is no input “m”"),
        ("x: {type: integer, choices: [a]}", "{}", "system.yaml:2: `choices` is for a stat whose type is text"),
        ("x: {fields: {name: Name}}", "{}", "system.yaml:2: An item has a `name`"),
        ("x: {only: {y: 1}}, y: Y", "{}", "system.yaml:2: There is no earlier stat “y”"),
    ],
)
def test_a_stat_or_its_score_that_will_not_do(game, stat, unit, message):
    with pytest.raises(PackError, match=message):
        game(head=f"name: G\nstats: {{{stat}}}\n", boons="[]", rolls="[]", units=f"- {{name: U, stats: {unit}}}")


def test_a_figure_that_cannot_be_worked_out_for_one_unit_says_so(game):
    table = game("stats: [{name: Share, formula: 6 / might}]")
    assert drawn(table)["Share"] == "3"
    assert "divides by zero" in table.refusal("stat-block", {"unit": {"might": 0}})["message"]


def test_homebrew_adds_to_a_bundled_games_block_and_replaces_a_group_by_its_id(make_project):
    system = """
        name: Brew
        extends: mass-combat
        stat_block:
          - stats: [{name: Rations, formula: game.troops * 3, format: grouped}]
          - {id: actions, stats: []}
    """
    table = Table(Resolver(check_project(make_project({"data/brew/system.yaml": system}))["packs"]), "brew")
    block = table.result("stat-block", {"unit": "ninth-river-legion"})
    assert [(cell["label"], cell["value"]) for cell in block["cells"]][-2:] == [
        ("Merge dice", "4"),
        ("Rations", "1,950"),
    ]
    assert [section["title"] for section in block["sections"]] == ["Heroes"]


def test_an_inherited_figure_that_no_longer_fits_stops_check_and_not_a_build(make_project):
    files = {f"data/g/{name}.yaml": text for name, text in FILES.items()}
    files["data/g/system.yaml"] = HEAD + "  - stats: [might, {name: Lifts, roll: lift, chance: Up}]"
    files |= {"data/h/system.yaml": "name: H\nextends: g", "data/h/rolls.yaml": FILES["rolls"].replace("Up", "Aloft")}
    project = make_project(files)
    assert load_book(project)["packs"]["h"]["stat_block"] == [{"title": "", "stats": ["might"]}]
    with pytest.raises(PackError, match=r"^data/h/system.yaml:2: The inherited stat block.*“Up” is not an outcome"):
        check_project(project)
