- name: Ford Guard
  sample: true
  text: Spearmen who have held the same river crossing for three summers.
  stats: {kind: army, morale: 4, power: 7}
  boons: [phalanx, heavy-formation]
- name: Steppe Riders
  sample: true
  text: A great host of horse archers, with one bad charge behind it.
  stats: {kind: army, morale: 3, power: 7}
  boons: [mounted-archers, light-formation, numbers]
  conditions: [spread-thin]
- name: Dune Runners
  sample: true
  text: Javelin throwers who like their enemies slow and their ground broken.
  stats: {kind: army, morale: 3, power: 6}
  boons: [desert-skirmishers, light-formation]
- name: Bronze Wheels
  sample: true
  text: Six hundred chariots, drilled to charge in line.
  stats: {kind: chariotry, morale: 4, power: 8}
  boons: [melee-arsenal, light-formation]
- name: Herald's Chariot
  sample: true
  text: One fast car with an archer aboard, just now bogged in a ditch.
  stats: {kind: chariot, morale: 3, power: 6}
  boons: [ranged-arsenal]
  conditions: [stalled]
- name: Harbor Trireme
  sample: true
  text: A heavy warship with a ram at the bow and archers amidships.
  stats: {kind: ship, morale: 4, power: 8}
  boons: [melee-armament, ranged-armament, closed-masts, measure]
- name: Reed Raider
  sample: true
  text: A light pirate that shoots and runs.
  stats: {kind: ship, morale: 2, power: 6}
  boons: [ranged-armament, open-masts]
- name: Gate Ram
  sample: true
  text: A tree trunk on chains, under a roof of wet hides.
  stats: {kind: siege-engine, morale: 2, power: 6}
  boons: [melee-arsenal]
- name: Stone Throwers
  sample: true
  text: A battery of catapults dug in on a ridge.
  stats: {kind: massed-siege-engines, morale: 3, power: 8}
  boons: [ranged-arsenal]
