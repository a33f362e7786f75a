"""`boonbook resolve`."""

import codecs
import io
import json
import sys
from pathlib import Path
from typing import Annotated, cast

import typer

from boonbook.commands.common import ProjectOption


def resolve(
    file: Annotated[Path | None, typer.Argument(help="A file of requests. Default: standard input.")] = None,
    project: ProjectOption = None,
) -> None:
    """Answer requests: JSON Lines in, one JSON answer a line out.

    A refusal by the rules is an answer. The status is 1 if some line was not a request at all.
    """
    from boonbook.packs import load_book
    from boonbook.project import Project
    from boonbook.resolver import Resolver

    resolver = Resolver(load_book(Project.find(project))["packs"])
    malformed = False
    with cast("io.BufferedReader", file.open("rb") if file and str(file) != "-" else sys.stdin.buffer) as raw:
        wide = raw.peek(1)[:1] in (codecs.BOM_UTF16_LE[:1], codecs.BOM_UTF16_BE[:1])
        for line in io.TextIOWrapper(raw, "utf-16" if wide else "utf-8-sig", errors="replace"):
            if line.strip():
                answer = resolver.resolve_json(line)
                malformed |= answer.startswith('{"error"') and "malformed" in json.loads(answer)["error"]
                print(answer, flush=True)
    raise typer.Exit(int(malformed))
