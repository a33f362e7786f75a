procedures:
  roll:
    name: Make a roll
    summary: "Any skill, with its modifiers: the target, the odds and the degree of success."
    about: [rolling, defend, recon]
  attack:
    name: Attack
    summary: "An attack from or into a crowd: the roll, the target's Awareness, and both penalties."
    about: [attack, attacks-from-a-crowd, attacks-into-a-crowd, break-through]
  psionic-attack:
    name: Make a psionic attack
    summary: A weak skill, a full store, and what the defender puts in the way.
    about: [psionic-attack, spending-the-store]
  terrain-attack:
    name: Face the terrain
    summary: The crowd's attack on a Revealed unit, and its cost. High is safe.
    about: [terrain-attack, substrate-attack]
  evasion: {name: Evade in a crowd, summary: "An evasion roll, helped or hindered by the crowd.", about: [crowd-cover, evade]}
  melee:
    name: Open a round of melee
    summary: Every fighter's evasion roll, and what the crowd does about it.
    about: [melee]
  melee-round:
    name: Count a melee's winners
    summary: What the crowd does, when you know how many fighters evaded it.
    about: [none-win, some-win, all-win]
  voice: {name: Use Voice, summary: "Talk a crowd up or down, as a Human, an Angel or a Decider.", about: [voice, angel]}
  subdue: {name: Subdue a crowd, summary: "Attack the terrain itself: cow it, or make it worse.", about: [subdue]}
  shift:
    name: Shift a crowd
    summary: A Blattid's or Decider's free change to a location's degree.
    about: [decider-shift, blattid-shift, blattid-local-shift]
  revive:
    name: Revive a Blight
    summary: A Decider's Voice brings the people back, if the story allows.
    about: [revive-blight]
  influence: {name: Call up denizens, summary: "An Influence roll in the Substrate, and who answers it.", about: [influence]}
  psionic-store:
    name: Plan a psionic store
    summary: Deposits, waste, decay and spending, round by round.
    about: [psionic-store, store-psi, refresh-psi]
  psionic-armor:
    name: Work out psionic armor
    summary: How many Ψ defense OPs a trait gives, and what they are worth.
    about: [psionic-armor]
  duel-attack:
    name: Attack in a duel
    summary: A non-mortal attack, with the OPs spent on it and the OPs that it wins.
    about: [non-mortal-duel, non-mortal-attack]
  duel-hit: {name: Settle a hit in a duel, summary: "Where the OPs come from: stake, reserve or deficit.", about: [duel-stakes]}

moves:
  next-round:
    name: Next round
    summary: Subdued crowds fade, stores decay, an AP is carried, and APs refresh.
    unavailable: &no-units Add some units first.
  terrain-attack: {name: Face the terrain, unavailable: No unit owes the terrain a roll.}
  melee: {name: Roll for the melee, unavailable: No melee owes the crowd a roll.}
  shift:
    name: Shift a crowd
    summary: Move a degree for free.
    unavailable: No Blattid or Decider has a shift left this round.
  attack: {unavailable: &no-attacker No unit has both an AP left and someone to attack.}
  psionic-attack: {name: Psionic attack, unavailable: "No psion has a psionic attack, an AP left and someone to attack."}
  store: {name: Store Ψ, summary: Bank APs. One put into a full store refreshes it., unavailable: No psion has an AP left.}
  influence: {unavailable: No denizen with an AP left stands in the Substrate.}
  revive: {name: Revive a Blight, summary: Bring the people back., unavailable: No Decider has an AP left.}
  move: {unavailable: "It takes a location, and a unit with an AP left."}
  voice: {unavailable: No unit with an AP left can reach a crowd.}
  subdue: {unavailable: No unit with an AP left stands in an unsubdued crowd.}
  evade: &needs-ap {unavailable: No unit has an AP left.}
  defend: *needs-ap
  recon: *needs-ap
  duel-attack:
    name: Non-mortal attack
    summary: Start or continue a duel for OPs with a unit in ambient range.
    unavailable: *no-attacker
  surrender: {unavailable: Nobody is in a duel.}
  awareness:
    name: Set Awareness
    summary: Record that a unit has been spotted, or has slipped out of sight.
    unavailable: *no-units
  gain-ops: {name: Gain OPs, summary: Award OPs. They clear any deficit first., unavailable: *no-units}
  open:
    name: Open the way
    summary: Open a Guarded location, by force or otherwise.
    unavailable: No Guarded location is closed.
  new-battle:
    name: New battle
    summary: Reset the round, APs, Awareness, stores and duels. OPs carry on.
    unavailable: *no-units

