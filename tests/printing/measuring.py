"""Reads real PDFs. Positions are in millimetres from the page's top left."""

import ctypes
import json
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

MM = 25.4 / 72


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other, inset=0):
        return all(a + inset <= b for a, b in zip(self[:2], other[:2], strict=True)) and all(
            a - inset >= b for a, b in zip(self[2:], other[2:], strict=True)
        )


class Letter(NamedTuple):
    character: str
    box: Box
    points: float


class Page:
    def __init__(self, page):
        self.page, self.words = page, page.get_textpage()
        self.size = tuple(side * MM for side in page.get_size())

    def _box(self, left, bottom, right, top):
        return Box(left * MM, self.size[1] - top * MM, right * MM, self.size[1] - bottom * MM)

    def _paths(self):
        for path in self.page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
            filled, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(path, filled, stroked)
            yield self._box(*path.get_bounds()), bool(filled.value), bool(stroked.value), path

    def fills(self):
        """Shapes with no outline."""
        return [box for box, filled, stroked, _ in self._paths() if filled and not stroked]

    def cards(self):
        """The frames, in the order drawn: large filled rectangles, other than the page's own white ground."""
        boxes = [box for box in self.fills() if min(box.size) > 40]
        return [box for at, box in enumerate(boxes[1:], 1) if not any(o.holds(box, 1) for o in boxes[1:at])]

    def lines(self):
        """Straight strokes, such as cut marks."""
        return [box for box, filled, _, path in self._paths() if not filled and raw.FPDFPath_CountSegments(path) <= 3]

    def text(self, box=None):
        if box is None:
            return self.words.get_text_range()
        return "".join(letter.character for letter in self.letters() if box.holds(letter.box))

    def letters(self):
        found = []
        for index in range(self.words.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(self.words, index))
            if character.strip():
                box = self._box(*self.words.get_charbox(index))
                found.append(Letter(character, box, raw.FPDFText_GetFontSize(self.words, index)))
        return found

    def image(self, dpi):
        return self.page.render(dpi / 72).to_pil().convert("RGB")


def pages(source):
    return [Page(page) for page in pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())]


def squeezed(text):
    """Text without its spaces and line breaks, which a PDF does not keep as typed."""
    return "".join(text.replace("\ufffe", "-").replace("\x02", "-").split())


def all_text(source):
    return squeezed("".join(page.text() for page in pages(source)))


def game(conditions, system="name: My Game", **files):
    """The files of a one-pack project. Lists are written as JSON, which is YAML too."""
    files = {"system": system, "conditions": conditions, **files}
    return {
        f"data/game/{name}.yaml": content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        for name, content in files.items()
    }


def numbered(count):
    return [{"name": f"Card {number}", "text": "Words."} for number in range(1, count + 1)]
