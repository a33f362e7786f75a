"""Sizes, sheets and backs, measured on the PDFs that `boonbook cards` writes."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader
from pytest import approx

from boonbook.packs import load_book
from boonbook.printing import Selection, card_images
from tests.printing.measuring import MM, Box, game, numbered

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
INCHES = {"poker": (2.5, 3.5), "bridge": (2.25, 3.5), "tarot": (2.75, 4.75), "mini": (1.75, 2.5), "index": (3, 5)}
KINDS = ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliett", "Kilo"]


def trim(size):
    return [inches * 25.4 for inches in INCHES[size]]


def one_of_each_kind():
    kinds = "".join(f"  - {{id: {kind.lower()}, name: {kind}, plural: {kind}s, cards: true}}\n" for kind in KINDS)
    files = {f"{kind.lower()}s": [{"name": f"Number {n}", "text": "Words."}] for n, kind in enumerate(KINDS)}
    return game([], f"name: My Game\nkinds:\n{kinds}", **files)


def kind_and_top(page, card):
    """The kind named on a card, and the direction in which the card's top lies."""
    letters = [letter for letter in page.letters() if card.holds(letter.box)]
    text = "".join(letter.character for letter in letters)
    (kind,) = [kind for kind in KINDS if kind.upper() in text]
    start = text.index(kind.upper())
    (x1, y1), (x2, y2) = letters[start].box.centre, letters[start + len(kind) - 1].box.centre
    reading = (1 if x2 > x1 else -1, 0) if abs(x2 - x1) > abs(y2 - y1) else (0, 1 if y2 > y1 else -1)
    return kind, (reading[1], -reading[0])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("count", "per_page"), [(1, [1]), (3, [3]), (9, [9]), (10, [9, 1])])
def test_page_count_and_card_size(printed, paper, count, per_page):
    deck = printed(game(numbered(count)), "--system", "game", "--paper", paper)
    assert [len(page.cards()) for page in deck.pages] == per_page
    for page in deck.pages:
        assert page.size == approx(PAPERS[paper], abs=0.05)
        for card in page.cards():
            assert card.size == approx((63.5, 88.9), abs=0.2)


@pytest.mark.parametrize("size", INCHES)
@pytest.mark.parametrize(("paper", "bleed"), [("a4", 0), ("letter", 3)])
def test_cut_marks_give_the_trim_size_with_or_without_bleed(printed, size, paper, bleed):
    page = printed(game(numbered(1)), "--size", size, "--paper", paper, "--bleed", bleed, "--copies", 20).pages[0]
    cards = page.cards()
    marks = [line for line in page.lines() if not any(card.holds(Box(*line.centre * 2), -0.1) for card in cards)]
    upright = [mark.centre[0] for mark in marks if mark.size[0] < mark.size[1]]
    level = [mark.centre[1] for mark in marks if mark.size[0] > mark.size[1]]
    for card in cards:
        assert sorted(side - 2 * bleed for side in card.size) == approx(trim(size), abs=0.2)
        assert Box(0, 0, *page.size).holds(card, 4.99)
        edges = card.left + bleed, card.right - bleed, card.top + bleed, card.bottom - bleed
        for edge, along in zip(edges, (upright, upright, level, level), strict=True):
            assert sum(abs(mark - edge) < 0.1 for mark in along) == 2


def test_marks_can_be_left_off(printed):
    (page,) = printed(game(numbered(1)), "--no-marks").pages
    assert all(page.cards()[0].holds(line, 1) for line in page.lines())


def test_one_card_a_page_states_its_trim_box(printed):
    deck = printed(game(numbered(2)), "--paper", "card", "--bleed", 3)
    assert [page.size for page in deck.pages] == [approx((69.5, 94.9), abs=0.05)] * 2
    box = PdfReader(deck.path).pages[0].trimbox
    assert (box.width * MM, box.height * MM) == approx((63.5, 88.9), abs=0.05)
    assert deck.pages[0].image(72).getpixel((0, 0)) == deck.pages[0].image(72).getpixel((12, 120)) != (255, 255, 255)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("paper", "bleed"), [("a4", 0), ("letter", 0), ("a4", 3), ("card", 0)])
