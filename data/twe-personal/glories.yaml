- name: Grant Ability
  icon: account-arrow-up
  summary: You make an opening for an ally.
  text: You make an opening for an ally to act. The source puts no number on this, so the GM decides what it is worth.
  stats: {resolves: ability}

- name: Control Boons
  icon: package-variant-closed-check
  summary: You apply several Disarm ends at once.
  rulings: [several-boons]
  text: You apply several Disarm ends at once. They can break an opponent's common gear and deny them Cover or High Ground.
  stats: {resolves: disarms}

- name: Break Risk
  icon: account-off
  summary: The next [[=risk-attacks]] enemy attacks go elsewhere.
  text: |
    You seem less of a threat, and the enemy drifts away. Their next [[=risk-attacks]] attacks are aimed at someone
    else, provided anyone else is in range.
  stats: {resolves: risk}

- name: Spring Surprise
  icon: flash
  summary: You apply a free end to a nearby opponent, not Strike.
  text: |
    You seize the perfect moment. Without a roll, apply one end to a nearby opponent: any that your ready weapon or
    script allows, except Strike.
  stats: {resolves: surprise}
