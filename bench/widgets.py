"""Click to drawn result with the runtime warm, and the cost of an action late in a long encounter."""

import os
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from bench.measure import Measure, side_by_side
from tests.browser.driving import Tracker, Widget
from tests.browser.harness import Server, build_site, chromium_options

FRAME_MS = 1000 / 60
WARM_UP = 10
CLICKS = 41
UNITS = 8

# From the click until the element has its answer, with styles and layout worked out; only painting is left.
# With `saved`, the clock also runs until the browser says that the action is stored.
_TIMED_CLICK = """(button, saved) => new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => {
    const host = button.closest("boon-widget, boon-tracker");
    const observer = new MutationObserver(() => {
        if (host.matches(saved ? "[busy], [saving]" : "[busy]")) return;
        observer.disconnect();
        host.getBoundingClientRect();
        resolve(performance.now() - start);
    });
    observer.observe(host, { attributes: true });
    const start = performance.now();
    button.click();
})))"""


def _click(button: Locator, *, saved: bool = False) -> float:
    return float(button.evaluate(_TIMED_CLICK, saved))


def _warm_median(button: Locator) -> float:
    return statistics.median([_click(button) for _ in range(WARM_UP + CLICKS)][WARM_UP:])


def _board(page: Page, url: str, units: int) -> Tracker:
    tracker = Tracker.open(page, url, "twe-epic")
    for _ in range(units):
        tracker.add_piece("unit")
    return tracker


def _pass_button(tracker: Tracker) -> Locator:
    """The button of a move that one tap completes: its form, its event and the new board are three requests."""
    return tracker.root.locator("[data-move=pass]")


def _lengthened(tracker: Tracker, events: int) -> Locator:
    """Bring an encounter to a length by repeating a real attack's event."""
    tracker.move("attack").type_dice("dice", 6, 5).choose("truth", 6).choose("impose", "force").apply()
    save = tracker.export()
    save["events"] += save["events"][-1:] * (events - len(save["events"]))
    return _pass_button(tracker.import_file(save))


def measure() -> list[Measure]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(os.environ.get("BOONBOOK_SITE") or build_site(Path(folder) / "site"))
        with Server(site) as server, playwright.chromium.launch(**chromium_options()) as browser:
            page = browser.new_page()
            exchange = Widget.open(page, server.url, "twe-epic", "exchange").roll()
            roll = _warm_median(exchange.prompt("dice").locator("[data-roll]"))
            move = _warm_median(_pass_button(_board(page, server.url, UNITS)))
            page.close()

            late, early = (_lengthened(_board(browser.new_page(), server.url, 2), count) for count in (2000, 20))
            costs = side_by_side(lambda: _click(late, saved=True), lambda: _click(early, saved=True), rounds=21)
    return [
        Measure("Click to drawn result, an epic exchange, against one frame", roll, FRAME_MS, "ms", 1),
        Measure(
            f"Click to drawn result, a move on a board of {UNITS} units, against one frame", move, FRAME_MS, "ms", 1
        ),
        Measure("An action and its saving at event 2,000, against event 20", *costs, "ms", 2),
    ]
