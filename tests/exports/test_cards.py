"""Card images, Tabletop Simulator and rpg-cards."""

import io
import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from boonbook.packs import load_book
from boonbook.printing import Selection, card_images
from boonbook.project import RESOURCES, Project
from tests.exports.games import LONG, NAME, SHOWN


def read(path):
    return json.loads(path.read_bytes())


def picture(url):
    return Image.open(Path(url.removeprefix("file:///")))


def cut_out(card):
    """A card's face as the game finds it: the hundreds of its id pick the sheet, and the rest the slot."""
    number, slot = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(number)]
    image = picture(sheet["FaceURL"])
    assert (image.mode, max(image.size) <= 4096) == ("RGB", True)
    assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7 and sheet["BackIsHidden"]
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    row, column = divmod(slot, sheet["NumWidth"])
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def shown(html):
    return BeautifulSoup(html, "html.parser").text


def lines(card):
    """A card's lines as the generator splits them."""
    split = [[part.strip() for part in line.split("|")] for line in card["contents"]]
    assert {(line[0], len(line)) for line in split} <= {("text", 2), ("bullet", 2), ("fill", 2), ("html", 2)}
    return [shown(text).strip() for kind, text in split if kind != "fill"]


def test_images_are_at_print_on_demand_size(games, export):
    out = export(games, "png", "--system", "lantern", "--kind", "condition", "--id", "dazed=2")
    images = {path.relative_to(out).as_posix(): Image.open(path) for path in out.rglob("*.png")}
    names = ["condition.back", "condition/dazed.copy-2", "condition/dazed", "condition/epuise"]
    assert sorted(images) == [f"lantern/{name}.png" for name in names]
    for image in images.values():
        assert (image.size, image.mode, round(image.info["dpi"][0])) == ((825, 1125), "RGB", 300)
        assert image.info["Description"] == "From The Long Night"
        assert image.getpixel((0, 0)) == image.getpixel((824, 1124)) != (255, 255, 255)
    assert "https://example.org/night" in (out / "lantern/credit.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("options", "size"),
    [("--size tarot", (900, 1500)), ("--size bridge", (750, 1125)), ("--bleed 0 --dpi 100", (250, 350))],
)
def test_other_sizes(options, size, games, export):
    assert (
        Image.open(export(games, "png", "--id", "soaked", *options.split()) / "tides/condition/soaked.png").size == size
    )


def test_every_part_of_a_long_card_is_the_printed_one(awkward, export):
    printed = card_images(load_book(awkward), awkward, Selection(ids=["long", "trap"]), dpi=60)
    out = export(awkward, "png", "--id", "long", "--id", "trap", "--dpi", "60")
    assert len(printed) > 3
    for card in printed:
        part = f".{card.part}-of-{card.parts}" * (card.parts > 1)
        saved = Image.open(out / f"aux_/condition/{card.id}{part}.png")
        assert saved.tobytes() == Image.open(io.BytesIO(card.front)).convert("RGB").tobytes()


