from typing import NamedTuple

import pytest

from tests.printing.measuring import pages


class Printed(NamedTuple):
    pages: list
    output: str
    path: object


@pytest.fixture
def printed(run, make_project, tmp_path):
    """Run `boonbook cards`, or another command, on a project or on the files of one, and read the PDF."""

    def printed(project, *args, command="cards"):
        root = make_project(project).root if isinstance(project, dict) else project.root
        out = tmp_path / "out.pdf"
        ran = run(command, *args, "--project", root, "--out", out)
        assert ran.exit_code == 0, ran.output
        return Printed(pages(out), ran.output, out)

    return printed
