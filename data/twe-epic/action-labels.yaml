- name: Major Action
  group: How much of the call
  text: The main thing that a unit or a character does on its call. Each call has one.
- name: Minor Action
  group: How much of the call
  text: A small thing done besides the major action. A call has room for a few; the source gives no number.
- name: Simple Action
  group: Opposed or not
  basis: inferred
  rulings: [labels-from-another-page]
  text: An action that nobody opposes, such as [[hold-ground]] or [[move-to-position]].
- name: Contested Action
  group: Opposed or not
  basis: inferred
  rulings: [labels-from-another-page]
  text: An action that somebody opposes. A roll settles it.
- name: Attack Action
  group: Which side of a contest
  basis: inferred
  rulings: [labels-from-another-page]
  text: A contested action that seeks to put risk, a take, a mark or a check on its target.
- name: Defense Action
  group: Which side of a contest
  basis: inferred
  rulings: [labels-from-another-page]
  text: A contested action that seeks to stop an attack.
- name: Personal Action
  group: Who acts
  text: Anything that one individual does. It can carry any of the first six labels.
- name: Command Action
  group: Who acts
  text: >-
    Anything that an [[epic-units|epic unit]] does, on the word of its [[commanders|commander]]. It can carry any of
    the first six labels.
