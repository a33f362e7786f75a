- name: Commence
  icon: flag-variant
  group: Either House
  aliases: [Attack, Invade]
  summary: Move an army to the territory that you want. You are the attacker, and you go first.
  text: |
    Move an [[army|army]] to the [[territory|territory]] that you want to take, and the battle begins. You are the
    [[attacker|attacker]] and have the first turn. The House that holds the place is the [[defender|defender]].

- name: Strike
  icon: sword
  group: Either House
  aliases: [Expend a Sword]
  summary: On your turn, spend [[=strike-cost]] Sword to take [[=strike-damage]] Chalice from the enemy.
  rulings: [attacker-and-striker, reversed-allowance]
  text: |
    On your turn, spend [[=strike-cost]] Sword. The enemy loses [[=strike-damage]] Chalice unless it can
    [[absorb|absorb]] the blow and chooses to. Then it is the enemy's turn.
  values:
    strike-cost: 1
    strike-damage: 1

- name: Absorb
  icon: shield-sword
  group: Either House
  summary: When struck, lose [[=absorb-cost]] Reversed Sword instead of a Chalice.
  rulings: [reversed-allowance]
  text: |
    When you are struck and have Swords Reversed, you may lose [[=absorb-cost]] of them and keep your Chalice. You
    choose afresh for each strike, and it does not use your turn.
  values:
    absorb-cost: 1

- name: Hold
  icon: pause
  group: Either House
  aliases: [Pass]
  basis: inferred
  summary: Let your turn go by without striking. By a house ruling, [[=passes-to-stalemate]] passes in a row are a stalemate.
  rulings: [passing]
  text: |
    A strike is never compulsory, so you may keep your Swords and let the turn go by. By a house ruling,
    [[=passes-to-stalemate]] passes in a row end the battle in a stalemate.

- name: Back Off
  icon: exit-run
  group: Attacker
  aliases: [Withdraw]
  summary: Leave at any time. The defender gets a parting shot, and your army is destroyed.
  rulings: [the-cost-of-leaving, at-any-time]
  text: |
    As the [[attacker|attacker]], you may give up the attack at any time. The defender gets a
    [[parting-shot|parting shot]] at you, and your army is destroyed.

- name: Lay Siege
  icon: tent
  group: Attacker
  aliases: [Besiege]
  summary: Out of Swords, keep your army in place. The defender may go on striking.
  rulings: [striking-a-besieger, running-out]
  text: |
    As an [[attacker|attacker]] who has run out of Swords, you may leave your army where it is, to live off the land.
    The defender may go on spending Swords against you. Your only other choice is to [[break-off|break off]].

- name: Break Off
  icon: run-fast
  group: Attacker
  summary: Out of Swords, give up the attack. Your army is destroyed, and we infer a parting shot.
  rulings: [the-cost-of-leaving, running-out]
  text: |
    As an [[attacker|attacker]] who has run out of Swords, you may end the attack instead of [[lay-siege|laying siege]].
    Your army is destroyed. Its survivors can find their way home, where you may [[reconstitute|reconstitute]] it.

    We infer that the defender gets a [[parting-shot|parting shot]] here too.

- name: Parting Shot
  icon: bow-arrow
  group: Defender
  summary: One last strike at an attacker who leaves.
  rulings: [the-cost-of-leaving]
  text: |
    As the [[defender|defender]], you get one last shot at an attacker who leaves the field. We read this as an ordinary
    [[strike|strike]]: it costs a Sword, you may decline it, and it can be absorbed.

- name: Abandon
  icon: door-open
  group: Defender
  aliases: [Retreat]
  summary: Give up the territory at any time and pay the toll. In a keep, unprotected characters become hostages.
  rulings: [paying-the-toll, at-any-time]
  text: |
    As the [[defender|defender]], you may leave at any time. The attacker takes the territory, and you pay it a
    [[toll|toll]] of [[=toll]] Pentacle or Chalice.

    If the territory has a [[keep|keep]], every [[named-character|named character]] there becomes the attacker's
    [[hostage|hostage]], except that anyone with PC protection may slip away.

- name: Take Lumps
  icon: shield-alert
  group: Defender
  aliases: [Endure]
  summary: Out of Swords, stay and hope that the attacker runs out too.
  rulings: [running-out]
  text: |
    As a [[defender|defender]] who has run out of Swords, you may stay and suffer the attacker's strikes, hoping that
    its Swords give out before your Chalices do. Your other choices are to [[abandon|abandon]] the territory or to
    [[surrender|surrender]].

- name: Surrender
  icon: flag-outline
  group: Defender
  summary: Out of Swords, yield on terms, typically an attribute point, a favor or a hostage.
  rulings: [who-may-surrender, negotiating-terms]
  text: |
    As a [[defender|defender]] who has run out of Swords, you may yield on [[terms-of-surrender|terms]]. Typically you
    lose an attribute point, owe a [[favor|favor]] or give a [[hostage|hostage]]. Unless the terms say otherwise, you
    also lose the territory and your army.

- name: Reconstitute
  icon: hammer-wrench
  group: After a battle
  aliases: [Rebuild]
  summary: Rebuild an army that broke off, for [[=reconstitute-pentacles]] Pentacle and [[=reconstitute-turns]] turn.
  rulings: [rebuilding-any-army]
  text: |
    Gather the survivors of an army that [[break-off|broke off]]. It costs [[=reconstitute-pentacles]] Pentacle and
    takes [[=reconstitute-turns]] [[turn|turn]] of the wider game. A [[rebuilding-any-army|house ruling]] covers armies
    that were destroyed in other ways.
  values:
    reconstitute-pentacles: 1
    reconstitute-turns: 1

- name: Resume
  icon: play
  group: After a battle
  summary: Once XP has been spent, take up a stalled battle again.
  rulings: [spent-points-stay-spent, resuming-a-battle]
  text: |
    A [[long-siege|long siege]] or a run of [[skirmishes|skirmishes]] can become a battle again once XP has been spent.
