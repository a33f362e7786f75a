"""What holds for every format: where it writes, what it spares and what it refuses."""

import re

import pytest

from boonbook.commands.export import Format
from boonbook.project import RESOURCES
from boonbook.publishing.exporting import WRITERS, Export
from boonbook.publishing.exporting import export as make_export

QUICK = {"markdown": ["--no-pdfs"], "png": ["--dpi", "40"], "tts": ["--dpi", "40"]}
FOLDERS = [name for name, writer in WRITERS.items() if writer.folder]


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_command_and_the_manual_offer_every_format(run):
    manual = (RESOURCES / "content/manual/exports.md").read_text(encoding="utf-8")
    assert list(Format) == list(WRITERS)
    assert all(f"| `{name}` |" in manual for name in WRITERS)
    flags = set(re.findall(r"--[a-z-]+", run("export", "--help").stdout)) - {"--help", "--pdfs"}
    assert len(flags) > 10
    assert flags <= set(re.findall(r"--[a-z-]+", manual))


@pytest.mark.parametrize("format", FOLDERS)
def test_names_stay_inside_the_folder_and_suit_any_system(format, awkward, export, tmp_path):
    before = contents(awkward.root)
    out = export(awkward, format, *QUICK.get(format, []), out="a/b/c/out")
    names = list(contents(out))
    assert sorted(contents(tmp_path)) == sorted(f"a/b/c/out/{name}" for name in names)
    assert contents(awkward.root) == before
    assert len({name.casefold() for name in names}) == len(names) > 1
    if format != "markdown":  # Its paths are the site's addresses.
        assert not [name for name in names if re.search(r'[\\:*?"<>|]|[. ]/|(^|/)(con|aux)[./]', name, re.IGNORECASE)]


@pytest.mark.parametrize("format", FOLDERS)
def test_a_folder_of_other_files_is_refused(format, games, run, tmp_path):
    (tmp_path / "diary.txt").write_text("Mine")
    ran = run("export", format, "--project", games.root, "--out", tmp_path)
    assert ran.exit_code == 1
    assert str(tmp_path) in ran.stderr
    assert contents(tmp_path) == {"diary.txt": b"Mine"}


def test_one_format_does_not_replace_another(games, export, run):
    out = export(games, "obsidian")
    before = contents(out)
    assert run("export", "csv", "--project", games.root, "--out", out).exit_code == 1
    assert run("build", "--no-pdfs", "--project", games.root, "--out", out).exit_code == 1
    assert contents(out) == before


def test_exporting_again_drops_what_is_stale_and_keeps_what_was_added(games, export):
    out = export(games, "obsidian")
    (out / "Lantern/Boons/Mine.md").write_text("Mine")
    (games.data / "lantern/boons.yaml").write_text("- name: Wick")
    export(games, "obsidian")
    assert sorted(path.name for path in (out / "Lantern/Boons").iterdir()) == ["Mine.md", "Wick.md"]


def test_an_export_that_fails_part_way_leaves_the_last(games, export):
    out = export(games, "png", "--dpi", "40")
    before = contents(out)

    def interrupt(done, total):
        if done > total * 0.7:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make_export("png", Export(games, out, interrupt, print, dpi=50))
    assert contents(out) == before


@pytest.mark.parametrize(("format", "name"), [("json", "a.json"), ("obsidian", "vault"), ("html", "a.html")])
def test_a_mistake_in_a_pack_leaves_the_last(format, name, games, export, run, tmp_path):
    if format == "html":
        (tmp_path / name).write_text("Earlier")
    else:
        export(games, format, out=name)
    before = contents(tmp_path)
    (games.data / "tides/boons.yaml").write_text("- name: Oar\n  txet: Row.\n")
    ran = run("export", format, "--project", games.root, "--out", tmp_path / name)
    assert ran.exit_code == 1
    assert "data/tides/boons.yaml:2:" in ran.stderr
    assert contents(tmp_path) == before


def test_progress_only_rises_and_ends_complete(games, tmp_path):
    seen = []
    make_export("tts", Export(games, tmp_path, lambda done, total: seen.append(done / total), print, dpi=40))
    assert len(seen) > 3
    assert seen == sorted(seen)
    assert seen[-1] == 1


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("json --out a.json --system lanturn", "lantern"),
        ("json --out .", "this is a folder"),
        ("json --out mkdocs.yml", "replaces only a .json file"),
        ("png --out mkdocs.yml", "this is a file"),
        ("obsidian --out content/vault", "content/ is for sources"),
        ("json --out data/lantern/a.json", "data/ is for sources"),
        ("csv --out a.csv", "A table holds one system"),
        ("json --out a.json --kind condition", "--kind is for png, tts and rpg-cards"),
        ("tts --out a --bleed 0", "--bleed is for png"),
        ("png --out a --dpi 0", "resolution"),
        ("png --out a --size huge", "poker"),
        ("tts --out a --base-url example.org", "https://"),
        ("tts --out a --id oil-can --dpi 600", "lower --dpi"),
        ("rpg-cards --out a.json --id dazed=0 --tag nothing", "no tag"),
        ("rpg-cards --out a.json --kind boon=0 --kind condition=0", "No card"),
    ],
)
def test_bad_input_is_explained_and_writes_nothing(args, message, games, run, monkeypatch):
    monkeypatch.chdir(games.root)
    before = sorted(games.root.rglob("*")), contents(games.root)
    ran = run("export", *args.split())
    assert ran.exit_code == 1
    assert message in ran.stderr
    assert (sorted(games.root.rglob("*")), contents(games.root)) == before
