- name: Two dice against difficulty 2
  text: Either both dice succeed, or one of them shows a 10.
  about: [dice-pool, botch]
  procedure: odds
  input: {dice: 2, difficulty: 2}
  expect: {success: 7/25, botch: 11/100}

- name: A ten counts twice
  text: Only two of these five dice succeed, but the 10 lifts the total to three. The 1 does no harm.
  about: [dice-pool]
  procedure: roll
  input: {dice: 5, difficulty: 3, faces: [10, 7, 6, 3, 1]}
  expect: {successes: 3, success: true, botch: false}

- name: A botched roll
  text: Nothing succeeds and one die shows a 1.
  about: [botch]
  procedure: roll
  input: {dice: 3, difficulty: 1, faces: [6, 4, 1]}
  expect: {successes: 0, success: false, botch: true}

- name: Giving up three dots
  text: A unit of Magnitude 5 tries to become six units of Magnitude 2.
  about: [divide-unit, units-from-a-division]
  procedure: divide
  input:
    unit: {magnitude: 5, health: 3, drill: 3, skill: 3, equipment: 2, tactics: 6}
    dots: 3
  expect: {dice: 9, difficulty: 3, units: 6, magnitude: 2}

- name: Dividing too far
  text: Giving up all five dots would leave nothing of the unit's Magnitude.
  about: [divide-unit]
  procedure: divide
  input:
    unit: {magnitude: 5, health: 3, drill: 3, skill: 3, equipment: 2, tactics: 6}
    dots: 5
  refused: true

- name: Soldiers from nowhere
  text: A full unit of 1,250 divides into two that count as 650 each.
  about: [troops-do-not-add-up]
  procedure: divide
  input:
    unit: {magnitude: 6, health: 5, drill: 2, skill: 2, equipment: 2, tactics: 5}
    dots: 1
  expect: {units: 2, magnitude: 5, troops_before: 1250, troops_after: 1300}

- name: A hero takes command
  text: The roll succeeds, and the Tribune leads the second of the two new units.
  about: [sharing-out-heroes]
  procedure: divide
  input:
    unit:
      {name: Third Cohort, magnitude: 3, health: 5, drill: 1, skill: 3, equipment: 3, tactics: 3,
       commander: The Prefect, heroes: [{name: The Tribune, tactics: 5}]}
    dots: 1
    faces: [8, 5, 4, 2]
    hero-1: 2
  expect: {success: true, units: 2, magnitude: 2}

- name: Veterans join the palace guard
  text: The veterans bring two thirds of the troops, so their ratings count twice as much as the guard's.
  about: [merge-unit, counting-troops, blending-traits]
  procedure: merge
  input:
    units:
      - {magnitude: 4, health: 1, drill: 3, skill: 4, equipment: 2, tactics: 6}
      - {magnitude: 3, health: 1, drill: 2, skill: 1, equipment: 5, tactics: 5}
  expect: {pools: [5, 4], difficulty: 1, troops: 270, magnitude: 4, health: 4, skill: 3, equipment: 3}

- name: Three units at once
  text: Each commander needs two successes. The 225 troops make one unit of a higher Magnitude.
  about: [merge-unit, who-may-merge, might-after-a-merge]
  procedure: merge
  input:
    units:
      - {magnitude: 2, health: 5, drill: 2, skill: 2, equipment: 2, might: 1, tactics: 6}
      - {magnitude: 2, health: 5, drill: 2, skill: 2, equipment: 2, might: 3, tactics: 5}
      - {magnitude: 2, health: 5, drill: 2, skill: 2, equipment: 2, might: 0, tactics: 4}
  expect: {pools: [6, 5, 4], difficulty: 2, troops: 225, magnitude: 4, health: 3, skill: 2, equipment: 2, might: 3}

- name: Too large to merge
  text: The levy's Magnitude takes away all of its commander's dice, so the merge cannot succeed.
  about: [empty-pool]
  procedure: merge
  input:
    units:
      - {magnitude: 6, health: 5, drill: 1, skill: 1, equipment: 1, tactics: 4}
      - {magnitude: 3, health: 1, drill: 2, skill: 1, equipment: 5, tactics: 5}
  expect: {pools: [0, 4], chance: "0", success: false}

- name: Halves round up
  text: Equal numbers of Skill 2 and Skill 3 troops blend to 2½, which becomes 3.
  about: [rounding-traits]
  procedure: merge
  input:
    units:
      - {magnitude: 2, health: 5, drill: 2, skill: 2, equipment: 1, tactics: 5}
      - {magnitude: 2, health: 5, drill: 2, skill: 3, equipment: 1, tactics: 5}
  expect: {troops: 150, magnitude: 3, health: 5, skill: 3}

- name: Merging with real headcounts
  text: These two halves of a unit of 1,250 would count as 1,300 on paper. Their headcounts keep them at Magnitude 6.
  about: [real-headcounts]
  procedure: merge
  input:
    units:
      - {magnitude: 5, health: 5, drill: 3, skill: 2, equipment: 2, tactics: 6, troops: 625}
      - {magnitude: 5, health: 5, drill: 3, skill: 2, equipment: 2, tactics: 6, troops: 625}
  expect: {troops: 1250, magnitude: 6, health: 5}

- name: Rating a crowd
  text: Five hundred troops fall two whole steps short of the top of Magnitude 5.
  about: [magnitude, health-from-troops]
  procedure: muster
  input: {troops: 500}
  expect: {magnitude: 5, health: 3}

- name: Casting a spell
  text: The hero pays the usual cost, and the unit fights on without penalty.
  about: [cast-spell-or-activate-charm]
  procedure: charm
  input: {power: battle, mote_cost: 15, willpower_cost: 1, motes: 45, willpower: 8}
  expect: {motes: 30, willpower: 7}

- name: A spell after a reflexive Charm
  text: The hero has already chosen reflexive Charms for this round.
  about: [one-or-the-other]
  procedure: charm
  input: {power: battle, reflexive_used: 1}
  refused: true
