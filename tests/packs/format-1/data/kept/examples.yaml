- name: A coin
  text: Two faces.
  about: [charge]
  procedure: dice-odds
  input: {notation: d2}
  rulings: {reach: 2}
  seed: 1
  expect: {mean: 3/2}
- {name: No dice, procedure: dice, input: {notation: nothing}, refused: true}
