- name: Disarm
  icon: hand-back-right-off
  rulings: [what-takes-and-marks-do]
  text: A take at any range. The source does not say what it does, so the game master describes it.
- name: Entangle
  icon: link-variant
  rulings: [what-takes-and-marks-do]
  text: >-
    A take in melee only. From Sailors Overboard we know that its target must break free. The source says no more, so
    the game master describes it.
- name: Force
  icon: arrow-expand-right
  rulings: [what-takes-and-marks-do]
  text: A take in melee only. The source does not say what it does, so the game master describes it.
- name: Weaken
  icon: trending-down
  rulings: [what-takes-and-marks-do]
  text: A take at any range. The source does not say what it does, so the game master describes it.
