title:
  ro: Suma cifrelor
  en: The sum of the digits
  fr: La somme des chiffres

practice: true

words:
  here:
    ro: Scrie aici
    en: Write here
    fr: Écris ici

hints:
  - ro: Ai nevoie de o variabilă pentru sumă, care pornește de la 0.
    en: You need a variable for the sum, which starts at 0.
    fr: Il te faut une variable pour la somme, qui part de 0.
  - ro: Adună ultima cifră, apoi taie-o din `n`. Repetă.
    en: Add the last digit, then cut it off `n`. Repeat.
    fr: Ajoute le dernier chiffre, puis retire-le de `n`. Recommence.
  - ro: Repetă cât timp `n > 0`. Scrie suma după buclă.
    en: Repeat while `n > 0`. Write the sum after the loop.
    fr: Répète tant que `n > 0`. Écris la somme après la boucle.

checks:
  - kind: play
    title:
      ro: Pentru 472
      en: For 472
      fr: Pour 472
    lines: ['472']
    console: ['13']
  - kind: play
    title:
      ro: Pentru 1005
      en: For 1005
      fr: Pour 1005
    lines: ['1005']
    console: ['6']
  - kind: play
    title:
      ro: Pentru 0
      en: For 0
      fr: Pour 0
    lines: ['0']
    console: ['0']
  - kind: play
    title:
      ro: Un număr lung
      en: A long number
      fr: Un long nombre
    hidden: true
    lines: ['9081726']
    console: ['33']
  - kind: play
    title:
      ro: Zece
      en: Ten
      fr: Dix
    hidden: true
    lines: ['10']
    console: ['1']

mistakes:
  - file: mistakes/first-digit.js.diff
    message:
      ro: Prima cifră nu a fost adunată. Bucla trebuie să continue și când a rămas o singură cifră.
      en: The first digit was not added. The loop must go on when only one digit is left.
      fr: Le premier chiffre n’a pas été ajouté. La boucle doit continuer quand il ne reste qu’un chiffre.
  - file: mistakes/no-floor.js.diff
    message:
      ro: '`472 / 10` este 47,2. Rotunjește în jos cu `Math.floor`.'
      en: '`472 / 10` is 47.2. Round down with `Math.floor`.'
      fr: '`472 / 10` vaut 47,2. Arrondis vers le bas avec `Math.floor`.'
