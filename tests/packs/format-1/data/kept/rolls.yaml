- name: Charge
  dice: 2d6
  add: [might]
  inputs: {target: {name: Target, default: 7, min: 2, max: 20}}
  variants: [{when: [mounted], dice: 3d6kh2}]
  outcomes:
    - {name: Hit, at_least: target, tone: good, opponent: {gains: [stunned]}}
    - {name: Miss}
