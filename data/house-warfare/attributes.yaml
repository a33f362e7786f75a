- name: Swords
  icon: sword
  aliases: [Sword]
  summary: A House's fighting strength, spent to strike.
  rulings: [spent-points-stay-spent, running-out]
  text: |
    A House's fighting strength. Each [[strike|strike]] spends [[=strike-cost]]. A House that has run out can no longer
    hurt its enemy, though it may stay in the field.

- name: Swords Reversed
  icon: shield-sword
  aliases: [Reversed Sword, Reversed Swords]
  summary: Can absorb strikes, but only [[=reversed-share]] of them may be spent on striking.
  rulings: [reversed-allowance, one-kind-of-swords, running-out]
  text: |
    Strength turned to defense. A House with these Swords may [[absorb|absorb]] a strike, losing a Sword in place of a
    Chalice. In return, it may spend no more than [[=reversed-share]] of them on strikes of its own. How to count
    that [[reversed-allowance|allowance]] is a house ruling.
  values:
    reversed-share: 1/2

- name: Chalices
  icon: glass-wine
  aliases: [Chalice, Cups]
  summary: What keeps a House standing. With none left, it collapses.
  rulings: [spent-points-stay-spent, collapse-comes-first]
  text: |
    A House's ability to maintain its holdings. Every strike that lands takes [[=strike-damage]] away, and a House
    that loses the last one [[collapse|collapses]].

- name: Pentacles
  icon: star-circle-outline
  aliases: [Pentacle, Coins]
  summary: What a House pays with, for a toll or a new army.
  text: |
    What a House pays with. Pentacles play no part in the exchange of strikes. They can cover the [[toll|toll]] for
    abandoning a territory, and they [[reconstitute|reconstitute]] a destroyed army.
