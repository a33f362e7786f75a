"""wording.yaml: the words of a game in Python."""

from typing import Annotated, Literal

from pydantic import Field

from boonbook.compiled import Basis
from boonbook.packs.models.base import Id, Model, Name, Names, short
from boonbook.packs.models.tables import Words


class Answer(Model):
    """One answer to a question. It may be written as just its name."""

    name: Words
    """Its label."""
    text: Words = ""
    """A line under it."""
    about: Name | None = None
    """The entry that it links to."""
    tone: Literal["good", "warn", "bad", "plain"] = "plain"
    """Its colour."""


class Phrase(Model):
    """Something that the game says or asks. It may be written as just its text."""

    text: Words
    """Plain text. `{who}` puts in what the game gives under that name, and `{amount|point}` counts a noun."""
    about: Name | None = None
    """The entry that it cites, where the game names none."""
    basis: Basis | None = None
    """Default: that of the entry."""
    as_: Literal["log", "note", "headline", "cards"] = Field(default="log", alias="as")
    """A note or a headline is shown as well as logged. A question's answers are a list, or `cards`."""
    tone: Literal["good", "warn", "bad", "plain"] = "plain"
    """The colour of a note or a headline."""
    answers: Annotated[dict[Name, Annotated[Answer, short("name")]], Field(max_length=50)] = {}
    """A question's answers, by value. `each` serves the rest, which otherwise go by their own names."""


class Title(Model):
    """What readers see of a move or a procedure. It may be written as just its name."""

    name: Name | None = None
    """Default: that of the entry with its id."""
    summary: Words | None = None
    """One sentence. Default: that of the same entry."""
    about: Names = []
    """For a procedure, the entries whose pages have its widget. For a move, the entry to use in place of its own."""
    unavailable: Words | None = None
    """For a move, why nobody can make it now."""


class Wording(Model):
    """wording.yaml: the words of a [game in Python](games.md). A pack that extends it replaces those that it states."""

    procedures: dict[Id, Annotated[Title, short("name")]] = {}
    """Its widgets, by id."""
    moves: dict[Id, Annotated[Title, short("name")]] = {}
    """Its tracker's moves, by id."""
    phrases: dict[Id, Annotated[Phrase, short("text")]] = {}
    """Its log and its questions, by id."""
