"""What the stylesheets promise: names that can be read on a phone, and the right palette."""

import pytest

# The dropdowns that would be wider if they took the room that their longest name needs.
CUT = """() => {
    for (const fold of document.querySelectorAll("article details")) fold.open = true;
    return [...document.querySelectorAll("select:not(.bb-adder)")].flatMap((select) => {
        const width = select.offsetWidth;
        select.style = "position: fixed; width: max-content; max-width: none";
        const needed = select.offsetWidth;
        select.style = "";
        const longest = [...select.options].map(({ text }) => text).sort((a, b) => b.length - a.length)[0];
        return needed > width + 1 ? [`${longest}: ${width} of ${needed} px`] : [];
    });
}"""


def test_no_dropdown_cuts_a_name_on_a_phone(context, serve, site_dir, book):
    page, server = context.new_page(), serve(site_dir)
    server.refused.add("boonbook/runtime/")  # Forms are drawn without it, and starting it on every page is slow.
    page.set_viewport_size({"width": 360, "height": 740})
    cut = {}
    for system, pack in book["packs"].items():
        for procedure in (one["id"] for one in pack["procedures"] if one["widget"] and "dice" not in one["id"]):
            page.goto(f"{server.url}{system}/resolve/{procedure}/")
            page.wait_for_selector("boon-widget .bb-fields", state="attached")
            page.evaluate("document.fonts.ready")
            cut |= dict.fromkeys(page.evaluate(CUT), f"{system}/{procedure}")
            assert page.evaluate("document.documentElement.scrollWidth") == 360, (system, procedure)
    assert cut == {}


@pytest.mark.parametrize("device", ["light", "dark"])
def test_the_readers_choice_beats_the_devices_and_paper_is_always_light(page, site_url, device):
    page.goto(site_url)
    script = """theme => {
        document.documentElement.dataset.theme = theme;
        return [getComputedStyle(document.body).color, getComputedStyle(document.querySelector(".bb-tint h2")).color];
    }"""
    page.emulate_media(color_scheme=device)
    colours = {theme: page.evaluate(script, theme) for theme in ("", "light", "dark")}
    assert colours[""] == colours[device]
    assert (colours["light"][0], colours["dark"][0]) == ("rgb(38, 30, 23)", "rgb(236, 227, 210)")
    assert colours["light"][1] != colours["dark"][1]
    page.emulate_media(media="print")
    assert [page.evaluate(script, theme) for theme in ("", "dark")] == [colours["light"]] * 2