def test_each_card_of_a_deck_shows_its_own_face_across_sheets(make_project, export):
    conditions = json.dumps([{"name": f"Woe {number}", "text": "Ouch."} for number in range(71)])
    project = make_project({"data/g/system.yaml": "name: G", "data/g/conditions.yaml": conditions})
    faces = {card.name: card for card in card_images(load_book(project), project, Selection(), dpi=40, bleed=0)}
    out = export(project, "tts", "--dpi", "40", "--kind", "condition", "--id", "woe-3=2")
    deck, _ = read(out / "g.json")["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 104), *range(103, 170), 200]
    assert list(deck["CustomDeck"]) == ["1", "2"]
    for card in deck["ContainedObjects"]:
        assert cut_out(card).tobytes() == Image.open(io.BytesIO(faces[card["Nickname"]].front)).convert("RGB").tobytes()
    back = Image.open(io.BytesIO(faces["Woe 0"].back)).convert("RGB")
    assert picture(deck["CustomDeck"]["2"]["BackURL"]).tobytes() == back.tobytes()


def test_a_lone_card_is_no_deck_and_all_carry_basis_and_credit(games, export):
    out = export(games, "tts", "--system", "lantern")
    boon, conditions, credit = read(out / "lantern.json")["ObjectStates"]
    assert (boon["Name"], conditions["Name"], credit["Name"]) == ("Card", "DeckCustom", "Notecard")
    assert cut_out(boon).size == (500, 700)
    assert conditions["ContainedObjects"][1]["Description"].endswith("House rule · From The Long Night")
    assert "Used with thanks." in credit["Description"]
    assert len({each["Transform"]["posX"] for each in (boon, conditions, credit)}) == 3
    assert Image.open(out / "lantern.png").size == (256, 256)


def test_a_changed_sheet_gets_a_new_address(games, export):
    def address():
        out = export(games, "tts", "--id", "oil-can", "--dpi", "60", "--base-url", "https://example.org/decks")
        url = read(out / "lantern.json")["ObjectStates"][0]["CustomDeck"]["1"]["FaceURL"]
        assert (out / url.removeprefix("https://example.org/decks/")).is_file()
        return url

    first = address()
    assert address() == first
    (games.data / "lantern/boons.yaml").write_text("- {name: Oil Can, text: It is empty.}")
    assert address() != first


def test_awkward_words_stay_words_in_tabletop_simulator(awkward, export):
    deck = read(export(awkward, "tts", "--dpi", "40") / "aux_.json")["ObjectStates"][0]
    words = "\n".join(f"{card['Nickname']}\n{card['Description']}" for card in deck["ContainedObjects"])
    assert "[b]" not in words
    assert all(text in words.replace("\u200b", "") for text in (NAME, SHOWN, LONG))
    assert "Long (2 of " in words


def test_a_card_for_rpg_cards(games, export):
    boon, dazed, tired, soaked = read(export(games, "rpg-cards", "--kind", "boon", "--kind", "condition=2"))
    assert (boon["count"], dazed["count"], dazed["title"]) == (1, 2, "Dazed")
    assert dazed["tags"] == ["lantern", "condition", "source", "of the mind"]
    assert boon["color_front"] != dazed["color_front"]
    assert lines(boon) == ["Boon", "Refill the lamp.", "Cost: 3 pence", "Source rule · From The Long Night"]
    assert "Effect: −2 to attack. (inferred)" in lines(dazed)
    assert lines(tired)[2:] == ["1. Yawn.", "2. Sit down.", "Hour One · Mood Dazed", "House rule · From The Long Night"]
    assert "<i>half</i>" in tired["contents"][1]
    assert lines(soaked)[-1] == "Source rule · From Tides"


def test_awkward_words_stay_words_in_rpg_cards_and_long_ones_continue(awkward, export):
    cards = read(export(awkward, "rpg-cards"))
    for card in cards:
        fields = [card["title"], card.get("title_display", ""), *card["contents"]]
        assert {tag.name for tag in BeautifulSoup("".join(fields), "html.parser").find_all()} <= {
            "b",
            "i",
            "wbr",
            "div",
        }

    def text(title):
        return " ".join(line for card in cards if shown(card["title"]).startswith(title) for line in lines(card)[:-1])

    assert text(NAME).startswith(NAME)
    assert f"{NAME}: {SHOWN}" in text(NAME)
    assert f"From {NAME}" in text(NAME)
    assert LONG in text("Long")
    parts = [card["title"] for card in cards if card["title"].startswith("Long")]
    assert parts == [f"Long {number}/{len(parts)}" for number in range(1, len(parts) + 1)]
    assert len(parts) >= 4


def test_every_bundled_card_reaches_rpg_cards(book, export):
    cards = read(export(Project(RESOURCES), "rpg-cards"))
    firsts = [card for card in cards if not re.search(r" [2-9]/\d$", card["title"])]
    with_cards = {(id, kind["id"]) for id, pack in book["packs"].items() for kind in pack["kinds"] if kind["cards"]}
    assert len(firsts) == sum((id, e["kind"]) in with_cards for id, p in book["packs"].items() for e in p["entries"])
    assert all(len(lines(card)) > 1 for card in cards)
