"""`boonbook serve` and plain `mkdocs serve`, as real processes."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import pytest

FILES = {
    "mkdocs.yml": "site_name: Game\nsite_url: https://example.org/game/\ndocs_dir: content\nplugins: [boonbook]\n",
    "content/index.md": "# Game\n",
    "data/game/system.yaml": "name: Game\n",
    "data/game/conditions.yaml": "- {name: Dazed, text: You cannot react.}\n",
}
COMMANDS = {"boonbook": ["--port", "{}"], "mkdocs": ["--dev-addr", "127.0.0.1:{}"]}


@contextmanager
def serving(program, project):
    """Gives `wait_for(path, text)`, which returns the page once it holds the text."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [sys.executable, "-m", program, "serve", *(part.format(port) for part in COMMANDS[program])]
    log = project.root / "log.txt"

    def wait_for(path, text):
        for _ in range(1200):
            assert process.poll() is None, log.read_text()
            with (
                suppress(OSError),
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/game/{path}") as reply,
            ):
                if text in (body := reply.read().decode(errors="replace")):
                    return body
            time.sleep(0.1)
        raise AssertionError(f"{path} never showed {text}:\n{log.read_text()}")

    with log.open("w") as sink, subprocess.Popen(command, cwd=project.root, stdout=sink, stderr=sink) as process:
        try:
            yield wait_for
        finally:
            process.terminate()
    assert "Traceback" not in log.read_text()


@pytest.mark.parametrize("program", COMMANDS)
def test_serve_reloads_and_carries_on_through_a_mistake(make_project, program):
    project = make_project(FILES)
    conditions, page = project.data / "game" / "conditions.yaml", "game/rules/dazed/"
    with serving(program, project) as wait_for:
        assert "livereload" in wait_for(page, "You cannot react.")

        conditions.write_text("- name: Dazed\n  txet: You reel.\n")
        assert "You cannot react." in wait_for(page, "data/game/conditions.yaml:2: ")

        conditions.write_text("- name: Dazed\n  text: You reel.\n")
        assert "bb-mistake" not in wait_for(page, "You reel.")
        wait_for("downloads/rules.html", "You reel.")
    assert "data/game/conditions.yaml:2: " in (project.root / "log.txt").read_text()


def test_serve_starts_even_with_a_mistake(make_project):
    project = make_project(FILES | {"data/game/conditions.yaml": "- nme: Dazed\n"})
    with serving("boonbook", project) as wait_for:
        wait_for("", "data/game/conditions.yaml:1: ")
        (project.data / "game" / "conditions.yaml").write_text("- {name: Dazed, text: You reel.}\n")
        wait_for("game/rules/dazed/", "You reel.")


def test_a_port_in_use_is_refused(make_project, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refused = run("serve", "--project", make_project(FILES).root, "--port", taken.getsockname()[1])
    assert refused.exit_code == 1
    assert "Try another --port" in refused.stderr
