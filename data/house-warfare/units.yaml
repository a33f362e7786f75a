- name: House of the Tower
  sample: true
  basis: house
  icon: chess-rook
  text: A warlike House that can strike more often than it can afford to be struck.
  stats:
    swords: 5
    chalices: 3
    pentacles: 2
    armies: [{name: The Black Host}]
    territories: [{name: Stormwatch, keep: true}, {name: The Iron Road}]
    characters: [{name: The Margrave, protected: true}, {name: The Marshal}]

- name: House of the Moon
  sample: true
  basis: house
  icon: moon-waning-crescent
  text: A guarded House whose Swords Reversed make it slow to wound and hard to bring down.
  stats:
    swords: 4
    reversed: true
    chalices: 3
    pentacles: 1
    armies: [{name: The Night Watch}]
    territories: [{name: Silvermere, keep: true}, {name: The Reed Marsh}]
    characters: [{name: The Duchess, protected: true}, {name: The Castellan}, {name: The Young Heir}]

- name: House of the Sun
  sample: true
  basis: house
  icon: white-balance-sunny
  text: A rich and well-loved House that would rather pay a toll than fight.
  stats:
    swords: 2
    chalices: 5
    pentacles: 4
    armies: [{name: The Golden Company}]
    territories: [{name: Highnoon Hall, keep: true}, {name: The Wheatlands}]
    characters: [{name: The Prince, protected: true}, {name: The Treasurer}]

- name: House of the Hermit
  sample: true
  basis: house
  icon: candle
  text: A fading House with an empty treasury, for which even a retreat costs a Chalice.
  stats:
    swords: 3
    chalices: 2
    pentacles: 0
    armies: [{name: The Lantern Guard}]
    territories: [{name: The High Pass}]
    characters: [{name: The Old Count}]
