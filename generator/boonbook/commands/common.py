"""What the subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

CHOOSE = "Which cards"

ProjectOption = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="The project. Default: the current folder's, or the bundled packs."),
]


def choice(flag: str, what: str) -> object:
    return typer.Option(flag, metavar="NAME[=N]", help=f"{what} Repeat it for more.", rich_help_panel=CHOOSE)


Kinds = Annotated[list[str] | None, choice("--kind", "A kind, such as condition or unit.")]
Tags = Annotated[list[str] | None, choice("--tag", "A tag or group.")]
Ids = Annotated[list[str] | None, choice("--id", "One entry; stalled=3 is three copies.")]


def warn(*messages: str) -> None:
    for message in messages:
        typer.echo(message, err=True)
