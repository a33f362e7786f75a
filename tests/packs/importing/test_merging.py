"""Importing into a pack that has a life of its own."""

import pytest

from boonbook.errors import BoonbookError

FIRST = "Name,Text,Cost\nDazed,Slow.,1\nProne,Down.,2\n"


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def file(bench):
    bench.bring(FIRST)
    return bench.pack / "conditions.yaml"


def test_the_yaml_is_tidy_and_a_second_import_changes_nothing(bench, file):
    entry = "- name: {}\n  text: {}\n  properties:\n    Cost: {}\n"
    assert file.read_text() == entry.format("Dazed", "Slow.", 1) + "\n" + entry.format("Prone", "Down.", 2)
    before = bench.files()
    assert bench.bring(FIRST).files["data/game/conditions.yaml"].unchanged == 2
    assert bench.files() == before


def test_changes_on_either_side_both_survive_with_the_comments(bench, file):
    edit(file, "- name: Dazed\n", "# Mine\n- name: Dazed  # why\n  icon: ghost\n")
    edit(file, "- name: Prone\n  text: Down.", "# Floor\n- name: Prone\n  text: 'Flat.'")
    report = bench.bring(FIRST.replace("Slow.", "Slower.") + "Wet,Drips.,3\n")
    assert [(one["name"], one["text"], one.get("icon")) for one in bench.written()] == [
        ("Dazed", "Slower.", "ghost"),
        ("Prone", "Flat.", None),
        ("Wet", "Drips.", None),
    ]
    assert file.read_text().startswith("# Mine\n# why\n- name: Dazed\n")
    assert "# Floor\n- name: Prone\n  text: 'Flat.'" in file.read_text()
    assert report.files["data/game/conditions.yaml"].edits_kept == ["Prone"]


@pytest.mark.parametrize("ledger", [None, "", "[1]"])
def test_an_edited_field_is_replaced_only_when_told(bench, file, ledger):
    edit(file, "Down.", "Mine.")
    if ledger is not None:
        (bench.pack / ".imported.json").write_text(ledger)
    second = FIRST.replace("Down.", "Theirs.")
    for _ in range(2):
        (conflict,) = bench.bring(second).conflicts
        assert str(conflict).startswith("data/game/conditions.yaml:6: “Prone” was not changed: its text")
        assert bench.written()[1]["text"] == "Mine."
    assert bench.bring(second, overwrite=True).conflicts == []
    assert bench.written()[1]["text"] == "Theirs."


def test_a_file_has_a_say_only_on_its_own_columns(bench, file):
    edit(file, "Cost: 1\n", "Cost: 1\n    Mine: x\n")
    assert bench.bring("Name,Cost,Range\nDazed,5,Near\nProne,,\n").conflicts == []
    assert bench.written() == [
        {"name": "Dazed", "text": "Slow.", "properties": {"Cost": "5", "Mine": "x", "Range": "Near"}},
        {"name": "Prone", "text": "Down."},
    ]
    assert bench.bring(FIRST.replace("Slow.", "Slower.")).conflicts == []
    assert bench.written()[0]["text"] == "Slower."


def test_a_renamed_entry_is_still_known(bench, file):
    edit(file, "- name: Dazed\n", "- name: Stunned\n  id: dazed\n")
    edit(file, "- name: Prone\n", "- name: Prone\n  id: flat\n")
    bench.bring(FIRST.replace("Slow.", "Slower.").replace("Down.", "Downer."))
    assert [(key, one["name"], one["text"]) for key, one in bench.compiled().items()] == [
        ("dazed", "Stunned", "Slower."),
        ("flat", "Prone", "Downer."),
    ]


@pytest.mark.parametrize(
    "own",
    [
        "# Note\n  - name: Old\n    text: |\n      Kept.\n",
        "[{name: Old, text: Kept.}]  # Note",
        "---\n# Note\n- {name: Old, text: Kept.}\n...\n",
    ],
)
def test_entries_join_a_file_in_any_style(bench, own):
    bench.pack.mkdir(parents=True)
    (bench.pack / "system.yml").write_text("name: G")
    (bench.pack / "Conditions.yml").write_bytes(own.replace("\n", "\r\n").encode("utf-16"))
    bench.bring(FIRST)
    assert [one["text"].strip() for one in bench.compiled().values()] == ["Kept.", "Slow.", "Down."]
    assert "# Note" in (bench.pack / "Conditions.yml").read_text()


