format: 1
name: "The Way of the Earth: Personal Conflicts"
short_name: Personal Conflicts
summary: Duels of steel and of words on two dice, where every hit wins one of eight ends.
colour: "#1f5f6b"
icon: fencing
engine: twe-personal
credit:
  game: The Way of the Earth
  url: http://twerpg.blogspot.com/
  text: >-
    These are the martial and social conflict rules of *The Way of the Earth*, from the first part of its pages on
    contested actions in conflict. The size of the dice comes from its page on
    [the Judge Two System](http://twerpg.blogspot.com/p/the-judge-two-system.html). The rules are retold here in our
    own words. This is an unofficial reference: the game and its setting belong to their author. The sample characters,
    the everyday examples of gear, and every rule marked as inferred or house, are ours.

kinds:
  - {id: roll, cards: false}
  - id: end
    name: End
    plural: Ends
    icon: bullseye-arrow
    cards: true
    text: What a successful attack or a counter does to its target. Only Strike comes with numbers; the table narrates the rest.
  - id: guilt
    name: Guilt
    plural: Guilts
    icon: weather-night
    cards: true
    text: The price of a guilty attack roll. [[guilt-on-a-hit|We infer]] that it is paid on a hit or a miss, and by [[who-picks|house rule]] the GM picks it. Each guilt mirrors a glory.
  - id: glory
    name: Glory
    plural: Glories
    icon: white-balance-sunny
    cards: true
    text: The reward for a glorious attack roll. Each glory mirrors a guilt.
  - id: boon
    name: Boon
    plural: Boons
    icon: shield-sword
    text: What a character brings to a conflict. One boon of each slot can be in use at a time.
  - id: family
    name: Boon family
    plural: Boon families
    icon: file-tree
    cards: false
    text: What related boons have in common. A light melee weapon follows the rules of weapons, of melee weapons and of light weapons.
  - id: named-boon
    name: Named boon
    plural: Named boons
    icon: tag-text
    cards: true
    text: The game's own four examples. They look nothing alike, yet each is a light offensive boon in its own kind of conflict.
  - id: situation
    name: Situation
    plural: Situations
    icon: terrain
    cards: true
    text: Boons and penalties that come from where a character stands and what they did last.
  - id: condition
    name: Condition
    plural: Conditions
    icon: shield-off
    text: Here a condition befalls a boon, not a person. A boon in any of these conditions gives no bonus and no penalty.
  - id: unit
    name: Unit
    plural: Units
    icon: account
    text: Characters of our own making, ready to drop into a fight or an argument.

stats:
  attack: {name: Attack, phrase: attack}
  defense: {name: Defense, phrase: defense}
  damage: {name: Damage, phrase: damage, fixed: "Deals {} damage"}
  resistance: {name: Resistance, phrase: resistance, fixed: "Resists {} damage"}
  save-degree: {name: Degree of a successful save, phrase: a successful save's degree}
  slot: {name: Slot, type: entry}
  class: {name: Class, type: text}
  resists: {name: Resists, type: entries}
  damage-type: {name: Damage type, type: entry}
  # Characters.
  role: {name: Role, choices: {player: Player character, opponent: Opponent}, hidden: true}
  test-attribute: {name: Attack attribute, default: 0, min: -20, max: 20, only: {role: player}, hidden: true}
  save-attribute: {name: Defense attribute, default: 0, min: -20, max: 20, only: {role: player}, hidden: true}
  difficulty: {name: Difficulty, min: -20, max: 99, only: {role: opponent}, help: Before its boons., hidden: true}
  critical-end:
    name: Critical end
    type: text
    only: {role: opponent}
    help: What a guilty failed save sets off.
    hidden: true
  critical-leaves: {name: What the critical end leaves on the defender, type: entries, only: {role: opponent}, hidden: true}
  lethal: {name: Lethal damage taken, phrase: lethal damage, min: 0, max: 9999, default: 0}
  bashing: {name: Bashing damage taken, phrase: bashing damage, min: 0, max: 9999, default: 0}
  flush: {name: Flush damage taken, phrase: flush damage, min: 0, max: 9999, default: 0}
  damage-limit: {name: Damage limit, min: 1, max: 999, help: "The rules give none. At it, they are out.", hidden: true}
  # How boons fit together.
  conflict: {name: Conflict, type: text, hidden: true}
  family: {name: Family, type: entry, hidden: true}
  hands: {name: Hands it can be held in, type: list, hidden: true}
  needs: {name: Choice that it needs, type: text, hidden: true}
  reach: {name: Ways in which it attacks, type: text, hidden: true}
  reach-setting: {name: Setting that decides its reach, type: text, hidden: true}
  damage-type-setting: {name: Setting that decides its damage type, type: text, hidden: true}
  readied-setting: {name: Setting that decides its condition once readied, type: text, hidden: true}
  # What can befall a boon.
  disarmed: {name: Conditions that a disarm can cause by quality, type: table, hidden: true}
  smashed: {name: Condition that a heavy strike causes, type: entry, hidden: true}
  resists-smashing: {name: Resistance counts against smashing, type: boolean, hidden: true}
  readied: {name: Condition once readied, type: text, hidden: true}
  put-away: {name: Condition once put away, type: entry, hidden: true}
  only-if: {name: Setting that permits it, type: text, hidden: true}
  # Conflicts and situations.
  approaches: {name: Kinds of attack, type: table, hidden: true}
  renames: {name: Other names for ends, type: table, hidden: true}
  clash: {name: A forbidden boon is, type: text, hidden: true}
  claimed-by: {name: Claimed with, type: entry, kind: action}
  whole-side: {name: Holds for a whole side, type: boolean}

tags:
  quality-superior: {name: Superior, phrase: if superior}
  hands-2: {name: Two-handed, phrase: if two-handed}
  dual: {name: Dual wielded, phrase: if dual wielded}
  swift: {name: swift speed, phrase: at swift speed, granted: Your speed is swift}
  killed-mount-throws: {name: A killed mount throws its rider, phrase: under our house rule}

choices:
  any-end: {can: apply any end, covers: [block, chase, disarm, entangle, force, strike, vanish, weaken]}
  counter-touch: {phrase: counters at touch range, can: counter at touch range}
  counter-near: {phrase: counters at near range, can: counter at near range}
  counter-low: {phrase: counters against low scripts, can: counter low scripts}
  counter-strike: {phrase: Strike on a counter, allowed: "Its counters may [[strike]]"}
  shield-use: {name: carrying a shield, phrase: carrying a shield, forbidden: "Cannot be used with a [[shield|shield]]"}
  riding: {name: mounted, phrase: riding a mount, forbidden: "Cannot be used from a [[mount|mount]]"}
  fame-benefit: {phrase: any benefit from fame, can: use fame}
  leverage-benefit: {phrase: any benefit from leverage, can: use leverage}

events:
  readied: the bearer readies it with a minor action
  mounted: the rider mounts with a minor action
  next-call: the bearer's next call comes
  recovered: anyone at touch range recovers it with a minor action
  owner-recovers: its owner recovers it with a minor action
  denied: Disarm, Force, Lose Boons or Control Boons takes it away
  own-call: the character's next call comes
  waits: {phrase: the character spends a call on no contested action, gains: preparedness}
  befalls: this happens to a mount
  falls: the rider takes the damage of a fall
  applied: it is applied
  lingers: it stays on its target until the GM clears it
  struck: the target takes your offensive boon's damage, less its resistance
  disarmed: the target loses the use of one boon, or loses a position
  displaced: it may cost the target a position
  loses-boons: you suffer several Disarm ends at once
  takes-boons: you apply several Disarm ends at once to one opponent
  surprised: a nearby opponent applies one end to you without a roll, but not Strike
  surprises: you apply one end to a nearby opponent without a roll, but not Strike
  draws-attacks: the next enemy attacks must come at you
  avoids-attacks: the next enemy attacks must go elsewhere

stat_block:
  - {id: subtitle, as: subtitle, stats: [role]}
  - {id: numbers, stats: [test-attribute, save-attribute, difficulty, damage-limit]}
  - {id: critical, as: lines, stats: [{name: Guilty failed save, about: critical-end, stat: critical-end}]}
  - id: martial
    title: Martial
    with: {conflict: martial}
    if: game.takes-part
    stats:
      - {name: Attack, stat: game.attack, format: signed, if: role.player}
      - {name: Defense, stat: game.defense, format: signed, if: role.player}
      - {name: To hit, stat: game.to-hit, if: role.opponent}
      - {name: To resist, stat: game.to-resist, if: role.opponent}
      - {name: Damage, stat: game.damage}
      - {name: Resistance, stat: game.resistance}
      - game.kit
  - id: social
    title: Social
    with: {conflict: social}
    if: game.takes-part
    stats:
      - {name: Social attack, stat: game.attack, format: signed, if: role.player}
      - {name: Social defense, stat: game.defense, format: signed, if: role.player}
      - {name: Social to hit, stat: game.to-hit, if: role.opponent}
      - {name: Social to resist, stat: game.to-resist, if: role.opponent}
      - {name: Social damage, stat: game.damage}
      - {name: Social resistance, stat: game.resistance}
      - game.kit
  - id: boxes
    as: boxes
    if: damage-limit <= 30
    stats:
      - {name: Damage, stat: damage-limit, if: limit-counts.all}
      - {name: Lethal, stat: damage-limit, if: not limit-counts.all}
      - {name: Bashing, stat: damage-limit, if: not limit-counts.all}
      - {name: Flush, stat: damage-limit, if: not limit-counts.all}

tables:
  odds:
    name: Odds of a roll
    note: >-
      The gap is the difficulty less your attribute and modifiers. Chances are for a player who assigns the dice
      to succeed. The last column is for one who always gives Light the better quality.
      The lines between guilty, innocent and glorious are a house ruling.
    roll: judge-two
    with: {to_reach: row}
    rows: {name: Gap, to: roll.sides + 1}
    columns:
      - {name: Succeeds, chance: [Glorious success, Innocent success, Guilty success]}
      - {name: Glorious, chance: [Glorious success, Glorious failure]}
      - {name: Guilty, chance: [Guilty success, Guilty failure]}
      - name: Succeeds, glory first
        chance: [Glorious success, Innocent success, Guilty success]
        prefer: [Glorious success, Glorious failure, Innocent success, Innocent failure]
  situations:
    name: Situations
    rows: {name: Situation, kind: situation}
    columns:
      - {name: Attack, formula: attack, format: signed, if: attack != 0, else: ""}
      - {name: Defense, formula: defense, format: signed, if: defense != 0, else: ""}
      - {name: Conflict, stat: conflict, else: Either}

quick_reference:
  - title: The roll
    entries: [judge-two, roll-quality, degree]
  - title: Attack and defense
    entries: [attack, defense, counter, critical-end]
    tables: [counters]
  - title: Ends
    entries: [block, chase, disarm, entangle, force, strike, vanish, weaken]
  - title: Guilts and glories
    entries: [fault-ability, lose-boons, raise-risk, suffer-surprise, grant-ability, control-boons, break-risk, spring-surprise]
  - title: Other actions
    entries: [ready, recover, move, escape]
  - title: Modifiers
    tables: [boons-at-a-glance, situations]
  - title: Damage
    tables: [martial-damage]
  - title: Losing gear
    entries: [breaking, unhorsed]
