- name: Ninth River Legion
  sample: true
  basis: house
  icon: shield-sword
  text: Regular heavy infantry, drilled well enough to split in the face of the enemy, with officers to spare.
  stats:
    magnitude: 5
    health: 5
    drill: 3
    skill: 3
    equipment: 3
    might: 2
    tactics: 6
    commander: The Legate
    heroes:
      - {name: The Tribune, tactics: 5, motes: 20, willpower: 6}
      - {name: The Sorcerer, motes: 45, willpower: 8}

- name: Ashford Veterans
  sample: true
  basis: house
  icon: sword
  text: Skilled soldiers in worn-out gear, near the end of a hard day.
  stats:
    magnitude: 4
    health: 1
    drill: 3
    skill: 4
    equipment: 2
    might: 1
    tactics: 6
    commander: The Old Captain
    heroes:
      - {name: The Standard-Bearer, tactics: 4, motes: 12, willpower: 5}

- name: Gilded Guard
  sample: true
  basis: house
  icon: shield-crown
  text: A palace guard with splendid armor, little practice and heavy losses.
  stats:
    magnitude: 3
    health: 1
    drill: 2
    skill: 1
    equipment: 5
    might: 0
    tactics: 5
    commander: The Chamberlain

- name: Harvest Levy
  sample: true
  basis: house
  icon: pitchfork
  text: A great crowd of farmers. It is too large and too poorly drilled to merge with anyone until it has divided.
  stats:
    magnitude: 6
    health: 5
    drill: 1
    skill: 1
    equipment: 1
    might: 0
    tactics: 4
    commander: The Reeve
    member_tactics: 2

- name: Dawn Outriders
  sample: true
  basis: house
  icon: horse-variant
  text: A small band of elite cavalry, counted to the last rider, whose commander is a hero in her own right.
  stats:
    magnitude: 2
    health: 4
    drill: 4
    skill: 4
    equipment: 3
    might: 3
    tactics: 8
    troops: 64
    commander: The Dawn Rider
    heroes:
      - {name: The Dawn Rider, tactics: 8, motes: 40, willpower: 7}
      - {name: The Scout, tactics: 4, motes: 15, willpower: 5}
