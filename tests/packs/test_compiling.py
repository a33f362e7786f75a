import json
import random
import shutil

import pytest
import yaml

from boonbook.errors import BoonbookError, PackError
from boonbook.packs import check_project, load_book
from boonbook.project import RESOURCES, Project
from boonbook.richtext import to_plain, walk

SYSTEM = """
name: G
stats: {attack: Attack, defense: Defense, level: {min: 1, max: 9}}
tags: {mounted: {name: Mounted, phrase: while mounted}, prone: while prone}
choices: {counter: a counter}
events: {hit: the unit is hit, suffers: "the unit suffers {}", bleeds: {change: {level: -1}}}
kinds: [Spell]
"""


def pack(make_project, system=SYSTEM, **files):
    project = make_project(
        {"data/g/system.yaml": system, **{f"data/g/{key}.yaml": text for key, text in files.items()}}
    )
    return {entry["id"]: entry for entry in check_project(project)["packs"]["g"]["entries"]}


def problems(make_project, files):
    with pytest.raises(PackError) as raised:
        check_project(make_project({"data/g/system.yaml": SYSTEM, **files}))
    return [str(problem) for problem in raised.value.problems]


def test_every_problem_is_reported_at_once(make_project):
    found = problems(
        make_project,
        {
            "data/g/conditions.yaml": """\
                - name: Dazed
                  txt: Oops
                  effects:
                    - {modify: atack, by: -1}
                - name: Slow
                  text: Worse than [[dazd]], and like [[Lucky]].
                  stats: {level: 12}
                  basis: hous
                - text: Nameless
                """,
            "data/g/boons.yaml": "- name: Lucky\n  text: a: b\n",
            "data/g/spels.yaml": "- name: Zap\n",
            "content/g/index.md": "# G\n\n![[entry:nothing]]\n",
        },
    )
    wanted = [
        ("content/g/index.md:3:", "no entry “nothing”"),
        ("data/g/boons.yaml:2:", "colon"),
        ("data/g/conditions.yaml:2:", "Did you mean “text”?"),
        ("data/g/conditions.yaml:4:", "Did you mean “attack”?"),
        ("data/g/conditions.yaml:6:", "Did you mean “dazed”?"),
        ("data/g/conditions.yaml:7:", "from 1 to 9"),
        ("data/g/conditions.yaml:8:", "source, inferred or house"),
        ("data/g/conditions.yaml:9:", "`name` is missing"),
        ("data/g/spels.yaml:1:", "Did you mean “spells.yaml”?"),
    ]
    assert len(found) == len(wanted), found
    for line, (place, words) in zip(found, wanted, strict=True):
        assert line.startswith(place)
        assert words in line


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"data/g/system.yaml": "name: G\nformat: 2"}, "Upgrade Boonbook"),
        ({"data/g/system.yaml": "name: G\ncolour: #8a3b12"}, "Put the whole value in quotes"),
        ({"data/g/system.yaml": "name: G\nextends: h", "data/h/system.yaml": "name: H\nextends: g"}, "g → h → g"),
        ({"data/g/system.yaml": "name: G\nextends: ../.."}, "no pack"),
        ({"data/g/system.yaml": "name: G\nengine: twe-epic"}, "data/g/system.yaml:2"),
        ({"data/g/system.yaml": "name: G\nicon: ../../x"}, "no icon"),
        ({"data/g/system.yaml": "name: G\ncredit: {game: G, url: 'javascript:x'}"}, "not a web address"),
        ({"data/g/boons.yaml": "- {name: A, id: ../../x}"}, "cannot be an id"),
        ({"data/g/boons.yaml": "- {name: A, extends: b}\n- {name: B, extends: a}"}, "circle"),
        ({"data/g/boons.yaml": "- {name: A, effects: [{modify: attack}]}"}, "`by` or `to`"),
        ({"data/g/boons.yaml": "- {name: A, effects: [{ends: suffers}]}"}, "takes `with`"),
        ({"data/g/boons.yaml": "- {name: A, effects: [{modfy: attack, by: 1}]}"}, "Did you mean “modify”?"),
        ({"data/g/boons.yaml": "- {name: A, values: {x: 1}}\n- {name: B, values: {x: 2}}"}, "already stated"),
        ({"data/h/boons.yaml": "- name: A"}, "needs exactly one system.yaml"),
        ({"data/manual/system.yaml": "name: M"}, "is taken"),
    ],
)
def test_mistakes(make_project, files, words):
    assert words in "\n".join(problems(make_project, files))


