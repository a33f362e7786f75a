"""Runs Typst on the templates in site_src/typst, with the bundled fonts and the project's own."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Callable, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

import typst

from boonbook.errors import BoonbookError
from boonbook.printing.fonts import font_files, font_folders
from boonbook.project import RESOURCES, Project

TEMPLATES = RESOURCES / "site_src" / "typst"

Job = Mapping[str, Any]
Progress = Callable[[int, int], None]
Warn = Callable[[str], None]

# What the bundled fonts are known to hold, so that ordinary text needs no look-up.
_UNUSUAL = re.compile("[^\x00-\u017f\u200b–—‘’“”•…−]")
_NEVER_IN_A_FONT = "\U0010fffd"


class Press:
    """Sets documents. `template` is `file.function`, and the job is the JSON that the function receives."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._printable: dict[str, bool] = {}

    @cached_property
    def _fonts(self) -> typst.Fonts:
        return typst.Fonts(include_system_fonts=False, font_paths=font_folders(self._project))

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever the same rules could print differently: Typst, our code and templates, or a font."""
        digest = hashlib.sha256(str(getattr(typst, "__version__", "")).encode())
        for path in sorted([*TEMPLATES.glob("*.typ"), *Path(__file__).parent.glob("*.py")]):
            digest.update(path.read_bytes())
        for path in font_files(self._project):
            digest.update(path.read_bytes())
        return digest.hexdigest()

    def pdf(self, template: str, job: Job, *, tagged: bool = False) -> bytes:
        return self._compile(template, job, format="pdf", pdf_tags=tagged)[0]

    def svg(self, template: str, job: Job) -> list[str]:
        return [page.decode() for page in self._compile(template, job, format="svg")]

    def png(self, template: str, job: Job, dpi: float) -> list[bytes]:
        return self._compile(template, job, format="png", ppi=dpi)

    def readings(self, template: str, job: Job) -> list[Any]:
        """The values of the document's metadata, in order."""
        try:
            compiler = typst.Compiler(_source(template, job), root=TEMPLATES, font_paths=self._fonts)
            return list(json.loads(compiler.query("metadata", field="value")))
        except RuntimeError as error:
            raise _failure(job, error) from error

    def unprintable(self, content: object) -> list[str]:
        """The characters in any JSON value that no font has."""
        found = set(_UNUSUAL.findall(json.dumps(content, ensure_ascii=False)))
        drawn = sorted(character for character in found if _is_drawn(character))
        if unknown := [character for character in drawn if character not in self._printable]:
            missing, *pages = self.svg("deck.glyphs", {"title": "", "characters": [_NEVER_IN_A_FONT, *unknown]})
            self._printable |= {character: page != missing for character, page in zip(unknown, pages, strict=True)}
        return [character for character in drawn if not self._printable[character]]

    def glyph_reports(self, contents: Mapping[str, object]) -> list[str]:
        """A sentence for each named piece of content that holds a character which cannot be printed."""
        if not self.unprintable(list(contents.values())):
            return []
        return [
            f"{place}: no font has {', '.join(f'{c} (U+{ord(c):04X})' for c in missing)}. "
            "Add a font to the project's fonts folder."
            for place, content in contents.items()
            if (missing := self.unprintable(content))
        ]

    def _compile(self, template: str, job: Job, **options: Any) -> list[bytes]:
        try:
            made = typst.Compiler(root=TEMPLATES, font_paths=self._fonts).compile(_source(template, job), **options)
        except RuntimeError as error:
            raise _failure(job, error) from error
        return [made] if isinstance(made, bytes) else list(made or [])


def _source(template: str, job: Job) -> bytes:
    """The job travels as one string literal of JSON, so nothing in it can be read as Typst."""
    file, function = template.split(".")
    data = json.dumps(job, ensure_ascii=False, separators=(",", ":")).replace("\\", "\\\\").replace('"', '\\"')
    return f'#import "/{file}.typ": {function}\n#{function}(json(bytes("{data}")))'.encode(errors="replace")


def _is_drawn(character: str) -> bool:
    """Spaces, joiners and variation selectors need no glyph."""
    return unicodedata.category(character) not in ("Cf", "Zs", "Zl", "Zp") and not "\ufe00" <= character <= "\ufe0f"


def _failure(job: Job, error: RuntimeError) -> BoonbookError:
    return BoonbookError(f"{job['title'] or 'The cards'} could not be typeset: {error}")
