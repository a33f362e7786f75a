- name: Street Marshal
  sample: true
  basis: house
  text: A Human officer with a steady aim, who would sooner talk a crowd down than shoot it.
  stats: {actor: human, attack: 4, defense: 3, recon: 3, evasion: 3, voice: 5, intellect: 3, fortitude: 4, hp: 8, reserve: 7}

- name: Rooftop Scout
  sample: true
  basis: house
  text: A Human spotter who is nearly impossible to catch in a crowd, until somebody points her out.
  stats: {actor: human, attack: 3, defense: 2, recon: 6, evasion: 6, voice: 2, intellect: 5, fortitude: 2, hp: 6, reserve: 4}
  boons: [specialization]

- name: Mind Lancer
  sample: true
  basis: house
  text: A psion who lies low for two rounds, and then ends the argument in one.
  stats:
    {actor: psion, attack: 2, defense: 2, recon: 3, evasion: 4, voice: 3, intellect: 6, fortitude: 2, hp: 5, reserve: 5,
     psionics: 1, ability: 3, flavor: attack, resisted: intellect}
  boons: [trait-wounding]

- name: Choir Warden
  sample: true
  basis: house
  text: A psion who keeps a store ready for friends.
  stats:
    {actor: psion, attack: 1, defense: 4, recon: 2, evasion: 3, voice: 4, intellect: 4, fortitude: 3, hp: 6, reserve: 5,
     ability: 2, flavor: defense}
  boons: [psionic-shield, bolstered-mind]

- name: Blattid Broker
  sample: true
  basis: house
  text: A Blattid who has come down to the field against its better judgement.
  stats: {actor: blattid, attack: 2, defense: 4, recon: 5, evasion: 5, voice: 3, intellect: 6, fortitude: 6, hp: 6, reserve: 9}

- name: Decider Arbiter
  sample: true
  basis: house
  text: A Decider who can fill a square or empty it without leaving its seat.
  stats: {actor: decider, attack: 3, defense: 5, recon: 5, evasion: 2, voice: 7, intellect: 8, fortitude: 5, hp: 10, reserve: 10}

- name: Herald Angel
  sample: true
  basis: house
  text: An Angel sent ahead to make an announcement that nobody can ignore.
  stats: {actor: angel, attack: 5, defense: 4, recon: 3, evasion: 4, voice: 5, intellect: 4, fortitude: 6, hp: 9, reserve: 5}

- name: Tunnel Elder
  sample: true
  basis: house
  text: A denizen of the Substrate with a full larder and a great many cousins.
  stats:
    {actor: denizen, attack: 3, defense: 3, recon: 4, evasion: 5, voice: 2, intellect: 3, fortitude: 4, hp: 6, reserve: 3,
     influence: 4, food: 4}
