- name: Commander
  text: The character who leads a unit and makes its Tactics rolls. Each unit has one.

- name: Hero
  aliases: [Heroes]
  text: A notable character who fights in a unit. Heroes decide its Might, use Charms and spells, and may take command.

- name: Average member
  rulings: [average-commanders]
  text: |
    One of a unit's rank and file, who takes command of a new unit when no hero can. The source gives no traits for one.

- name: Charm
  aliases: [Charms]
  text: A supernatural power in Exalted. Its effect and cost come from that game's own books.

- name: Spell
  text: A work of sorcery in Exalted. In a mass combat it follows the same rule as a Charm.

- name: Motes
  aliases: [Essence]
  text: Points of magical energy, which a hero spends on Charms and spells.

- name: Willpower
  text: A hero's reserve of resolve. Some Charms and spells cost points of it as well as motes.

- name: Dot
  text: One point of a trait. Exalted character sheets show ratings as rows of dots.

- name: Flurry
  text: Several actions taken together. The source page uses the word without giving its rules.

- name: Standard action
  text: One of the ordinary actions of a mass combat. These are [[what-these-rules-cover|not on the source page]].

- name: Round
  rulings: [one-action-a-round]
  text: One cycle of a mass combat. The source page does not say how long it lasts.

- name: Morale
  source: http://exalted.xi.co.nz/w/index.php?title=FrivYeti/MCCommanders
  text: A further trait in the full system. None of the special actions uses it.
