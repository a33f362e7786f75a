"""Homebrew on the bundled games of release 0.1.0, and whole copies of them, still open and play."""

import gzip
import json
import lzma

import pytest

from boonbook.games.twe_personal.kit import Kit
from boonbook.packs import check_project, for_resolver
from boonbook.resolver import Resolver
from boonbook.resolver.model.pack import Rules
from boonbook.richtext import to_plain
from tests.resolver.recorded.replay import HERE, read_cases, read_corrections, replay, resolving
from tests.resolver.systems.tabletop import Table

RELEASED = json.loads(lzma.decompress((HERE / "bundled-packs.json.xz").read_bytes()))
EXPORT = json.loads(lzma.decompress((HERE / "bundled-export.json.xz").read_bytes()))["packs"]
ROLLS = {"twe-epic": "judge-two", "twe-personal": "judge-two", "mass-combat": "dice-pool", "rocky-combat": "rolling"}


def copy_of(game):
    return {name: text for name, text in RELEASED["files"].items() if name.split("/")[1] == game}


def edit(files, name, old, new):
    path = next(path for path in files if path.endswith(name))
    assert old in files[path]
    files[path] = files[path].replace(old, new)


def entries(pack):
    return {entry["id"]: entry for entry in pack["entries"]}


def differing(packs, game):
    return list(replay(resolving(packs), read_cases(game), read_corrections()))


@pytest.fixture
def brew(make_project):
    def brewed(game, system="", **lists):
        files = {f"data/brew/{name}.yaml": text for name, text in lists.items()}
        project = make_project({"data/brew/system.yaml": f"name: Brew\nextends: {game}\n{system}", **files})
        return check_project(project)["packs"]["brew"]

    return brewed


@pytest.mark.parametrize("game", [*ROLLS, "house-warfare"])
def test_a_whole_copy_answers_as_the_release_did(make_project, game):
    assert differing(check_project(make_project(copy_of(game)))["packs"], game) == []


@pytest.mark.parametrize("game", ["twe-personal", "rocky-combat"])
def test_homebrew_that_restates_every_entry_answers_as_the_release_did(make_project, game):
    files = {name: text for name, text in copy_of(game).items() if name.startswith("data/")}
    files[f"data/{game}/system.yaml"] = "name: Brew\nbasis: source\nextends: " + game
    project = make_project({name.replace(f"/{game}/", "/brew/"): text for name, text in files.items()})
    (project.data / "brew" / "examples.yaml").unlink()
    assert differing({game: check_project(project)["packs"]["brew"] | {"id": game}}, game) == []


def test_a_copy_keeps_its_edits_and_removals(make_project):
    files = copy_of("rocky-combat")
    del files["data/rocky-combat/examples.yaml"]
    edit(files, "rules.yaml", "die-sides: 10", "die-sides: 12")
    edit(files, "rules.yaml", "Low is good on your own rolls.", "Ours has [[=die-sides]] sides.")
    edit(files, "melee-outcomes.yaml", "name: All Win", "name: Clean Escape")
    reserve = next(one for one in files["data/rocky-combat/terms.yaml"].split("- name: ") if one.startswith("Reserve"))
    edit(files, "terms.yaml", reserve, "Spare\n  id: spare\n  aliases: [reserve]\n")
    packs = check_project(make_project(files))["packs"]
    found = entries(packs["rocky-combat"])
    assert "Ours has 12 sides." in to_plain(found["rolling"]["body"])
    assert found["rolling"]["roll"]["dice"] == "1d12"
    assert (found["all-win"]["name"], found["all-win"]["aliases"]) == ("Clean Escape", ["clean-escape"])
    assert "spare" in found
    assert not {"reserve", "bolstering"} & found.keys()


@pytest.mark.parametrize(("game", "sides"), list(zip(ROLLS, (6, 6, 10, 10), strict=True)))
def test_homebrew_can_name_the_sides_of_the_die(brew, game, sides):
    roll = "- {name: Luck, dice: 1d20, outcomes: [{name: Good, at_most: die-sides}, {name: Bad}]}"
    pack = brew(game, rules="- {name: Note, text: 'It has [[=die-sides]] sides.'}", rolls=roll)
    assert to_plain(entries(pack)["note"]["body"]) == f"It has {sides} sides."
    for face, outcome in ((sides, "Good"), (sides + 1, "Bad")):
        assert Table(Resolver({"brew": pack}), "brew").result("luck", {"dice": [face]})["outcome"] == outcome
    assert next(kind["cards"] for kind in pack["kinds"] if kind["id"] == "roll")


