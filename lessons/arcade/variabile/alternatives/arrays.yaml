variables:
  - object: '{{game}}'
    name: stare
    meaning: '{{playingMeaning}}'
    initial: '0'
  - object: '{{basket}}'
    name: cos
    meaning: '{{basketMeaning}}'
    initial: '[5, 1]'
  - object: '{{star}}'
    name: stele
    meaning: '{{starMeaning}}'
    initial: '[]'

actions:
  - does: '{{begin}}'
    when: '{{beginWhen}}'
  - does: '{{move}}'
    when: '{{moveWhen}}'
  - does: '{{lose}}'
    when: '{{loseWhen}}'
