- name: Stunned
  effects:
    - {modify: might, to: 0}
    - {forbid: [counter]}
    - {grant: [mounted]}
    - {fires: turn-ends, then: tires}
    - {ends: suffers, with: lance}