def test_a_link_out_of_the_project_is_not_read(make_project, tmp_path):
    (tmp_path / "secret.yaml").write_text("- name: Secret")
    project = make_project({"data/g/system.yaml": "name: G"})
    (project.data / "g" / "boons.yaml").symlink_to(tmp_path / "secret.yaml")
    with pytest.raises(PackError, match="outside the project"):
        load_book(project)


@pytest.mark.parametrize(
    ("effects", "does", "ends"),
    [
        ("{modify: attack, by: -2}, {modify: defense, by: -2}", "−2 to attack and defense.", ""),
        ("{modify: attack, by: 2}, {forbid: counter}, {modify: attack, by: 1}", "+3 to attack. Forbids a counter.", ""),
        (
            "{modify: attack, by: 1, when: mounted, unless: prone}",
            "+1 to attack while mounted, except while prone.",
            "",
        ),
        ("{modify: defense, to: 0}", "Defense is 0.", ""),
        ("{grant: mounted}, {allow: [counter, b]}", "Allows a counter and B. Grants Mounted.", ""),
        ("{fires: hit, then: bleeds}", "Whenever the unit is hit, the unit loses 1 level.", ""),
        ("{ends: hit}, {ends: suffers, with: b}", "", "Ends when the unit is hit or the unit suffers B."),
    ],
)
def test_sentences_come_from_effects(make_project, effects, does, ends):
    entries = pack(make_project, boons=f"- {{name: A, effects: [{effects}]}}\n- name: B")
    assert entries["a"]["says"] == {"does": does, "ends": ends}


def test_names_values_and_dice_are_live(make_project):
    entries = pack(
        make_project,
        conditions="- {name: Dazed, values: {rounds: 3}}",
        actions="- name: Push\n  text: Push hard. Go Dazed for [[=rounds]] rounds, takes 2d6+1, and stays Dazed.\n"
        "- name: Shove\n  text: Push on. Like Push, but `Dazed` and Dazedly do not link.",
    )
    live = [(node["t"], to_plain([node])) for node in walk(entries["push"]["body"]) if node["t"] != "p"]
    assert live == [("ref", "Dazed"), ("dice", "2d6+1")]
    assert "for 3 rounds" in to_plain(entries["push"]["body"])
    assert (entries["dazed"]["referred_by"], entries["shove"]["refers_to"]) == (["push"], ["push"])
    assert entries["shove"]["body"][0]["c"][0] == "Push on. Like "
    assert entries["push"]["brief"] == "Push hard."


def test_a_twin_inherits_and_a_shared_grandparent_counts_once(make_project):
    entries = pack(
        make_project,
        boons="""
        - {name: D, extends: [b, c]}
        - {name: A, text: Old, number: 1, aliases: [Alpha], effects: [{modify: attack, by: 1}]}
        - {name: B, extends: a, effects: [{modify: attack, by: 1}]}
        - {name: C, extends: a, text: New}
        """,
    )
    assert (entries["d"]["says"]["does"], entries["d"]["number"], entries["d"]["aliases"]) == ("+2 to attack.", 1, [])
    assert (entries["b"]["text"], entries["c"]["text"]) == ("Old", "New")


@pytest.mark.parametrize("name", ["a-homebrew", "z-homebrew"])
def test_a_pack_extends_another_whichever_loads_first(make_project, name):
    book = load_book(
        make_project(
            {
                "data/g/system.yaml": SYSTEM,
                "data/g/spells.yaml": "- {name: Zap, text: Old}\n- {name: Heal, text: Kept}",
                f"data/{name}/system.yaml": "name: Mine\nextends: g",
                f"data/{name}/spells.yaml": "- {name: Zap, text: New}\n- {name: Mend, extends: heal}",
            }
        )
    )
    seen = {
        key: [(one["id"], one["text"], one["basis"]) for one in book["packs"][key]["entries"]] for key in book["packs"]
    }
    assert seen["g"] == [("zap", "Old", "source"), ("heal", "Kept", "source")]
    assert seen[name] == [("zap", "New", "house"), ("heal", "Kept", "source"), ("mend", "Kept", "house")]


