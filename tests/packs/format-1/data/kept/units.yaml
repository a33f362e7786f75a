- name: Knight
  sample: true
  stats: {might: 2}
  boons: [{id: lance, broken: false}]
  conditions: [stunned]
