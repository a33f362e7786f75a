import io
import os
import sys
from textwrap import dedent
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from boonbook.cli import main
from boonbook.packs import load_book
from boonbook.project import RESOURCES, Project
from boonbook.resolver import Resolver

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """Tests neither read nor fill the user's cache."""
    before = os.environ.get("BOONBOOK_CACHE")
    os.environ["BOONBOOK_CACHE"] = before or str(tmp_path_factory.mktemp("cache"))
    yield
    if before is None:
        del os.environ["BOONBOOK_CACHE"]


@pytest.fixture(scope="session")
def book(own_cache):
    return load_book(Project(RESOURCES))


@pytest.fixture(scope="session")
def resolver(book):
    return Resolver(book["packs"])


@pytest.fixture
def make_project(tmp_path_factory):
    """Write {relative path: text or bytes} into a new folder."""

    def make(files):
        root = tmp_path_factory.mktemp("project")
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
        return Project(root)

    return make


class Ran(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str

    @property
    def output(self):
        return self.stdout + self.stderr


@pytest.fixture
def run(capsys, monkeypatch):
    """The command line, in this process."""

    def run(*args, input=None):
        given = input if isinstance(input, bytes) else (input or "").encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(given))))
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return Ran(ended.value.code or 0, *capsys.readouterr())

    return run
