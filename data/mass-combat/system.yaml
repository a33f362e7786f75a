format: 1
name: Simplified Mass Combat
short_name: Mass Combat
summary: The special actions of a fan-made battle system for Exalted, for dividing units, merging them and using magic.
colour: "#8a6410"
icon: flag-variant
engine: mass-combat
credit:
  game: Simplified Mass Combat, for Exalted Second Edition
  author: FrivYeti
  url: http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCSpecialActions
  text: |
    FrivYeti wrote Simplified Mass Combat as a fan variant for White Wolf's Exalted Second Edition, and published it on
    the unofficial Exalted wiki. This pack retells one page of it, the special actions, in our own words. It is
    unofficial, and neither the author nor the publisher of Exalted has endorsed it.

    A few facts that the page takes for granted come from elsewhere:

    - the author's pages on [commanders](http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCCommanders) and
      [units](http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCUnits), for Tactics, Health and the smallest Magnitudes;
    - a [mass combat cheat sheet](https://gaming.acheris.net/doku.php?id=exalted:cheat_sheet:mass_combat), for the rest
      of the Magnitude table;
    - [AnyDice's article on Exalted](https://anydice.com/articles/exalted2/), for the dice.

    The sample units and the house rulings are ours.

kinds:
  - id: action
    name: Special action
    plural: Special actions
    text: Simple actions reshape a unit. Reflexive actions are things that its heroes do.
  - id: trait
    name: Trait
    plural: Traits
    icon: chart-bar
    text: The ratings that describe a unit and its commander. Each is counted in dots.
    cards: true

stats:
  magnitude: {name: Magnitude}
  health: {name: Health}
  drill: {name: Drill}
  skill: {name: Skill}
  equipment: {name: Equipment}
  might: {name: Might}
  tactics: {name: Tactics}
  commander: {name: Commander, type: text}
  troops: {name: Headcount}
  member_tactics: {name: Tactics of an average member}
  heroes:
    name: Heroes
    hidden: true
    help: List the commander too if they use magic.
    fields:
      tactics: {name: Tactics, min: 0, max: 50, help: Empty if unfit to command.}
      motes: {name: Motes, min: 0}
      willpower: {name: Willpower, min: 0}

choices:
  flurrying: {phrase: a flurry with standard actions, forbidden: "Cannot be [[flurry|flurried]] with standard actions"}

stat_block:
  - {id: subtitle, as: subtitle, stats: [{stat: commander, show: "Commander: {}", else: Unit}]}
  - id: numbers
    stats:
      - {stat: magnitude, about: magnitude}
      - {stat: health, about: health}
      - {stat: drill, about: drill}
      - {stat: skill, about: skill}
      - {stat: equipment, about: equipment}
      - {stat: might, about: might, else: –}
      - {stat: tactics, about: tactics}
      - {name: Troops, stat: game.troops, format: grouped}
      - {name: Divide dice, stat: game.divide-dice}
      - {name: Merge dice, stat: game.merge-dice}
  - id: actions
    title: Special actions
    as: lines
    stats:
      - about: divide-unit
        show: "{}."
        list:
          - across: {to: "min(game.spare-dots, 5)"}
            roll: dice-pool
            with: {pool-size: game.divide-dice, needed: column}
            chance: Success
            show: "{} into [[=column * units-per-dot]]"
            else: Too small
      - about: merge-unit
        show: "{}."
        list:
          - across: {to: 2}
            roll: dice-pool
            with: {pool-size: game.merge-dice, needed: column}
            chance: Success
            show: "{} with [[=column|other]]"
            if: game.merge-dice
            else: No dice
  - {id: heroes, stats: [heroes]}
  - {id: boxes, as: boxes, stats: [{stat: health, about: health, format: countdown}]}

tables:
  odds:
    name: Chance of success
    note: The numbered columns are difficulties. The chance of a botch is the same for all of them.
    roll: dice-pool
    with: {pool-size: row}
    rows: {name: Dice, from: "max(1, smallest-pool)", to: 14}
    columns:
      - {name: "{}", across: {to: 6}, chance: Success, with: {needed: column}}
      - {name: Botch, chance: Botch, with: {needed: 1}}
  troops:
    name: Troops by Magnitude and Health
    note: The numbered columns are Health. The first number in a row is the most that its Magnitude holds.
    rows: {name: Magnitude, from: 0, to: game.largest-magnitude}
    columns:
      - name: "{}"
        across: {from: full-health, to: 1, step: -1}
        with: {magnitude: row, health: column}
        stat: game.troops
        format: grouped
  divisions:
    name: Troops after dividing
    note: All the troops of a fresh unit, once it is divided in that many parts. Each column costs one more dot.
    with: {health: full-health}
    rows: {name: Magnitude, from: least-magnitude + 1, to: game.largest-magnitude}
    columns:
      - {name: Whole, with: {magnitude: row}, stat: game.troops, format: grouped}
      - name: In [[=column * units-per-dot]]
        across: {to: 5}
        if: row - column >= least-magnitude
        with: {magnitude: row - column}
        formula: column * units-per-dot * game.troops
        format: grouped

quick_reference:
  - title: Rolling
    entries: [dice-pool, botch, tactics]
  - title: Special actions
    entries: [divide-unit, merge-unit, cast-spell-or-activate-charm, duel]
  - title: After a merge
    entries: [counting-troops, blending-traits, might-after-a-merge]
    tables: [troops]
