format: 1
name: Kept
short_name: K
summary: A pack in the first format.
colour: "#123"
icon: sword
basis: source
credit: {game: Kept, author: The Boonbook developers, url: "https://example.org/", text: Made for a test.}
kinds: [{id: spell, name: Spell, plural: Spells, icon: flash, text: Magic., cards: true}]
stats:
  might: {name: Might, phrase: might, min: 0, max: 9, default: 1}
  school: {type: text}
  ritual: {type: boolean}
  inflicts: {type: entry, kind: condition}
  needs: {type: entries}
  words: {type: list, hidden: true}
  costs: {type: table}
stat_block: [{title: Body, stats: [might]}]
tags:
  mounted: {name: Mounted, phrase: while mounted, granted: Counts as mounted}
  broken: when broken
choices: {counter: a counter}
events:
  suffers: "the unit suffers {}"
  turn-ends: its turn ends
  tires: {change: {might: -1}, gains: [stunned], loses: []}
quick_reference: [{title: All, entries: [lance], tables: [charge-odds]}]
