- name: Rampage
  icon: axe-battle
  rulings: [limits-of-a-rampage]
  summary: >-
    Name a condition for a nearby unit and test against it. Success imposes it; failure costs you
    [[=rampage-wounds]] bashing conditions.
  text: |
    Name a condition from a nearby unit's list, then test against that unit's power number.

    - **Success:** by some feat of daring or craft, the unit gains that condition.
    - **Failure:** you suffer [[=rampage-wounds]] bashing conditions.

    The roll passes [[the-call|the call]] as usual.
  values:
    rampage-wounds: 2

- name: Duel
  icon: fencing
  rulings: [limits-of-a-duel]
  summary: >-
    Against a unit with [[=duel-conditions]] or more conditions, fight its commander for [[=duel-calls]] calls. Kill
    them and the unit is destroyed.
  text: |
    Open only against a unit that has suffered [[=duel-conditions]] or more conditions. You fight its commander for [[=duel-calls]] calls, and the first is yours.

    A guilty roll gives the call to the commander, and an innocent one keeps it with you. Kill the commander, and the unit is destroyed as though by a [[check|check]].
  values:
    duel-conditions: 2
    duel-calls: 3
