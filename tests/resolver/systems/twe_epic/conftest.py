import pytest


@pytest.fixture(scope="session")
def ask(resolver):
    def ask(procedure, rulings=None, **given):
        return resolver.resolve({"system": "twe-epic", "procedure": procedure, "input": given, "rulings": rulings})

    return ask
