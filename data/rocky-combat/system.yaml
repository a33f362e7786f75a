format: 1
name: Rocky Combat
short_name: Rocky Combat
summary: Planetside battles on one d10, where the crowd is the terrain, psions bank their actions and duels are fought for OPs.
colour: "#5b3f9e"
icon: city-variant
engine: rocky-combat
credit:
  game: Attack of the Really Big Space Monster!
  author: Wm. Ellery Samuels
  url: https://viriya.net/Attack_of_the_Really_Big_Space_Monster/Play/General_Game_Mechanics/Die_Rolls.html
  text: >-
    An unofficial restatement, in our own words, of one chapter of the game.
    The chapter is a draft and leans on rules from the rest of the game; the link leads to the
    game's page on die rolls. Where we had to read between the lines or fill a gap, the rule is marked as inferred or
    house. The sample units are ours.

kinds:
  - id: terrain
    name: Terrain
    plural: Terrains
    icon: terrain
    cards: true
    text: What a location is made of. Only terrain with a crowd has a degree and fights back.
  - id: condition
    name: Condition
    plural: Conditions
    text: How well a unit has been spotted, and what state a location's crowd is in.
  - id: boon
    name: Boon
    plural: Boons
    text: The rarer psionic talents. The game describes them without naming them, so the names are ours.
  - id: actor
    name: Actor
    plural: Actors
    icon: account-group
    cards: true
    text: Who takes part in a battle, and what each can do to the crowd.
  - id: resource
    name: Resource
    plural: Resources
    icon: poker-chip
    cards: true
    text: The points that units gain, store, spend and lose.
  - id: melee-outcome
    name: Melee outcome
    plural: Melee outcomes
    icon: boxing-glove
    cards: true
    text: What the crowd does after the evasion rolls that open a round of melee.

