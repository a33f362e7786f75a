"""The resolver in Pyodide: the same answers as CPython's, and a worker that comes back from anything."""

import json

import pytest

from bench.link import slow_host
from boonbook.site.runtime import FOLDER
from tests.browser.harness import build_site

ROLL = {"procedure": "dice", "input": {"notation": "30d20"}}
SEEDED = {"procedure": "dice", "input": {"notation": "4d6kh3 + 2d10! + d% + 4dF", "seed": 7}}
ODDS = {"procedure": "dice-odds", "input": {"notation": "2d6"}}

RESOLVE = "request => boonbook.resolve(request)"
RESOLVE_ALL = """async text =>
    JSON.stringify(await Promise.all(JSON.parse(text).map(request => boonbook.resolve(request))))"""
# Records every worker, and every message that the page sends to one.
SPY = """
window.workers = [];
window.sent = [];
window.Worker = class extends Worker {
  constructor(...given) { super(...given); workers.push(this); }
  postMessage(message, transfer) { sent.push(message); super.postMessage(message, transfer); }
};"""
RESTORED = "sent.filter(message => message.job === 'prepare').map(message => Boolean(message.snapshot))"
INSTALLED = "sent.filter(message => message.job === 'install').map(message => message.name)"
SNAPSHOT = "import('./assets/boonbook/js/runtime/snapshot.js')"


def as_json(value):
    return json.loads(json.dumps(value))


def wait_for_snapshot(page):
    page.evaluate(f"""async () => {{
        const {{readSnapshot}} = await {SNAPSHOT};
        for (let tries = 0; tries < 600; tries++) {{
            if (await readSnapshot()) return;
            await new Promise(resolve => setTimeout(resolve, 100));
        }}
        throw new Error("No snapshot was stored");
    }}""")


@pytest.fixture
def home(page, site_url):
    page.add_init_script(SPY)
    page.goto(site_url)
    return page


def requests_for(book):
    """Every worked example, and every procedure's opening request with its dice rolled from a seed."""
    for system, pack in book["packs"].items():
        assert pack["examples"], system
        for example in pack["examples"]:
            yield {"seed": 1, **example["request"], "html": "../"}
        for procedure in (one for one in pack["procedures"] if one["id"] != "fight-odds"):
            yield {"system": system, "procedure": procedure["id"], "input": procedure["initial"], "seed": "table"}
    yield from (SEEDED, {**SEEDED, "html": ""}, {**ROLL, "seed": "Ψ"})
    for notation in ("4d6kh3", "5d10>=7", "2d6! - d4", "4dF", "d20r1", "d0", "1" * 400):
        yield {"procedure": "dice-odds", "input": {"notation": notation}, "html": ""}
    yield from (None, [], {}, {"system": "twe-epik", "procedure": "roll"}, {"system": "../x", "procedure": "roll"})


def with_rolls(requests, resolver):
    """Also each request that waits for dice, carried on until it has rolled them all."""
    for request in requests:
        yield request
        while "seed" in (request or ()):
            answer = resolver.resolve(as_json(request))
            asked = [block["name"] for block in answer.get("view", ()) if block["type"] == "ask-dice"]
            if answer.get("waiting") not in asked:
                break
            request = {**request, "input": {**request["input"], answer["waiting"]: "roll"}}
            yield request


def test_every_answer_is_the_one_that_cpython_gives(home, book, resolver):
    requests = list(with_rolls(requests_for(book), resolver))
    wanted = [json.loads(resolver.resolve_json(json.dumps(request))) for request in requests]
    assert any(answer.get("rolled") for answer in wanted)

    for start in ([False], [True]):
        answers = json.loads(home.evaluate(RESOLVE_ALL, json.dumps(requests)))
        assert home.evaluate(RESTORED) == start
        for request, answer, expected in zip(requests, answers, wanted, strict=True):
            assert answer == expected, request
        wait_for_snapshot(home)
        home.reload()


