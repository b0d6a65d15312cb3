kind: question

title:
  ro: Maxim sau minim?
  en: Maximum or minimum?
  fr: Maximum ou minimum ?

hints:
  - ro: Ia pe rând cele trei mutări. Ce scor alege X după fiecare?
    en: Take the three moves one by one. Which score does X choose after each?
    fr: Prends les trois coups un par un. Quel score l’adversaire choisit-il après chacun ?
  - ro: Notează scorul mai mic din fiecare pereche. Calculatorul alege doar dintre acestea trei.
    en: Write down the lower score of each pair. The computer can only choose among those three.
    fr: Note le score le plus bas de chaque paire. L’ordinateur ne peut choisir que parmi ces trois-là.

choices:
  - text:
      ro: În colț, pentru 1
      en: The corner, for 1
      fr: Le coin, pour 1
    explanation:
      ro: După colț alege X, iar el ia −1.
      en: After the corner it is X who chooses, and X takes −1.
      fr: Après le coin, c’est l’adversaire qui choisit, et il prend −1.
  - text:
      ro: În centru, pentru 1
      en: The centre, for 1
      fr: Le centre, pour 1
    explanation:
      ro: 'X nu îi face cadou victoria: dintre 0 și 1, îl ia pe cel mai mic.'
      en: 'X does not give the win away: of 0 and 1, X takes the lower.'
      fr: 'L’adversaire n’offre pas la victoire : entre 0 et 1, il prend le plus bas.'
  - text:
      ro: În centru, pentru 0
      en: The centre, for 0
      fr: Le centre, pour 0
    right: true
    explanation:
      ro: 'X ia minimul după fiecare mutare: −1, 0 și −1. Calculatorul ia maximul dintre ele: 0.'
      en: 'X takes the minimum after each move: −1, 0 and −1. The computer takes the maximum of those: 0.'
      fr: 'L’adversaire prend le minimum après chaque coup : −1, 0 et −1. L’ordinateur en prend le maximum : 0.'
  - text:
      ro: Pe margine, pentru 0
      en: The edge, for 0
      fr: Le bord, pour 0
    explanation:
      ro: După margine, X poate alege −1, adică victoria lui.
      en: After the edge, X can choose −1, which is a win for X.
      fr: Après le bord, l’adversaire peut choisir −1, c’est-à-dire sa victoire.
