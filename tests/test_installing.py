import ast
import json
import re
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.installed import CHECKOUT, installed

PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))


def test_an_installation_builds_the_whole_site_with_no_checkout_node_or_network(tmp_path, book):
    boonbook = installed()
    where = boonbook.run("python", "-c", "from boonbook.project import RESOURCES; print(RESOURCES)", cwd=tmp_path)
    assert where.stdout.startswith(str(boonbook.scripts.parent))
    blocked = boonbook.run("python", "-c", "import socket; socket.gethostbyname('localhost')", cwd=tmp_path)
    assert "may not use the network" in blocked.stderr

    built = boonbook.run("boonbook", "build", "--out", "site", cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    site = tmp_path / "site"
    for system, pack in book["packs"].items():
        assert all((site / system / "rules" / entry["id"] / "index.html").is_file() for entry in pack["entries"])
        assert next((site / "downloads" / system).rglob("*.pdf")).read_bytes().startswith(b"%PDF")
    for path in ("manual/offline/index.html", "downloads/site.zip", "downloads/rules.html", "sw.js"):
        assert (site / path).is_file()
    assert (site / "assets/boonbook/runtime/pyodide.asm.wasm").read_bytes().startswith(b"\0asm")
    with zipfile.ZipFile(site / "assets/boonbook/runtime/resolver.zip") as resolver:
        assert [name for name in resolver.namelist() if name.endswith(".py")] == ["boonbook/__init__.py"]


def test_the_wheel_holds_the_licences_and_no_strays():
    with zipfile.ZipFile(installed().wheel) as wheel:
        names = wheel.namelist()
    assert {name.rpartition("/")[2] for name in names if ".dist-info/licenses/" in name} == {"LICENSE", "NOTICE"}
    assert [name for name in names if re.search(r"node_modules|__pycache__|\.part$|^(?!boonbook)", name)] == []


def test_every_package_that_the_code_imports_is_a_declared_dependency():
    imported = set()
    for path in (CHECKOUT / "generator" / "boonbook").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module.partition(".")[0])
    declared = {canonicalize_name(Requirement(line).name) for line in PYPROJECT["project"]["dependencies"]}
    owners = packages_distributions()
    others = imported - sys.stdlib_module_names - {"boonbook"}
    assert sorted(name for name in others if not declared & set(map(canonicalize_name, owners[name]))) == []


def test_the_lock_files_pin_every_dependency_and_name_no_registry():
    locked = [Requirement(line) for line in (CHECKOUT / "requirements.lock").read_text().splitlines()]
    assert all(re.fullmatch(r"==[\w.]+", str(pin.specifier)) and not pin.url for pin in locked)
    project = PYPROJECT["project"]
    lines = [*project["dependencies"], *project["optional-dependencies"]["dev"], *PYPROJECT["build-system"]["requires"]]
    for wanted in map(Requirement, lines):
        pins = [str(pin.specifier)[2:] for pin in locked if pin.name == canonicalize_name(wanted.name)]
        assert pins and all(pin in wanted.specifier for pin in pins), f"{wanted}: run `make lock`"

    packages = json.loads((CHECKOUT / "package-lock.json").read_bytes())["packages"]
    assert [name for name, package in packages.items() if name and "resolved" in package] == []
