"""The two exports that are sites, in a real browser."""

import re

from playwright.sync_api import expect

from tests.exports.building import built
from tests.exports.games import AWKWARD, GAMES, LONG, NAME, SHOWN

ODDS = "boonbook.resolve({procedure: 'dice-odds', input: {notation: '2d6'}}).then(answer => answer.result.mean)"


def test_a_site_built_by_zensical_searches_and_resolves(make_project, run, serve, page, tmp_path):
    assert (
        run("export", "markdown", "--no-pdfs", "--project", make_project(GAMES).root, "--out", tmp_path).exit_code == 0
    )
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(serve(built(tmp_path)).url + "notes/")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.keyboard.press("/")
    page.keyboard.type("stunned")
    page.get_by_role("option", name=re.compile("Dazed")).first.click()
    expect(page.locator("h1")).to_have_text("Dazed")
    page.wait_for_function("window.boonbook")
    assert page.evaluate(ODDS) == "7"


def test_one_file_holds_only_the_chosen_system_as_typed(make_project, run, page, tmp_path):
    project, out = make_project(GAMES | AWKWARD), tmp_path / "rules.html"
    ran = run("export", "html", "--system", "aux", "--system", "lantern", "--project", project.root, "--out", out)
    assert ran.exit_code == 0, ran.output
    assert list(tmp_path.iterdir()) == [out]
    page.on("dialog", lambda dialog: page.evaluate("console.error('A script ran')"))
    page.goto(out.as_uri())
    expect(page.locator(".bb-volume")).to_have_count(2)
    page.wait_for_function("window.boonbook")
    assert page.evaluate(ODDS) == "7"
    page.goto(f"{out.as_uri()}?page=aux/rules/trap/")
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".bb-opening + p")).to_have_text(SHOWN)
    page.goto(f"{out.as_uri()}?page=aux/rules/long/")
    expect(page.locator("article")).to_contain_text(LONG)
