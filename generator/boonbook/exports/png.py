"""One image a card, as print-on-demand services take them."""

import io
from collections.abc import Iterable

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from boonbook.exports.cards import Picture, full_credit, part_name
from boonbook.exports.files import Files, file_name
from boonbook.exports.wording import credit_line


def images(pictures: Iterable[Picture], dpi: int) -> Files:
    """A folder for each kind, with its back beside it. An id has no dot, so no part or copy takes another's name."""
    started: set[str] = set()
    for picture in pictures:
        pack, entry = picture.pack, picture.entry
        system = file_name(pack["id"])
        folder = f"{system}/{file_name(entry['kind'])}"
        if system not in started:
            yield f"{system}/credit.txt", f"{full_credit(pack)}\n".encode()
        if folder not in started:
            yield f"{folder}.back.png", _for_print(picture.back, dpi, pack["name"], credit_line(pack))
        started |= {system, folder}
        name = file_name(entry["id"]) + (f".{picture.part}-of-{picture.parts}" if picture.parts > 1 else "")
        front = _for_print(picture.front, dpi, part_name(entry["name"], picture.part, picture.parts), credit_line(pack))
        for copy in range(1, picture.copies + 1):
            yield f"{folder}/{name}{f'.copy-{copy}' if copy > 1 else ''}.png", front


def _for_print(png: bytes, dpi: int, title: str, credit: str) -> bytes:
    """Without transparency, and with the resolution that gives the image its true size."""
    notes, saved = PngInfo(), io.BytesIO()
    notes.add_itxt("Title", title)
    notes.add_itxt("Description", credit)
    Image.open(io.BytesIO(png)).convert("RGB").save(saved, "PNG", dpi=(dpi, dpi), pnginfo=notes)
    return saved.getvalue()
