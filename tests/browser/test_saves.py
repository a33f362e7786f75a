"""Nothing is lost: reloads, other tabs, failing storage, and saves that are damaged, newer or out of date."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Tracker, words
from tests.browser.harness import chromium_options

FORMAT_1 = (Path(__file__).parent / "saves" / "format-1.json").read_text(encoding="utf-8")
PIECES = ["Ford Guard", "Steppe Riders"]

# Reads the tracker's journal, after replacing its first record if another is given.
JOURNAL = """async (first) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const { name } = (await indexedDB.databases()).find(({ name }) => name.endsWith(":encounters"));
    const database = await done(indexedDB.open(name));
    const journal = database.transaction("journal", first ? "readwrite" : "readonly").objectStore("journal");
    if (first) await done(journal.put(first, (await done(journal.getAllKeys()))[0]));
    const records = await done(journal.getAll());
    database.close();
    return records;
}"""


def saved(**changes):
    return {**json.loads(FORMAT_1), **changes}


def note(tracker, text):
    tracker.move("note").set("text", text).apply()


def names(tracker):
    return tracker.root.get_by_label("Encounter", exact=True).locator("option")


@pytest.fixture
def tracker(page, site_url):
    return Tracker.open(page, site_url, "twe-epic").import_file(saved())


def test_a_format_1_save_opens_and_comes_back_unchanged(tracker):
    """The file was exported by the first release. Never regenerate it: add one for each new format."""
    assert tracker.pieces == PIECES
    assert "Broken Lines" in words(tracker.piece("Steppe Riders"))
    assert tracker.export() == saved()
    for encoding in ("utf-8-sig", "utf-16"):
        tracker.import_file(FORMAT_1.replace("\n", "\r\n").encode(encoding))
        assert tracker.export()["events"] == saved()["events"]
    expect(names(tracker)).to_have_count(3)
    assert "Zoë" in tracker.redo().log[0]


def test_an_action_adds_one_record_and_rewrites_none(tracker):
    before = tracker.page.evaluate(JOURNAL)
    note(tracker, "Dusk.")
    *kept, added = tracker.page.evaluate(JOURNAL)
    assert kept == before
    assert added["event"]["input"] == {"text": "Dusk."}


def test_a_reload_in_mid_exchange_keeps_the_move_and_its_dice(tracker):
    move = tracker.move("attack", "Ford Guard").set("modifier", 1).roll()
    faces = move.faces("dice")
    before = move.choose("truth", faces[0]).text
    tracker.page.reload()
    move = tracker.settle().current
    assert (move.faces("dice"), move.text) == (faces, before)
    move.type_dice("dice", 6, 5).choose("truth", 6).choose("impose", "force").apply()
    tracker.page.reload()
    assert "Ford Guard attacks" in tracker.settle().log[0]
    expect(tracker.current.root).to_have_count(0)


def test_an_action_just_before_the_page_goes_is_kept(tracker):
    tracker.move("note").set("text", "Last words.")
    with tracker.page.expect_navigation():
        tracker.root.get_by_role("button", name="Apply").evaluate("apply => { apply.click(); location.reload(); }")
    assert "Last words." in tracker.settle().log[0]


def test_two_tabs_follow_each_other(tracker, context, site_url):
    other = Tracker.open(context.new_page(), site_url, "twe-epic")
    half_made = other.move("edit", "Ford Guard").set("risk", 2)
    tracker.edit("Ford Guard", morale=1)
    expect(other.root.locator(".bb-log")).to_contain_text("Morale set by hand")
    half_made.settle().apply()
    expect(tracker.root.locator(".bb-log li").first).to_contain_text("Risk set by hand, from 0 to 2")
    assert tracker.settle().log == other.log
    assert "Morale" not in tracker.log[0]

    other.page.once("dialog", lambda dialog: dialog.accept())
    other.press("Delete")
    expect(tracker.notice("message")).to_contain_text("deleted in another tab")
    note(tracker, "Still wanted.")
    expect(names(other)).to_contain_text([saved()["name"]])


def test_two_tabs_that_act_at_once_both_keep_their_version(tracker, context, site_url):
    asleep = context.new_page()
    asleep.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    other = Tracker.open(asleep, site_url, "twe-epic")
    note(tracker, "First tab.")
    note(other, "Second tab.")
    expect(other.notice("message")).to_contain_text("Both versions are kept")
    for one, text in ((tracker, "First tab."), (other, "Second tab.")):
        one.page.reload()
        assert text in one.settle().log[0]
        expect(names(one)).to_have_count(2)


@contextmanager
def profile(playwright, folder):
    """A page in a browser of its own, whose profile outlives it."""
    with playwright.chromium.launch_persistent_context(folder, **chromium_options()) as context:
        context.set_default_timeout(90_000)
        yield context.pages[0]


def test_full_storage_warns_keeps_the_old_data_and_recovers(playwright, serve, site_dir, tmp_path):
    server = serve(site_dir)
    # Chromium remembers for a while that it found room, so the storage fills up between two runs.
    with profile(playwright, tmp_path) as page:
        Tracker.open(page, server.url, "twe-epic").import_file(saved())
        before = page.evaluate(JOURNAL)
    with profile(playwright, tmp_path) as page:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 1})
        tracker = Tracker.open(page, server.url, "twe-epic")
        note(tracker, "Unsaved.")
        expect(tracker.notice("storage")).to_contain_text("full")
        expect(tracker.root.locator(".bb-tracker__bar")).to_contain_text("Not saved")
        assert page.evaluate(JOURNAL) == before
        assert tracker.export()["events"][-1]["input"] == {"text": "Unsaved."}

        devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin})
        tracker.press("Try again")
        expect(tracker.notice("storage")).to_have_count(0)
        page.reload()
        assert "Unsaved." in tracker.settle().log[0]


def test_denied_storage_warns_and_play_goes_on(playwright, site_url, tmp_path):
    block_site_data = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block_site_data))
    with profile(playwright, tmp_path) as page:
        tracker = Tracker.open(page, site_url, "twe-epic").add_piece("unit", "Gate Ram")
        expect(tracker.notice("storage")).to_contain_text("does not let the site store")
        assert tracker.pieces == ["Gate Ram"]
        assert len(tracker.export()["events"]) == 1


def bad_saves():
    events = saved()["events"]
    astray = {**events[0], "changes": [{"path": ["pieces", "nobody", "risk"], "after": 1}]}
    return [
        (saved(format=2), "newer Boonbook"),
        (saved(events=[*events, astray]), f"damaged at event {len(events) + 1}"),
        (saved(events=[None]), "damaged at event 1"),
        (saved(events="none"), "damaged"),
    ]


def test_a_bad_file_is_refused_and_changes_nothing(tracker):
    before = tracker.page.evaluate(JOURNAL)
    others = [(FORMAT_1[:500].encode(), "cut short"), (b"null", "not a saved"), (saved(system="chess"), "“chess”")]
    for content, reason in bad_saves() + others:
        expect(tracker.import_file(content).notice("message")).to_contain_text(reason)
    assert tracker.pieces == PIECES
    assert tracker.page.evaluate(JOURNAL) == before


def test_a_damaged_or_newer_stored_save_is_refused_and_kept(tracker):
    page = tracker.page
    for content, reason in bad_saves():
        page.evaluate(JOURNAL, {"save": content})
        page.reload()
        expect(tracker.notice("refused")).to_contain_text(reason)
    with page.expect_download() as download:
        tracker.press("Download its data")
    assert json.loads(download.value.path().read_text(encoding="utf-8")) == content
    tracker.press("New").add_piece("unit", "Gate Ram")
    assert {"save": content} in page.evaluate(JOURNAL)


def test_a_save_opens_after_its_entries_are_renamed_or_removed(page, site_url):
    old = saved(events=saved()["events"][:2], undone=[])
    units = [event["changes"][-1]["after"] for event in old["events"]]
    units[0]["boons"].append("war-elephants")
    units[1].update(kind="ship", boons=["melee-armament", "open-masts"], conditions=["hull-breech"])
    tracker = Tracker.open(page, site_url, "twe-epic").import_file(old)
    expect(tracker.notice("missing").locator("li")).to_have_count(1)
    expect(tracker.notice("missing")).to_contain_text("war-elephants")
    assert "Hull Breach" in words(tracker.piece("Steppe Riders"))
    tracker.edit("Ford Guard", risk=1)
    assert tracker.export()["events"][:2] == old["events"]


def test_play_goes_on_after_the_worker_dies(tracker):
    move = tracker.move("attack", "Ford Guard").type_dice("dice", 6, 5)
    (worker,) = tracker.page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => self.close())")
    move.choose("truth", 6).choose("impose", "force").apply()
    assert "Ford Guard attacks" in tracker.log[0]


def test_it_asks_for_lasting_storage_and_reminds_you_to_export(page, site_url):
    page.add_init_script("navigator.storage.persist = async () => (window.askedToPersist = true)")
    tracker = Tracker.open(page, site_url, "twe-epic").add_piece("unit")
    assert page.evaluate("window.askedToPersist")
    while tracker.notice("reminder").count() == 0:
        tracker.root.locator("[data-move=pass]").evaluate("button => button.click()")
        tracker.current.apply()
        assert int(tracker.root.locator(".bb-log li").first.get_attribute("value")) <= 30
    assert len(tracker.export()["events"]) == 30
    expect(tracker.notice("reminder")).to_have_count(0)
