"""Runs inside the pinned Pyodide, the only Python whose bytecode the browser can load."""

import importlib
import importlib.util
import io
import json
import marshal
import sys
import zipfile

STRIP_DOCSTRINGS = 2


def bytecode(name: str, source: bytes, optimize: int = 0) -> bytes:
    """A .pyc that is used without looking for its source."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    unchecked = (1).to_bytes(4, "little")
    return importlib.util.MAGIC_NUMBER + unchecked + bytes(8) + marshal.dumps(code)


def trimmed_stdlib(wanted: str, at_start: str) -> bytes:
    """A zip of the modules loaded at start and by importing each of `wanted`. Both are JSON lists of names."""
    for name in set(sys.modules) - set(json.loads(at_start)):
        del sys.modules[name]
    for name in json.loads(wanted):
        importlib.import_module(name)
    loaded = set(sys.modules) - set(_built_in())

    out = io.BytesIO()
    stock = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(stock) as whole, zipfile.ZipFile(out, "w") as trimmed:
        for name in sorted(whole.namelist()):
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            if name.endswith(".py") and module in loaded:
                data = bytecode(name, whole.read(name), STRIP_DOCSTRINGS)
                trimmed.writestr(zipfile.ZipInfo(f"{name}c"), data, zipfile.ZIP_DEFLATED, 9)
    return out.getvalue()


def _built_in() -> list[str]:
    """Modules built into the interpreter, which need no file."""
    specs = {name: getattr(module, "__spec__", None) for name, module in sys.modules.items()}
    return [name for name, spec in specs.items() if spec and spec.origin in ("frozen", "built-in")]
