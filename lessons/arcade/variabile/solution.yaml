variables:
  - object: '{{game}}'
    name: inJoc
    meaning: '{{playingMeaning}}'
    initial: 'false'
  - object: '{{game}}'
    name: scor
    meaning: '{{scoreMeaning}}'
    initial: '0'
  - object: '{{basket}}'
    name: cosX
    meaning: '{{basketMeaning}}'
    initial: '5'
  - object: '{{star}}'
    name: stea
    meaning: '{{starMeaning}}'
    initial: '{ x: 1, y: 10 }'

actions:
  - does: '{{begin}}'
    when: '{{beginWhen}}'
  - does: '{{move}}'
    when: '{{moveWhen}}'
  - does: '{{lose}}'
    when: '{{loseWhen}}'
