- name: Zap
  extends: stunned
  stats: {school: Air, ritual: true, inflicts: stunned, needs: [lance], words: [a, b], costs: {low: 1}}
