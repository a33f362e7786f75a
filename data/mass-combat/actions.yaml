- name: Divide Unit
  icon: call-split
  group: Simple
  tags: [simple]
  aliases: [Split]
  summary: Roll Tactics + Drill against the dots of Magnitude given up. Each dot makes [[=units-per-dot]] units.
  rulings: [units-from-a-division, failed-actions, troops-do-not-add-up, drill-afterwards, might-after-dividing]
  text: |
    Split a unit to surround an enemy or cover more ground. Choose how many dots of Magnitude to give up, keeping at
    least Magnitude [[=least-magnitude]]. The [[commander|commander]] rolls Tactics + Drill, with those dots as the
    difficulty.

    On a success you have [[=units-per-dot]] units for each dot given up, all at the lower Magnitude. They keep the
    original Skill, Equipment and Health, and [[sharing-out-heroes|share out its heroes]].
  effects:
    - {forbid: [flurrying]}
  values:
    units-per-dot: 2
    least-magnitude: 1

- name: Merge Unit
  icon: call-merge
  group: Simple
  tags: [simple]
  aliases: [Combine, Join]
  summary: Every commander rolls Tactics + Drill − Magnitude against the number of other units. All must succeed.
  rulings: [who-may-merge, empty-pool, failed-actions, might-after-a-merge, drill-afterwards, former-commanders]
  text: |
    Join battered units into one. Every [[commander|commander]] rolls Tactics + Drill − Magnitude, and the difficulty is
    the number of *other* units in the merge. All of them must succeed.

    Then [[counting-troops|add up the troops]] for the new Magnitude and Health, and [[blending-traits|blend]] Skill
    and Equipment. Work out Might afresh from the best [[hero|heroes]] of all the units, and pick one of the commanders
    to lead.
  effects:
    - {forbid: [flurrying]}

- id: cast-spell-or-activate-charm
  name: Cast Spell / Activate Charm
  icon: auto-fix
  group: Reflexive
  tags: [reflexive]
  aliases: [Magic, Sorcery]
  summary: Each round a hero may use [[=uses-per-round]] battle-scale Charm or spell, or any number of reflexive Charms.
  rulings: [one-or-the-other]
  text: |
    A [[hero|hero]] may use a Charm or [[spell|spell]] that damages a large area, or that works on the timescale of a
    war. It has its normal effect and its normal cost in [[motes|motes]] and Willpower. The hero's unit takes no
    penalty.

    Each [[round|round]], a hero may use [[=uses-per-round]] such power, or else as many normally reflexive Charms as
    they like.
  values:
    uses-per-round: 1

- name: Duel
  icon: fencing
  group: Reflexive
  tags: [reflexive]
  summary: The source names this action but gives no rule for it.
  text: |
    **The source gives no rule.** It lists a duel among the reflexive actions and leaves the entry blank, so the GM
    decides how one is fought. The duels in this book's other games are unrelated.
