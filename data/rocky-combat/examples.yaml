- name: A tie succeeds
  text: A 4° skill with one extra AP has a target of 5. The die shows 5, which is the best result that this roll can give.
  about: [rolling, action-points]
  procedure: roll
  input: {skill: 4, ap: 2, die: 5}
  expect: {target: 5, success: true, degree_of_success: 5, chance: 1/2}

- name: Spotted in the market
  text: A Revealed unit with 4° evasion tries to slip away through a 3° crowd, which now works against it.
  about: [crowd-cover, revealed]
  procedure: evasion
  input: {skill: 4, terrain: 3, awareness: revealed}
  expect: {degree: 1, order: 0}

- name: Lost in the throng
  text: Even 1° evasion is enough for a Concealed unit in a 9° crowd. The total passes into the next order.
  about: [crowd-cover, concealed, overflow]
  procedure: evasion
  input: {skill: 1, terrain: 9, awareness: concealed}
  expect: {degree: 1, order: 1}

- name: Nowhere to run
  text: A Revealed unit with 2° evasion in a 6° crowd has no chance at all.
  about: [hopeless-rolls]
  procedure: evasion
  input: {skill: 2, terrain: 6, awareness: revealed}
  expect: {degree: 0, order: 0, chance: "0"}

- name: The crowd misses
  text: A Revealed unit opens the round in a 3° crowd. The die shows 5, over the crowd's degree, so the unit keeps its APs.
  about: [terrain-attack, terrain-rolls]
  procedure: terrain-attack
  input: {terrain: 3, penalty: 0, die: 5}
  expect: {target: 3, ap_lost: 0}

- name: Opening fire
  text: The same unit makes a 4° attack with one extra AP. It misses, but the people around it have noticed.
  about: [attacks-from-a-crowd, attack]
  procedure: attack
  input: {skill: 4, ap: 2, origin: 3, die: 8}
  expect: {target: 5, success: false, attacker_penalty: 5}

- name: The crowd answers
  text: Next round the 3° crowd attacks at +5, and even a 7 is not high enough.
  about: [terrain-attack, attacks-from-a-crowd]
  procedure: terrain-attack
  input: {terrain: 3, penalty: 5, die: 7}
  expect: {target: 8, ap_lost: 1}

- name: A shot into the square
  text: A sniper wounds a Concealed unit in a 4° crowd. It is Revealed, and everyone there faces the terrain at once, at double its degree.
  about: [attacks-into-a-crowd, hits-and-awareness]
  procedure: attack
  input: {skill: 5, aim: 4, awareness: concealed, die: 3, die-outcome: damage}
  expect: {success: true, awareness: revealed, target_penalty: 4, forced_roll: true}

- name: Pinned down but unseen
  text: The same shot only suppresses its target, which stays Concealed.
  about: [suppression]
  procedure: attack
  input: {skill: 5, aim: 4, awareness: concealed, die: 3, die-outcome: suppress}
  expect: {success: true, awareness: concealed, damage: 0}

- name: Caught in a riot
  text: A crowd of 1° at the next order takes one AP whatever happens, and a second on a roll of 1.
  about: [higher-order, higher-order-crowds]
  procedure: terrain-attack
  input: {terrain: 1, order: 1, die: 1}
  expect: {target: 1, ap_lost: 2}

- name: The walls have teeth
  text: A unit in 2° Substrate rolls a 1 against the terrain, and refuses to give up its last AP. The real attack comes at 5°.
  about: [substrate-attack, substrate]
  procedure: terrain-attack
  input: {terrain: 2, ground: substrate, die: 1, die-answer: ignore, die-strike: 4}
  expect: {ap_lost: 1, strike: {target: 5, success: true}}

- name: A brawl draws the crowd in
  text: Three fighters in a 4° crowd all fail to evade it.
  about: [melee, none-win]
  procedure: melee-round
  input: {terrain: 4, units: 3, winners: 0}
  expect: {degree: 5, all_defend: true}

- name: As full as it gets
  text: One of two fighters evades a 9° crowd. It would grow, but this outcome never tips the order.
  about: [some-win]
  procedure: melee-round
  input: {terrain: 9, units: 2, winners: 1}
  expect: {degree: 9, order: 0, all_defend: false}

- name: Warning shots
  text: A unit tries to subdue a 5° crowd and rolls a 7. The crowd gains 2°.
  about: [subdue, subduing-target]
  procedure: subdue
  input: {terrain: 5, die: 7}
  expect: {subdued: false, degree: 7, order: 0}

