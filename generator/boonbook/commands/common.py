"""What the subcommands share."""

from pathlib import Path
from typing import Annotated

import typer

ProjectOption = Annotated[
    Path | None,
    typer.Option("--project", metavar="DIR", help="The project. Default: the current folder's, or the bundled packs."),
]
