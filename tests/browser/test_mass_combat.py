from tests.browser.driving import Tracker, Widget, words


def test_a_legion_divides_and_two_battered_units_merge(page, site_url):
    divide = Widget.open(page, site_url, "mass-combat", "divide").preset("unit", "Ninth River Legion").set("dots", 5)
    assert "can give up at most 4 dots" in divide.error
    divide.set("dots", 2)
    assert "On a success: 4 units" in divide.text
    assert "650 before dividing, and 600 afterwards" in divide.text
    divide.type_dice("faces", 10, 2, 3, 4, 5, 6, 1, 2, 3).choose("hero-1", 2).choose("hero-2", 3)
    assert "Ninth River Legion divides into 4 units" in divide.text
    assert "2 The Tribune 5 The Tribune 3 An average member 3 The Sorcerer" in divide.text

    merge = Widget.open(page, site_url, "mass-combat", "merge")
    merge.preset("units.0", "Ashford Veterans").preset("units.1", "Gilded Guard")
    assert "one unit of 270" in merge.text
    merge.type_dice("faces-1", 7, 2, 2, 2, 2).set("units.1.successes", 0)
    merge.set("units.0.successes", 1)
    assert "The units fail to merge" in merge.text
    merge.set("units.1.successes", None).type_dice("faces-2", 9, 1, 1, 1).choose("commander", "The Old Captain")
    assert "Merged: Magnitude 4, Health 4" in merge.text


def test_the_tracker_runs_a_round_of_magic_and_regrouping(page, site_url):
    tracker = Tracker.open(page, site_url, "mass-combat")
    for sample in ("Ninth River Legion", "Ashford Veterans", "Gilded Guard"):
        tracker.add_piece("unit", sample)

    tracker.move("charm", "Ninth River Legion").set("mote_cost", 15).choose("hero", "The Sorcerer").apply()
    assert "The Sorcerer Motes 30, Willpower 8 None" in words(tracker.piece("Ninth River Legion"))
    again = tracker.move("charm", "Ninth River Legion")
    assert "only 1 battle-scale" in again.refusal("hero", "The Sorcerer")
    again.cancel()

    merge = tracker.move("merge").remove("units", "unit-1").add("units", "Gilded Guard")  # It opens on the first two.
    merge.type_dice("faces-1", 7, 2, 2, 2, 2).type_dice("faces-2", 9, 1, 1, 1).choose("commander", 1).apply()
    assert tracker.pieces == ["Ninth River Legion", "Ashford Veterans"]
    assert "Troops 270" in words(tracker.piece("Ashford Veterans"))
    assert "divide" not in tracker.moves("Ashford Veterans")

    tracker.move("next-round").apply()
    assert "The Sorcerer Motes 30, Willpower 8 Any" in words(tracker.piece("Ninth River Legion"))
    assert "divide" in tracker.moves("Ashford Veterans")
    tracker.undo().undo()
    assert "Gilded Guard" in tracker.pieces
