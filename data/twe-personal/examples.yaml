- name: Two short of the mark
  text: A spear thrust with a bonus of 2, against difficulty 7. The player adds the 3 and spends the 4.
  about: [judge-two, degree]
  procedure: roll
  input: {truth: 3, light: 4, bonus: 2, difficulty: 7}
  expect: {success: false, degree: 2, quality: innocent}

- name: A success that costs you
  text: The dice show 6 and 1. Adding the 6 wins the roll, but leaves the 1 as Light.
  about: [roll-quality]
  procedure: roll
  input: {truth: 6, light: 1, bonus: 2, difficulty: 7}
  expect: {success: true, degree: 1, quality: guilty}

- name: A failure that shines
  text: The same 6 and 1, the other way round.
  about: [roll-quality, glorious-failure]
  procedure: roll
  input: {truth: 1, light: 6, bonus: 2, difficulty: 7}
  expect: {success: false, degree: 4, quality: glorious}

- name: A table where ties fail
  text: This GM has changed the ruling, so a total must beat the difficulty.
  about: [meet-or-beat]
  procedure: roll
  input: {truth: 5, light: 3, bonus: 2, difficulty: 7}
  rulings: {tie: fails}
  expect: {success: false, degree: 0, quality: innocent}

- name: Needing a 4
  text: Either die can be Truth, so a roll that needs a 4 succeeds three times in four.
  about: [judge-two]
  procedure: odds
  input: {bonus: 3, difficulty: 7}
  expect: {success: "3/4", glorious-success: "2/9", guilty-success: "1/3"}

- name: Two knives and a leather coat
  text: A second blade costs a point of attack, and adds no damage.
  about: [dual-wielding, light-melee-weapon]
  procedure: loadout
  input: {boons: [{id: light-melee-weapon, dual: true}, light-armor]}
  expect: {attack: 1, defense: 0, damage: 4, resistance: 2, ends: &all [block, chase, disarm, entangle, force, strike, vanish, weaken]}

- name: A champion with the best of everything
  text: A superior sword in both hands, a superior heavy mount and superior heavy armor.
  about: [boon-quality, heavy-mount, heavy-armor]
  procedure: loadout
  input:
    boons:
      - {id: full-melee-weapon, quality: superior, hands: 2}
      - {id: heavy-mount, quality: superior}
      - {id: heavy-armor, quality: superior}
  expect: {attack: 5, defense: 0, damage: 7, resistance: 4, ends: *all}

- name: A heavy weapon on horseback
  text: However light the mount, the weapon is too much to swing from it.
  about: [heavy-weapon, heavy-weapons-on-foot]
  procedure: loadout
  input: {boons: [heavy-melee-weapon, light-mount]}
  refused: true

- name: No hand for the shield
  text: A weapon held in both hands leaves none for a shield.
  about: [full-weapon, shield]
  procedure: loadout
  input: {boons: [{id: full-melee-weapon, hands: 2}, light-shield]}
  refused: true

- name: A slinger holds a doorway
  text: Behind a full shield, in cover and prepared, but with no room to dodge.
  about: [cover, preparedness, narrow-space, light-ranged-weapon]
  procedure: loadout
  input: {boons: [light-ranged-weapon, full-shield], situation: [cover, preparedness, narrow-space]}
  expect: {attack: 0, defense: 3, damage: 4, resistance: 0, ends: [chase, strike, vanish, weaken]}

- name: Tradition drowns out the rest
  text: The kit is legal, but under a tradition script the leverage and the fame do nothing, for good or ill.
  about: [tradition-script, idle-boons]
  procedure: loadout
  input: {boons: [low-tradition-script, traditional-costume, heavy-leverage, full-fame]}
  expect: {attack: -2, defense: 0, damage: 8, resistance: 4, ends: *all}

- name: An ascetic at home
  text: A superior costume has no penalty left, and familiar ground helps both attack and defense.
  about: [familiar-ground, low-prestige-script, gendered-costume]
  procedure: loadout
  input: {boons: [low-prestige-script, {id: gendered-costume, quality: superior}], situation: [familiar-ground]}
  expect: {attack: 3, defense: 1, damage: 4, resistance: 3, ends: *all}

- name: An archer answers an archer
  text: At near range a ranged weapon can counter, with its own ends but not Strike.
  about: [counter, ranged-weapon]
  procedure: counter
  input: {boons: [full-ranged-weapon], against: near}
  expect: {ends: [chase, vanish, weaken]}

- name: Too grand to answer back
  text: A prestige script could Strive on a counter, but a high script never gets one.
  about: [only-low-prestige-strives, high-prestige-script]
  procedure: counter
  input: {boons: [high-prestige-script], against: low}
  expect: {ends: []}

- name: Parry and stab
  text: With a blade in each hand, a counter can deal damage.
  about: [counter, dual-wielding]
  procedure: counter
  input: {boons: [{id: light-melee-weapon, dual: true}], against: touch}
  expect: {ends: *all}

- name: A heavy blow against fine gear
  text: The blow could shatter a superior shield. Armor counts its resistance first, and holds.
  about: [breaking, superior-armor-holds, strike]
  procedure: strike
  input:
    boons: [heavy-melee-weapon]
    target: [{id: light-armor, quality: superior}, {id: light-shield, quality: superior}]
  expect: {damage: 6, type: lethal, breaks: [light-shield]}

- name: Armor is no help in a fall
  text: Penetrating damage goes straight through.
  about: [penetrating, unhorsed]
  procedure: damage
  input: {amount: 3, type: bashing, penetrating: true, boons: [heavy-armor]}
  expect: {damage: 3}

- name: Three calls to get a sword back
  text: A superior sword cannot be broken by a disarm, but it can be kept out of the fight for a long time.
  about: [disarming, readying-order]
  procedure: disarm
  input: {boon: full-melee-weapon, quality: superior}
  expect: {fates: [dropped, thrown], usable_on_call: {dropped: 3, thrown: 3}}

- name: The guard unhorses the lancer
  text: A 6 and a 5 make a glorious success. The guard pulls the lancer from the saddle, then makes an opening for a friend.
  about: [attack, unhorsed]
  procedure: attack
  input:
    attacker: caravan-guard
    defender: temple-lancer
    dice: [6, 5]
    truth: 6
    end: disarm
    end-boon: full-mount
    glory: grant-ability
  expect: {success: true, quality: glorious, end: disarm, glory: grant-ability}

- name: The swordsman regrets it
  text: The dancer's save succeeds, her second knife raises its degree, and she counters with a Strike.
  about: [defense, dual-wield-degree]
  procedure: defense
  input: {attacker: hired-swordsman, defender: knife-dancer, dice: [4, 2], truth: 4, counter: strike}
  expect: {success: true, degree: 1, quality: guilty, counter: strike, critical: false}

- name: Shamed by the magistrate
  text: Both dice are low, so the envoy cannot avoid a guilty failure, and the magistrate's critical end follows her Strive.
  about: [critical-end, social-conflict]
  procedure: defense
  input: {conflict: social, attacker: harbor-magistrate, defender: exiled-envoy, dice: [2, 1], truth: 2, end: strike}
  expect: {success: false, quality: guilty, end: strike, critical: true}
