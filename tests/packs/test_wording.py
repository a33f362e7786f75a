"""wording.yaml: the words of a game in Python, and homebrew that changes them."""

import re

import pytest

from boonbook.errors import PackError
from boonbook.packs import check_project, for_resolver
from boonbook.project import RESOURCES
from boonbook.resolver import Resolver
from tests.resolver.systems.tabletop import Table

GAMES = ["twe-epic", "twe-personal", "mass-combat", "house-warfare", "rocky-combat"]
PHRASE = re.compile(r'(?:\b(?:say|said)\(|\b(?:ask|phrased)\([^,()]+,)\s*"([a-z-]+)"(?: if [^,]+ else "([a-z-]+)")?')


@pytest.fixture
def reworded(make_project):
    def table(wording, head="name: Brew\nextends: house-warfare", **more):
        files = {"system": head, "wording": wording, **more}
        project = make_project({f"data/brew/{name}.yaml": text for name, text in files.items()})
        return Table(Resolver({"brew": for_resolver(check_project(project)["packs"]["brew"])}), "brew")

    return table


def commence(table, attacker="Oak"):
    houses = [
        table.add("house", {"name": name, "swords": 3, "pentacles": 3, "chalices": 3}) for name in (attacker, "Ash")
    ]
    return table.move("commence", {"attacker": houses[0], "territory": f"{houses[1]}/new", "name": "the Ford"})


def test_homebrew_replaces_only_the_words_that_it_states(reworded):
    table = reworded("moves: {commence: Sound the horns}\nphrases: {marches: '{other} trembles before {who}.'}")
    assert "Ash trembles before Oak." in commence(table)
    assert table.events[-1]["title"] == "Sound the horns"
    assert table.events[-1]["steps"][0]["rule"] == "commence"
    assert "Oak strikes." in table.move("strike", {**table.offered()["strike"]["initial"], "absorb": "take-strike"})


@pytest.mark.parametrize("name", ["{other}", "{who|x}", "The Legate", r"\1 <b>"])
def test_a_name_stays_as_typed(reworded, name):
    assert f"Ash fears {name}." in commence(reworded("phrases: {marches: '{other} fears {who}.'}"), name)


@pytest.mark.parametrize(
    ("wording", "words"),
    [
        ("phrases:\n  marchs: Go.", "wording.yaml:2: .*marchs.*marches"),
        ("phrases:\n  marches: '{whom} goes.'", "wording.yaml:2: .*whom.*{other}, {territory} and {who}"),
        ("phrases:\n  siege: '{who} waits.'", "wording.yaml:2: .*It can have none"),
        ("phrases:\n  marches: {text: Go., about: comence}", "wording.yaml:2: .*comence.*commence"),
        ("phrases:\n  marches: {text: Go., as: shout}", "wording.yaml:2: .*shout"),
        ("moves:\n  charge: Charge", "wording.yaml:2: .*charge"),
        ("- marches", "wording.yaml:1: "),
    ],
)
def test_a_slip_is_named_where_it_is(reworded, wording, words):
    with pytest.raises(PackError, match=words):
        reworded(wording)


def test_a_game_in_yaml_has_none(reworded):
    with pytest.raises(PackError, match="Only a game in Python has a wording"):
        reworded("phrases: {hit: Ouch.}", "name: Brew")


def test_a_kind_of_that_name_keeps_its_file(reworded):
    table = reworded("- {name: Oath, text: Sworn.}", "name: Brew\nkinds: [{id: word, name: Word, plural: Wording}]")
    assert table.resolver.packs["brew"]["entries"][0]["kind"] == "word"


@pytest.mark.parametrize("game", GAMES)
def test_each_phrase_that_a_game_names_is_in_its_pack(book, game):
    folders = [game.replace("-", "_"), *["judge_two"] * game.startswith("twe")]
    paths = [path for folder in folders for path in (RESOURCES / "generator/boonbook/games" / folder).glob("*.py")]
    named = {key for path in paths for pair in PHRASE.findall(path.read_text("utf-8")) for key in pair if key}
    assert len(named) > 10
    assert named - set(book["packs"][game]["wording"]["phrases"]) == set()
