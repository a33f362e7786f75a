- name: Arsenal
  group: War boons
  icon: sword-cross
  rulings: [single-ranges, edges-stack]
  text: |
    A land unit's main offensive boon: the weapons that it can bring to bear quickly. Its damage is always epic, and it has no handedness or quality.

    An arsenal's range decides the takes and marks that it can impose, and what it can [[counters|counter]]. Most have one range, but some have several, each with its own [[edge|edges]]. No other boon can have a defensive edge.

- name: Formation
  group: War boons
  icon: dots-grid
  text: A land unit's main defensive boon. Its soldiers stand in a [[light-formation]] or a [[heavy-formation]].
  stats: {changed-by: maneuver}

- name: Numbers
  group: War boons
  icon: account-multiple-plus
  text: >-
    A land unit's second offensive boon: it greatly outnumbers its target. The game master judges whether the
    difference is big enough, and whether it matters.
  stats: {slot: numbers}
  effects:
    - {modify: attack, by: 1}

- name: Melee Arsenal
  group: Arsenals
  icon: sword
  rulings: [plain-weapons]
  text: Any arsenal for close fighting. Use it for a unit whose edges you will add yourself.
  stats: {slot: arsenal}
  effects:
    - allow: [attack-melee, counter-melee]

- name: Ranged Arsenal
  group: Arsenals
  icon: bow-arrow
  rulings: [plain-weapons]
  text: Any arsenal whose range is far. Use it for a unit whose edges you will add yourself.
  stats: {slot: arsenal}
  effects:
    - allow: attack-far
    - {allow: counter-far, basis: inferred, ruling: who-can-counter}
    - {allow: [attack-near, counter-near], when: far-covers-near, basis: house, ruling: far-range-covers-near}

- name: Desert Skirmishers
  group: Arsenals
  icon: spear
  extends: melee-arsenal
  rulings: [edges-stack]
  text: An arsenal of two ranges, melee and near, with an edge for each.
  effects:
    - allow: attack-near
    - {allow: counter-near, basis: inferred, ruling: who-can-counter}
    - {modify: attack, by: 1, when: [melee, target-on-rough-ground]}
    - {modify: attack, by: 1, when: [near, target-melee-only]}

- name: Mounted Archers
  group: Arsenals
  icon: horse-human
  extends: ranged-arsenal
  rulings: [edges-stack]
  text: An arsenal of far range, best against foot soldiers who cannot shoot back.
  effects:
    - {modify: attack, by: 1, when: target-melee-only}
    - {modify: attack, by: 1, when: target-unmounted}
    - {grant: mounted, basis: inferred, ruling: what-edges-look-at}

- name: Phalanx
  group: Arsenals
  icon: shield-sword
  extends: melee-arsenal
  rulings: [edges-stack]
  text: A melee arsenal with a defensive edge, at its best when it stands firm.
  effects:
    - {modify: attack, by: 1, when: holding-ground, basis: inferred, ruling: edges-stack}
    - {modify: defense, by: 1}

- name: Light Formation
  group: Formations
  icon: dots-hexagon
  text: The soldiers spread out, quick to move and to come at the enemy from any side. It has no bonus and no penalty.
  stats: {slot: formation}

- name: Heavy Formation
  group: Formations
  icon: view-grid
  rulings: [resistance-is-for-risk]
  text: The soldiers close ranks, giving up speed to guard each other and keep order.
  stats: {slot: formation}
  effects:
    - {modify: resistance, by: 2}
    - {modify: attack, by: -1}

- name: Armaments
  group: Naval boons
  icon: ship-wheel
  text: >-
    A ship's main offensive boon: the weapons aboard her or built into her. She may carry both a [[melee-armament]] and
    a [[ranged-armament]]. Like arsenals they can have edges, but the source gives no example.
  stats: {most: 2}

- name: Masts
  group: Naval boons
  icon: sail-boat
  text: >-
    A ship's main defensive boon: how she trades speed under sail against steering by oar. She runs with
    [[closed-masts]] or [[open-masts]].
  stats: {changed-by: maneuver}

- name: Measure
  group: Naval boons
  icon: weight
  text: >-
    A ship's second offensive boon: she is much larger than her target, with more oars, marines and weight. The game
    master judges whether the difference is big enough, and whether it matters.
  stats: {slot: measure}
  effects:
    - {modify: attack, by: 1}

- name: Melee Armament
  group: Armaments
  icon: hook
  aliases: [ram]
  text: A ram, or marines ready to board. It can never counter.
  stats: {slot: armaments}
  effects:
    - allow: attack-melee

- name: Ranged Armament
  group: Armaments
  icon: bow-arrow
  rulings: [counters-at-sea]
  text: Missile weapons on deck. They answer an attack from any range, even a ram.
  stats: {slot: armaments}
  effects:
    - allow: [counter-melee, counter-near, counter-far]
    - {allow: attack-far, basis: inferred, ruling: plain-weapons}
    - {allow: attack-near, when: far-covers-near, basis: house, ruling: far-range-covers-near}

- name: Closed Masts
  group: Masts
  icon: rowing
  text: A little under full speed, and nimble enough to line up an attack. It has no bonus and no penalty.
  stats: {slot: masts}

- name: Open Masts
  group: Masts
  icon: weather-windy
  rulings: [resistance-is-for-risk]
  text: "Every sail set: good for getting away, and poor for taking aim."
  stats: {slot: masts}
  effects:
    - {modify: resistance, by: 2}
    - {modify: attack, by: -1}
