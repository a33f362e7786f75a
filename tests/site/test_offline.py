import gzip
import io
import json
import random
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from boonbook.publishing.building import build_site
from boonbook.publishing.compose import Job
from boonbook.site import offline
from boonbook.site.offline.packing import BuiltSite, pack

GAME = {"data/game/system.yaml": "name: Game", "data/game/conditions.yaml": "- {name: Dazed, text: You cannot react.}"}


def unpack(text):
    count = len(text) - (len(text) + 7) // 8
    tops = (ord(text[count + at // 7]) >> at % 7 & 1 for at in range(count))
    return gzip.decompress(bytes(ord(low) & 127 | top << 7 for low, top in zip(text, tops, strict=False)))


def picture(side, colour=None):
    image = Image.frombytes("RGB", (side, side), random.Random(side).randbytes(side * side * 3))
    out = io.BytesIO()
    (Image.new("RGB", image.size, colour) if colour else image).save(out, "png")
    return out.getvalue()


@pytest.fixture
def build(make_project, tmp_path_factory):
    def build(files, **job):
        out = tmp_path_factory.mktemp("site")
        build_site(Job(make_project(GAME | files), printing=False, **job), out)
        return out

    return build


@given(st.binary(max_size=300))
def test_packed_data_is_inert_text_and_comes_back_whole(data):
    text = pack(data)
    assert not set(text) & set('\0\r\n"<\\')
    assert unpack(text) == data


def test_a_damaged_cache_is_not_believed(tmp_path):
    files = {"large.json": random.Random(1).randbytes(200_000)}
    text = BuiltSite(files, tmp_path).packed("large.json")
    (kept,) = tmp_path.iterdir()
    kept.write_bytes(kept.read_bytes()[:-10])
    assert BuiltSite(files, tmp_path).packed("large.json") == text
    assert (
        unpack(BuiltSite({"large.json": files["large.json"][::-1]}, tmp_path).packed("large.json"))[-1:]
        == (files["large.json"][:1])
    )


def test_the_same_project_gives_the_same_bytes_so_readers_are_not_told_of_a_new_build(build):
    first, second = build({}), build({})
    for path in ("sw.js", offline.ZIP, offline.SINGLE):
        assert (first / path).read_bytes() == (second / path).read_bytes(), path


def test_every_link_in_the_zip_names_a_file_in_it(build):
    site = build(
        {"content/notes.md": "# Notes\n[Home](index.md), [out](https://example.org/a/)", "content/index.md": "# Hi"}
    )
    with zipfile.ZipFile(site / offline.ZIP) as archive:
        archive.extractall(site / "unzipped")
    pages = list((site / "unzipped").rglob("*.html"))
    assert len(pages) > 5
    for page in pages:
        for link in re.findall(r'\b(?:href|src)="([^"#?]+)', page.read_text(encoding="utf-8")):
            assert link == "https://example.org/a/" or (page.parent / link).is_file(), (page, link)


def test_the_one_file_takes_the_pictures_that_fit_and_keeps_names_as_text(build):
    site = build(
        {
            "content/maps.md": "# Maps\n![Small](small.png) ![Huge](huge.png)",
            "content/small.png": picture(8),
            "content/huge.png": picture(1000),
            "mkdocs.yml": 'site_name: "</script><script>alert(1)</script>"',
            "data/game/boons.yaml": '- {name: "</noscript><img src=x>", text: Odd.}',
        }
    )
    data = (site / offline.SINGLE).read_bytes()
    assert len(data) <= offline.LIMIT
    assert b'data-path="small.png"' in data
    assert b'data-path="huge.png"' not in data
    assert b"<script>alert" not in data
    assert b"<img src=x>" not in data


def test_the_app_takes_its_name_colour_and_icon_from_the_settings(build):
    settings = 'site_name: Reef\nplugins:\n  - boonbook: {colour: "#123456", logo: logo.png}'
    site = build({"mkdocs.yml": settings, "content/logo.png": picture(64, (0, 200, 0))}, serving=True)
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert (manifest["name"], manifest["theme_color"]) == ("Reef", "#123456")
    for icon, side in zip(manifest["icons"], (192, 512), strict=True):
        with Image.open(site / icon["src"]) as image:
            assert image.size == (side, side)
            assert image.getpixel((side // 2, side // 2))[:3] == (0, 200, 0)


def test_a_live_preview_is_never_saved_and_waits_for_no_downloads(build):
    site = build({}, serving=True)
    assert "unregister" in (site / "sw.js").read_text()
    assert not (site / offline.ZIP).exists()
