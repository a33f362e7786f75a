import pytest

from boonbook.errors import PackError
from boonbook.packs import load_book

SYSTEM = "name: G\nstats: {might: Might}\ntags: {edge: with edge}\n"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("dice: 2d", "stops where it needs the number of sides"),
        ("dice: 2d6 + might", "go under `add` or `pool`"),
        ("dice: 7", "holds no dice"),
        ("add: [1, mihgt]", "did you mean `might`"),
        ("add: total", "`total` is not a number"),
        ("empty_pool: 2d6kl1", "needs a `pool`"),
        ("inputs: {unit: {name: Unit}}", "meaning of its own"),
        ("inputs: {might: {name: Might}}", "already a stat"),
        ("inputs: {n: {name: N, min: 1, default: 0}}", "outside `min` and `max`"),
        ("inputs: {n: {name: N, stats: might, default: wits}}", "not one of might"),
        ("variants: [{when: egde, dice: 3d6}]", "did you mean `edge`"),
        ("variants: [{dice: 3d6}]", "needs `when` or `unless`"),
        ("outcomes: [{name: Miss}, {name: Hit, at_least: 7}]", "hides those after it"),
        ("outcomes: [{name: Hit, at_least: 8}, {name: Miss, at_most: 6}]", "some totals fit no outcome"),
        ("outcomes: [{name: Hit, at_least: 9, at_most: 7}, {name: Miss}]", "cannot happen"),
        ("outcomes: [{name: Hit, roller: {gains: dazed}}]", "`dazed` is not a condition"),
        ("outcomes: [{name: Hit, opponent: {change: {luck: 1}}}]", "`luck` is not a whole-number stat"),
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