@pytest.mark.parametrize("kinds", ["", "kinds:\n  - name: Feat\n    icon: star\nicon: sword\n", "kinds: [Feat]\n"])
def test_a_new_kind_is_declared(bench, kinds):
    bench.pack.mkdir(parents=True)
    (bench.pack / "system.yaml").write_text(f"name: G  # Mine\nformat: 1\n{kinds}")
    bench.bring(FIRST, kind="ability")
    bench.bring("Name\nLeap\n", "Abilities.csv", kind=None)
    assert [entry["kind"] for entry in bench.compiled().values()] == ["ability"] * 3
    assert len(bench.written("abilities")) == 3
    assert "# Mine" in (bench.pack / "system.yaml").read_text()


def test_a_name_that_another_kind_has_gets_an_id_of_its_own(bench, file):
    for _ in range(2):
        bench.bring("Name\nProne\n", kind="action")
    assert list(bench.compiled()) == ["dazed", "prone", "prone-action"]


def test_a_broken_pack_is_left_alone(bench, file):
    edit(file, "Slow.", "Slow: very")
    before = bench.files()
    with pytest.raises(BoonbookError, match=r"data/game/conditions\.yaml:2"):
        bench.bring(FIRST + "Wet,Drips.,3\n")
    assert bench.files() == before


def test_a_link_out_of_the_project_is_not_followed(bench, file):
    outside = bench.folder / "outside.yaml"
    file.rename(outside)
    file.symlink_to(outside)
    with pytest.raises(BoonbookError, match="outside the project"):
        bench.bring(FIRST + "Wet,Drips.,3\n")
    assert "Wet" not in outside.read_text()


def test_the_command_says_what_it_did(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.csv").write_text(FIRST)
    command = ("import", "list.csv", "--system", "my-game", "--kind", "condition")
    assert "nothing was written" in run(*command, "--dry-run").stdout
    assert not (tmp_path / "data").exists()
    said = run(*command).stdout
    assert "Cost -> property:Cost" in said
    assert "data/my-game/conditions.yaml: 2 added" in said
    assert run("check").stdout.startswith("my-game: 2 entries")

    edit(tmp_path / "data/my-game/conditions.yaml", "Slow.", "Mine.")
    edit(tmp_path / "list.csv", "Slow.", "Theirs.")
    ran = run("import", "list.csv", "--kind", "condition")
    assert (ran.exit_code, "--overwrite" in ran.stderr) == (1, True)


@pytest.mark.parametrize(
    "options",
    [("--system", "../x"), ("--system", "/tmp/x"), ("--system", "manual"), ("--system", "g", "--kind", "../x")],
)
def test_no_id_leads_outside_the_project(run, tmp_path, options):
    (tmp_path / "conditions.csv").write_text(FIRST)
    ran = run("import", tmp_path / "conditions.csv", "--project", tmp_path / "inner", *options)
    assert (ran.exit_code, "cannot be" in ran.stderr) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["conditions.csv"]


def test_a_correction_takes_a_column_out_of_its_old_place(bench):
    table = "Name,Text,Type,Notes,Tags,Details\nSpark,Hot.,Fire,too strong?,x,Secret.\n"
    bench.bring(table)
    report = bench.bring(table, corrections=["Type=group", "Notes=skip", "Tags=property", "Details=skip"])
    assert report.conflicts == []
    assert bench.written() == [{"name": "Spark", "text": "Hot.", "group": "Fire", "properties": {"Tags": "x"}}]


def test_a_skipped_column_spares_what_was_written_by_hand(bench, file):
    edit(file, "Cost: 1\n", "Cost: 1\n    Notes: Mine\n")
    assert bench.bring("Name,Notes\nDazed,Theirs\n", corrections=["Notes=skip"]).conflicts == []
    assert bench.written()[0]["properties"] == {"Cost": "1", "Notes": "Mine"}


@pytest.mark.parametrize(
    ("table", "overwrite", "names"),
    [
        (FIRST, False, ["Dazed"]),
        (FIRST, True, ["Dazed", "Prone"]),
        (FIRST.replace("Down", "Up"), False, ["Dazed", "Prone"]),
    ],
)
def test_a_deleted_entry_stays_out_until_its_row_changes(bench, file, table, overwrite, names):
    file.write_text(file.read_text().partition("- name: Prone")[0])
    bench.bring(table, overwrite=overwrite)
    assert [entry["name"] for entry in bench.written()] == names


def test_deleting_the_whole_file_starts_afresh(bench, file):
    file.unlink()
    bench.bring(FIRST)
    assert len(bench.written()) == 2


def test_an_entry_that_the_file_no_longer_has_is_named(bench, file):
    def left_behind(table):
        return bench.bring(table).files["data/game/conditions.yaml"].left_behind

    assert left_behind(FIRST.replace("Prone", "Flat")) == ["Prone"]
    assert left_behind("Name\nFrom another list\n") == []
