variables:
  - object: '{{body}}'
    name: sarpe
    meaning: '{{bodyMeaning}}'
    initial: '[[2, 5]]'
  - object: '{{head}}'
    name: directie
    meaning: '{{dx}}'
    initial: '[1, 0]'
  - object: '{{apple}}'
    name: mar
    meaning: '{{column}}'
    initial: '[7, 8]'
  - object: '{{game}}'
    name: puncte
    meaning: '{{score}}'
    initial: '0'

actions:
  - does: '{{turn}}'
    when: '{{turnWhen}}'
  - does: '{{grow}}'
    when: '{{growWhen}}'
  - does: '{{lose}}'
    when: '{{loseWhen}}'
