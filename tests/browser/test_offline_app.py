"""The hosted site, saved on the device and then used with its server stopped."""

import hashlib
import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from boonbook.project import Project
from boonbook.publishing.building import build_site
from boonbook.publishing.compose import Job
from tests.browser.firefox import running_firefox
from tests.browser.harness import accessibility_findings, chromium_options, watch

SAVED = "Saved on this device"
HASHES = """async paths => Promise.all(paths.map(async path => {
    const digest = await crypto.subtle.digest("SHA-256", await (await fetch(path)).arrayBuffer());
    return Array.from(new Uint8Array(digest), byte => byte.toString(16).padStart(2, "0")).join("");
}))"""
CHECK_FOR_UPDATE = """async () => {
    const saved = await navigator.serviceWorker.getRegistration();
    await saved.update();
    const worker = saved.installing;
    while (worker?.state === "installing") await new Promise(resolve => worker.onstatechange = resolve);
}"""
STORED = "async name => (await (await caches.open(name)).keys()).length"


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Two builds of one small game, whose only rule differs."""
    built = []
    for text in ("You cannot react.", "You act last."):
        root = tmp_path_factory.mktemp("game")
        (root / "data/game").mkdir(parents=True)
        (root / "data/game/system.yaml").write_text("name: Game")
        (root / "data/game/conditions.yaml").write_text(f"- {{name: Dazed, text: {text}}}")
        build_site(Job(Project(root), printing=False), root / "site")
        built.append(root / "site")
    return built


@contextmanager
def browser_session(playwright, profile):
    browser = playwright.chromium.launch_persistent_context(profile, **chromium_options())
    browser.set_default_timeout(120_000)
    problems = watch(browser)
    try:
        yield browser.pages[0]
    finally:
        browser.close()
    assert problems == []


def save(page, url):
    page.goto(url + "offline/")
    page.get_by_role("button", name="Save for offline").click()
    expect(page.get_by_role("status")).to_contain_text(SAVED, timeout=240_000)


def listed(site):
    return json.loads((site / "sw.js").read_text().partition(" = ")[2].partition(";\n")[0])


def test_after_saving_everything_works_in_a_new_browser_with_no_server(playwright, serve, site_dir, tmp_path):
    server = serve(site_dir)
    with browser_session(playwright, tmp_path / "profile") as page:
        page.goto(server.url + "offline/")
        size = sum(file["size"] for file in listed(site_dir).values())
        button = page.get_by_role("button", name="Save for offline")
        expect(button).to_contain_text(" MB)")
        assert float(re.search(r"[\d.]+", button.inner_text())[0]) == pytest.approx(size / 1e6, abs=0.06)
        assert accessibility_findings(page) == []
        assert page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        button.click()
        expect(page.locator("[data-part=amount]")).to_have_text(re.compile(r"[\d.]+ MB of [\d.]+ MB"))
        expect(page.get_by_role("status")).to_contain_text(SAVED, timeout=240_000)
    server.stop()

    files = [*site_dir.rglob("index.html"), *site_dir.rglob("*.pdf")]
    paths = [file.relative_to(site_dir).as_posix().removesuffix("index.html") for file in files]
    with browser_session(playwright, tmp_path / "profile") as page:
        page.goto(server.url)
        assert page.evaluate(HASHES, paths) == [hashlib.sha256(file.read_bytes()).hexdigest() for file in files]

        page.keyboard.press("/")
        page.get_by_role("combobox").fill("stalled")
        page.get_by_role("option").first.click()
        expect(page.locator("h1")).to_have_text("Stalled")
        answer = page.evaluate("boonbook.resolve({procedure: 'dice-odds', input: {notation: '2d6'}})")
        assert answer["result"]["mean"] == "7"

        page.goto(server.url + "twe-epic/print?from=a-link")
        link = page.locator("a[href$='.pdf']").first
        link.evaluate("link => link.download = ''")
        with page.expect_download() as download:
            link.click()
        assert download.value.path().read_bytes().startswith(b"%PDF")

        page.goto(server.url + "offline/")
        expect(page.get_by_role("status")).to_contain_text(SAVED)


def test_a_saved_site_reads_searches_and_rolls_in_a_new_firefox_with_no_server(serve, editions, tmp_path):
    server = serve(editions[0])
    with running_firefox(tmp_path) as firefox:
        firefox.goto(server.url + "offline/")
        firefox.click("[data-part=save]:not([hidden])")
        firefox.find(f"//*[@data-part='status'][contains(., '{SAVED}')]")
    server.stop()

    with running_firefox(tmp_path) as firefox:
        firefox.goto(server.url)
        firefox.click("header [data-search]")
        firefox.type("[role=combobox]", "dazed")
        firefox.click("[role=option]")
        assert "You cannot react." in firefox.text("article[data-system='game']")
        answer = firefox.evaluate("() => boonbook.resolve({procedure: 'dice-odds', input: {notation: '2d6'}})")
        assert answer["result"]["mean"] == "7"


def test_a_new_build_is_taken_whole_or_not_at_all(context, serve, editions):
    old, new = editions
    server = serve(old)
    page, other_tab = context.new_page(), context.new_page()
    save(page, server.url)
    rule = server.url + "game/rules/dazed/"
    page.goto(rule)

    server.mounts["/games/rules/"] = new
    server.refused.add("search.json")
    page.evaluate(CHECK_FOR_UPDATE)
    page.reload()
    expect(page.locator("article")).to_contain_text("You cannot react.")
    expect(page.get_by_role("alert")).to_have_count(0)

    server.refused.clear()
    page.evaluate(CHECK_FOR_UPDATE)
    page.evaluate(CHECK_FOR_UPDATE)  # The first may have joined an attempt that was already failing.
    expect(page.get_by_role("alert")).to_contain_text("A new version of these rules is ready.")
    assert sum(path.endswith(".wasm") for path in server.requests) == 1
    other_tab.goto(rule)
    expect(other_tab.locator("article")).to_contain_text("You cannot react.")
    expect(other_tab.get_by_role("alert")).to_be_visible()

    server.stop()
    page.get_by_role("button", name="Update").click()
    for tab in (page, other_tab):
        expect(tab.locator("article")).to_contain_text("You act last.")
    wanted = {file["hash"] for file in listed(new).values()}
    assert page.evaluate(STORED, "boonbook:/games/rules/:offline") == len(wanted)


def test_a_half_published_site_is_refused_and_saving_carries_on_later(context, serve, editions):
    old, new = editions
    server = serve(old)
    server.mounts["/games/rules/game/"] = new / "game"
    page = context.new_page()
    page.goto(server.url + "offline/")
    page.get_by_role("button", name="Save for offline").click()
    expect(page.get_by_role("status")).to_contain_text("Not saved. The site is being updated")

    del server.mounts["/games/rules/game/"]
    page.get_by_role("button", name="Save for offline").click()
    expect(page.get_by_role("status")).to_contain_text(SAVED)


def test_two_sites_on_one_host_share_nothing_even_when_one_is_inside_the_other(page, serve, editions):
    server = serve(editions[0], "/")
    server.mounts["/second/"] = editions[1]
    outer, inner = server.url, server.url + "second/"
    keys = set()
    for url in (outer, inner):
        save(page, url)
        keys.add(page.evaluate("import('../assets/boonbook/js/runtime/site.js').then(site => site.storageKey('x'))"))
    assert len(keys) == 2

    page.goto(outer + "offline/")
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(page.get_by_role("status")).to_contain_text("Not saved")
    assert page.evaluate("caches.keys()") == ["boonbook:/second/:offline"]
    server.stop()
    page.goto(inner + "game/rules/dazed/")
    expect(page.locator("article")).to_contain_text("You act last.")
