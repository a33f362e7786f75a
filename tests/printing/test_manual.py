"""What the manual says of printing is tried against it."""

import re

from typer.main import get_command

from boonbook.cli import make_app
from boonbook.printing import load_layouts
from boonbook.printing.imposition import impose
from boonbook.project import RESOURCES, Project
from tests.printing.measuring import game, numbered

MANUAL = (RESOURCES / "content" / "manual" / "printing.md").read_text(encoding="utf-8")


def test_the_options_are_those_of_the_command():
    parameters = get_command(make_app()).commands["cards"].params
    offered = {(parameter.secondary_opts or parameter.opts)[0] for parameter in parameters} - {"--project"}
    first_cells = " ".join(re.findall(r"^\| (`--.*?) \|", MANUAL, re.MULTILINE))
    assert set(re.findall(r"`(.+?)`", first_cells)) == offered


def test_the_sizes_are_those_of_the_layouts():
    layouts = load_layouts(Project(RESOURCES))
    for size in layouts.sizes.values():
        a4, letter = (len(impose(size, layouts.paper(paper)).fronts) for paper in ("a4", "letter"))
        row = f"| `{size.id}` | {size.width} × {size.height} | {size.text} pt | {size.floor} pt | {a4} | {letter} |"
        assert row in MANUAL


def test_the_examples_run(printed, monkeypatch):
    files = game(numbered(6)) | {"print.yaml": re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1]}
    assert [len(page.cards()) for page in printed(files, "--size", "square", "--paper", "labels").pages] == [6]
    monkeypatch.chdir(RESOURCES)
    names = {}
    exec(re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1], names)
    assert (names["images"][0].width, names["images"][0].height) == (825, 1125)
