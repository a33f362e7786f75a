- name: Truth
  source: &judge http://twerpg.blogspot.com/p/judge-two.html
  text: The die that says whether a roll is guilty or innocent. It adds nothing to the total.
- name: Light
  source: *judge
  text: The die that is added to the attribute.
- name: Action Power
  aliases: [AP]
  source: *judge
  text: "A roll's total: [[light]], the attribute and all modifiers."
- name: Power Number
  aliases: [PN]
  text: What the game master's units and characters have instead of dice. Players roll against it.
- name: Test
  source: *judge
  text: A player's roll to attack.
- name: Save
  source: *judge
  text: A player's roll to defend.
- name: Guilt
  aliases: [guilty]
  text: What a low [[truth]] earns. It hands [[the-call|the call]] to the enemy.
- name: Innocence
  aliases: [innocent]
  text: What a high [[truth]] earns. It hands [[the-call|the call]] to a nearby ally.
- name: Edge
  text: A bonus that an arsenal or an armament gives, usually against one sort of target or in one situation.
- name: Resistance
  basis: inferred
  rulings: [resistance-is-for-risk]
  text: Extra morale that counts only for ignoring [[risk|risk]].
- name: Resolve
  text: A character's attribute for ignoring risk. An army's commander lends it to the army as [[morale|morale]].
- name: Willpower
  text: >-
    A character's other attribute for ignoring risk. The commander of a chariot, a ship or a siege engine lends it as
    [[morale|morale]].
- name: Damage Types
  aliases: [bashing, lethal, flush]
  text: >-
    Epic units deal and take epic damage. Individuals suffer bashing, lethal and flush conditions, whose rules are on a
    page that we do not have. Bashing ones penalise rolls, as a chariot's first two do. Lethal ones take away options,
    as a ship's do. Flush ones push their bearer to act in a certain way, as an army's do.
