"""What the zip and the one file share. From a disk a browser loads neither modules nor data, so both go in scripts."""

import base64
import gzip
import json
import posixpath
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from boonbook.site.markup import SOURCES
from boonbook.site.model import ASSETS
from boonbook.site.runtime import FOLDER, digest

SCRIPTS = f"{ASSETS}js/"

_IMPORT = re.compile(r"""(\b(?:from|import)\s*\(?\s*)(["'])(\.\.?/[^"']+\.js)\2""")
# Hosts read these or serve them in their own way, and no reader needs them.
_FOR_HOSTS = re.compile(r"(^|/)[._]|\.map$|^(CNAME|404\.html|sitemap\.xml(\.gz)?)$")
_WORTH_CACHING = 500_000


@dataclass(frozen=True)
class BuiltSite:
    """The files that readers use, by path."""

    files: dict[str, bytes]
    cache: Path
    _packed: dict[str, str] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path, cache: Path, without: Collection[str]) -> "BuiltSite":
        found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.is_file()}
        wanted = (name for name in sorted(found) if name not in without and not _FOR_HOSTS.search(name))
        return cls({name: found[name].read_bytes() for name in wanted}, cache)

    def pages(self) -> dict[str, str]:
        """The pages that Boonbook's theme drew. Other HTML in a project is left as it is."""
        main = f"{SCRIPTS}main.js".encode()
        return {path: data.decode() for path, data in self.files.items() if path.endswith(".html") and main in data}

    def data_paths(self) -> list[str]:
        """The files that scripts load."""
        return [
            path
            for path in self.files
            if path.startswith(f"{FOLDER}/") or (path.endswith(".json") and path.startswith((ASSETS, "downloads/")))
        ]

    def packed(self, path: str) -> str:
        """A file as `pack` gives it. Large ones, which seldom change, are kept between builds."""
        if path not in self._packed:
            data = self.files[path]
            self._packed[path] = self._remembered(path, data) if len(data) > _WORTH_CACHING else pack(data)
        return self._packed[path]

    def _remembered(self, path: str, data: bytes) -> str:
        kept = self.cache / f"packed-{digest(path.encode())}"
        with suppress(OSError, ValueError):
            source, check, text = kept.read_text(encoding="ascii").split()
            if (source, check) == (digest(data), digest(text.encode())):
                return text
        text = pack(data)
        with suppress(OSError):
            kept.write_text(f"{digest(data)} {digest(text.encode())} {text}", encoding="ascii")
        return text

    def loader(self, edition: str, main: str, title: str) -> str:
        """A classic script that starts the module `main`."""
        modules = {path: _bare_imports(path, data.decode()) for path, data in self.files.items() if is_module(path)}
        settings = {"edition": edition, "modules": modules, "main": SCRIPTS + main, "title": title}
        source = (SOURCES / "js" / "offline" / "packed.js").read_text(encoding="utf-8")
        return "(() => {{\n{}\nstartPacked({});\n}})();\n".format(source, json.dumps(settings).replace("<", "\\u003c"))


def is_module(path: str) -> bool:
    return path.startswith(SCRIPTS) and path.endswith(".js")


def pack(data: bytes) -> str:
    return base64.b64encode(gzip.compress(data, 6, mtime=0)).decode()


def _bare_imports(path: str, source: str) -> str:
    """Name each import by its path on the site, for an import map to find."""

    def bare(found: re.Match[str]) -> str:
        return f'{found[1]}"{posixpath.normpath(posixpath.join(posixpath.dirname(path), found[3]))}"'

    return _IMPORT.sub(bare, source)
