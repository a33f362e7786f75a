format: 1
name: "The Way of the Earth: Epic Conflicts"
short_name: Epic Conflicts
summary: Armies, chariots, siege engines and ships clash on two dice, and the player decides which die is which.
colour: "#8a3b12"
icon: sword-cross
engine: twe-epic
once: held
credit:
  game: The Way of the Earth
  url: http://twerpg.blogspot.com/
  text: >-
    This is an unofficial reference to the game's rules for epic conflicts, in the edition with takes, marks and
    checks. The rules are restated in our own words. The text that we worked from leans on four pages that we do not
    have, which cover resolving actions, time and space, risk and conditions, and gear. Wherever we fill such a gap, the
    rule is marked as inferred or as a house rule.

kinds:
  - {id: roll, cards: false}
  - id: boon
    text: >-
      A unit's boons are its weapons, its stance and any advantage. Land units use the war boons and ships the
      naval ones. See [[boons-and-power]].
  - id: condition
    text: >-
      Each kind of unit has a list of its own. A unit that must gain a condition and has no room for it suffers a
      [[check|check]]. See [[the-ladder]].
  - id: unit
    name: Sample unit
    text: These units are our own illustrations, and no part of the game.
  - name: Take
    icon: hand-back-right
    text: The lesser results of an attack. The source names them but leaves what they do to another page.
  - name: Mark
    icon: target
    text: The greater results of an attack. The source names them but leaves what they do to another page.
  - name: Glory
    plural: Glories
    icon: star-four-points
    text: What an [[attached-characters|attached character]] earns with an innocent success.
  - name: Unit kind
    icon: chess-rook
    cards: false
    text: A unit's kind decides its boons, its conditions and where its morale comes from.
  - name: Range
    icon: ruler
    cards: false
    text: The range of an attack decides which takes and marks it can impose.
  - name: Action label
    icon: label
    cards: false
    text: Eight labels, in four pairs, describe any action.

stats:
  attack: Attack
  defense: Defense
  resistance: {name: Resistance, phrase: morale for ignoring risk, raised: "Ignores {} more [[risk|risk]]"}
  morale: {name: Morale, min: 0, max: 30}
  power: {name: Power number, min: 0, max: 40, default: 7, help: Used when the game master runs this unit.}
  risk: {name: Risk, min: 0, max: 99, default: 0}
  risk-limit: {name: Risk ignored, phrase: the risk that it can ignore, formula: morale + resistance}
  innocence:
    name: Innocent from
    phrase: the lowest innocent Truth on its own rolls
    fixed: Its rolls are [[innocence|innocent]] only on a [[truth]] of {}, not the usual [[=innocent-from]] or more
  enemy-innocence:
    name: Innocent against it from
    phrase: the lowest innocent Truth for players who roll against it
    fixed: Players who roll against it are innocent on a Truth of {} or more
  conditions-imposed: {name: Conditions imposed, fixed: "The target gains {} of its conditions at once"}
  kind: {name: Kind, type: entry, kind: unit-kind}
  morale-from: {name: Morale equals, type: text}
  ladder: {name: Conditions, type: entries, kind: condition}
  fixed-order: {name: Conditions come in a fixed order, type: boolean, default: false}
  slots: {name: Boons, type: entries, kind: boon}
  slot: {name: Counts as, type: entry, kind: boon}
  most: {name: How many a unit may have, default: 1, hidden: true}
  changed-by: {name: Changed by, type: entry, kind: action}
  major: {name: Uses the major action, type: boolean, default: true}
  major-setting: {name: Setting that decides whether it is major, type: text, hidden: true}

tags:
  melee: {name: Melee, phrase: in melee}
  near: {name: Near, phrase: at near range}
  far: {name: Far, phrase: at far range}
  target-melee-only: {name: Target fights only in melee, phrase: against a unit that fights only in melee}
  target-unmounted: {name: Target is unmounted, phrase: against an unmounted unit}
  target-on-rough-ground: {name: Target is on rough ground, phrase: against a unit on rough ground}
  holding-ground: {name: Holding ground, phrase: while holding ground, granted: The unit counts as holding ground}
  on-rough-ground: {name: On rough ground, phrase: while on rough ground}
  mounted: {name: Mounted, phrase: while mounted, granted: Counts as mounted}
  epic: {name: Epic, phrase: as an epic unit, granted: Counts as an epic unit}
  slow: {name: Slow, phrase: while slow, granted: Moves only at slow speed}
  far-covers-near: {name: Far covers near, phrase: if your table lets far weapons shoot near}

