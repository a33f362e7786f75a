- name: Attack
  group: Contested actions
  icon: sword
  aliases: [Attack outline, Seven steps]
  summary: The player rolls a test. Success applies one end; failure invites a counter.
  rulings: [dice-leave-the-call]
  text: |
    Any contested [[test|test]] meant to beat, outflank or outwit someone, from a lunge to a sneer. When a player character
    attacks, their player rolls.

    1. The GM [[call|calls]] the players' side and sets the scene.
    2. The players agree on who acts.
    3. That player states an [[aim|aim]], and any minor actions on the way.
    4. They name the major action, its target and the boons in use.
    5. They roll Judge Two.
    6. On a success they apply one end to the target.
    7. On a failure the target [[counter|counters]], if able.

    The roll may also earn a [[guilts-and-glories|guilt or a glory]].

- name: Defense
  group: Contested actions
  icon: shield
  aliases: [Defence, Defense outline, Nine steps]
  summary: The player rolls a save. Success stops the attack and may counter; failure suffers one end.
  rulings: [saves-have-quality]
  text: |
    Any contested [[save|save]] meant to withstand or avoid an attack. When an opponent attacks, the target's player rolls.

    1. The GM [[call|calls]] the opposition.
    2. The GM picks who acts.
    3. The GM states their [[aim|aim]] and minor actions.
    4. The GM names the major action, its target and the boons in use.
    5. The player answers with an aim and minor actions.
    6. The player names a major action and the boons in use.
    7. The player rolls Judge Two.
    8. On a failure the GM applies one end.
    9. On a success the player [[counter|counters]], if able.

    A guilty failure also sets off a Critical End.

- name: Ready a Boon
  id: ready
  group: Minor actions
  icon: hand-extended
  aliases: [Readying a weapon, Draw]
  summary: A light weapon is ready at once; a full or heavy one on your next call.
  rulings: [readying-order, readying-scripts, readying-other-gear]
  text: |
    You can draw a [[light-weapon|light weapon]] and use it in one action. A full or heavy weapon takes a
    [[minor-action|minor action]] to ready, and is no use until your next [[call|call]]. Only one [[script|script]] can be ready at
    a time.

- name: Recover a Boon
  id: recover
  group: Minor actions
  icon: hand-back-right
  aliases: [Pick up]
  summary: Pick up a disarmed item, or win back a disarmed script or costume.
  rulings: [readying-order, disarmed-words]
  text: |
    Anyone at [[touch-range|touch range]] can pick up a disarmed item with a [[minor-action|minor action]], whoever owned
    it. To [[ready|ready]] it takes another minor action, on a later [[call|call]].

    A disarmed script or costume comes back only to its owner, also for a minor action.

- name: Maneuver
  group: Minor actions
  icon: shoe-print
  aliases: [Manoeuvre, Claim a position]
  text: |
    Shift by no more than [[touch-range|touch]] distance as a [[minor-action|minor action]]. This is how you claim Cover
    or High Ground, or edge through a crowd to within speaking range.

- name: Catch Attention
  group: Minor actions
  icon: account-voice
  text: |
    Before you can persuade someone, they have to notice you. In a crowded place, [[maneuver|maneuver]] until you are near enough
    to talk. The source asks for no roll.

- name: Move
  group: Simple actions
  icon: run
  text: |
    Cover a longer stretch, such as a [[near-range|near]] distance, as a [[simple-action|simple action]]. It takes the
    place of a contested action, so it earns Preparedness.

- name: Escape
  group: Simple actions
  icon: exit-run
  aliases: [Flee]
  text: |
    Leave a martial or social conflict as a [[simple-action|simple action]]. Others may contest your going with Chase.
