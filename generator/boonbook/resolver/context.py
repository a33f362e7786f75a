"""What rules code runs in: the pack, the state, and a driver that answers for dice and choices.

Rules code pauses only in `throw`, `throw_faces` and `decide`, and says what happens through `report`. This driver asks
the caller and words each fact. Those in `engine.drivers` try every throw, or sample, and word nothing.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from boonbook.english import counted, listing, quoted
from boonbook.resolver.dice.handfuls import ANY, Interest, Thrown, as_thrown
from boonbook.resolver.dice.notation import Dice, Expression
from boonbook.resolver.dice.rolling import roll
from boonbook.resolver.engine.facts import Asking, Said, Threw
from boonbook.resolver.model.pack import Json, Rules
from boonbook.resolver.model.records import Scores, State
from boonbook.resolver.present.formulas import dice_label, face_names
from boonbook.resolver.present.views import Tone, note
from boonbook.resolver.refusal import Refusal

if TYPE_CHECKING:
    from random import Random

    from boonbook.resolver.engine.units import Unit

T = TypeVar("T")

MOST_PIECES = 200


class Offer(NamedTuple):
    """One answer to a prompt. With `refused`, it is shown greyed out with that reason."""

    value: Any
    label: str
    details: Sequence[str] = ()
    rule: str | None = None
    tone: Tone = "plain"
    refused: str | None = None


class Question(NamedTuple):
    """A choice as it is put to a reader. With `auto`, a lone option picks itself."""

    title: str
    offers: Sequence[Offer]
    layout: str = "list"
    auto: bool = False


class Waiting(Exception):
    """A prompt has no answer yet. The move stops here, and is run again from its start once there is one."""


_NARRATORS: dict[type, Callable[["Context", Any], Any]] = {}


def narrates(fact: type[T]) -> Callable[[Callable[["Context", T], Any]], Callable[["Context", T], Any]]:
    """Mark the function that words one type of fact. For what a choice is `about`, it returns a Question."""

    def register(narrator: Callable[["Context", T], Any]) -> Callable[["Context", T], Any]:
        _NARRATORS[fact] = narrator
        return narrator

    return register


def _narrator(fact: object) -> Callable[["Context", Any], Any]:
    """The engine's own narrators are imported on first need. A game imports its own."""
    for module in ("phrases", "narration", "roll_narration"):
        if type(fact) not in _NARRATORS:
            import_module(f"boonbook.resolver.present.{module}")
    return _NARRATORS[type(fact)]


