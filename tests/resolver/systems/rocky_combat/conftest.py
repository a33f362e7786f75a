import pytest

from boonbook.resolver.encounter import fold

SYSTEM = "rocky-combat"


@pytest.fixture(scope="session")
def pack(book):
    return book["packs"][SYSTEM]


@pytest.fixture(scope="session")
def answer(resolver):
    def answer(procedure, rulings=None, **given):
        given = {name.replace("_", "-"): value for name, value in given.items()}
        return resolver.resolve({"system": SYSTEM, "procedure": procedure, "input": given, "rulings": rulings})

    return answer


@pytest.fixture(scope="session")
def ask(answer):
    def ask(procedure, rulings=None, **given):
        got = answer(procedure, rulings, **given)
        assert "error" not in got, got
        return got["result"]

    return ask


class Battle:
    """An encounter played through the resolver. Pieces are named by their names."""

    def __init__(self, resolver, pack, rulings=None):
        self.resolver, self.rulings = resolver, rulings
        self.samples = {entry["id"]: entry["unit"] for entry in pack["entries"] if "unit" in entry}
        self.events = []
        self.state = fold([])

    def _send(self, procedure, **given):
        request = {"system": SYSTEM, "procedure": procedure, "rulings": self.rulings}
        return self.resolver.resolve({**request, "input": {"state": self.state, **given}})

    def _ids(self, value):
        if isinstance(value, dict):
            return {key: item if key == "name" else self._ids(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._ids(item) for item in value]
        return next((key for key, piece in self.state["pieces"].items() if piece["name"] == value), value)

    def attempt(self, move, given=None, **more):
        return self._send("encounter-move", move=move, input=self._ids({**(given or {}), **more}))

    def keep(self, event):
        self.events.append(event)
        self.state = fold(self.events)

    def play(self, move, given=None, **more):
        got = self.attempt(move, given, **more)
        assert got.get("result", {}).get("event"), got.get("error") or got["waiting"]
        self.keep(got["result"]["event"])
        return " ".join(step["text"] for step in got["steps"])

    def refusal(self, move, given=None, **more):
        return self.attempt(move, given, **more)["error"]["message"]

    def place(self, name, **values):
        self.play("add-location", piece={"name": name, **values})
        return self

    def unit(self, name, sample, **values):
        self.play("add-unit", piece={**self.samples[sample], "name": name, **values})
        return self

    @property
    def board(self):
        return self._send("encounter")["result"]

    @property
    def todo(self):
        blocks = [block for block in self.board["scene"]["view"] if block["type"] == "facts"]
        return {item["label"]: item["value"] for block in blocks for item in block["items"]}

    def card(self, name):
        return str(next(piece["view"] for piece in self.board["pieces"] if piece["name"] == name))

    def __call__(self, name, *keys):
        piece = self.state["pieces"][self._ids(name)]
        return piece[keys[0]] if len(keys) == 1 else tuple(piece[key] for key in keys)


@pytest.fixture(scope="session")
def battle(resolver, pack):
    return lambda rulings=None: Battle(resolver, pack, rulings)