- name: Clearing the room
  text: With a second AP, a 4 is enough to subdue a 3° crowd. Three rounds later it will be Blight.
  about: [subdue, subdued]
  procedure: subdue
  input: {terrain: 3, ap: 2, die: 4}
  expect: {subdued: true, degree: 3, rounds_to_blight: 3}

- name: Starting a riot
  text: A roll of 10 turns any failed attempt into a crowd of the next order.
  about: [higher-order]
  procedure: subdue
  input: {terrain: 2, die: 10}
  expect: {subdued: false, degree: 1, order: 1}

- name: Too late to subdue
  text: Once a crowd has reached the next order, force no longer works.
  about: [higher-order]
  procedure: subdue
  input: {terrain: 1, order: 1, die: 1}
  refused: true

- name: Talking down a riot
  text: A Human's Voice brings a crowd from 1° at the next order back to 9°.
  about: [voice]
  procedure: voice
  input: {skill: 5, terrain: 1, order: 1, direction: down, die: 4}
  expect: {success: true, degree: 9, order: 0}

- name: A Decider empties a street
  text: A Decider rolls a 6 with its Voice. It can move the crowd by 3 at most, which is enough to leave this one Blighted.
  about: [decider, voice-limits]
  procedure: voice
  input: {actor: decider, skill: 7, terrain: 3, direction: down, die: 6, steps: 3}
  expect: {success: true, degree: 0}

- name: The people return
  text: The GM agrees that the story allows it, and a Decider's Voice brings a Blight back to life.
  about: [revive-blight]
  procedure: revive
  rulings: {story-allows-revival: true}
  input: {skill: 7, die: 2}
  expect: {allowed: true, success: true, degree: 1}

- name: Clogging the bridge
  text: From orbit, a Blattid pushes a 9° crowd over the edge.
  about: [blattid-shift]
  procedure: shift
  input: {action: blattid-shift, terrain: 9, direction: up}
  expect: {degree: 1, order: 1}

- name: Calling the cousins
  text: A denizen with 2° Influence spends two food points, rolls a 3, and chooses numbers over strength.
  about: [influence]
  procedure: influence
  input: {skill: 2, food: 2, die: 3, call: many}
  expect: {target: 4, denizens: [1, 1, 1]}

- name: Filling a store
  text: A 3° psion banks one AP in each of three rounds. The store keeps through rounds 4 to 6, and needs refreshing in round 7.
  about: [psionic-store, store-decay]
  procedure: psionic-store
  input: {ability: 3, rounds: [{deposit: 1}, {deposit: 1}, {deposit: 1}]}
  expect: {stored: 3, decays_in_round: 7}

- name: Everything at once
  text: The psion's attack skill is only 1°. It spends two APs, a carried one and all three in its store, for a 6° attack.
  about: [psionic-attack, spending-the-store]
  procedure: psionic-attack
  input: {skill: 1, ap: 3, stored: 3}
  expect: {target: 6}

- name: Through to the back line
  text: The psion takes pot shots and holds its store back. One of them rolls a 1, and the whole store goes into the second roll.
  about: [break-through, stores-on-break-through]
  procedure: psionic-attack
  input: {skill: 1, stored: 3, hold: true, die: 1, die-outcome: damage, store: spend, back-line: 4}
  expect: {target: 1, break_through: true, back_line: {target: 4, success: true}}

- name: No one to aim at
  text: A psion cannot attack a unit that is still Concealed.
  about: [psionic-attack]
  procedure: psionic-attack
  input: {skill: 2, awareness: concealed}
  refused: true

- name: A well-guarded mind
  text: A unit with 5° Intellect has already spent two of its Ψ defense OPs.
  about: [psionic-armor]
  procedure: psionic-armor
  input: {trait: 5, spent: 2}
  expect: {ops: 3, may_specialize: true}

- name: Into the red
  text: A hit with a 4 wins 4 OPs from a defender with 2 staked and 1 in reserve.
  about: [non-mortal-duel, deficit]
  procedure: duel-hit
  input: {degree: 4, stake: 2, reserve: 1}
  expect: {won: 4, stake: 0, reserve: 0, deficit: 1}

- name: Winning it back
  text: The loser of that exchange hits back with a 3. The first OP clears its deficit.
  about: [non-mortal-attack, duel-stakes]
  procedure: duel-attack
  input: {skill: 4, attacker: {stake: 0, deficit: 1}, defender: {stake: 5, reserve: 4}, die: 3}
  expect: {won: 3, attacker: {stake: 0, reserve: 2, deficit: 0}, defender: {stake: 2, reserve: 4, deficit: 0}}