class Context:
    """One run of a procedure or a move. A move also gets the encounter's `state`, and changes it in place."""

    attended = True
    """Whether anybody reads what is reported. Work that only serves a reader can be skipped when nobody does."""

    def __init__(
        self,
        pack: Rules,
        answers: Mapping[str, Any] | None = None,
        seed: int | str | None = None,
        root: str | None = None,
    ) -> None:
        self.pack = pack
        self.answers = answers or {}
        self.seed = seed
        self.root = root
        self.state: State = {"scene": {}, "pieces": {}}
        self.steps: list[Json] = []
        self.view: list[Json] = []
        self.rolled: dict[str, list[int]] = {}
        self.shown_faces: list[int] = []
        self.waiting: str | None = None
        self.chooser: str | None = None
        self.is_down: Callable[[Unit], bool] = lambda unit: unit.down
        """A driver may put here something that remembers the answer."""
        self._random: Random | None = None
        self._prompts: set[str] = set()
        self._rolling = False

    @property
    def scene(self) -> Scores:
        return self.state["scene"]

    def pieces(self, piece_type: str | None = None) -> dict[str, Scores]:
        """The encounter's pieces by id: all of them, or those of one type."""
        return {key: one for key, one in self.state["pieces"].items() if piece_type in (None, one["type"])}

    def piece(self, piece_id: str) -> Scores:
        return self.state["pieces"][piece_id]

    def id_of(self, piece: Scores) -> str:
        return next(key for key, one in self.pieces().items() if one is piece)

    def no_room(self, more: int = 1) -> str | None:
        """Why the encounter cannot take this many more pieces, if it cannot."""
        if len(self.state["pieces"]) + more <= MOST_PIECES:
            return None
        return f"An encounter holds at most {MOST_PIECES} pieces. Remove some to make room."

    def add(self, piece_type: str, values: Scores) -> str:
        """Put a piece into the encounter. Its id is never used again, so nothing points at the wrong piece."""
        if reason := self.no_room():
            raise Refusal(reason)
        numbers = [int(tail) for key in self.state["pieces"] if (tail := key.rpartition("-")[2]).isdecimal()]
        self.scene["serial"] = max([self.scene.get("serial", 0), *numbers]) + 1
        piece_id = f"{piece_type}-{self.scene['serial']}"
        self.state["pieces"][piece_id] = {**values, "type": piece_type}
        return piece_id

    def report(self, fact: object) -> None:
        """Say what has happened, as a typed record."""
        _narrator(fact)(self, fact)

    def say(self, key: str, rule: str | None = None, basis: str | None = None, /, **parts: object) -> None:
        """Report something that a phrase of the pack's wording tells."""
        self.report(Said(key, parts, rule, basis))

    def ask(
        self,
        name: str,
        key: str,
        by: str | None,
        options: Mapping[T, Mapping[str, object] | None] | Sequence[T],
        barred: Mapping[T, Said | None] = {},
        auto: bool = False,
        **parts: object,
    ) -> T:
        """Decide a question that a phrase of the pack's wording puts."""
        offered = options if isinstance(options, Mapping) else dict.fromkeys(options)
        legal = [one for one in offered if not barred.get(one)]
        return self.decide(name, legal, by, Asking(key, parts, offered, barred, auto))

    def throw(
        self, name: str, dice: Expression, interest: Interest = ANY, label: str = "", rule: str | None = None
    ) -> Thrown:
        """Throw dice, a handful at a time, under the prompts `name`, `name-2` and so on.

        `interest` is all that the caller will ask of them. Once told to roll one handful, this rolls all that follow.
        """

        def handful(like: Dice, count: int, why: str) -> list[int]:
            prompt = self.prompt(name)
            if self._rolling and prompt not in self.answers:
                self.answers = {**self.answers, prompt: "roll"}
            self._rolling = self._rolling or self.answers.get(prompt) == "roll"
            return self.throw_faces(prompt, count, like.sides, dice_label(like, count, why, label), face_names(like))

        rolled = roll(dice, handful)
        self.shown_faces += rolled.faces
        self.report(Threw(dice, rolled, label, rule))
        return as_thrown(rolled)

    def throw_faces(self, name: str, count: int, sides: int, label: str, names: Sequence[str] = ()) -> list[int]:
        """Plain dice under exactly this prompt, in the order thrown."""
        if (faces := self.faces(name, count, sides, label, names)) is None:
            raise Waiting
        return faces

    def decide(self, name: str, options: Sequence[T], by: str | None, about: object) -> T:
        """One of the legal options, chosen by a side. The narrator of `about` puts the question."""
        self.chooser = by
        chosen: T | None = self.choose(name, *_narrator(about)(self, about))
        if chosen is None:
            raise Waiting
        return chosen

    def once(self, work: Callable[[], T]) -> T:
        """Work something out that throws nothing and changes nothing. A driver that runs a move again reuses it."""
        return work()

    def merged(self, key: Hashable, run: Callable[[], T]) -> T:
        """Run something that changes no state, and whose chances `key` settles. A driver may reuse its results."""
        return run()

    def roll_the_rest(self) -> None:
        """Roll whatever dice follow, unless their faces are given."""
        self._rolling = True

    def prompt(self, base: str) -> str:
        """The first of `base`, `base-2` and so on that this move has not used."""
        name, serial = base, 1
        while name in self._prompts:
            serial += 1
            name = f"{base}-{serial}"
        self._prompts.add(name)
        return name

    def step(self, text: str, rule: str | None = None, basis: str | None = None) -> None:
        """Explain one step. Its basis is the rule's, unless another is given."""
        self.steps.append({"text": text, "rule": rule, "basis": basis or self.pack.basis(rule)})

    def show(self, *blocks: Json) -> None:
        self.view += [
            {**block, "basis": self.pack.basis(block["rule"])} if "rule" in block else block for block in blocks
        ]

    def tell(self, text: str, rule: str | None, tone: Tone = "plain") -> None:
        """Say something both in the view and in the steps."""
        self.step(text, rule)
        self.show(note(text, tone, rule))

    def die(self, sides: int) -> int:
        """One fair face. A seed gives the same faces on every Python; without one, the system's entropy is used."""
        if self._random is None:
            from random import Random  # Only a roll pays for this import.

            # Rolls are made one request at a time, so the faces already thrown keep a seed from repeating them.
            thrown = [faces for _, faces in sorted(self.answers.items()) if isinstance(faces, list)]
            self._random = Random(None if self.seed is None else f"{self.seed}{thrown or ''}")
        while (face := self._random.getrandbits((sides - 1).bit_length())) >= sides:
            pass
        return face + 1

    def faces(self, name: str, count: int, sides: int, label: str, names: Sequence[str] = ()) -> list[int] | None:
        """Ask for dice: the faces typed, or fresh ones if the answer is "roll", or None while there is no answer.

        Sides that are not numbered from 1 have `names`, and are still given by their place.
        """
        if count == 0:
            return []
        given = self.answers.get(name)
        if given == "roll":
            given = self.rolled[name] = [self.die(sides) for _ in range(count)]
        elif given is not None:
            given = given if isinstance(given, list) else [given]
            if len(given) != count or not all(type(face) is int and 1 <= face <= sides for face in given):
                raise Refusal(f"{label}: give {counted(count, 'die', 'dice')}, from 1 to {sides}.", name)
        block = {"type": "ask-dice", "label": label, "count": count, "sides": sides, "faces": given}
        self._ask(name, given, {**block, "names": list(names)} if names else block)
        return None if given is None else list(given)

    def choose(self, name: str, title: str, offers: Sequence[Offer], layout: str = "list", auto: bool = False) -> Any:
        """Ask for a choice: the value chosen, or None while there is none. With `auto`, a lone choice makes itself."""
        given = self.answers.get(name)
        legal = [offer for offer in offers if not offer.refused]
        if given is None and auto and len(legal) == 1:
            given = legal[0].value
        elif given is not None:
            offer = next((offer for offer in offers if offer.value == given), None)
            if offer is None:
                known = listing((quoted(offer.value) for offer in legal), "or")
                raise Refusal(f"{quoted(given)} is not on offer here. Choose {known}.", name)
            if offer.refused:
                raise Refusal(f"{offer.label} cannot be chosen. {offer.refused}", name)
            given = offer.value
        options = [
            {**offer._asdict(), "details": list(offer.details), "basis": self.pack.basis(offer.rule)}
            for offer in offers
        ]
        block = {"type": "ask-choice", "title": title, "layout": layout, "selected": given, "options": options}
        self._ask(name, given, block)
        return given

    def drawn(self) -> Json:
        """The steps and the view, and their HTML if the request asked for it."""
        drawn: Json = {"steps": self.steps, "view": self.view}
        if self.rolled:
            drawn["rolled"] = self.rolled
        if self.waiting:
            drawn["waiting"] = self.waiting
        if self.root is not None:
            from boonbook.resolver.present.markup import render

            drawn["html"] = render(drawn, self.pack.id, self.root)
        return drawn

    def _ask(self, name: str, given: Any, block: Json) -> None:
        self.view.append({**block, "name": name})
        if given is None and self.waiting is None:
            self.waiting = name