phrases:
  # What each roll is called, and what its failure is.
  roll-other: "{who} rolls {action}"
  roll-rolling: Your roll
  roll-attack: "{who} attacks {whom}"
  roll-psionic-attack: "{who} makes a psionic attack on {whom}"
  roll-break-through: "{who} attacks {whom}"
  roll-non-mortal-attack: "{who} makes a non-mortal attack on {whom}"
  roll-terrain-attack: The terrain attacks {whom}
  roll-substrate-attack: The {who} strikes {whom}
  roll-subdue: "{who} attacks the crowd"
  roll-revive-blight: "{who} calls the people back"
  roll-evade: "{who} evades"
  failed-voice: The crowd takes no notice
  failed-revive-blight: The Blight stays empty
  failed-influence: Nobody answers

  # Acting.
  pays: {text: "{who} spends {amount|AP}, and has {left} left.", about: action-points}
  many-aps:
    text: Most units can spend only {amount|AP} in a round, counting any carried over.
    about: action-points
    as: note
    tone: warn
  moves: {text: "{who} moves to {place}.", about: move}
  repositions: {text: "{who} takes up a better position.", about: move}
  placed: "{who} is placed in {place}."
  opened: {text: "{place} is opened.", about: guarded}
  spotted: {text: "{who} is now {awareness}.", about: awareness}
  skips-terrain: The round ends without the terrain roll of {who}.
  skips-melee: The round ends without the melee roll in {place}.
  still-owes: {text: "{who} still owes the terrain a forced roll, and must make it before acting.", as: note, tone: warn}
  new-battle: A new battle begins. Locations, HPs, traits, reserves and deficits stay as they were.

  # Attacks.
  provokes:
    text: Hit or miss, the terrain's next attack on {who} is at +{amount}.
    about: attacks-from-a-crowd
    as: note
    tone: warn
  stirs:
    text: The terrain's next attack on each other unit in {place} is at +{amount}.
    about: attacks-into-a-crowd
    as: note
    tone: warn
  under-fire:
    text: Each unit in {place} must face the terrain at once, at +{amount}.
    about: attacks-into-a-crowd
    as: note
    tone: warn
  exposed: {text: "{who} is now {awareness}.", about: hits-and-awareness, as: note, tone: warn}
  breaks-through:
    text: "A break-through: attack the back line. Ordinary APs cannot help."
    about: break-through
    as: note
    tone: good
  melee: {text: "{who} and {other} are in melee.", about: melee}
  suppressed: {text: "{who} is suppressed.", about: suppression}
  denied: {text: "{who} is denied {amount|AP}, {now} of them this round.", about: psionic-attack}
  unseen: A psionic attack needs a target that has been revealed, and this one is {awareness}.
  spared: Only a psion with {boon} can harm the protecting trait.
  ask-behind: {text: "Who is in the back line?", answers: {nobody: Nobody}}
  ask-harm:
    text: What does it do?
    answers:
      damage: {name: Damage, text: "The target loses {amount|HP}.", about: damage}
      deny: {name: Deny APs, text: "The target is denied {amount|AP}.", about: psionic-attack}
      each: {name: "Lower {name}", text: "It drops by {amount|degree}.", about: psionic-attack}
      suppress: {name: Suppression only, text: The target takes no damage., about: suppression}
  ask-unmeasured-harm:
    text: What does it do? The GM decides how much.
    answers:
      damage: {name: Damage, text: The target loses HPs., about: damage}
      deny: {name: Deny APs, text: The target is denied APs., about: psionic-attack}
      each: {name: "Lower {name}", about: psionic-attack}
      suppress: {name: Suppression only, text: The target takes no damage., about: suppression}

  # The crowd.
  crowd-takes: {text: "The crowd takes {amount|AP} from {who}", about: terrain-attack, as: headline, tone: bad}
  crowd-spares: {text: "The crowd leaves {who} alone", about: terrain-attack, as: headline, tone: good}
  sure-loss:
    text: At a higher order the crowd takes {amount|AP} whatever the die shows.
    about: higher-order-crowds
    as: note
    tone: bad
  few-aps: {text: "Only this round's APs can be lost, and {who} has {amount} of those.", about: losing-aps}
  subdued-crowd: {text: A Subdued crowd makes no attack., about: staying-subdued, as: note, tone: good}
  no-crowd: {text: Blight makes no attack., about: zero-is-blight, as: note, tone: good}
  strikes: {text: "{terrain} terrain strikes at {who} in earnest.", about: substrate-attack, as: note, tone: warn}
  no-ap: No AP is left.
  ask-defend:
    text: Defend against it?
    as: cards
    answers:
      defend: {name: Spend the next AP, text: &strike-odds "It attacks at {target}°, and hits {chance} of the time."}
      ignore: {name: Keep the AP, text: *strike-odds, about: substrate-penalty}
      helpless: {name: Take the attack, text: *strike-odds, about: substrate-penalty}
  evaded: {text: "{winners} of {fighters} in the melee evaded the crowd.", about: melee}
  mobs: {text: The terrain attacks every fighter now., about: melee, as: note, tone: bad}
  stands-back: {text: The terrain attacks no fighter this round., about: melee, as: note}
  plain-melee: {text: "There is no crowd here, so the melee follows the ordinary rules.", about: zero-is-blight, as: note}
  subdued: {text: "{place} is Subdued, at {rating}", about: subdued, as: headline, tone: good}
  will-fade: {text: "Kept down for {amount|round}, {place} becomes Blight.", about: subdued, as: note}
  shifts: "{who} uses {action}."
  ask-steps: {text: "How far does the crowd move?", answers: {each: "By {value}, to {rating}"}}
  no-revival:
    text: A Blight can be revived only when the story allows. The GM can switch that on among the house rulings.
    about: reviving-blight
    as: note
    tone: warn
  calls: {text: "{who} calls up {amount|denizen} of {degree}°", about: influence, as: headline, tone: good}
  answers: {text: "{who} joins the encounter.", about: called-denizens}
  ask-call: {text: "Who answers?", as: cards, answers: {each: "{amount|denizen} of {degree}°"}}

  # Psionics.
  feeds: {text: "{who} feeds the Ψ store. Its clock starts again.", about: store-psi, as: note}
  releases: {text: "{who} spends a store of {amount|AP}.", about: spending-the-store}
  decays: {text: "The Ψ store of {who} decays by {amount}.", about: psionic-store}
  deposits: {text: "Round {round}: the psion puts in {amount|AP}.", about: psionic-store}
  will-decay:
    text: Unless it is refreshed by then, it loses {amount} at the end of round {round}.
    about: psionic-store
    as: note
  high-skill:
    text: A psionic skill is at most {cap}° by the rules. Check that {skill}° is not the psion's ability.
    about: skill-and-ability
    as: note
    tone: warn
  armor: {text: "{who} spends {amount|OP} of Ψ armor.", about: psionic-armor}
  armor-worth: {text: "Spending all {amount} lowers a psionic attack's target by {lowers}.", about: spending-points, as: note}
  no-armor: {text: The stack is empty., about: spending-points, as: note}
  specializes: {text: The trait is high enough to be specialized., about: specialization, as: note}
  ask-store:
    text: Does {who} spend the Ψ store?
    as: cards
    answers: {spend: {name: Spend it all, about: spending-the-store}, keep: Keep it}
  ask-ward:
    text: Does a Ψ store defend {who}?
    as: cards
    answers:
      own: "{name} spends it all"
      each: {name: "{name} shields it", text: If they are in direct communication., about: psionic-shield}
      nobody: No store is spent

  # Duels.
  stakes: {text: "{who} stakes {amount|OP}.", about: non-mortal-duel}
  wins: {text: "{who} wins {amount|OP}", about: non-mortal-attack, as: headline, tone: good}
  spends-ops: {text: "{who} spends {parts}.", about: ops, as: note}
  loses-ops: {text: "{who} loses {parts}.", about: ops, as: note}
  gains-ops: {text: "{who} gains {parts}.", about: duel-stakes, as: note}
  from-stake: "{amount|OP} from the stake"
  from-reserve: "{amount|OP} from the reserve"
  from-deficit: "{amount|OP} as a deficit"
  to-deficit: "{amount|OP} to pay off the deficit"
  to-reserve: "{amount|OP} for the reserve"
  in-deficit: {text: "{who} still owes {amount|OP}.", about: deficit}
  gives-up: {text: "{who} is in deficit, and surrenders.", about: fights-for-odds}
  surrenders: {text: "{who} surrenders to {other}, and their duel ends", about: surrender, as: headline}
  ask-to: To whom?
