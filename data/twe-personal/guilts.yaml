- name: Fault Ability
  icon: account-alert
  summary: You get in an ally's way.
  text: You get in an ally's way. The source puts no number on this, so the GM decides what it costs them.
  stats: {resolves: ability}

- name: Lose Boons
  icon: package-variant-remove
  summary: You suffer several Disarm ends at once.
  rulings: [several-boons]
  text: You suffer several Disarm ends at once. They can break your common gear and cost you Cover or High Ground.
  stats: {resolves: disarms}

- name: Raise Risk
  icon: target-account
  summary: The next [[=risk-attacks]] enemy attacks come at you, and allies cannot interrupt.
  text: |
    You look like the greatest threat, and the enemy closes in. Their next [[=risk-attacks]] attacks are aimed at you,
    range permitting, and your allies cannot use [[interrupt|interrupts]].
  stats: {resolves: risk}
  values:
    risk-attacks: 2

- name: Suffer Surprise
  icon: alert-decagram
  summary: A nearby opponent applies a free end to you, not Strike.
  basis: inferred
  rulings: [surprise-cuts-both-ways]
  text: |
    A nearby opponent seizes the perfect moment. Without a roll they apply one end to you: any that their ready weapon
    or script allows, except Strike.
  stats: {resolves: surprise}
