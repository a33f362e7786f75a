"""The bundled site as a reader meets it."""

import io
import re
from html import unescape

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.harness import accessibility_findings
from tests.site.reading import target

PHONE = {"width": 360, "height": 740}
SYSTEMS = ["twe-epic", "twe-personal", "mass-combat", "house-warfare", "rocky-combat"]


def pages_of(site):
    return {path.relative_to(site).as_posix().removesuffix("index.html"): path for path in site.rglob("index.html")}


def test_every_link_is_relative_and_leads_somewhere(site_dir):
    pages = {path: file.read_text(encoding="utf-8") for path, file in pages_of(site_dir).items()}
    anchors = {path: set(re.findall(r'\sid="([^"]*)"', html)) for path, html in pages.items()}
    broken = []
    for path, html in pages.items():
        for tag, link in set(re.findall(r'<(a|link|script|img)\s[^<>]*?\b(?:href|src)="([^"]*)"', html)):
            if tag == "a" and re.match("https?:|mailto:", link):
                continue
            place, _, anchor = target(path, unescape(link) if link[0] != "#" else f"./{link}").partition("#")
            exists = place in pages or (site_dir / place).is_file()
            if link[0] == "/" or not exists or (anchor and "=" not in anchor and anchor not in anchors[place]):
                broken.append(f"{path}: {link}")
    assert len(pages) > 500
    assert broken == []


def test_it_reads_without_javascript_on_a_phone(browser, site_url):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as context:
        page = context.new_page()
        page.goto(site_url)
        page.get_by_role("link", name="Read the rules").click()
        expect(page.get_by_role("button", name="Search")).to_have_count(0)
        page.get_by_role("button", name="Contents").click()
        page.get_by_role("navigation", name="Contents").get_by_role("link", name="Conditions").click()
        page.get_by_role("link", name="Stalled").click()
        expect(page.locator(".bb-mechanics")).to_contain_text("−2 to attack.")


def test_nothing_scrolls_sideways_on_a_phone(page, site_dir, site_url):
    """The longest page of each sort, as it holds the most that could stick out."""
    pages = pages_of(site_dir)
    sorts = [
        r"",
        r"dice/",
        r"offline/",
        r"manual/.+",
        r"[^/]+/rules/.+",
        r"[^/]+/resolve/.+",
        *(f"{one}/" for one in SYSTEMS),
    ]
    sorts += [
        f"[^/]+/{name}/" for name in ("boons", "units", "rulings", "quick-reference", "tables", "glossary", "print")
    ]
    chosen = [
        max((path for path in pages if re.fullmatch(sort, path)), key=lambda path: pages[path].stat().st_size)
        for sort in sorts
    ]
    page.set_viewport_size(PHONE)
    wide = []
    for path in chosen:
        page.goto(site_url + path)
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        if page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") > PHONE["width"]:
            wide.append(path)
    assert wide == []


@pytest.mark.parametrize(
    ("scheme", "width", "paths"),
    [
        ("light", 1280, ["", "twe-epic/conditions/", "mass-combat/rules/divide-unit/", "manual/site/"]),
        ("dark", 1280, ["", "rocky-combat/quick-reference/", "house-warfare/rulings/"]),
        ("light", 360, ["house-warfare/", "mass-combat/glossary/", "house-warfare/print/"]),
        ("dark", 360, ["twe-personal/boons/", "twe-epic/rules/stalled/", "dice/"]),
    ],
)
def test_axe_finds_nothing_serious(page, site_url, scheme, width, paths):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    for path in paths:
        page.goto(site_url + path)
        assert accessibility_findings(page) == [], path


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_quick_reference_prints_on_one_page(page, site_url, system):
    page.goto(f"{site_url}{system}/quick-reference/")
    page.evaluate("document.fonts.ready")
    assert [len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) for paper in ("A4", "Letter")] == [1, 1]


def test_each_system_has_its_own_colour(page, site_url):
    page.goto(site_url)
    colours = page.locator(".bb-cover").evaluate_all("all => all.map((one) => getComputedStyle(one).backgroundColor)")
    assert len(set(colours)) == len(SYSTEMS)


def test_a_choice_of_dark_pages_lasts(page, site_url):
    page.goto(site_url)
    page.get_by_role("button", name="Dark pages").click()
    page.goto(f"{site_url}twe-epic/rules/stalled/")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_role("button", name="Dark pages", pressed=True).click()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_on_a_wide_screen_the_contents_stand_beside_every_page_but_the_home_page(page, site_url):
    for path, beside in (("", False), ("twe-epic/", True), ("dice/", True), ("manual/site/", True)):
        page.goto(site_url + path)
        assert page.locator("#bb-contents").is_visible() == beside
        assert (page.evaluate("getComputedStyle(document.body).paddingLeft") != "0px") == beside
    text, outline = (page.locator(part).bounding_box() for part in ("article", ".bb-outline"))
    assert text["x"] + text["width"] <= outline["x"]
