- name: Block
  icon: wall
  rulings: [what-takes-and-marks-do]
  text: A mark in melee only. The source does not say what it does, so the game master describes it.
- name: Chase
  icon: run-fast
  rulings: [what-takes-and-marks-do]
  text: A mark in melee only. The source does not say what it does, so the game master describes it.
- name: Hide
  icon: eye-off
  rulings: [what-takes-and-marks-do]
  text: A mark at any range. The source does not say what it does, so the game master describes it.
- name: Strike
  icon: sword
  basis: inferred
  rulings: [strike-is-a-mark]
  text: A mark at any range, and the plain way to do harm.
  effects:
    - {modify: conditions-imposed, to: strike-conditions, basis: house, ruling: counting-risk}
