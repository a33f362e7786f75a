"""Three small games in data/, written in YAML alone."""

from pathlib import Path

import pytest

from boonbook.packs import check_project, for_resolver
from boonbook.project import Project
from boonbook.resolver import Resolver


@pytest.fixture(scope="session")
def packs():
    return check_project(Project(Path(__file__).parent))["packs"]


@pytest.fixture(scope="session")
def ask(packs):
    """The resolver, with only what a browser is sent."""
    resolver = Resolver({key: for_resolver(pack) for key, pack in packs.items()})
    return lambda system, procedure, more=(), **given: resolver.resolve(
        {"system": system, "procedure": procedure, "input": given, **dict(more)}
    )
