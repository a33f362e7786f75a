format: 1
name: House Warfare
short_name: House Warfare
summary: Diceless war between noble Houses, fought by spending Swords to empty an enemy's Chalices.
colour: "#2f6b3c"
icon: castle
engine: house-warfare
credit:
  game: “Warfare”, part of an unknown game of tarot Houses
  text: |
    These rules retell, in our own words, a forum post headed "Warfare" from a game in which noble Houses are rated in
    the suits of the tarot. The post names neither the game nor its author, and we have no address to link to. If the
    game is yours, we would be glad to credit you properly.

    This pack is unofficial. The title House Warfare, the names of most moves, the sample Houses and the house rulings
    are ours.

kinds:
  - id: action
    name: Move
    plural: Moves
    text: Everything that a House can do in a battle or after one. Most of the names are ours.
  - id: attribute
    name: Attribute
    plural: Attributes
    icon: cards
    text: A House is rated in suits of the tarot. The fourth suit, Wands, never appears in the source.
    cards: true
  - id: ending
    name: Ending
    plural: Endings
    icon: flag-checkered
    text: The ways in which a battle stops, and what each leaves behind.
    cards: true
  - id: unit
    name: Sample House
    plural: Sample Houses
    icon: shield-crown
    text: The source gives no starting values, so these Houses are our own.

stats:
  swords: {name: Swords}
  reversed: {name: Swords are Reversed, type: boolean}
  chalices: {name: Chalices}
  pentacles: {name: Pentacles}
  armies: {name: Armies, hidden: true, fields: {battle: {name: Its latest battle, type: text, hidden: true}}}
  territories:
    name: Territories
    hidden: true
    fields: {keep: {name: Keep, type: boolean}, battle: {name: Its latest battle, type: text, hidden: true}}
  characters: {name: Named characters, hidden: true, fields: {protected: {name: PC protection, type: boolean}}}

encounter:
  defeated: chalices <= 0

stat_block:
  - {id: subtitle, as: subtitle, stats: [{text: House, if: chalices, else: A collapsed House}]}
  - id: numbers
    stats:
      - &upright {stat: swords, about: swords, if: not reversed}
      - &reversed {stat: swords, about: swords-reversed, if: reversed}
      - &chalices {stat: chalices, about: chalices}
      - &pentacles {stat: pentacles, about: pentacles}
      - {name: Strikes, stat: game.strikes}
      - {name: Strikes to fell it, stat: game.endurance, else: –}
  - {id: battle, title: In battle, as: lines, stats: [{about: absorb, if: reversed}]}
  - {id: holdings, stats: [armies, territories, characters]}
  - {id: boxes, as: boxes, stats: [*upright, *reversed, *chalices, *pentacles]}

tables:
  endurance:
    name: Strikes needed to bring down a House
    note: The columns are its Swords Reversed, all used to absorb. Fewer strikes than this cannot force a collapse.
    rows: {name: Chalices, to: 7}
    columns:
      - name: "{}"
        across: {from: 0, to: 6, first: None}
        stat: game.endurance
        with: {chalices: row, swords: column, reversed: 1}
  allowances:
    name: What Swords Reversed can do
    note: The strikes that a House may make in one battle, and how many it can absorb without losing any of them.
    with: {swords: row, reversed: 1}
    rows: {name: Swords Reversed, to: 7}
    columns:
      - {name: Strikes, stat: game.strikes}
      - {name: Absorbs as well, formula: (row - game.strikes * strike-cost) / absorb-cost}

quick_reference:
  - title: Fighting
    entries: [commence, strike, absorb, swords-reversed, hold]
  - title: The attacker's options
    entries: [back-off, parting-shot, lay-siege, break-off, reconstitute]
  - title: The defender's options
    entries: [abandon, take-lumps, surrender]
  - title: When nobody gives way
    entries: [long-siege, skirmishes, collapse]
