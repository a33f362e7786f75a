import pytest

from boonbook.packs import check_project
from boonbook.packs.importing.job import import_file
from boonbook.packs.reading import read_yaml
from boonbook.project import Project


class Bench:
    """An empty project, and a file beside it to import."""

    def __init__(self, folder):
        self.folder = folder
        self.project = Project(folder / "project")
        self.pack = self.project.data / "game"

    def bring(self, content, name="in.csv", kind="condition", **options):
        path = self.folder / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_file(self.project, path, "game", kind, **options)

    def written(self, file="conditions"):
        return read_yaml(self.pack / f"{file}.yaml").data

    def compiled(self):
        return {entry["id"]: entry for entry in check_project(self.project)["packs"]["game"]["entries"]}

    def files(self):
        return {path: path.read_bytes() for path in self.project.root.rglob("*") if path.is_file()}


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
