"""Runs inside the pinned Pyodide, the only Python whose bytecode the browser can load."""

import ast
import importlib.util
import io
import marshal
import sys
import zipfile

STRIP_DOCSTRINGS = 2

# Pyodide spends much of its start on an event loop, a package installer and colours for a terminal, which we never use.
# These are all that is asked of them. A memory snapshot expects the two imports, in this order.
STAND_INS = {
    "_colorize.py": b"""
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def can_colorize(**options): return False
def get_theme(**options): return Plain()
""",
    "asyncio/__init__.py": b"class InvalidStateError(Exception): pass",
    "pyodide/webloop.py": b"""
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    "pyodide/_package_loader.py": b"""
from pyodide_js import loadedPackages
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
}

# zipimport inflates and unmarshals each module twice: to find it, and to run it. This keeps the first for the second.
# It is added to the first module that Python imports, so it serves all the rest.
READ_ONCE = {
    "encodings/__init__.py": b"""
import zipimport
def _read_once(importer, name, read=zipimport._get_module_code, found={}):
    return found.pop((importer, name), None) or found.setdefault((importer, name), read(importer, name))
zipimport._get_module_code = _read_once
"""
}


def untyped(source: bytes) -> ast.Module:
    """Without the annotations of its functions: nothing reads them, and each is compiled to a function of its own."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return tree


def bytecode(name: str, source: bytes) -> bytes:
    """A .pyc that is used without looking for its source. Our own code keeps its assertions and docstrings."""
    if name.startswith("boonbook/"):
        code = compile(untyped(source), name, "exec", dont_inherit=True, optimize=0)
    else:
        code = compile(source, name, "exec", dont_inherit=True, optimize=STRIP_DOCSTRINGS)
    unchecked = (1).to_bytes(4, "little")
    return importlib.util.MAGIC_NUMBER + unchecked + bytes(8) + marshal.dumps(code)


def stdlib(modules: str | None = None) -> bytes:
    """The standard library with the stand-ins in place: all of it as source, or the named modules as bytecode."""
    kept = set(modules.split()) if modules else None
    out = io.BytesIO()
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as whole, zipfile.ZipFile(out, "w") as archive:
        for name in sorted(name for name in whole.namelist() if name.endswith(".py")):
            source = STAND_INS.get(name) or whole.read(name) + READ_ONCE.get(name, b"")
            if kept is None:
                archive.writestr(name, source)
            elif name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in kept:
                data = bytecode(name, source)
                archive.writestr(zipfile.ZipInfo(f"{name}c"), data, zipfile.ZIP_DEFLATED, 9)
    return out.getvalue()
