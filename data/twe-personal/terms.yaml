- name: Aim
  aliases: [Contested aim, Responsive aim]
  text: What a character is trying to bring about, stated before the roll. An attacker's aim is contested; a defender's is responsive.

- name: Attribute
  aliases: [Strength]
  rulings: [attribute-is-open]
  text: A character's own score, added to a roll. Greater attributes serve tests and lesser ones serve saves. The source names only Strength.

- name: Bashing Damage
  id: bashing
  text: A type of martial damage, such as a fall from a mount. [[armor|Armor]] resists it.

- name: Call
  aliases: [Round of calls, Turn]
  rulings: [dice-leave-the-call]
  text: A side's turn to act. The GM calls a side, and one character on it takes the call. The order of calls is on a page that we do not have.

- name: Chaesharin
  aliases: [Royal cults, Dalaihal, Taitima, Vaishineph]
  text: |
    The game's world. Its royal cults hold conflict sacred: they teach that strife among the six divine dalaihal made the
    cosmos, that war on the monster-mother Taitima made demons and thinking peoples, and that later wars made kingdoms
    and law. The vaishineph who work in the shadow of these wars need not love violence, but they learn it well.

- name: Contested Action
  text: A major action that someone opposes, and so needs a roll. Every [[attack|attack]] and [[defense|defense]] is one.

- name: Contested End
  aliases: [End]
  text: |
    What the winner of an exchange does to the loser: Block, Chase, Disarm, Entangle, Force, Strike, Vanish or Weaken.
    The source describes all eight, but leaves their modifiers and durations to a page that we do not have.

- name: Defensive Boon
  text: The boon that resists damage. It is [[armor|armor]] in a martial conflict and a [[costume|costume]] in a social one.

- name: Difficulty
  aliases: [Target number]
  basis: house
  rulings: [meet-or-beat, opponents-boons]
  text: The number that a roll must reach, set by the GM. The source never names it, so the word is ours.

- name: Far Range
  text: The longest of the three ranges. Only a ranged weapon attacks at it, and nothing counters at it.

- name: Flush Damage
  id: flush
  text: The damage of a social conflict. A [[script|script]] deals it and a [[costume|costume]] resists it.

- name: Greater Boon
  text: The boon that adds a flat bonus to tests. It is a [[mount|mount]] in a martial conflict and [[leverage|leverage]] in a social one.

- name: Interrupt
  text: A kind of action that allies cannot use while Raise Risk lasts. Its rules are on a page that we do not have.

- name: Lesser Boon
  text: The boon that adds a flat bonus to saves. It is a [[shield|shield]] in a martial conflict and [[fame|fame]] in a social one.

- name: Lethal Damage
  id: lethal
  rulings: [weapon-damage]
  text: A type of martial damage. [[armor|Armor]] resists it.

- name: Light Die
  basis: inferred
  rulings: [light-sets-quality]
  text: The die that you spend instead of adding. It sets the [[roll-quality|quality]] of the roll.

- name: Major Action
  text: The main thing that a character does on a [[call|call]], either contested or simple.

- name: Minor Action
  text: A small step on the way to a major action, such as readying a weapon, picking one up or slipping into Cover.

- name: Near Range
  text: The middle range, about as far as conversation carries. Crossing it takes a simple action.

- name: Offensive Boon
  text: The boon that sets your damage, your ends and when you can counter. It is a [[weapon|weapon]] in a martial conflict and a [[script|script]] in a social one.

- name: Penetrating Damage
  id: penetrating
  basis: inferred
  rulings: [penetrating-ignores-resistance]
  text: Damage that resistance does not reduce.

- name: Save
  text: A roll to withstand something. In a conflict it is a [[defense|defense]].

- name: Simple Action
  text: An action such as Move or Escape, which is taken in place of a contested one.

- name: Swift Speed
  text: The speed of anyone on a [[mount|mount]]. How far it carries you is on a page that we do not have.

- name: Taishi
  text: |
    The rite of "two men". Any army may challenge the one camped against it to settle their war by a duel to the death
    between champions chosen by acclaim. Both believe that the gods decide it, so the loser's army breaks, leaving the
    field and its treasure behind. We suggest playing the duel as a [[martial-conflict|martial conflict]].

- name: Test
  text: A roll to achieve something. In a conflict it is an [[attack|attack]].

- name: Threat Effect
  text: A source of damage other than Strike, which a defensive boon also resists. Its rules are on a page that we do not have.

- name: Touch Range
  aliases: [Melee range]
  text: The closest range, where melee weapons work. Crossing it takes only a minor action.

- name: Truth Die
  text: The die that you add to your attribute and modifiers. It decides whether the roll succeeds.
