- name: The exchange
  icon: swap-horizontal
  aliases: [Turn order, Battle]
  summary: The Houses take turns to strike, starting with the attacker. There are no dice.
  rulings: [attacker-and-striker, passing]
  text: |
    A battle uses no dice. The [[attacker|attacker]] goes first and may [[strike|strike]]. Then the roles swap, and the
    [[defender|defender]] may strike back. The Houses keep taking turns until one leaves, surrenders or collapses, or
    until both are spent.

- name: Toll
  icon: hand-coin
  summary: A defender who abandons a territory hands the attacker [[=toll]] Pentacle or Chalice.
  rulings: [paying-the-toll, collapse-comes-first]
  text: |
    A defender who [[abandon|abandons]] a territory pays [[=toll]] point of either Pentacles or Chalices. The point is
    not destroyed: the attacker gains it.
  values:
    toll: 1

- name: Terms of surrender
  icon: script-text
  aliases: [Surrender terms]
  summary: Typically an attribute point, a favor or a hostage, though the Houses may agree on anything.
  rulings: [negotiating-terms]
  text: |
    A House that [[surrender|surrenders]] typically accepts one of these terms:

    - **An attribute point.** It loses [[=surrender-points]] at once, from an attribute that the victor picks.
    - **A [[favor|favor]].** It offers one that the victor finds acceptable, most often the use of an Arcanum.
    - **A [[hostage|hostage]].** It hands over a character whom the victor picks, as a pledge of future peace.

    These are only examples, and the two Houses may agree on anything. Unless they agree otherwise, the victor also
    takes the territory, and the loser's army is destroyed.
  values:
    surrender-points: 1

- name: What the source leaves out
  icon: book-open-page-variant
  aliases: [Scope, Wands]
  summary: The source covers a battle between two Houses, and nothing of the wider game.
  text: |
    The source is one post about battles. It relies on a wider game that we do not have, so the GM decides:

    - the attributes that a House starts with, and what they cost in XP;
    - how long a turn lasts, how armies move, and how new ones are raised;
    - what each Arcanum does, and who has PC protection;
    - which strongholds count as a [[keep|keep]];
    - how a battle works with more than two Houses.

    Wands, the fourth suit of the tarot, is never mentioned.
