variables:
  - object: '{{blue}}'
    name: stanga
    meaning: '{{placeAndScore}}'
    initial: '{ x: 2, y: 8, scor: 0 }'
  - object: '{{red}}'
    name: dreapta
    meaning: '{{placeAndScore}}'
    initial: '{ x: 31, y: 8, scor: 0 }'
  - object: '{{ball}}'
    name: minge
    meaning: '{{placeAndSpeed}}'
    initial: '{ x: 16, y: 10, vx: 0.75, vy: 0.4 }'

actions:
  - does: '{{glide}}'
    when: '{{glideWhen}}'
  - does: '{{bounce}}'
    when: '{{bounceWhen}}'
  - does: '{{point}}'
    when: '{{pointWhen}}'
