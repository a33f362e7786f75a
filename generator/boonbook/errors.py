"""Errors that are the user's to mend. The command line prints them without a traceback."""

from collections.abc import Iterable
from typing import NamedTuple


class BoonbookError(Exception):
    """Bad input. The message names the place and the cause."""


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class PackError(BoonbookError):
    """Everything that is wrong with some files, one `file:line: message` a line."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))