choices:
  attack-melee: {phrase: melee attacks, can: attack in melee}
  attack-near: {phrase: near attacks, can: attack at near range}
  attack-far: {phrase: far attacks, can: attack at far range}
  counter-melee: {phrase: melee counters, can: counter in melee}
  counter-near: {phrase: near counters, can: counter at near range}
  counter-far: {phrase: far counters, can: counter at far range}
  counter-any: {can: counter at any range, covers: [counter-melee, counter-near, counter-far]}
  any-mark: {name: Any mark, phrase: any mark, can: impose a mark}
  next-mark: {forbidden: Its next attack cannot impose a mark, covers: any-mark}
  direct-check: {forbidden: "No single roll can [[check|check]] it, whatever the degree"}
  moving: {can: move in any other way}
  breaking-free: {forbidden: "Once an enemy has [[entangle|entangled]] her, she cannot break free until she [[check|checks]] it"}
  ranged-on-mounts: {allowed: "Ranged attacks on it can impose takes, marks and checks on its mounts"}
  melee-on-mounts: {allowed: "Melee attacks on it can impose takes, marks and checks on its mounts"}
  ranged-on-riders: {allowed: "Ranged attacks on it can impose takes, marks and checks on its driver and passengers"}
  melee-on-riders: {allowed: "Melee attacks on it can impose takes, marks and checks on its driver and passengers"}

events:
  attacked: the unit is attacked, hit or miss
  suffers: "the unit suffers {}"
  imposes: "the unit imposes {}"
  attack-succeeds: the unit succeeds at an attack
  defense-succeeds: the unit succeeds at a defense
  acts: the unit has taken its next major action
  performs: "the unit performs {}"
  ally-performs: "a nearby ally performs {}"
  either-performs: "the unit or a nearby ally performs {}"
  gains-condition: it gains another condition
  repaired: it is repaired

stat_block:
  - {id: subtitle, as: subtitle, stats: [kind]}
  - id: numbers
    stats:
      - morale
      - power
      - {name: Attack, formula: morale + game.attack, format: signed}
      - {name: Defense, formula: morale + defense, format: signed}
      - {name: Attack PN, formula: power + game.attack}
      - {name: Defense PN, formula: power + defense}
      - risk-limit
  - id: battle
    title: In battle
    as: lines
    stats:
      - name: Reach
        about: counters
        join: " "
        list:
          - list:
              - {text: melee, if: can.attack-melee}
              - {text: near, if: can.attack-near}
              - {text: far, if: can.attack-far}
            show: "{}."
            else: Any range.
          - list:
              - {text: melee, if: can.counter-melee}
              - {text: near, if: can.counter-near}
              - {text: far, if: can.counter-far}
            show: Counters {}.
            else: Never counters.
      - {name: Attacks better, stat: game.better-ranges, show: "{}."}
      - game.boons
  - id: boxes
    as: boxes
    stats:
      - {name: Risk, formula: "min(risk-limit, 40)"}
      - {name: Conditions, stat: kind.ladder}

tables:
  odds-success:
    name: Odds, playing to succeed
    note: &light-note The Light needed is the power number less your attribute and modifiers.
    roll: judge-two
    with: {to_reach: row}
    rows: &light-needed {name: Light needed, to: roll.sides + 1, first: "{} or less", last: "{} or more"}
    columns: &outcomes
      - {name: Innocent success, chance: Innocent success}
      - {name: Guilty success, chance: Guilty success}
      - {name: Innocent failure, chance: Innocent failure}
      - {name: Guilty failure, chance: Guilty failure}
  odds-innocence:
    name: Odds, playing for innocence
    note: *light-note
    roll: judge-two
    with: {to_reach: row}
    prefer: [Innocent success, Innocent failure]
    rows: *light-needed
    columns: *outcomes

quick_reference:
  - title: An attack
    entries: [judge-two, the-call, risk, counters, the-ladder]
    tables: [degrees]
  - title: Attached characters
    entries: [rampage, duel]
  - title: Armies and massed chariotry
    tables: [army-ladder]
  - title: Single chariots
    entries: [stalled, worn-armor, broken-yoke, frightened-mounts, smashed-carriage, wounded-driver]
  - title: Ships
    entries: [shaken-crew, torn-mast, damaged-deck, sailors-overboard, clipped-oars, hull-breach]
  - title: Siege engines
    entries: [damaged, ruined]
