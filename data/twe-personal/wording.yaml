procedures:
  attack:
    name: Attack
    summary: "A player character attacks: the odds, the roll, the end or the counter, and any guilt or glory."
    about: [attack, guilts-and-glories]
  defense:
    name: Defend
    summary: "An opponent attacks: the odds, the player's save, the end or the counter, and any critical end."
    about: [defense, critical-end]
  loadout:
    name: Build a loadout
    summary: Check that a set of boons is legal, and add up its attack, defense, damage and resistance.
    about: [conflict-boons, dual-wielding, weapon, script]
  counter: {name: "Can I counter?", summary: "Whether, and with which ends.", about: [counter]}
  strike:
    name: Strike damage
    summary: What a strike deals after resistance, and what gear it could break.
    about: [strike, breaking, damage-and-resistance]
  damage:
    name: Other damage
    summary: What gets through from a threat effect, a fall or any other source.
    about: [threat-effect, penetrating]
  disarm:
    name: Disarm a boon
    summary: What a disarm can do to a boon, and how many calls it takes to bring it back.
    about: [disarming, disarm, recover, ready]
  judge:
    name: Make a roll
    summary: See the odds, throw two dice and compare both ways to assign them.
    about: [judge-two, roll-quality]
  roll: {name: Read a roll, summary: Dice already assigned.}
  odds: {name: Odds, summary: The chance of each outcome.}

moves:
  attack:
    name: Attack
    summary: A player character attacks an opponent, and rolls a test.
    unavailable: &no-pair Add a player character and an opponent first.
  defense: {name: Attack a player, summary: "An opponent attacks, and the player rolls a save.", unavailable: *no-pair}
  wait:
    name: Move or wait
    summary: Spend the call on a simple action, and be prepared.
    unavailable: &nobody Add a character first.
  recover: {summary: Take back a boon., unavailable: Nothing is disarmed.}
  ready: {summary: "Draw, mount or change script.", unavailable: Nothing is put away.}
  clear: {name: Clear an end, summary: It has run its course., unavailable: No end is in force.}
  maneuver: {name: Take position, summary: Claim a better place to stand., unavailable: There is none to take.}
  damage: {name: Take damage, summary: From anything but a strike., unavailable: *nobody}
  end: {name: Apply an end, summary: An end without a roll., unavailable: It takes two.}
  stow: {name: Put away, summary: "Stow a boon, or dismount.", unavailable: No boon is in use.}
  escape: {summary: "Leave the conflict, unless someone gives chase.", unavailable: *nobody}

