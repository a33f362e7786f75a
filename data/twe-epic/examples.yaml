- name: A hit with a guilty conscience
  text: The dice show 2 and 5. Making the 5 Light wins the roll, but leaves a low Truth.
  about: [judge-two, guilt-and-innocence]
  procedure: roll
  input: {truth: 2, light: 5, bonus: 3, power: 7}
  expect: {success: true, degree: 1, quality: guilty}

- name: The same dice, the other way round
  text: Making the 5 Truth misses, but keeps the call on your side.
  about: [judge-two, the-call]
  procedure: roll
  input: {truth: 5, light: 2, bonus: 3, power: 7}
  expect: {success: false, degree: 2, quality: innocent}

- name: Rolling from a sinking ship
  text: A Truth that would usually be innocent is not enough.
  about: [hull-breach]
  procedure: roll
  input: {truth: 5, light: 4, bonus: 3, power: 7, breached: [self]}
  expect: {success: true, degree: 0, quality: guilty}

- name: Rolling against a sinking ship
  text: A Truth that would usually be guilty is innocent.
  about: [hull-breach]
  procedure: roll
  input: {truth: 2, light: 4, bonus: 3, power: 7, breached: [target]}
  expect: {success: true, degree: 0, quality: innocent}

- name: Playing to win
  text: The player always makes the higher die Light when that succeeds.
  about: [judge-two]
  procedure: odds
  input: {bonus: 3, power: 7, prefer: success}
  expect: {innocent-success: "1/4", guilty-success: "1/2", innocent-failure: "0", guilty-failure: "1/4"}

- name: Playing to keep the call
  text: Against a hard target, the player puts innocence first.
  about: [the-call]
  procedure: odds
  input: {bonus: 3, power: 9, prefer: innocence}
  expect: {innocent-success: "5/36", guilty-success: "0", innocent-failure: "11/18", guilty-failure: "1/4"}

- name: Horse archers against spearmen
  text: Both edges apply, and the archers have the numbers too.
  about: [mounted-archers, numbers, edges-stack]
  procedure: profile
  input: {kind: army, boons: [mounted-archers, numbers], range: far, situation: [target-melee-only, target-unmounted]}
  expect: {attack: 3, defense: 0, resistance: 0, takes: [disarm, weaken], marks: [hide, strike]}

- name: A phalanx stands firm
  text: Its edge for holding ground makes up for its formation.
  about: [phalanx, heavy-formation]
  procedure: profile
  input: {kind: army, boons: [phalanx, heavy-formation], range: melee, situation: [holding-ground]}
  expect:
    attack: 0
    defense: 1
    resistance: 2
    takes: [disarm, entangle, force, weaken]
    marks: [block, chase, hide, strike]

- name: An edge at the wrong range
  text: Rough ground helps skirmishers only in melee.
  about: [desert-skirmishers]
  procedure: profile
  input: {kind: army, boons: [desert-skirmishers], range: near, situation: [target-on-rough-ground]}
  expect: {attack: 0, defense: 0, resistance: 0, takes: [disarm, weaken], marks: [hide, strike]}

- name: A battered ship
  text: Four conditions leave her one take and one mark.
  about: [torn-mast, damaged-deck, sailors-overboard, clipped-oars]
  procedure: profile
  input:
    kind: ship
    boons: [melee-armament, open-masts, measure]
    range: melee
    conditions: [torn-mast, damaged-deck, sailors-overboard, clipped-oars]
  expect: {attack: 0, defense: 0, resistance: 2, takes: [weaken], marks: [strike]}

- name: A ram cannot answer a ram
  text: At sea, melee weapons never counter.
  about: [melee-armament, counters]
  procedure: counter
  input: {kind: ship, boons: [melee-armament], against: melee}
  expect: {allowed: false}

- name: Archers on deck can
  text: A ranged armament counters even in melee.
  about: [ranged-armament, counters]
  procedure: counter
  input: {kind: ship, boons: [ranged-armament], against: melee}
  expect: {allowed: true}

- name: Archers on land cannot
  text: A ranged arsenal has no answer to melee.
  about: [mounted-archers, counters]
  procedure: counter
  input: {kind: army, boons: [mounted-archers], against: melee}
  expect: {allowed: false}

