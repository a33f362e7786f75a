import re

import pytest

from boonbook.errors import PackError
from boonbook.packs import check_project, load_book
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

SYSTEM = "name: G\nstats: {might: Might}\ntags: {edge: with edge}\n"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("dice: 2d", "stops where it needs the number of sides"),
        ("dice: 2d6 + mihgt", "Did you mean “might”"),
        ("dice: ''", "`dice` is missing"),
        ("dice: 7", "holds no dice"),
        ("add: [1, mihgt]", "Did you mean “might”"),
        ("add: total", "“total” is not a number"),
        ("empty_pool: 2d6kl1", "needs a `pool`"),
        ("inputs: {unit: {name: Unit}}", "meaning of its own"),
        ("inputs: {might: {name: Might}}", "already a stat"),
        ("inputs: {n: {name: N, min: 1, default: 0}}", "outside `min` and `max`"),
        ("inputs: {n: {name: N, stats: might, default: wits}}", "not one of might"),
        ("variants: [{when: egde, dice: 3d6}]", "Did you mean “edge”"),
        ("variants: [{dice: 3d6}]", "needs `when` or `unless`"),
        ("outcomes: [{name: Miss}, {name: Hit, at_least: 7}]", "hides those after it"),
        ("outcomes: [{name: Hit, at_least: 8}, {name: Miss, at_most: 6}]", "some totals fit no outcome"),
        ("outcomes: [{name: Hit, at_least: 9, at_most: 7}, {name: Miss}]", "cannot happen"),
        ("outcomes: [{name: Hit, roller: {gains: dazed}}]", "“dazed” is not a condition"),
        ("outcomes: [{name: Hit, opponent: {change: {luck: 1}}}]", "“luck” is not a whole-number stat"),
        ("outcomes: [{name: Hit, atleast: 7}]", "Did you mean “at_least”"),
    ],
)
def test_a_mistake_in_a_roll_is_reported_at_its_line(make_project, fields, message):
    rest = "" if fields.startswith("dice") else "  dice: 2d6\n"
    project = make_project({"data/g/system.yaml": SYSTEM, "data/g/rolls.yaml": f"- name: Try\n  {fields}\n{rest}"})
    with pytest.raises(PackError) as caught:
        load_book(project)
    assert [problem.line for problem in caught.value.problems if message.lower() in problem.message.lower()] == [2]


def test_a_homebrew_roll_works_beside_a_built_in_engine(make_project):
    files = {
        "data/brew/system.yaml": "name: Brew\nextends: twe-epic",
        "data/brew/rolls.yaml": "- {name: Omen, dice: d6, outcomes: [{name: Good, at_least: 5}, {name: Ill}]}",
        "data/brew/examples.yaml": "- {name: E, procedure: omen, expect: {odds: {Good: 1/3}}}",
    }
    (example,) = load_book(make_project(files))["packs"]["brew"]["examples"]
    assert example["answer"]["result"]["odds"] == {"Good": "1/3", "Ill": "2/3"}


def test_a_roll_has_from_the_roll_that_it_extends_whatever_it_does_not_state(make_project):
    rolls = """
        - {name: Wild, extends: [note, hard], dice: 3d6, add: []}
        - {name: Hard, extends: try, add: [might, aid, -risk], inputs: {risk: {name: Risk}}}
        - name: Try
          dice: 2d6
          add: [might, aid]
          inputs: {aid: {name: Aid}}
          outcomes: [{name: Hit, at_least: 7}, {name: Miss}]
    """
    files = {"data/g/system.yaml": SYSTEM, "data/g/rolls.yaml": rolls, "data/g/rules.yaml": "- name: Note"}
    resolver = Resolver(load_book(make_project(files))["packs"])

    def ask(roll, **given):
        result = resolver.resolve({"system": "g", "procedure": roll, "input": given})["result"]
        return result["notation"], result["odds"]["Hit"]

    assert ask("hard", aid=1, risk=3) == ("2d6 − 2", "5/18")
    assert ask("wild", aid=1, risk=3) == ("3d6", "49/54")
    assert ask("try", aid=1) == ("2d6 + 1", "13/18")


@pytest.mark.parametrize("more", ["", ", extends: note"])
def test_a_roll_needs_dice_from_somewhere(make_project, more):
    files = {"data/g/system.yaml": SYSTEM, "data/g/rules.yaml": "- name: Note"}
    with pytest.raises(PackError, match=r"rolls.yaml:1: `dice` is missing"):
        load_book(make_project({**files, "data/g/rolls.yaml": f"- {{name: Try{more}}}"}))


def brew(make_project, engine, stat, rolls="[]"):
    boons = f"- name: Gift\n  effects:\n    - {{modify: {stat}, by: 1}}\n- {{name: Twin, extends: gift}}"
    files = {"system": f"name: Brew\nextends: {engine}", "boons": boons, "rolls": rolls}
    return make_project({f"data/brew/{name}.yaml": text for name, text in files.items()})


@pytest.mark.parametrize(("engine", "stat"), [("twe-epic", "morale"), ("mass-combat", "magnitude")])
def test_homebrew_modifies_a_bundled_games_own_numbers(make_project, engine, stat):
    pack = check_project(brew(make_project, engine, stat))["packs"]["brew"]
    unit = next(entry["unit"] for entry in pack["entries"] if "unit" in entry)
    key = "boons" if engine == "mass-combat" else "extra-entries"

    def shown(**more):
        table = Table(Resolver({"brew": pack}), "brew")
        table.add("unit", {**unit, **more})
        return re.search(rf"{stat}\D+(\d+)", table.board()["pieces"][0]["html"], re.IGNORECASE)[1]

    assert int(shown(**{key: ["gift"]})) == int(shown()) + 1


def test_check_reports_a_roll_that_the_engine_hides(make_project):
    with pytest.raises(PackError, match=r"rolls.yaml:1: The mass-combat engine has a procedure “muster”"):
        check_project(brew(make_project, "mass-combat", "drill", "- {name: Muster, dice: d6}"))
