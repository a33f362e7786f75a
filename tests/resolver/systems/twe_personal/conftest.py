import pytest

from tests.resolver.systems.tabletop import Table


class Scene(Table):
    """A table at which characters go by name, and rulings are keyword arguments."""

    def __init__(self, resolver, **rulings):
        super().__init__(resolver, "twe-personal", {name.replace("_", "-"): value for name, value in rulings.items()})

    def id(self, name):
        return next((key for key, piece in self.state["pieces"].items() if piece["name"] == name), name)

    def __getitem__(self, name):
        return super().__getitem__(self.id(name))

    def states(self, name):
        return {boon["id"]: boon["state"] for boon in self[name]["boons"]}

    def attempt(self, move, given=None, **more):
        return super().attempt(move, {key: self.id(value) for key, value in (given or {}).items()}, **more)

    def join(self, name, role, boons, **more):
        difficulty = {"difficulty": 5} if role == "opponent" else {}
        self.add("character", {"name": name, "role": role, "boons": boons, **difficulty, **more})


@pytest.fixture(scope="session")
def new_table(resolver):
    return lambda **rulings: Scene(resolver, **rulings)


@pytest.fixture(scope="session")
def answer(new_table):
    """The whole answer to a request."""
    return lambda procedure, given, **rulings: new_table(**rulings).ask(procedure, given)


@pytest.fixture(scope="session")
def ask(new_table):
    """The result of a request that must not be refused."""
    return lambda procedure, given, **rulings: new_table(**rulings).result(procedure, given)
