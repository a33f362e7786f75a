- name: Why
  basis: house
  values:
    reach: {value: 1, label: Reach, min: 0, max: 3, adjustable: true}
    mood: {value: grim, choices: {grim: Grim, glad: Glad}}