def test_a_rule_that_replaces_what_is_now_a_roll_sets_its_dice(brew):
    values = "{die-sides: 6, success-face: 5, double-face: 6, double-successes: 3}"
    pack = brew("mass-combat", rules=f"- {{name: Sixes, id: dice-pool, text: Roll sixes., values: {values}}}")
    table = Table(Resolver({"brew": pack}), "brew")
    assert to_plain(entries(pack)["dice-pool"]["body"]) == "Roll sixes."
    assert table.result("roll", {"dice": 3, "difficulty": 1, "faces": [4, 5, 6]})["successes"] == 4
    assert table.refusal("roll", {"dice": 1, "difficulty": 1, "faces": [7]})["field"] == "faces"


def test_a_roll_that_only_shares_the_id_is_set_beside_the_games(brew):
    pack = brew("rocky-combat", rolls="- {name: Rolling, dice: 3d6, outcomes: [{name: Done}]}")
    assert [entries(pack)[key]["roll"]["dice"] for key in ("rolling", "own-rolling")] == ["1d10", "3d6"]


def test_new_entries_with_the_old_stats_play(brew):
    pack = brew(
        "twe-personal",
        "stats: {glory: {default: 1}, light: {default: 1}, total: {default: 1}, goal: {default: 1}}",
        ends="- {name: Maul, stats: {resolves: damage}}",
        situations="- {name: Poised, stats: {gained-by: waiting}}",
        boons="""
            - {name: Club, extends: full-melee-weapon, effects: [{allow: maul}]}
            - {name: Capped, extends: shield, stats: {attack-cap: 1}, effects: [{modify: attack, by: 3}]}
            - {name: Free, extends: shield, effects: [{modify: attack, by: 3}]}
        """,
    )
    table = Table(Resolver({"brew": pack}), "brew")
    first = table.add("character", {"test-attribute": 2, "boons": ["club"]})
    second = table.add("character", {"role": "opponent", "difficulty": 5})
    table.move("attack", {"attacker": first, "defender": second, "dice": [4, 4], "end": "maul"})
    assert table[second]["lethal"] > 0
    bonuses = [Kit(Rules(pack), [{"id": one}]).total("attack") for one in ("capped", "free")]
    assert bonuses == [1, 3]
    assert list(pack["events"]["waits"]["gains"]) == ["preparedness", "poised"]


@pytest.mark.parametrize("game", [*ROLLS, "house-warfare"])
def test_a_released_export_answers_as_the_release_did(game):
    resolver = Resolver(EXPORT)

    def resolve(request):
        return json.loads(resolver.resolve_json(json.dumps(request)))

    assert list(replay(resolve, read_cases(game), read_corrections())) == []


def test_exported_homebrew_keeps_its_bases_and_links():
    """Stew extends Brew, which extends twe-epic with a boon that links to another game."""
    pack = Resolver(EXPORT).game("stew").pack
    assert [effect["by"] for effect in pack.entry("zeal")["effects"]] == [2]
    assert pack.entry("judge-two")["kind"] == "roll"


def test_a_changed_export_is_refused():
    changed = {"g": EXPORT["mass-combat"] | {"id": "../g"}}
    answer = Resolver(changed).resolve({"system": "g", "procedure": "roll"})
    assert "changed or damaged" in answer["error"]["message"]


def test_a_pack_cut_down_for_a_browser_plays():
    starter = json.loads(gzip.decompress((HERE / "starter-export.json.gz").read_bytes()))["packs"]
    assert differing(starter, "wick-and-tide") == []
    for game in RELEASED["exported"]:
        assert differing(RELEASED["exported"], game) == []


@pytest.mark.parametrize("game", ["twe-epic", "twe-personal", "rocky-combat"])
def test_a_bundled_game_cut_down_for_a_browser_answers_as_the_release_did(game):
    assert differing({game: for_resolver(EXPORT[game])}, game) == []