- name: A rout begins
  text: Two conditions fire on an attack that imposes nothing, and fill the lowest rungs.
  about: [tread-under-foot, leadership-down, the-ladder]
  procedure: event
  input: {kind: army, conditions: [spread-thin, tread-under-foot, leadership-down], event: {type: attacked}}
  expect: {conditions: [broken-lines, folding-corners, leadership-down, spread-thin, tread-under-foot], checked: false}

- name: A rout ends
  text: Three conditions fire, and the army has room for only two more.
  about: [spread-thin, check, the-ladder]
  procedure: event
  input:
    kind: army
    conditions: [broken-lines, spread-thin, tread-under-foot, leadership-down]
    event: {type: attacked, imposed: weaken}
  expect: {checked: true}

- name: Fighting back
  text: One successful attack clears two conditions. A take does not clear Spread Thin.
  about: [broken-lines, folding-corners]
  procedure: event
  input:
    kind: army
    conditions: [broken-lines, folding-corners, spread-thin]
    event: {type: attack, success: true, imposed: force}
  expect: {conditions: [spread-thin], checked: false}

- name: No leading yourself
  text: The chariotry takes the lead, which does it no good.
  about: [slayed-drivers, take-the-lead]
  procedure: event
  input: {kind: chariotry, conditions: [halted-advance, slayed-drivers], event: {type: action, action: take-the-lead}}
  expect: {conditions: [halted-advance, slayed-drivers], checked: false}

- name: An ally takes the lead
  text: The same action from a neighbour clears the condition.
  about: [slayed-drivers, take-the-lead]
  procedure: event
  input:
    kind: chariotry
    conditions: [halted-advance, slayed-drivers]
    event: {type: ally-action, action: take-the-lead}
  expect: {conditions: [halted-advance], checked: false}

- name: Turning the sound side
  text: A successful defense clears one of the chariot's two conditions.
  about: [worn-armor, stalled]
  procedure: event
  input: {kind: chariot, conditions: [stalled, worn-armor], event: {type: defense, success: true}}
  expect: {conditions: [stalled], checked: false}

- name: One engine, two blows
  text: A single engine has no room for a second condition.
  about: [siege-engine, damaged]
  procedure: event
  input: {kind: siege-engine, conditions: [damaged], event: {type: condition}}
  expect: {checked: true}

- name: Many engines, two blows
  text: Massed engines are ruined instead.
  about: [massed-siege-engines, ruined]
  procedure: event
  input: {kind: massed-siege-engines, conditions: [damaged], event: {type: condition}}
  expect: {conditions: [damaged, ruined], checked: false}

- name: Spears cannot reach
  text: A phalanx has nothing to attack with at far range, but its defensive edge still counts.
  about: [phalanx]
  procedure: profile
  input: {kind: army, boons: [phalanx], range: far}
  expect: {reaches: false, defense: 1, takes: [], marks: []}

- name: A whole attack
  text: The Ford Guard catch the Steppe Riders in melee and weaken them, which sets off Spread Thin.
  about: [degrees-of-success, weaken, risk]
  procedure: exchange
  input: {attacker: ford-guard, defender: steppe-riders, range: melee, dice: [4, 5], truth: 4, impose: weaken}
  expect: {landed: true, degree: 1, call: players, defender: {conditions: [broken-lines, spread-thin], risk: 1}}

- name: A rampage
  text: An innocent success earns the glory, and a second roll brings down the enemy's captains.
  about: [rampage, glories]
  procedure: glory
  input:
    bonus: 3
    target: steppe-riders
    dice: [4, 5]
    truth: 4
    glory: rampage
    condition: leadership-down
    dice-rampage: [2, 6]
    truth-rampage: 2
  expect: {glory: rampage, call: opposition, target: {conditions: [leadership-down, spread-thin]}}

- name: Too soon for a duel
  text: The enemy has only one condition.
  about: [duel]
  procedure: glory
  input: {bonus: 3, target: steppe-riders, dice: [4, 5], truth: 4, glory: duel}
  refused: true
