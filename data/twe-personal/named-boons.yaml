- name: Soshi Scorpion Knife
  icon: knife
  text: A little curved blade that desert nomads carry. Play it as a Light Melee Weapon.
  properties: {Conflict: martial, Class: light}

- name: Mysterious Stranger Script
  icon: incognito
  rulings: [mysterious-stranger-is-light]
  text: |
    A manner of speech that trades on foreign birth and an air of mystery. The game calls it light, so play it as a
    Prestige Script, low or high as the GM decides. Its theme, though, would suit the heavy Low Tradition Script.
  properties: {Conflict: social, Class: light}

- name: Lisraii Spear Warders
  icon: spear
  text: Foot skirmishers at home in rough mountain country. This edition gives no numbers for a [[large-scale-conflict|large-scale conflict]].
  properties: {Conflict: large-scale, Class: light}

- name: Atrian Scouting Ship
  icon: sail-boat
  text: A pirate's or a scout's vessel, with one row of oars and no ram. This edition gives no numbers for a [[naval-conflict|naval conflict]].
  properties: {Conflict: naval, Class: light}
