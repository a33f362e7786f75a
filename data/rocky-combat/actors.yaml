- name: Human
  icon: account
  aliases: [Humans]
  summary: An ordinary unit, and the stuff that crowds are made of.
  text: Humans fight as ordinary units. In their masses they are also the Anthropic terrain that everyone else fights in.

- name: Psion
  icon: head-flash
  aliases: [psionic unit]
  summary: A unit that banks APs and spends them in one burst.
  text: |
    The game's magic user. A psion's [[psionic-attack|attacks]] are feeble by themselves, but it can
    [[psionic-store|bank APs]] for rounds on end and [[spending-the-store|release them]] in one roll.
  effects:
    - {allow: [store-psi, refresh-psi]}

- name: Blattid
  icon: bug
  aliases: [Blattids]
  rulings: [blattid-presence]
  summary: Fights through others, by shifting crowds from afar.
  text: |
    Blattids would much rather have other species do their fighting, and are seldom on the field. Nearly all their
    tactics come down to thickening or thinning a crowd.
  effects:
    - {allow: [blattid-shift, blattid-local-shift]}

- name: Decider
  icon: scale-balance
  aliases: [Deciders]
  rulings: [voice-limits, reviving-blight]
  summary: Shifts a crowd for free each round, and further by Voice.
  text: A Decider moves one crowd for free every round, and can spend APs on Voice to move one further still, wherever it is.
  effects:
    - {allow: [decider-shift, revive-blight]}
    - {allow: [distant-voice, voice-into-blight]}
    - {modify: voice-limit, to: 3}

- name: Angel
  icon: creation
  aliases: [angels]
  rulings: [voice-limits]
  summary: A Decider's servant, whose Voice moves a crowd by up to the face rolled.
  text: Angels belong to the Deciders. They have no free shift, but their Voice carries across the battlefield.
  effects:
    - {allow: [distant-voice]}
    - {grant: [full-voice]}

- name: Substrate Denizen
  id: denizen
  icon: ghost
  aliases: [denizens]
  summary: A native of the Substrate, who calls up more of its kind.
  text: A native of the Substrate, who wins fights by calling up more of its kind. The author marks the name as provisional.
  effects:
    - {allow: [influence]}
