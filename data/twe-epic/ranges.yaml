- name: Melee
  icon: sword
  text: Hand to hand, or hull to hull.
  effects:
    - allow: [disarm, entangle, force, weaken, block, chase, hide, strike]
- name: Near
  icon: spear
  text: The shorter of the two missile ranges. The source gives no distance.
  effects:
    - allow: [disarm, weaken, hide, strike]
- name: Far
  icon: bow-arrow
  extends: near
  text: The longer of the two missile ranges. The source gives no distance.