def test_packs_and_icepool_are_loaded_only_when_a_request_needs_them(home):
    home.evaluate(RESOLVE, ROLL)
    assert home.evaluate(INSTALLED) == []
    request = {"system": "mass-combat", "procedure": "encounter"}
    assert "result" in home.evaluate(RESOLVE, request)
    assert home.evaluate(INSTALLED) == ["pack-mass-combat.json", "game-mass-combat.zip"]
    assert home.evaluate(RESOLVE, ODDS)["result"]["outcomes"]["7"] == "1/6"
    assert "icepool.zip" not in home.evaluate(INSTALLED)  # A plain sum is counted without it.
    assert home.evaluate(RESOLVE, {**ODDS, "input": {"notation": "2d6kh1"}})["result"]["outcomes"]["6"] == "11/36"
    assert home.evaluate(INSTALLED) == ["pack-mass-combat.json", "game-mass-combat.zip", "icepool.zip"]


def test_dice_differ_after_every_reload_and_a_spoilt_snapshot_is_replaced(home):
    rolls = [home.evaluate(RESOLVE, ROLL)["result"]["rolls"]]
    wait_for_snapshot(home)
    for _ in range(2):
        home.reload()
        rolls.append(home.evaluate(RESOLVE, ROLL)["result"]["rolls"])
        assert home.evaluate(RESTORED) == [True]
    assert len({tuple(faces) for faces in rolls}) == 3

    home.evaluate(f"""async () => {{
        const {{readSnapshot, saveSnapshot}} = await {SNAPSHOT};
        const {{version, memory}} = await readSnapshot();
        await saveSnapshot(version, new Uint8Array(memory.length).fill(7));
    }}""")
    home.reload()
    assert len(home.evaluate(RESOLVE, ROLL)["result"]["rolls"]) == 30
    assert home.evaluate(RESTORED) == [True, False]


def test_the_snapshot_comes_after_the_first_answer_and_keeps_none_of_its_rules(page, serve, make_project, tmp_path):
    def site(sides):
        rolls = f"- {{name: Try, dice: 1d{sides}, outcomes: [{{name: Hit, at_most: 1}}, {{name: Miss}}]}}"
        project = make_project({"data/g/system.yaml": "name: G", "data/g/rolls.yaml": rolls})
        return build_site(tmp_path / "site", project.root, pdfs=False)

    request = {"system": "g", "procedure": "try"}
    page.add_init_script(SPY)
    page.goto(serve(site(6)).url)
    assert page.evaluate(RESOLVE, request)["result"]["odds"]["Hit"] == "1/6"
    wait_for_snapshot(page)
    assert page.evaluate("sent.slice(-2).map(message => message.job)") == ["answer", "snapshot"]

    site(8)
    page.reload()
    assert page.evaluate(RESOLVE, request)["result"]["odds"]["Hit"] == "1/8"
    assert page.evaluate(RESTORED) == [True]


def test_it_starts_where_storage_is_denied(page, site_url):
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('no', 'SecurityError'); };")
    page.goto(site_url)
    assert len(page.evaluate(RESOLVE, ROLL)["result"]["rolls"]) == 30


def test_it_fetches_one_game_and_outlives_the_server_and_its_own_worker(page, serve, site_dir, book, resolver):
    server = serve(site_dir)
    page.add_init_script(SPY)
    page.goto(server.url)
    example = {"seed": 1, **book["packs"]["twe-epic"]["examples"][0]["request"]}
    page.evaluate(RESOLVE, example)
    page.wait_for_function("performance.getEntriesByType('resource').some(file => /icepool/.test(file.name))")
    server.stop()
    games = [path.rpartition("/")[2] for path in server.requests if "/pack-" in path or "/game-" in path]
    assert sorted(games) == ["game-twe-epic.zip", "pack-twe-epic.json"]

    page.evaluate("workers[0].terminate()")
    for request in (ODDS, example):
        assert page.evaluate(RESOLVE, request) == as_json(resolver.resolve(request))
    assert page.evaluate("workers.length") == 2


