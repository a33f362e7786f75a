- name: Magnitude
  icon: account-group
  source: https://gaming.acheris.net/doku.php?id=exalted:cheat_sheet:mass_combat
  aliases: [Size]
  summary: How large a unit is.
  rulings: [larger-magnitudes]
  text: |
    How large a unit is. Each dot covers a band of troop numbers about twice as high as the one before. The three
    smallest bands are [the author's own](http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCUnits), and the rest are
    those of Exalted Second Edition.

    A unit gives up Magnitude to [[divide-unit|divide]], and takes it as a penalty to [[merge-unit|merge]].
  values:
    magnitude-tops: [5, 30, 75, 150, 300, 650, 1250, 2500, 5000, 10000]

- name: Health
  icon: heart-pulse
  source: http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCUnits
  summary: How much of its strength a unit has left, normally out of [[=full-health]].
  rulings: [health-steps, tough-troops]
  text: |
    How much of its strength a unit has left. A fresh unit has Health [[=full-health]]. Tough troops add one dot for
    every [[=levels-per-health]] health levels that a typical member has beyond [[=ordinary-health-levels]].

    Health is unchanged when a unit divides, and is [[counting-troops|worked out again]] when units merge.
  values:
    full-health: 5
    ordinary-health-levels: 4
    levels-per-health: 2

- name: Drill
  icon: whistle
  summary: How well a unit follows orders. It adds dice to divide or merge.
  rulings: [drill-afterwards]
  text: How well a unit follows orders. Each dot adds a die to its [[commander|commander]]'s roll to divide or merge.

- name: Skill
  icon: sword
  summary: How well the troops fight.
  text: How well the troops fight. It is copied when a unit divides, and [[blending-traits|blended]] when units merge.

- name: Equipment
  icon: shield-half-full
  summary: How well the troops are armed.
  text: |
    How well the troops are armed. It is copied when a unit divides, and [[blending-traits|blended]] when units merge.

- name: Might
  icon: arm-flex
  summary: The power that a unit draws from its best heroes.
  rulings: [might-after-a-merge, might-after-dividing]
  text: |
    The power that a unit draws from its best [[hero|heroes]]. After a merge it is worked out again from the best of
    all the units' heroes. If there are too few of them, use the best Might rather than an average.

    The formula is not on the source page, so the GM supplies the number.

- name: Tactics
  icon: strategy
  source: http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCCommanders
  summary: A commander's Intelligence + War, rolled as a pool of dice.
  text: |
    A [[commander|commander]]'s Intelligence + War. It is the [[dice-pool|pool of dice]] rolled to divide a unit or to
    merge it.