stats:
  ap-cost: {name: AP cost, min: 0}
  skill: {name: Skill, type: text, hidden: true}
  starting-degree: {name: Starting degree, min: 1}
  cover: {name: Cover, phrase: evasion for each degree of the crowd}
  voice-limit: {name: Voice limit, phrase: the most that one Voice roll can move a crowd, fixed: "Its Voice moves a crowd by up to the face rolled, and by no more than {}"}
  sure-loss: {name: Sure loss, phrase: "the APs that each terrain attack takes, hit or miss", raised: "Every terrain attack here costs its target {} AP more, hit or miss"}
  fading:
    name: Fading
    phrase: the location's degree at the end of each round
    lowered: "The crowd shrinks by {}° at the end of each round"
  crowd-growth: {name: Crowd growth, phrase: the location's degree, raised: "The crowd grows by {}°"}
  optional-rule: {name: Optional rule, type: text, hidden: true}
  free-shift: {name: Free shift, type: boolean, hidden: true}
  nearby: {name: Own or adjacent location only, type: boolean, hidden: true}
  of-a-trait: {name: Belongs to a trait, type: boolean, hidden: true}
  actor: {name: Actor, type: entry, kind: actor, default: human, hidden: true}
  attack: {name: Attack, phrase: attacks with a weapon, min: 0, default: 1, hidden: true}
  defense: {name: Defense, min: 0, default: 1, hidden: true}
  recon: {name: Recon, min: 0, default: 1, hidden: true}
  evasion: {name: Evasion, min: 0, default: 1, hidden: true}
  voice: {name: Voice, min: 0, default: 1, hidden: true}
  influence: {name: Influence, min: 0, default: 0, hidden: true}
  intellect: {name: Intellect, min: 0, default: 1, hidden: true}
  fortitude: {name: Fortitude, min: 0, default: 1, hidden: true}
  hp: {name: HPs, min: 0, max: 99, default: 5, hidden: true}
  reserve: {name: OPs in reserve, min: 0, max: 9999, default: 0, hidden: true}
  food: {name: Food points, min: 0, max: 99, default: 0, hidden: true}
  psionics: {name: Psionic attack skill, min: 0, default: 0, hidden: true}
  ability: {name: Psionic ability, min: 0, default: 0, hidden: true}
  aps-a-round: {name: APs a round, phrase: APs each round, formula: round-aps, hidden: true}
  aps: {name: APs left, min: 0, max: 20, hidden: true}
  carried: {name: APs carried over, min: 0, default: 0, hidden: true}
  lost: {name: APs lost this round, min: 0, max: 99, default: 0, hidden: true}
  denied: {name: APs denied next round, min: 0, max: 99, default: 0, hidden: true}
  flavor: {name: Flavor of the store, choices: [attack, defense, recon, evasion, voice], hidden: true}
  resisted: {name: Trait that protects from its attack, choices: [intellect, fortitude], hidden: true}

tags:
  crowd: {name: Crowd, granted: "The location has a crowd, and so a degree"}
  exposed: {name: Exposed, granted: A crowd that it stands in attacks it every round}
  full-voice: {name: Full Voice, granted: Its Voice moves a crowd by up to the face rolled}
  bolstered-trait: {name: Bolstered trait, granted: Adds its psionic ability to its Ψ armor}
  mobbed: {name: Mobbed, granted: The terrain attacks every fighter}
  specialized: {name: Specialized, granted: The trait wards off or alters psionic attacks}
  in-crowd: {name: In a crowd, phrase: in a crowd}

choices:
  entering: {phrase: entering the location, forbidden: No unit can enter until it is opened}
  subduing: {forbidden: "The crowd cannot be [[subdue|subdued]]", covers: subdue}
  stirring:
    allowed: "It can [[substrate-attack|strike]] at units, and [[denizen|denizens]] can use [[influence|Influence]] in it"
    covers: [substrate-attack, influence]
  psionic-target: {phrase: psionic attacks on the unit, allowed: "Can be the target of a [[psionic-attack|psionic attack]]"}
  distant-voice: {phrase: Voice at a distance, can: use Voice on any location}
  voice-into-blight: {phrase: Voice that empties a location, can: empty a location into Blight by Voice}
  next-order: {phrase: a rise into the next order, forbidden: "It cannot rise into the next [[order|order]]"}
  revival: {phrase: reviving the location, allowed: "A Decider can [[revive-blight|revive]] it, if the story allows"}
  trait-damage: {phrase: damage to the protecting trait, allowed: Its psionic attacks can lower the trait that protects against them}
  shielding: {phrase: shielding another unit, can: spend its Ψ store to defend another unit}

events:
  degree-rises: anything raises the location's degree
  degree-drops-an-order: the degree is brought back down an order
  revived: a Decider revives the location
  awareness-rises: an attack raises its Awareness
  damaged: an attack damages the unit
  refreshes:
    phrase: the unit's APs refresh
    set:
      aps: max(aps-a-round - denied, 0)
      carried: min(aps + carried, most-carried)
      lost: min(denied, aps-a-round)
      denied: max(denied - aps-a-round, 0)

encounter:
  defeated: hp <= 0

stat_block:
  - {id: subtitle, as: subtitle, stats: [{text: "[[=actor]]: [[=aps-a-round|AP]], [[=reserve|OP]]"}]}
  - id: numbers
    stats:
      - {stat: attack, show: "{}°"}
      - {stat: defense, show: "{}°"}
      - {stat: recon, show: "{}°"}
      - {stat: evasion, show: "{}°"}
      - {stat: voice, show: "{}°"}
      - {stat: intellect, show: "{}°"}
      - {stat: fortitude, show: "{}°"}
      - {name: Ψ armor, list: [game.intellect-armor, game.fortitude-armor], join: /}
      - name: Best attack
        roll: rolling
        with: {roll-target: attack + game.utmost}
        chance: Success
        show: "[[=attack + game.utmost]]° for [[=round-aps + most-carried|AP]] ({})"
  - id: powers
    title: Powers
    as: lines
    stats:
      - name: Ψ store
        about: psionic-store
        if: can.store-psi and ability
        text: "[[=flavor]]: holds [[=ability|AP]], for [[=ability|round]]."
      - name: Ψ attack
        about: psionic-attack
        if: can.store-psi and psionics
        text: >-
          [[=psionics]]°, or [[=psionics + game.utmost + flavor.attack * ability * stored-ap-bonus]]° at most, against
          [[=resisted]].
      - {about: influence, if: can.influence, text: "[[=influence]]°, to call up more denizens."}
      - {stat: game.actor, if: not (can.store-psi or can.influence)}
      - boons
  - id: boxes
    as: boxes
    stats:
      - hp
      - {name: Awareness, stat: game.awareness-steps}
      - {name: Ψ store, stat: ability, if: can.store-psi}
      - {name: Food, stat: food, if: can.influence}

tables:
  odds:
    name: Odds by target
    note: Roll low for yourself, and high against the terrain.
    roll: rolling
    with: {roll-target: row}
    rows: {name: Target, to: roll.sides, last: "{}+"}
    columns:
      - {name: Your roll succeeds, chance: Success}
      - {name: Safe from the terrain, chance: Failure}
      - {name: Mean OPs won in a duel, formula: ops-per-degree * row * (row + 1) / 2 / roll.sides, format: decimal}
  crowds:
    name: Crowds by degree
    note: The chance that the crowd takes an AP from a Revealed unit, calm and under fire, and that of subduing it.
    roll: rolling
    with: {roll-target: row}
    rows: {name: Crowd, to: top-degree, show: "{}°"}
    columns:
      - {name: Takes an AP, chance: Success}
      - {name: Under fire, chance: Success, with: {roll-target: 2 * row}}
      - {name: Subdue, chance: Success, if: subdue-target.terrain, else: by skill}
      - name: Subdue, [[=round-aps]] APs
        chance: Success
        with: {roll-target: row + (round-aps - subdue.ap-cost) * extra-ap-bonus}
        if: subdue-target.terrain
        else: by skill
      - name: Rounds to Blight
        formula: ceil(row / -subdued.fading)
        if: subdued.fading < 0 and (subdued-lasts.until-raised or row <= -subdued.fading)
        else: —
  stores:
    name: Psionic stores
    note: The best attack spends a full store and [[=round-aps + most-carried]] APs.
    rows: {name: Ability, to: top-degree, show: "{}°"}
    columns:
      - {name: APs held, formula: row}
      - {name: Rounds to fill, formula: ceil(row / round-aps)}
      - {name: Refresh every, formula: row + 1, show: "{} rounds"}
      - name: Best {}° attack
        across: {to: psionic-skill-cap}
        formula: column + game.utmost + row * stored-ap-bonus
        show: "{}°"
  evasion:
    name: Evasion in a crowd
    note: "The chance to evade: Concealed / Revealed."
    roll: rolling
    rows: &crowds {name: Crowd, to: top-degree, show: "{}°"}
    columns:
      - name: Skill {}°
        across: &skills {to: top-degree, step: 2}
        join: " / "
        list:
          - {chance: Success, with: {roll-target: "max(column + concealed.cover * row, lowest-target)"}}
          - {chance: Success, with: &seen {roll-target: "max(column + revealed.cover * row, lowest-target)"}}
  melee:
    name: When the crowd joins a melee
    note: The chance of None Win for two Revealed fighters of equal evasion.
    roll: rolling
    rows: *crowds
    columns:
      - {name: "Skill {}°", across: *skills, chance: Failure, times: 2, with: *seen}
  actors:
    name: Who can move a crowd
    rows: {name: Actor, kind: actor}
    columns:
      - name: Voice moves it
        list:
          - {text: Up to the face, if: full-voice}
          - {formula: voice-limit, show: "Up to the face, {} at most", if: voice-limit and not full-voice}
        else: By [[=voice-change]]
      - {name: Voice reaches, text: Anywhere, if: can.distant-voice, else: Its location}
      - {name: Free shifts, stat: game.free-shifts, if: game.free-shifts, else: —}

quick_reference:
  - title: Rolls and rounds
    entries: [rolling, action-points, round, break-through]
  - title: The crowd
    entries: [crowd-cover, terrain-attack, attacks-from-a-crowd, attacks-into-a-crowd, melee, substrate-attack, influence]
  - title: Awareness
    entries: [fogged, concealed, revealed]
  - title: Changing a degree
    entries: [voice, subdue, decider-shift, blattid-shift, subdued, higher-order]
  - title: Psionics and duels
    entries: [psionic-attack, psionic-store, spending-the-store, psionic-armor, non-mortal-duel]
  - title: Odds
    tables: [odds, crowds]