def test_every_back_is_behind_its_own_front_and_the_same_way_up(printed, flip, paper, bleed):
    deck = printed(one_of_each_kind(), "--backs", flip, "--paper", paper, "--bleed", bleed)
    seen = []
    for front, back in zip(deck.pages[::2], deck.pages[1::2], strict=True):
        width, height = front.size
        assert len(front.cards()) == len(back.cards())
        for card in front.cards() or [Box(0, 0, width, height)]:
            (x, y), (kind, (right, down)) = card.centre, kind_and_top(front, card)
            turned = ((width - x, y), (-right, down)) if flip == "long-edge" else ((x, height - y), (right, -down))
            (behind,) = [box for box in back.cards() if box.centre == approx(turned[0], abs=0.05)]
            assert kind_and_top(back, behind) == (kind, turned[1])
            seen.append(kind)
    assert seen == KINDS


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_a_fold_over_back_meets_its_front_along_a_side(printed, size):
    seen = []
    for page in printed(one_of_each_kind(), "--backs", "fold", "--size", size).pages:
        cards = page.cards()
        for front, back in zip(cards[: len(cards) // 2], cards[len(cards) // 2 :], strict=True):
            kind, (right, down) = kind_and_top(page, front)
            assert kind_and_top(page, back) == (kind, (right, down))
            step = trim(size)[0]
            assert back.centre == approx((front.centre[0] - down * step, front.centre[1] + right * step), abs=0.05)
            seen.append(kind)
    assert seen == KINDS


def test_an_offset_moves_only_the_backs(printed):
    front, back = printed(game(numbered(4)), "--backs", "long-edge").pages
    same, moved = printed(game(numbered(4)), "--backs", "long-edge", "--offset", "1.5,-0.5").pages
    assert (same.cards(), same.lines()) == (front.cards(), front.lines())
    expected = [approx((card.centre[0] + 1.5, card.centre[1] - 0.5), abs=0.01) for card in back.cards()]
    assert [card.centre for card in moved.cards()] == expected


def test_the_calibration_scales_read_zero_behind_the_cross(printed):
    def zeroes(*args):
        front, back = printed(game([]), "calibration", "--paper", "letter", *args, command="print").pages
        assert [line.centre for line in front.lines()[:2]] == [approx((215.9 / 2, 279.4 / 2), abs=0.01)] * 2
        assert front.lines()[2].size[0] == approx(100, abs=0.4)
        ticks = back.lines()
        return ticks[len(ticks) // 2 - 1].centre[0], ticks[len(ticks) // 2].centre[1]

    assert zeroes() == approx((215.9 / 2, 279.4 / 2), abs=0.01)
    assert zeroes("--offset", "2,-1") == approx((215.9 / 2 + 2, 279.4 / 2 - 1), abs=0.01)


def test_low_ink_is_light_and_tells_kinds_apart_by_their_edge(printed):
    def greys(*args):
        return [page.image(100).convert("L") for page in printed(one_of_each_kind(), "--paper", "card", *args).pages]

    full, low = greys(), greys("--low-ink")
    assert 255 - ImageStat.Stat(low[0]).mean[0] < (255 - ImageStat.Stat(full[0]).mean[0]) / 5
    edges = [image.crop((15, 66, 235, 78)) for image in low[:8]]
    assert min(ImageStat.Stat(ImageChops.difference(a, b)).mean[0] for a, b in combinations(edges, 2)) > 5


@pytest.mark.parametrize("colour", ["#ffff00", "#ffffff", "#7fffd4"])
def test_a_pale_system_colour_still_carries_white_type(printed, colour):
    (page,) = printed(game(numbered(1), f'name: Pale\ncolour: "{colour}"'), "--paper", "card").pages
    assert page.image(72).convert("L").getpixel((3, 100)) < 100


def test_a_project_adds_its_own_layouts(printed):
    layouts = """
        sizes: {square: {width: 70, height: 70}}
        papers: {stock: {width: 210, height: 297, columns: 2, rows: 3, gap: 10}, a4: {margin: 20}}
    """
    files = game(numbered(7)) | {"print.yaml": layouts}
    first, _ = printed(files, "--size", "square", "--paper", "stock").pages
    assert first.cards() == [approx((x, y, x + 70, y + 70), abs=0.05) for y in (33.5, 113.5, 193.5) for x in (30, 110)]
    assert [len(page.cards()) for page in printed(files).pages] == [4, 3]


def test_images_have_the_print_on_demand_size(make_project):
    project = make_project(game([*numbered(1), {"name": "Long", "text": "Many words. " * 110}]))
    images = card_images(load_book(project), project, Selection(ids=["card-1=2", "long"]))
    assert [(i.id, i.part, i.parts, i.copies) for i in images] == [
        ("card-1", 1, 1, 2),
        ("long", 1, 2, 1),
        ("long", 2, 2, 1),
    ]
    for image in images:
        front, back = (Image.open(BytesIO(side)).convert("RGB") for side in (image.front, image.back))
        assert front.size == back.size == (image.width, image.height) == (825, 1125)
        assert front.getpixel((0, 0)) == front.getpixel((824, 1124)) == back.getpixel((0, 0)) != (255, 255, 255)
