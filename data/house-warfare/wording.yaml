procedures:
  battle:
    name: Fight a battle
    summary: Play it move by move, choosing among the legal moves.
    about: [the-exchange, strike, absorb, back-off, abandon, surrender]
  forecast:
    name: Forecast a battle
    summary: How it ends if both Houses strike and absorb whenever they can.
    about: [commence, long-siege, skirmishes]
  solve:
    name: Solve a battle
    summary: Whether either House can force the other's collapse with best play, and by which move.
    about: [collapse, swords-reversed]

moves:
  commence: {name: Commence a battle, unavailable: A battle needs two Houses that have not collapsed.}
  strike: &in-battle {unavailable: No battle allows this now.}
  hold: *in-battle
  lay-siege: *in-battle
  take-lumps: *in-battle
  surrender: *in-battle
  abandon: *in-battle
  back-off: *in-battle
  break-off: *in-battle
  resume: *in-battle
  attacker-surrender: {name: Attacker surrenders, about: who-may-surrender, unavailable: No battle allows this now.}
  solve: {name: Ask the solver, summary: Find best play from here., unavailable: No battle allows this now.}
  take-strike: Take the strike
  let-go: Let them go
  pay-pentacle: Pay in Pentacles
  pay-chalice: Pay in Chalices
  reconstitute: {summary: "", unavailable: No army is destroyed.}
  spend-xp: {name: Spend XP, summary: Buy points of an attribute., unavailable: Add a House first.}
  release: {name: Release a hostage, unavailable: Nobody is a hostage.}
  repay: {name: Repay a favor, unavailable: No favor is owed.}
  hand-over: {name: Hand over a territory, summary: Without a battle., unavailable: This needs two Houses and a territory.}
  next-turn: {name: Next turn, summary: "Of the wider game: armies reconstitute."}

phrases:
  # The moves of a battle.
  strike: {text: "{who} strikes.", about: strike}
  hold: {text: "{who} holds.", about: hold}
  lay-siege: {text: "{who} lays siege.", about: lay-siege}
  take-lumps: {text: "{who} takes its lumps.", about: take-lumps}
  back-off: {text: "{who} backs off.", about: back-off}
  break-off: {text: "{who} breaks off.", about: break-off}
  abandon: {text: "{who} abandons the territory.", about: abandon}
  surrender: {text: "{who} surrenders.", about: surrender}
  attacker-surrender: {text: "{who} surrenders.", about: who-may-surrender}
  absorb: {text: "{who} absorbs it.", about: absorb}
  take-strike: {text: "{who} does not absorb it.", about: strike}
  # The source grants a parting shot, but what it costs is our reading.
  parting-shot: {text: "{who} takes a parting shot.", about: parting-shot, basis: inferred}
  let-go: {text: "{who} makes no parting shot.", about: the-cost-of-leaving}
  no-parting-shot: {text: "{who} has no strike left for a parting shot.", about: the-cost-of-leaving}
  pay-pentacle: {text: "{who} pays the toll.", about: toll}
  pay-chalice: {text: "{who} pays the toll.", about: toll}

  # Its endings.
  passes-in-a-row: {text: "That is {amount} passes in a row.", about: passing}
  attacker-collapses: {text: "{attacker} collapses", about: collapse, as: headline, tone: bad}
  defender-collapses: {text: "{defender} collapses", about: collapse, as: headline, tone: bad}
  siege: {text: The battle stalls in a long siege, about: long-siege, as: headline}
  skirmishes: {text: The battle dwindles into skirmishes, about: skirmishes, as: headline}
  attacker-withdraws: {text: "{attacker} withdraws", about: attacker-withdraws, as: headline}
  defender-abandons: {text: "{attacker} takes the territory", about: defender-abandons, as: headline}
  attacker-surrenders: {text: "{defender} accepts the surrender", about: house-surrenders, as: headline}
  defender-surrenders: {text: "{attacker} accepts the surrender", about: house-surrenders, as: headline}
  takes-territory: {text: "{who} takes the territory.", as: note}
  keeps-territory: {text: "{who} keeps the territory.", as: note}
  loses-army: {text: "{who} loses its army.", as: note}
  takes-hostages: {text: "{who} takes {amount|hostage}: {names}.", about: hostage, as: note}
  slips-away: {text: "{who} has PC protection, and may slip away.", about: abandon}
  terms-point: {text: "{who} forfeits an attribute point, which is lost and not handed over.", about: terms-of-surrender}
  terms-favor: {text: "{who} owes the victor a favor.", about: terms-of-surrender}
  terms-hostage: {text: "{who} gives a hostage.", about: terms-of-surrender}
  terms-other: {text: "{who} agrees to other terms.", about: terms-of-surrender}
  details: {text: "The terms: {details}", about: negotiating-terms}

  # The wider war.
  marches: {text: "{who} marches on {territory}, held by {other}.", about: commence}
  allowance: {text: "{who} has Swords Reversed. Strikes that it may make in this battle: {amount}.", about: reversed-allowance}
  resumes: {text: "{battle} resumes, and {who} has the turn.", about: resuming-a-battle}
  falls: {text: "{battle} ends with the collapse of {who}.", about: collapse}
  passes: "{territory} passes from {who} to {other}."
  rebuilds: "{who} reconstitutes {army}. Turns until it is ready: {turns}."
  ready: {text: "{army} is ready to march for {who} again.", about: reconstitute}
  freed: {text: "{who} is freed, and returns to {other}.", about: hostage}
  repays: {text: "{who} repays {favor}.", about: favor}
  xp: {text: "{who} spends XP.", about: spent-points-stay-spent}
  turn: {text: "Turn {amount} begins.", about: turn}

  # Questions.
  ask-move: "Move {amount}: {who} has the turn"
  ask-absorb: "Does {who} absorb the strike?"
  ask-parting: "Does {who} take a parting shot?"
  ask-toll: "How does {who} pay the toll?"
  ask-army: {text: "Which army of {who} fights?", as: cards}
  ask-present: {text: "Is {who} in the keep, to be taken hostage?", as: cards, answers: &yes-no {"true": "Yes", "false": "No"}}
  ask-reconstitute:
    text: "Does {who} reconstitute its army? Pentacles to pay: {pentacles}. Turns to wait: {turns}."
    as: cards
    answers: *yes-no
  ask-terms:
    text: On what terms does {who} surrender?
    as: cards
    answers:
      point: {name: An attribute point, text: The victor picks the attribute., about: terms-of-surrender}
      favor: {name: A favor, text: Most often the use of an Arcanum., about: favor}
      hostage: {name: A hostage, text: The victor picks who., about: hostage}
      other: {name: Other terms, text: Whatever the Houses agree., about: negotiating-terms}
  ask-forfeit:
    text: Which attribute does the victor pick?
    as: cards
    answers:
      each: {name: "{name}", text: "It has {amount}."}
      last: {name: "{name}", text: "It has {amount}. The House collapses.", about: chalices, tone: bad}
  ask-hostage: {text: "Whom does the victor take?", as: cards}
  ask-spoils:
    text: What does {who} keep?
    as: cards
    answers:
      nothing: {name: Nothing, text: The usual terms., about: terms-of-surrender}
      army: Its army
      territory: The territory
      both: Both
