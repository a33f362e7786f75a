"""The manual, followed as a new user would.

A fenced block with a title is a file to save, `sh` holds commands, and untitled `text` is what they print.
"""

import json
import re
import shlex
import shutil
import socket
import subprocess
import time
from http.client import HTTPConnection

from pypdf import PdfReader

from boonbook.packs import check_project
from tests.installed import CHECKOUT, installed


def blocks(page):
    text = (CHECKOUT / "content" / "manual" / page).read_text("utf-8")
    return re.findall(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', text, re.MULTILINE | re.DOTALL)


def served_home_page(here):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with subprocess.Popen([installed().scripts / "boonbook", "serve", "--port", str(port)], cwd=here) as server:
        try:
            for _ in range(1200):
                assert server.poll() is None
                try:
                    (connection := HTTPConnection("127.0.0.1", port, timeout=120)).request("GET", "/")
                    return connection.getresponse().read().decode()
                except ConnectionError:
                    time.sleep(0.25)
        finally:
            server.terminate()
    raise AssertionError("The site was never served.")


def test_the_tutorial_with_only_the_installed_wheel(tmp_path):
    here, printed = tmp_path, ""
    for language, title, body in blocks("tutorial.md"):
        if title:
            (here / title).parent.mkdir(parents=True, exist_ok=True)
            (here / title).write_text(body, "utf-8")
        elif language == "text":
            assert set(body.splitlines()) <= set(printed.splitlines())
        for words in map(shlex.split, body.splitlines() if language == "sh" else ()):
            match words:
                case ["cd", folder]:
                    here /= folder
                case ["rm", "-r", *paths]:
                    for path in (here / name for name in paths):
                        shutil.rmtree(path) if path.is_dir() else path.unlink()
                case ["boonbook", "serve"]:
                    assert "Wick &amp; Tide" in served_home_page(here)
                case _:
                    ran = installed().run(*words, cwd=here)
                    assert ran.returncode == 0, ran.stderr
                    printed = ran.stdout

    site = here / "site"
    pages = {path.parent.relative_to(site).as_posix(): path.read_text("utf-8") for path in site.rglob("index.html")}
    assert [name for name, page in pages.items() if re.search("wick-and-tide|Wick &|twe-epic", page)] == []
    assert "Casting time" in pages["hedge-magic/rules/mend"]
    assert 'data-dice="1d6"' in pages["hedge-magic/rules/spark"]
    assert 'data-rule="hedge-magic/muddled"' in pages["hedge-magic/rules/hex"]
    assert "<boon-widget" in pages["hedge-magic"]
    assert "<boon-tracker" in pages["hedge-magic/tracker"]
    cards = " ".join(" ".join(page.extract_text().split()) for page in PdfReader(here / "cards.pdf").pages)
    assert all(words in cards for words in ("1 minute", "−2 to craft", "It backfires"))

    request = {"system": "hedge-magic", "procedure": "cast", "input": {"unit": {"craft": 1}}}
    answer = json.loads(installed().run("boonbook", "resolve", cwd=here, input=json.dumps(request)).stdout)
    assert answer["result"]["odds"] == {"It works": "5/18", "It works at a price": "4/9", "It backfires": "5/18"}


def test_the_page_on_rolls_is_a_working_pack(make_project):
    files = {f"data/game/{title}": body for _, title, body in blocks("rolls.md") if title}
    pack = check_project(make_project(files))["packs"]["game"]
    assert [procedure["id"] for procedure in pack["procedures"]][:3] == ["attack", "move", "risk"]
    assert pack["examples"][0]["answer"]["result"]["outcome"] == "Hit"
