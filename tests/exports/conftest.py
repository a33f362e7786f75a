import pytest

from tests.exports.games import AWKWARD, GAMES


@pytest.fixture
def games(make_project):
    return make_project(GAMES)


@pytest.fixture
def awkward(make_project):
    return make_project(AWKWARD)


@pytest.fixture
def export(run, tmp_path):
    """Export from a project, and give the path that was written."""

    def export(project, format, *options, out="out"):
        ran = run("export", format, "--project", project.root, "--out", tmp_path / out, *options)
        assert ran.exit_code == 0, ran.output
        return tmp_path / out

    return export
