"""Search, previews, and filtering and sorting."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import accessibility_findings
from tests.site.reading import GAME, build


@pytest.fixture
def lantern(make_project, serve):
    return serve(build(make_project(GAME)))


def search(page, query):
    if not page.get_by_role("dialog", name="Search").is_visible():
        page.keyboard.press("/")
    page.get_by_role("combobox", name="Search the rules").fill(query)
    expect(page.locator(".bb-search [role=status]")).to_contain_text(("result", "Nothing")["zzz" in query])
    return page.locator(".bb-hit")


def test_search_knows_aliases_and_shows_the_system(page, site_url, book):
    page.goto(site_url)
    for query, system, name in [("Hull Breech", "twe-epic", "Hull Breach"), ("strive", "twe-personal", "Strike")]:
        first = search(page, query).first
        expect(first.locator(".bb-hit-name")).to_contain_text(name)
        expect(first.locator(".bb-hit-system")).to_have_text(book["packs"][system]["short_name"])
    assert accessibility_findings(page) == []


def test_an_exact_name_comes_first_for_every_entry(page, site_url):
    page.goto(site_url)
    missed = page.evaluate(
        """async (root) => {
          const { find, prepare } = await import(`${root}assets/boonbook/js/reading/ranking.js`);
          const records = prepare((await (await fetch(`${root}assets/boonbook/search.json`)).json()).records);
          return records
            .filter((one) => one.isEntry && find(records, one.name, one.system)[0].key !== one.key)
            .map((one) => one.path);
        }""",
        site_url,
    )
    assert missed == []


def test_a_name_that_systems_share_prefers_the_one_being_read(page, site_url):
    for system in ("twe-epic", "twe-personal"):
        page.goto(f"{site_url}{system}/credit/")
        expect(search(page, "Block").first).to_have_attribute("href", f"{site_url}{system}/rules/block/")


def test_search_ignores_accents_and_hyphens_and_reads_effects_and_prose(page, lantern):
    page.goto(lantern.url)
    for query, path in {
        "EPUISE": "rules/epuise/",
        "dázed": "rules/dazed/",
        "half blind": "rules/half-blind/",
        "halfblind": "rules/half-blind/",
        "halfasleep": "rules/epuise/",
        "-10 attack": "rules/epuise/",
        "cockerels": "night/#dawn",
    }.items():
        expect(search(page, query).first).to_have_attribute("href", f"{lantern.url}lantern/{path}")
    expect(search(page, "<b>zzz")).to_have_count(0)

    search(page, "dazed")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Inspired")


def test_search_says_when_its_index_is_missing_and_tries_again(page, lantern, problems):
    lantern.refused.add("search.json")
    page.goto(lantern.url)
    page.keyboard.press("/")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.keyboard.press("Escape")
    lantern.refused.clear()
    problems.clear()
    expect(search(page, "stunned").first).to_contain_text("Dazed")


def test_slash_reopens_a_search_that_has_only_just_closed(page, lantern):
    """A closed dialog's field keeps the focus, and so gets the keys, until the browser next draws."""
    page.goto(lantern.url)
    search(page, "dazed")
    page.evaluate("""() => {
        const dialog = document.querySelector("dialog");
        dialog.close();
        dialog.querySelector("input").dispatchEvent(new KeyboardEvent("keydown", {key: "/", bubbles: true}));
    }""")
    assert page.evaluate("document.querySelector('dialog').open")


def test_hover_and_focus_preview_a_rule_and_escape_dismisses_it(page, lantern):
    page.goto(f"{lantern.url}lantern/rules/inspired/")
    assert not [path for path in lantern.requests if path.endswith(".json")]
    link, preview = page.locator("article > p").get_by_role("link", name="Dazed"), page.get_by_role("tooltip")
    link.hover()
    expect(preview).to_contain_text("−2 to attack.")
    expect(preview.get_by_role("link", name="Épuisé")).to_have_attribute("href", f"{lantern.url}lantern/rules/epuise/")
    assert accessibility_findings(page) == []
    page.mouse.move(0, 0)
    expect(preview).to_be_hidden()

    page.get_by_role("link", name="the night", exact=True).focus()
    page.keyboard.press("Shift+Tab")
    expect(preview).to_be_visible()
    expect(link).to_have_attribute("aria-describedby", "bb-preview")
    page.keyboard.press("Escape")
    expect(preview).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Dazed")


def test_a_tap_shows_the_rule_in_place(browser, lantern):
    with browser.new_context(has_touch=True, viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(f"{lantern.url}lantern/rules/inspired/")
        link, sheet = page.locator("article > p").get_by_role("link", name="Dazed"), page.get_by_role("dialog")
        link.tap()
        expect(sheet).to_contain_text("You cannot react.")
        assert accessibility_findings(page) == []
        sheet.get_by_role("button", name="Close").tap()
        expect(sheet).to_be_hidden()
        expect(page.locator("h1")).to_have_text("Inspired")
        link.tap()
        sheet.get_by_role("link", name="Open the rule").tap()
        expect(page.locator("h1")).to_have_text("Dazed")


def test_a_list_filters_and_sorts(page, lantern):
    page.goto(f"{lantern.url}lantern/conditions/")
    names = page.locator("tbody th .bb-ref:visible")
    box = page.get_by_role("searchbox", name="Filter this list")
    box.fill("stunned")
    expect(names).to_have_text(["Dazed"])
    expect(page.get_by_role("heading", name="Body")).to_be_hidden()
    expect(page.locator("output")).to_have_text("1 of 4")
    box.clear()
    page.get_by_role("combobox", name="Basis").select_option("House rules")
    expect(names).to_have_text(["Épuisé"])
    page.get_by_role("combobox", name="Basis").select_option("Any basis")
    page.get_by_role("combobox", name="Group").select_option("Mind")
    for order in (["Épuisé", "Dazed", "Inspired"], ["Inspired", "Dazed", "Épuisé"], ["Dazed", "Épuisé", "Inspired"]):
        page.get_by_role("button", name="Attack").click()
        expect(names).to_have_text(order)
