title:
  ro: Repară steagul
  en: Mend the flag
  fr: Répare le drapeau

practice: true
helpsWith: [culori, prima-tasta]

hints:
  - ro: Un punct este negru. Ce îi lipsește liniei lui?
    en: One point is black. What does its line lack?
    fr: Un point est noir. Que manque-t-il à sa ligne ?
  - ro: Un punct albastru a ajuns în alt loc. Citește numerele celor două linii albastre.
    en: A blue point has gone astray. Read the numbers of the two blue lines.
    fr: Un point bleu s’est égaré. Lis les nombres des deux lignes bleues.
  - ro: În a doua linie, coloana și rândul sunt inversate.
    en: In the second line, the column and the row are swapped.
    fr: À la deuxième ligne, la colonne et la rangée sont inversées.

checks:
  - kind: same
    title:
      ro: Steagul este întreg
      en: The flag is whole
      fr: Le drapeau est entier

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: 'Culorile sunt bune. Mai rămâne punctul albastru: întâi coloana, apoi rândul.'
      en: 'The colours are right. One blue point is still astray: first the column, then the row.'
      fr: 'Les couleurs sont justes. Reste le point bleu : d’abord la colonne, puis la rangée.'
