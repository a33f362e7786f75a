"""Personal conflicts, played by clicking."""

from tests.browser.driving import Tracker, Widget, words

SYSTEM = "twe-personal"


def test_a_guard_unhorses_a_lancer_and_pays_for_it(page, site_url):
    widget = Widget.open(page, site_url, SYSTEM, "attack")
    widget.preset("attacker", "Caravan Guard").preset("defender", "Temple Lancer")
    widget.set("range", "far")
    assert "attacks at touch range, not at far range" in widget.error
    widget.set("range", "touch").add("attacker.situation", "high-ground")
    assert "89% to succeed" in widget.text
    assert "4/9" in widget.text

    widget.type_dice("dice", 4, 1)
    assert "Guilty success, degree 1" in widget.text
    assert "Innocent failure, degree 2" in widget.text
    widget.choose("truth", 4).choose("end", "disarm")
    assert "superior" in widget.refusal("end-boon", "heavy-armor")
    widget.choose("end-boon", "full-mount")
    assert widget.offered("end-fate") == ["unhorsed"]
    assert "Temple Lancer takes 3 penetrating bashing damage" in widget.text

    widget.choose("guilt", "suffer-surprise")
    assert "strike" not in widget.offered("guilt-end")
    widget.choose("guilt-end", "force").choose("guilt-end-from", "high-ground")
    assert "Caravan Guard loses High Ground" in widget.text


def test_the_loadout_builder_says_why_a_kit_is_illegal(page, site_url):
    widget = Widget.open(page, site_url, SYSTEM, "loadout")
    widget.set("boons.full-melee-weapon.hands", 2)
    assert "cannot be used while carrying a shield" in widget.error
    widget.remove("boons", "light-shield").add("boons", "heavy-mount").set("boons.heavy-mount.quality", "superior")
    assert widget.error is None
    assert "Attack +5" in widget.text
    assert "Damage 7" in widget.text

    widget.set("conflict", "social").add("boons", "low-tradition-script", "full-fame")
    assert "Full Fame gives no benefit" in widget.text
    assert "Damage 8" in widget.text


def test_a_duel_in_the_tracker(page, site_url):
    dancer, swordsman = "Knife Dancer", "Hired Swordsman"
    tracker = Tracker.open(page, site_url, SYSTEM)
    tracker.add_piece("character", dancer).add_piece("character", swordsman)

    tracker.move("defense", swordsman).type_dice("dice", 5, 2).choose("truth", 5).choose("counter", "strike").apply()
    assert "2 lethal of 8" in words(tracker.piece(swordsman))

    attack = tracker.move("attack", dancer).type_dice("dice", 6, 6).choose("end", "disarm")
    attack.choose("end-boon", "full-melee-weapon").choose("end-fate", "dropped").choose("glory", "break-risk").apply()
    assert "Full Melee Weapon: dropped" in words(tracker.piece(swordsman))
    assert "The next 2 enemy attacks must avoid Knife Dancer" in words(tracker.piece(dancer))

    tracker.move("recover", swordsman).choose("which", "Full Melee Weapon").apply()
    tracker.move("wait", swordsman).apply()
    page.reload()
    card = words(tracker.settle().piece(swordsman))
    assert "Full Melee Weapon: recovered" in card
    assert "To hit 8" in card

    tracker.undo().undo()
    assert "Full Melee Weapon: dropped" in words(tracker.piece(swordsman))
    assert "To hit 7" in words(tracker.piece(swordsman))


def test_the_nine_steps_of_a_defense_can_be_read_on_a_phone(page, site_url):
    page.set_viewport_size({"width": 360, "height": 740})
    widget = Widget.open(page, site_url, "twe-personal", "defense")
    shown = widget.answer.locator("li:visible").all_inner_texts()
    assert len(shown) == 8  # The seventh is the roll.
    assert shown[0].startswith("The GM calls the opposition.")
    assert shown[-1].startswith("On a success, Caravan Guard may counter.")
