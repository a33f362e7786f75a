- name: Lance
  id: lance
  text: Long, and worth [[=reach]].
  summary: A long spear.
  basis: house
  source: https://example.org/lance
  rulings: [why]
  aliases: [Pike]
  tags: [weapon]
  group: Arms
  number: 1
  icon: spear
  options: {broken: {name: Broken, default: false}}
  properties: {Cost: 010}
  effects:
    - {modify: might, by: reach, when: [mounted], unless: [broken], basis: house, ruling: why}
    - allow: counter
