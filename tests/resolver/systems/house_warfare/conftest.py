import pytest

from tests.resolver.systems.tabletop import Table


@pytest.fixture
def table(resolver):
    return Table(resolver, "house-warfare")
