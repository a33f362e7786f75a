- name: Attacker withdraws
  icon: exit-run
  summary: The defender keeps the territory, and the attacker's army is destroyed.
  text: |
    The attacker has [[back-off|backed off]] or [[break-off|broken off]]. Its army is destroyed, and the defender keeps
    the territory.

- name: Defender abandons
  icon: door-open
  summary: The attacker gains the territory and the toll, and any hostages from a keep.
  rulings: [paying-the-toll]
  text: |
    The defender has [[abandon|abandoned]] the territory. The attacker gains it, along with the [[toll|toll]] and any
    [[hostage|hostages]] caught in a keep.

- name: House surrenders
  icon: flag-outline
  summary: The terms apply. By default the victor takes the territory, and the loser's army is destroyed.
  rulings: [negotiating-terms]
  text: |
    A House has yielded, and the agreed [[terms-of-surrender|terms]] take effect. Unless they say otherwise, the victor
    has the territory and the loser's army is destroyed.

- name: Long siege
  icon: castle
  aliases: [Long-term siege, Stalemate]
  summary: Both Houses are out of Swords at a keep. Nobody moves until XP is spent.
  rulings: [passing, running-out]
  text: |
    Both Houses have run out of Swords at a [[keep|keep]] or a similar stronghold, and neither is beaten. The defender
    is pinned inside and the attacker can get no further. The battle may [[resume|resume]] once XP has been spent.

- name: Skirmishes
  icon: campfire
  aliases: [Raids, Stalemate]
  summary: Both Houses are out of Swords in open country. They raid each other until XP is spent.
  rulings: [passing, running-out]
  text: |
    Both Houses have run out of Swords where there is no [[keep|keep]], and neither is beaten. The two worn-out forces
    raid and harry each other to no result. The battle may [[resume|resume]] once XP has been spent.

- name: Collapse
  icon: skull
  aliases: [Asylum, Defeat]
  summary: A House with no Chalices loses all its holdings, and its survivors seek asylum.
  rulings: [collapse-comes-first, after-a-collapse]
  text: |
    A House that loses its last Chalice can maintain none of its holdings. Those of its members who survive must ask
    the King or an ally for asylum. Whether and how it is ever restored is decided case by case.
