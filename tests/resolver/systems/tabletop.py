"""Asking one system questions, and running its tracker without a browser."""

from boonbook.resolver.encounter import fold


class Table:
    def __init__(self, resolver, system, rulings=None):
        self.resolver, self.system, self.rulings = resolver, system, rulings or {}
        self.events = []
        self.state = {"scene": {}, "pieces": {}}

    def under(self, rulings):
        return Table(self.resolver, self.system, rulings)

    def ask(self, procedure, given, **more):
        request = {"system": self.system, "procedure": procedure, "input": given, "rulings": self.rulings, **more}
        return self.resolver.resolve(request)

    def result(self, procedure, given):
        answer = self.ask(procedure, given)
        assert "error" not in answer, answer["error"]
        return answer["result"]

    def refusal(self, procedure, given):
        return self.ask(procedure, given)["error"]

    def board(self):
        board = self.ask("encounter", {"state": self.state}, html="")["result"]
        assert board["missing"] == []
        return board

    def offered(self):
        return {move["id"]: move for move in self.board()["moves"] if not move["refused"]}

    def attempt(self, move, given=None, **more):
        """The answer to a move. One that is complete is applied."""
        answer = self.ask("encounter-move", {"state": self.state, "move": move, "input": given or {}}, html="", **more)
        if event := answer.get("result", {}).get("event"):
            self.events.append(event)
            self.state = self.ask("encounter", {"state": self._after(event)})["result"]["state"]
        return answer

    def _after(self, event):
        start = [{"path": [part], "after": value} for part, value in self.state.items()]
        return fold([{"changes": start}, event])

    def move(self, move, given=None):
        """Make a move that must go through, and return the words of its log entry."""
        answer = self.attempt(move, given)
        assert answer.get("result", {}).get("event"), answer.get("error") or f"waiting for {answer['waiting']}"
        return " ".join(step["text"] for step in answer["steps"])

    def add(self, piece_type, piece):
        self.move(f"add-{piece_type}", {"piece": piece})
        return list(self.state["pieces"])[-1]

    def pieces(self, piece_type):
        return {key: piece for key, piece in self.state["pieces"].items() if piece["type"] == piece_type}

    def __getitem__(self, piece_id):
        return self.state["pieces"][piece_id]

    def wander(self, random, weights):
        """Try a random move with random picks and answers. The result is its id, if it went through."""
        moves = [move for move in self.offered().values() if move["id"] != "edit"]
        move = random.choices(moves, [weights.get(one["id"], 1) for one in moves])[0]
        given = dict(move["initial"])
        for field in move["inputs"]:
            values = [option["value"] for option in field.get("options", ())]
            if field["type"] == "choice" and values:
                given[field["name"]] = random.choice(values)
            elif field["type"] == "multi":
                given[field["name"]] = random.sample(values, min(len(values), random.randint(2, 3)))
        while name := (answer := self.attempt(move["id"], given, seed=random.getrandbits(32))).get("waiting"):
            prompt = next(block for block in answer["view"] if block.get("name") == name)
            legal = [option["value"] for option in prompt.get("options", ()) if not option["refused"]]
            given |= answer.get("rolled", {}) | {name: random.choice(legal) if legal else "roll"}
        return None if "error" in answer else move["id"]
