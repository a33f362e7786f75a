- name: A siege at the keep
  text: Each House spends every Sword without emptying the other's Chalices, and the battle stalls.
  about: [the-exchange, long-siege]
  procedure: forecast
  input: {attacker: {swords: 3, chalices: 4}, defender: {swords: 2, chalices: 5}, keep: true}
  expect: {outcome: siege, attacker: {swords: 0, chalices: 2}, defender: {swords: 0, chalices: 2}}

- name: The first blow decides
  text: The Houses are equal, so the one that strikes first wins, with a single Chalice to spare.
  about: [collapse, collapse-comes-first]
  procedure: forecast
  input: {attacker: {swords: 3, chalices: 3}, defender: {swords: 3, chalices: 3}}
  expect: {outcome: defender-collapses, attacker: {swords: 0, chalices: 1}, defender: {swords: 1, chalices: 0}}

- name: Reversed Swords spent too freely
  text: The defender absorbs two strikes and makes two of its own. That leaves nothing to stop the last three.
  about: [swords-reversed, reversed-allowance]
  procedure: forecast
  input: {attacker: {swords: 5, chalices: 3}, defender: {swords: 4, chalices: 3, reversed: true}}
  expect: {outcome: defender-collapses, attacker: {swords: 0, chalices: 1}, defender: {swords: 0, chalices: 0}}

- name: Reversed Swords held back
  text: The same two Houses, with best play. By keeping more Swords to absorb with, the defender survives.
  about: [swords-reversed, hold]
  procedure: solve
  input: {attacker: {swords: 5, chalices: 3}, defender: {swords: 4, chalices: 3, reversed: true}}
  expect: {winner: null, outcome: skirmishes}

- name: A forced collapse
  text: The attacker's third strike is the fifth move. The defender can pay a Pentacle and leave until just before it.
  about: [collapse]
  procedure: solve
  input: {attacker: {swords: 3, chalices: 3}, defender: {swords: 3, chalices: 3, pentacles: 1}}
  expect: {winner: attacker, moves: 5, first_move: strike, last_chance: 5, with_retreat: {winner: null, moves: null}}

- name: No way out
  text: With one Chalice and no Pentacles, the defender can neither survive a strike nor pay the toll.
  about: [collapse-comes-first, toll]
  procedure: solve
  input: {attacker: {swords: 1, chalices: 2}, defender: {swords: 4, chalices: 1}}
  expect: {winner: attacker, moves: 1, with_retreat: {winner: attacker, moves: 1}}

- name: Strike and run
  text: The attacker strikes once and backs off before the defender's turn. It still suffers the parting shot.
  about: [back-off, parting-shot, at-any-time]
  procedure: battle
  input:
    attacker: {swords: 3, chalices: 3, pentacles: 1}
    defender: {swords: 3, chalices: 3}
    move-1: strike
    move-2: back-off
    parting-2: parting-shot
    reconstitute: true
  expect:
    outcome: attacker-withdraws
    attacker: {swords: 2, chalices: 2, pentacles: 0, strikes: 2}
    destroyed: [attacker]
    rebuilding: 1

- name: Abandoning a keep
  text: The defender pays a Pentacle and leaves. The Castellan is caught, and the Duchess slips away.
  about: [abandon, toll, hostage]
  procedure: battle
  input:
    attacker: {swords: 5, chalices: 3}
    defender:
      swords: 1
      chalices: 2
      pentacles: 1
      characters: [{name: The Duchess, protected: true}, {name: The Castellan}]
    keep: true
    move-1: abandon
    toll-1: pay-pentacle
    present-2: true
  expect:
    outcome: defender-abandons
    attacker: {swords: 5, chalices: 3, pentacles: 1, strikes: 5}
    territory: attacker
    hostages: [The Castellan]
    destroyed: []

- name: Laying siege, then breaking off
  text: |
    The attacker's only Sword is soon gone. After one turn of siege it gives up, and the defender saves its last Sword.
  about: [lay-siege, break-off, striking-a-besieger]
  procedure: battle
  input:
    attacker: {swords: 1, chalices: 4}
    defender: {swords: 3, chalices: 3}
    move-1: strike
    move-2: strike
    move-3: lay-siege
    move-4: strike
    move-5: break-off
    parting-5: let-go
  expect: {outcome: attacker-withdraws, attacker: {swords: 0, chalices: 2, pentacles: 0, strikes: 0}}

- name: Surrendering an attribute point
  text: The victor picks Chalices. The point is lost rather than handed over, and the territory and army go too.
  about: [surrender, terms-of-surrender]
  procedure: battle
  input:
    attacker: {swords: 4, chalices: 3}
    defender: {swords: 0, chalices: 3}
    move-1: surrender
    terms: point
    forfeit: chalices
    spoils: nothing
  expect:
    outcome: defender-surrenders
    attacker: {swords: 4, chalices: 3, pentacles: 0, strikes: 4}
    defender: {swords: 0, chalices: 2, pentacles: 0, strikes: 0}
    territory: attacker
    destroyed: [defender]

- name: Nobody wants to strike
  text: Both Houses hold, and the battle peters out in open country.
  about: [passing, skirmishes]
  procedure: battle
  input: {attacker: {swords: 2, chalices: 2}, defender: {swords: 2, chalices: 2}, move-1: hold, move-2: hold}
  expect: {outcome: skirmishes}

- name: Striking past the allowance
  text: A single Reversed Sword gives no allowance, so this attacker cannot strike at all.
  about: [reversed-allowance, running-out]
  procedure: battle
  input: {attacker: {swords: 1, chalices: 3, reversed: true}, defender: {swords: 2, chalices: 2}, move-1: strike}
  refused: true
