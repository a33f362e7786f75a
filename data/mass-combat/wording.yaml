procedures:
  roll:
    name: Roll a pool
    summary: &roll See the odds, then roll the dice or type what you threw.
    about: [dice-pool, tactics]
  divide:
    name: Divide a unit
    summary: &divide Preview the split, roll for it, then share out the heroes.
    about: [divide-unit, sharing-out-heroes]
  merge:
    name: Merge units
    summary: &merge Preview the merged unit, roll for each commander, then choose who leads.
    about: [merge-unit, blending-traits]
  charm:
    name: Use a Charm or spell
    summary: &charm Check that a hero may use a power this round, and pay for it.
    about: [cast-spell-or-activate-charm]
  muster:
    name: Rate a headcount
    summary: The Magnitude and Health of any number of troops.
    about: [magnitude, health, counting-troops]
  odds: {name: Odds of a pool, summary: The exact chance of each number of successes., about: [botch]}

moves:
  divide:
    name: Divide
    summary: *divide
    unavailable: Dividing needs a unit with Magnitude to spare that has not acted this round.
  merge: {name: Merge, summary: *merge, unavailable: Merging needs two units that have not acted this round.}
  charm: {name: Charm or spell, summary: *charm, unavailable: No unit has a hero.}
  standard-action:
    name: Standard action
    summary: Mark that a unit has fought or moved this round.
    unavailable: This needs a unit that has not tried to divide or merge this round.
  recount:
    name: Recount troops
    summary: Enter a unit's real headcount, and set its Magnitude and Health from it.
    unavailable: Add a unit first.
  roll: {name: Roll a pool, summary: *roll}
  next-round: {name: Next round, summary: Let every unit act and every hero use magic again.}

phrases:
  # Rolling.
  no-dice: {text: "{who} has no dice, and fails without rolling.", about: empty-pool, as: note, tone: bad}
  enough: {text: "{who} {got} against difficulty {difficulty}, which is enough.", about: dice-pool, as: note, tone: good}
  short: {text: "{who} {got} against difficulty {difficulty}, which is not enough.", about: dice-pool, as: note, tone: bad}
  botch: {text: "{who} {got} against difficulty {difficulty}, which is a botch.", about: botch, as: note, tone: bad}
  success-chance: {text: "The chance of success with {pool} is {chance}.", about: dice-pool}
  botch-chance: {text: "The chance of a botch is {chance}.", about: botch}

  # Dividing and merging.
  undivided: {text: "{who} fails to divide", about: divide-unit, as: headline, tone: bad}
  unmerged: {text: The units fail to merge, about: merge-unit, as: headline, tone: bad}
  action-spent: {text: "The action is spent, and nobody regroups.", about: failed-actions}
  leads: {text: "{who} leads {unit}.", about: sharing-out-heroes, basis: inferred}
  goes: {text: "{who} goes with {unit}.", about: sharing-out-heroes}
  commands: {text: "{who} commands {unit}.", about: sharing-out-heroes}
  steps-up: "An average member commands {unit}, with Tactics {tactics}."
  stays-on: {text: "{who} stays on among the heroes.", about: former-commanders}
  inherits: The merged unit has the boons and conditions of {unit}, and no others.
  ask-unit:
    text: Where does {who} go?
    as: cards
    answers: {each: {name: "Unit {value}", text: "With {company}"}, alone: "Unit {value}"}
  ask-commander: {text: "Who commands {unit}?", as: cards, answers: {each: {name: "{name}", text: "Tactics {tactics}"}}}

  # The rest.
  standard: {text: "{unit} takes a standard action, so it cannot divide or merge this round.", about: one-action-a-round}
  recounted: {text: "{unit} now has a headcount of {troops}.", about: real-headcounts}
  tough: {text: "Add {amount|dot} of Health for toughness if they are unhurt.", about: tough-troops, as: note}
  ask-hero: Which hero?
  used-up: A hero may use only {allowed} a round.
  mixing: This hero has used a {used} this round, which rules out a {wanted}.
  few-motes: That costs {cost|mote}, and the hero has {held}.
  little-willpower: That costs {cost} Willpower, and the hero has {held}.
