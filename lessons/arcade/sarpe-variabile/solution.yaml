variables:
  - object: '{{head}}'
    name: x
    meaning: '{{column}}'
    initial: '2'
  - object: '{{head}}'
    name: y
    meaning: '{{row}}'
    initial: '5'
  - object: '{{head}}'
    name: dx
    meaning: '{{dx}}'
    initial: '1'
  - object: '{{head}}'
    name: dy
    meaning: '{{dy}}'
    initial: '0'
  - object: '{{body}}'
    name: corpX
    meaning: '{{columns}}'
    initial: '[2]'
  - object: '{{body}}'
    name: corpY
    meaning: '{{rows}}'
    initial: '[5]'
  - object: '{{body}}'
    name: lungime
    meaning: '{{length}}'
    initial: '3'
  - object: '{{apple}}'
    name: marX
    meaning: '{{column}}'
    initial: '7'
  - object: '{{apple}}'
    name: marY
    meaning: '{{row}}'
    initial: '8'
  - object: '{{game}}'
    name: scor
    meaning: '{{score}}'
    initial: '0'

actions:
  - does: '{{turn}}'
    when: '{{turnWhen}}'
  - does: '{{grow}}'
    when: '{{growWhen}}'
  - does: '{{lose}}'
    when: '{{loseWhen}}'