def test_a_failure_to_load_is_explained_and_the_next_request_tries_again(page, problems, serve, site_dir):
    server = serve(site_dir)
    server.refused.add(".wasm")
    page.goto(server.url)
    page.evaluate("""async () => {
        window.states = [];
        (await import("./assets/boonbook/js/runtime/index.js")).onStatus(({state}) => {
            if (state !== states.at(-1)) states.push(state);
        });
    }""")
    message = page.evaluate("request => boonbook.resolve(request).catch(error => error.message)", ROLL)
    assert message == (
        f"The dice roller could not start: the site did not deliver {FOLDER}/pyodide.asm.wasm (status 404)."
    )
    assert all("404" in problem for problem in problems)
    problems.clear()

    server.refused.clear()
    assert "result" in page.evaluate(RESOLVE, ROLL)
    assert page.evaluate("states") == ["idle", "loading", "failed", "loading", "ready"]


def test_the_cut_down_python_still_tells_where_an_error_came_from(home, site_url):
    script = """async indexURL => {
        const { info } = await (await fetch(`${indexURL}runtime.json`)).json();
        const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
        const python = await loadPyodide({indexURL, packageBaseUrl: indexURL, lockFileContents: {info, packages: {}}});
        try { python.runPython("def share(): 1 / 0\\nshare()"); } catch (error) { return error.message; }
    }"""
    message = home.evaluate(script, f"{site_url}{FOLDER}/")
    assert message.endswith('File "<exec>", line 1, in share\nZeroDivisionError: division by zero\n')


def test_a_reader_downloads_no_runtime_and_gets_no_service_worker(page, serve, site_dir):
    server = serve(site_dir)
    for path in ("", "twe-epic/", "twe-epic/rules/stalled/", "offline/"):
        page.goto(server.url + path, wait_until="networkidle")
    assert any(path.endswith("main.js") for path in server.requests)
    assert [path for path in server.requests if FOLDER in path or path.endswith("sw.js")] == []


@pytest.mark.parametrize("path", ["twe-epic/resolve/exchange/", "mass-combat/tracker/"])
def test_a_tools_own_page_starts_the_runtime_from_its_head(page, problems, serve, site_dir, path):
    server = serve(site_dir)
    server.refused.add("main.js")
    page.add_init_script(SPY)
    page.goto(server.url + path)
    page.wait_for_function("sent.some(message => message.job === 'open')")
    assert page.evaluate("sent.find(message => message.job === 'open').expected") == path.partition("/")[0]
    assert [problem for problem in problems if "main.js" not in problem] == []
    problems.clear()


def test_a_snapshot_is_stored_without_its_zeros_and_comes_back_whole(home):
    block = 2**16
    stored, length, marks = home.evaluate(
        f"""async places => {{
        const {{memoryOf, readSnapshot, saveSnapshot}} = await {SNAPSHOT};
        const bytes = new Uint8Array(places.at(-1) + 1);
        for (const place of places) bytes[place] = 9;
        await saveSnapshot("some", bytes);
        const saved = await readSnapshot();
        const back = new Uint8Array(memoryOf(saved));
        return [saved.memory.length, back.length, [...back.keys()].filter(place => back[place])];
    }}""",
        places := [0, 3 * block - 1, 9 * block + 15],
    )
    assert (stored, length, marks) == (2 * block + 16, 9 * block + 16, places)


def test_loading_says_how_much_has_come(page, site_dir):
    with slow_host(site_dir) as host:
        page.goto(host.url)
        statuses = page.evaluate("""async () => {
            const {onStatus, warm} = await import("./assets/boonbook/js/runtime/index.js");
            const statuses = [];
            onStatus(status => statuses.push(status));
            await warm("twe-epic");
            return statuses.filter(({state}) => state === "loading");
        }""")
    shares = [status["progress"] for status in statuses]
    assert shares == sorted(shares)
    partway = next(status for status in statuses if 0.1 < status["progress"] < 1)
    assert partway["message"] == f"Loading the dice roller… {int(partway['progress'] * 100)}%"
