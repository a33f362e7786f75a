"""`boonbook build`, and plain `mkdocs build`."""

import subprocess
import sys

import pytest

from boonbook import output
from boonbook.errors import BoonbookError
from tests.site.reading import GAME, soup, words


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def publish(out, *names):
    with output.replacing(out) as staging:
        for name in names:
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_text("ours")


def test_a_failed_build_leaves_the_last_good_site(make_project, run):
    project = make_project({"data/my-game/system.yaml": "name: My Game"})
    assert run("build", "--project", project.root, "--no-pdfs").exit_code == 0
    good = contents(project.root / "site")
    assert {"index.html", "my-game/index.html", "sw.js", "downloads/rules.html"} <= good.keys()

    (project.data / "my-game" / "conditions.yaml").write_text("- name: Dazed\n  txet: No.\n")
    failed = run("build", "--project", project.root)
    assert failed.exit_code == 1
    assert failed.stderr.startswith("data/my-game/conditions.yaml:2: ")
    assert contents(project.root / "site") == good


@pytest.mark.parametrize("out", [".", "data", "content/site", "mkdocs.yml", "papers"])
def test_out_never_takes_what_boonbook_did_not_make(make_project, run, out):
    project = make_project(GAME | {"papers/thesis.txt": "years of work"})
    before = contents(project.root)
    refused = run("build", "--project", project.root, "--out", project.root / out)
    assert refused.exit_code == 1
    assert refused.stderr.startswith(f"{project.root / out}: ")
    assert contents(project.root) == before


def test_a_new_build_removes_its_own_old_files_and_no_others(tmp_path):
    (tmp_path / ".git").mkdir()
    publish(tmp_path, "index.html", "old/rule/index.html")
    (tmp_path / "CNAME").write_text("theirs")
    publish(tmp_path, "index.html")
    assert {path.name for path in tmp_path.iterdir()} == {".git", "CNAME", "index.html", ".boonbook-site.json"}
    with pytest.raises(BoonbookError, match="CNAME"):
        publish(tmp_path, "CNAME")
    assert (tmp_path / "CNAME").read_text() == "theirs"


def test_the_list_of_files_cannot_reach_outside_its_folder(tmp_path):
    publish(tmp_path / "site", "index.html")
    (tmp_path / "thesis.txt").write_text("years of work")
    output.manifest(tmp_path / "site").write_text('{"files": ["index.html", "../thesis.txt"]}')
    publish(tmp_path / "site", "index.html")
    assert (tmp_path / "thesis.txt").exists()


def test_a_first_build_that_fails_leaves_no_folder(tmp_path):
    with pytest.raises(KeyboardInterrupt), output.replacing(tmp_path / "site") as staging:
        (staging / "index.html").write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_plain_mkdocs_builds_the_same_site_and_keeps_it_through_a_mistake(make_project):
    project = make_project(GAME | {"mkdocs.yml": "site_name: Lantern\ndocs_dir: content\nplugins: [boonbook]\n"})

    def mkdocs():
        command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
        return subprocess.run(command, cwd=project.root, capture_output=True, text=True, check=False)

    built = mkdocs()
    assert built.returncode == 0, built.stderr
    site = project.root / "site"
    assert "−2 to attack." in words(soup(site, "lantern/rules/dazed/").article)
    assert (site / "downloads/lantern/cards-a4.pdf").is_file()

    (project.data / "lantern" / "conditions.yaml").write_text("- nme: Dazed\n")
    failed = mkdocs()
    assert failed.returncode == 1
    assert "data/lantern/conditions.yaml:1: " in failed.stderr
    assert "Traceback" not in failed.stderr
    assert (site / "lantern/rules/dazed/index.html").is_file()
    publish(site, "index.html")
    assert not (site / "lantern").exists()


def test_one_job_never_takes_anothers_folder(tmp_path):
    publish(tmp_path, "index.html")
    with (
        pytest.raises(BoonbookError, match="other than Boonbook's png export"),
        output.replacing(tmp_path, "png export"),
    ):
        pass
    assert (tmp_path / "index.html").exists()
