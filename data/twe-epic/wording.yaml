procedures:
  exchange:
    name: Attack
    summary: "One unit attacks another: the odds, the roll, what it imposes and whose call it is."
    about: [degrees-of-success, attack-action, defense-action, risk, check, epic-units]
  glory:
    name: Seek glory
    summary: An attached character attacks a unit, and may go on to a Rampage or a Duel.
    about: [glories, rampage, duel, attached-characters]
  quick-roll:
    name: Quick roll
    summary: "Any test or save: the odds, the dice, and both ways to read them."
    about: [judge-two, the-call, truth, light, guilt-and-innocence, hull-breach]
  roll: {name: Read a roll, summary: Dice already assigned.}
  odds: {name: Odds, summary: The chance of each outcome.}
  profile:
    name: Size up a unit
    summary: A unit's modifiers at one range, and the takes and marks open to it.
    about: [boons-and-power, arsenal, formation, armaments, masts]
  counter:
    name: Can it counter?
    summary: Whether a unit's weapons can answer an attack.
    about: [counters, who-can-counter]
  event:
    name: Conditions at work
    summary: Which conditions fire and which fall off when something happens.
    about: [the-ladder, conditions-fire-once, war-conflicts]

moves:
  attack:
    name: Attack
    summary: One unit attacks another.
    unavailable: It takes two units that are still in the battle.
  action: {name: Other action, summary: "Hold, move, lead or maneuver.", unavailable: &no-unit Add a unit first.}
  glory:
    name: Seek glory
    summary: An attached character attacks.
    unavailable: Add a unit and an attached character first.
  duel: {name: Fight the Duel, summary: Its next call., unavailable: No Duel is being fought.}
  condition: {name: Give a condition, summary: Without a roll., unavailable: *no-unit}
  clear: {name: Clear a condition, summary: Take one off., unavailable: *no-unit}
  repair: {name: Repair, summary: End all of a unit's lasting damage., unavailable: No unit has lasting damage.}
  pass: {name: Pass the call, summary: Hand it to the other side.}

phrases:
  # The roll.
  entered: "The result is entered by hand: {result}."
  adds-up: {text: "{sum} action power {total}.", about: judge-two, basis: source}
  rolls: {text: "{who} rolls a {roll}: {sum} action power {total}.", about: judge-two, basis: source}
  succeeds: {text: "Against power number {power}, the {roll} succeeds.", about: meeting-the-number}
  fails: {text: "Against power number {power}, the {roll} fails.", about: meeting-the-number}
  degree: {text: "The gap makes it degree {degree}.", about: degrees-of-success}
  quality: Truth {truth} is {quality}, as innocence needs {line} or more.
  counted: {text: "Every throw is counted, with the dice assigned for {prefer} first.", about: judge-two}

  # An attack.
  attacks: "{who} attacks {other} {range}."
  a-take: a take
  a-mark: a mark or a take
  a-check: a check
  earns: "{who} hits at degree {degree}, and earns {result}."
  spared: No roll can check this unit, so the hit earns {result}.
  checked: {text: "{who} takes a hit of degree {degree}, and is checked.", about: checks-from-saves}
  no-room: "{who} has no room for another condition, and is checked."
  turned-aside: {text: "{who} turns the attack aside.", about: defense-action}
  impose: "{who} imposes {rule} on {other}."
  counter: "{who} counters, and imposes {rule} on {other}."
  conditions: "{rule} imposes {amount|condition}."
  risk: {text: "{who} is at {amount} risk, and can ignore {limit}.", about: risk}
  risk-clears: {text: "{who} is at {amount} risk, more than the {limit} that it can ignore. The risk clears.", about: risk}
  risk-uncounted: {text: "The game master decides what risk {who} takes.", about: risk}

  # Glories.
  seeks: {text: "{who} seeks glory against {other}.", about: glories}
  glory: {text: "An innocent success earns {who} a glory.", about: glories}
  no-glory: {text: "Only an innocent success earns a glory, and the attack does nothing by itself.", about: glories}
  ask-glory: {text: "Which glory?", as: cards}
  no-rampage: "{who} has every condition already."
  no-duel: It needs a unit with {needed|condition}, and {who} has {amount}.
  rampage: {text: "{who} goes on a Rampage.", about: rampage}
  ask-rung:
    text: Which condition?
    answers: {check: {name: "One more, which destroys it", about: check}, next: {name: The next one, text: "{text}"}}
  rung-held: It has this one already.
  rung-later: "{first} must come first."
  rampage-lands: {text: The Rampage succeeds, about: rampage, as: headline, tone: good}
  wounded: {text: "{who} suffers {amount|bashing condition}", about: rampage, as: headline, tone: bad}
  challenge: {text: "{who} challenges the commander of {other} to a Duel.", about: duel}
  duel-hit: {text: "The blow lands, at degree {degree}.", about: degrees-of-success}
  duel-miss: {text: The blow misses., about: degrees-of-success}
  ask-slain:
    text: "Game master: what becomes of the commander?"
    answers: {"no": They fight on, "yes": {name: The blow kills them, tone: good}}
  commander-slain: {text: "{who} has lost its commander, and is checked", about: duel, as: headline, tone: good}
  character-checked: {text: "{who} is checked, and the Duel is over", about: limits-of-a-duel, as: headline, tone: bad}
  time: {text: "Both are still standing, and the Duel is over", about: limits-of-a-duel, as: headline}

  # Other actions.
  performs: "{who} performs {rule}."
  ask-stance: {text: "{slot}", as: cards}
  stance: "{who} now has {rule}."
  call-spent:
    text: "That was the major action of {who}. No roll moves the call: pass it if the other side acts next."
    about: calls-without-a-roll
    as: note
    tone: warn
  repaired: {text: "{who} is repaired.", about: repairs}
  passed: {text: "The call passes to {side}.", about: the-call}

  # Questions about one unit.
  modifier: "{source}: {amount} to {stat}."
  can-impose: The unit can impose {results}.
  out-of-reach: {text: "Its weapons work only at {ranges} range.", as: note, tone: warn}
  can-counter: {text: "{weapon} can counter an attack {range}", as: headline, tone: good}
  cannot-counter: {text: "None of its weapons can counter an attack {range}", as: headline, tone: bad}
  forbidden: {text: "{rule} forbids {deed}, so this follows only if the game master allows it.", as: note, tone: warn}
  nothing-fires: {text: "Nothing fires, and nothing falls off.", about: conditions-fire-once}