def test_a_homebrew_can_extend_a_bundled_game(make_project):
    files = {
        "data/mine/system.yaml": "name: Mine\nextends: twe-epic",
        "data/mine/boons.yaml": "- {name: Elephants, extends: melee-arsenal, effects: [{modify: attack, by: 3}]}",
        "data/mine/examples.yaml": """
            - name: Charge
              procedure: profile
              input: {kind: army, boons: [elephants], range: melee}
              expect: {attack: 3}
            """,
    }
    book = check_project(make_project(files))
    assert list(book["packs"]) == ["mine"]
    assert book["packs"]["mine"]["examples"][0]["answer"]["result"]["attack"] == 3


def test_an_example_that_does_not_hold_fails_the_check_but_not_the_build(make_project):
    example = "- name: Even\n  procedure: dice-odds\n  input: {notation: d2}\n  expect: {mean: 7/2}"
    project = make_project({"data/g/system.yaml": "name: G", "data/g/examples.yaml": example})
    assert load_book(project)["packs"]["g"]["examples"][0]["answer"]["result"]["mean"] == "3/2"
    with pytest.raises(PackError, match=r"examples\.yaml:4: .* expects mean to be 7/2, and got 3/2"):
        check_project(project)


def test_the_cache_follows_an_edit_of_the_same_size(make_project):
    project = make_project({"data/g/system.yaml": "name: G"})
    assert load_book(project) == load_book(project)
    (project.data / "g" / "system.yaml").write_text("name: H")
    assert load_book(project)["packs"]["g"]["name"] == "H"


def test_a_pack_in_format_1_opens_whole():
    """The fixture stands for packs that people have already written, so it must never be edited."""
    folder = RESOURCES / "tests" / "packs" / "format-1"
    compiled = check_project(Project(folder))["packs"]["kept"]
    entries = {entry["id"]: entry for entry in compiled["entries"]}
    assert list(entries) == ["lance", "stunned", "charge", "zap", "knight", "why"]
    assert entries["lance"]["says"]["does"] == "+1 to might while mounted, except when broken. Allows a counter."
    assert entries["stunned"]["says"]["ends"] == "Ends when the unit suffers Lance."
    assert entries["knight"]["unit"] == {
        "name": "Knight",
        "might": 2,
        "boons": [{"id": "lance", "broken": False}],
        "conditions": ["stunned"],
    }
    assert [page["title"] for page in compiled["pages"]] == ["How to play"]


def mutated(data, rng):
    """The same YAML with one value swapped for something of another shape."""
    if isinstance(data, dict | list) and data and rng.random() < 0.85:
        key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
        data[key] = mutated(data[key], rng)
        return data
    return rng.choice(
        [None, "", "x", "[[", "[[=x]]", -1, 0, 10**20, 1.5, True, [], [[]], [None], {}, {"a": {"b": 1}}, "lance"]
    )


def test_no_damaged_pack_gives_a_traceback(tmp_path):
    source, rng, refused = RESOURCES / "tests" / "packs" / "format-1", random.Random(1), 0
    shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    for _ in range(600):
        path = rng.choice(sorted(tmp_path.glob("data/*/*.yaml")))
        clean = path.read_bytes()
        if rng.random() < 0.75:
            path.write_text(yaml.safe_dump(mutated(yaml.safe_load(clean), rng), sort_keys=False))
        else:
            cut = rng.randrange(len(clean))
            path.write_bytes(
                clean[:cut] + bytes([rng.choice(b"\t\n:-[{&*!|>'\"#\xff\0")]) + clean[cut + rng.randrange(3) :]
            )
        try:
            json.dumps(check_project(Project(tmp_path)), allow_nan=False)
        except BoonbookError as error:
            refused += 1
            assert all(line.startswith(("data/", "content/")) for line in str(error).splitlines()), str(error)
        path.write_bytes(clean)
    assert 200 < refused < 600