phrases:
  # The steps that are spoken at the table.
  gm-calls-players: {text: The GM calls the players and sets the scene., about: call}
  players-agree: The players agree that {attacker} acts.
  player-aims: {text: "{attacker} states an aim and any minor actions.", about: aim}
  gm-calls-opposition: {text: The GM calls the opposition., about: call}
  gm-picks: The GM picks {attacker} to act.
  gm-aims: {text: The GM states their aim and any minor actions., about: aim}
  player-attacks: {text: "{attacker} attacks {defender}{range} with a {boon}.", about: attack}
  opponent-attacks: {text: "{attacker} attacks {defender}{range} with a {boon}.", about: defense}
  player-answers: "{defender} answers with an aim and any minor actions."
  player-defends: "{defender} names a way to defend, using {boons}."
  if-it-lands: On a {lands}, {attacker} applies one end.
  if-countered: {text: "On a {holds}, {defender} may counter.", about: counter}
  if-stopped: {text: "On a {holds}, {defender} stops the attack, but cannot counter.", about: counter}

  # The roll.
  entered: "The result is entered by hand: {result}."
  rolls-at: "{who} rolls at {bonus} against difficulty {difficulty}, as a {roll}."
  adds-up: {text: "{sum} {total}.", about: truth-die}
  succeeds: Against difficulty {difficulty}, that succeeds.
  fails: Against difficulty {difficulty}, that fails.
  degree: Its degree is {degree}.
  dual-degree: {text: "Dual wielding raises the degree to {degree}.", about: dual-wield-degree}
  quality: Light {light} makes the roll {quality}.
  counted: {text: "Assigning the dice for {prefer} first, the chance of success is {chance}.", about: judge-two}
  clash: {text: "A clash: for a moment the two are locked together.", about: glorious-failure, as: note}
  stops: {text: "{who} stops the attack. {reason}", as: note}
  no-counter: {text: "With no {noun} ready, there is no counter.", about: no-unarmed-attacks}
  cannot-counter: {text: "A {boon} cannot counter an attack made {how}.", about: counter}
  counters-fully: {text: "A {boon} can counter an attack made {how}, and may even {harmful}.", about: counter-ends}
  counters-gently: {text: "A {boon} can counter an attack made {how}, but not with {harmful}.", about: counter-ends}
  critical:
    text: Critical end! {text} The GM applies any part that the log does not.
    about: critical-end
    as: note
    tone: warn
  critical-manual: {text: "Critical end! {text} The GM applies this.", about: critical-end, as: note, tone: warn}
  critical-blank:
    text: Critical end! The GM says what befalls the defender or a nearby ally.
    about: critical-end
    as: note
    tone: warn

  # Ends.
  ask-hit: &which-end {text: "Which end does {who} apply to {other}?", answers: {nothing: Nothing}}
  ask-surprise: *which-end
  ask-counter: {text: "How does {who} counter?", answers: {nothing: No counter}}
  beyond: A {rule} does not allow it.
  unarmed: An empty hand does not allow it.
  counter-harmless: This counter cannot deal damage.
  surprise-harmless: A surprise cannot deal damage.
  nothing-to-disarm: "{who} has nothing that can be disarmed."
  applies: "{who} applies {end} to {other}."
  applies-manual: {text: "{who} applies {end} to {other}. The GM says what it does and how long it lasts.", as: note}
  dealt: "{amount} {kind} damage after resistance."
  hurt: {text: "{who} takes {taken} {kind} damage.", as: note, tone: warn}
  hurt-less: {text: "{who} takes {taken} {kind} damage ({dealt}, less {resisted} for resistance).", as: note, tone: warn}
  at-limit: {text: "{who} has reached the damage limit of {amount}.", as: note, tone: warn}
  ask-aim: This blow is heavy enough to break gear. Where is it aimed?
  aimed: The blow is aimed at the {boon}.
  unbreakable: No strike can destroy it.
  whole: It takes {needed} damage at once, and this deals {dealt}.
  resisted-whole: It takes {needed} damage at once after resistance, and this deals {dealt}.
  ask-lost: {text: "Which boon does {who} lose?", answers: {nothing: Nothing more}}
  ask-fate: What becomes of it?
  ruled-safe: Under this table's rulings, no {family} can be disarmed.
  too-fine: It is {quality}, so a disarm cannot leave it {rule}.
  never-disarmed: The rules give no way to disarm {family}.
  loses-use: {text: "{who} loses the use of their {boon}: {rule}.", as: note, tone: warn}
  ask-position: {text: "Does it cost {who} a position?", answers: {nothing: "No, something else"}}
  denied: {text: "{who} loses {rule}.", as: note, tone: warn}
  driven: {text: "Say where {who} is driven, or what they are made to do.", as: note}

  # Guilts and glories.
  ask-earned: The roll earns a {kind}. Which?
  ask-whom: Whom does it involve?
  cannot-loses-boons: "{who} has nothing that can be disarmed."
  cannot-takes-boons: No opponent has anything that can be disarmed.
  cannot-surprised: No opponent has a {noun} ready.
  cannot-surprises: "{who} has no {noun} ready."
  earns: "{who} earns the {kind} {rule}."
  guilt-on-ally: {text: "{who} gets in the way of {other}. The GM says what that is worth.", as: note}
  glory-on-ally: {text: "{who} makes an opening for {other}. The GM says what that is worth.", as: note}
  disarms: {text: "{who} suffers up to {amount|disarm}.", as: note}
  draws-attacks:
    text: The next {amount|enemy attack} must target {who} if in range, and allies cannot interrupt.
    as: note
    tone: warn
  avoids-attacks: {text: "The next {amount|enemy attack} must avoid {who}, if anyone else is in range.", as: note}
  wrong-target: {text: Check the target., as: note, tone: warn}
  runs-out: "{rule} runs out for {who}."

  # Other actions.
  uncontested: {text: "{who} took no contested action on this call.", about: simple-action}
  ask-readied: Ready which boon?
  clashes: "{reason}"
  just-recovered: The {rule} was only just recovered, so it must wait for another call.
  readies: {text: "{who} readies their {boon}, and can use it at once.", about: ready, as: note}
  readies-later: {text: "{who} readies their {boon}, and can use it from their next call.", about: ready, as: note}
  ask-stowed: Stop using which boon?
  stows: {text: "{who} stops using their {boon}.", as: note}
  ask-recovered: Recover which boon? It must be within touch.
  lying: "{state}; it belongs to {who}."
  has-one: "{who} already has a {rule}."
  recovers: {text: "{who} recovers the {boon}.", about: recover, as: note}
  ask-claimed: Claim what?
  claims: {text: "{who} maneuvers and claims {rule}.", as: note}
  ask-cleared: Which has run its course?
  cleared: {text: "{end} no longer applies to {who}.", as: note}
  ask-escape:
    text: Others may contest an escape by chasing. What happens?
    answers: {away: They get away, caught: Someone chases them down}
  away: {text: "{who} escapes.", about: escape, as: note}
  caught: {text: "{who} tries to escape, and is chased down.", about: escape, as: note}

  # Questions about a kit.
  idle: {text: "{boon} gives no benefit while a {rule} is ready.", as: note, tone: warn}
  idle-penalty: {text: Its attack penalty goes too., as: note, tone: warn}
  modifier: "{source}: {amount} {stat}."
  out-of-place: {text: "{rule} is not meant for a {conflict} conflict. It counts if the GM agrees.", as: note, tone: warn}
  can-apply: It can apply {ends}.
  no-ends: {text: "With no {noun}, it can apply no end.", about: no-unarmed-attacks}
  penetrates: {text: Penetrating damage ignores resistance., about: penetrating}
  gets-through: {text: "Of {dealt} {kind} damage, {share} gets through.", about: damage-and-resistance}
  leaves-it: A disarm leaves it {fates}.
