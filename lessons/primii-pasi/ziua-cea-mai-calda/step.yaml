title:
  ro: Ziua cea mai caldă
  en: The warmest day
  fr: Le jour le plus chaud

practice: true

words:
  here:
    ro: Scrie aici
    en: Write here
    fr: Écris ici

hints:
  - ro: Pune `Citeste` într-o buclă. Poți păstra valorile într-un vector, dar nu e obligatoriu.
    en: Put `Citeste` in a loop. You may keep the values in an array, but you need not.
    fr: Mets `Citeste` dans une boucle. Tu peux garder les valeurs dans un tableau, mais ce n’est pas obligatoire.
  - ro: Ține minte cea mai mare temperatură de până acum și compară cu ea fiecare temperatură nouă.
    en: Remember the highest temperature so far, and compare each new one with it.
    fr: Retiens la plus haute température jusqu’ici, et compare-lui chaque nouvelle.
  - ro: Pornește de la prima temperatură, nu de la 0. Rămân de citit `n - 1`.
    en: Start from the first temperature, not from 0. That leaves `n - 1` to read.
    fr: Pars de la première température, et non de 0. Il en reste `n - 1` à lire.

checks:
  - kind: play
    title:
      ro: Trei zile, cu 12, 19 și 15 grade
      en: Three days of 12, 19 and 15 degrees
      fr: Trois jours à 12, 19 et 15 degrés
    lines: ['3', '12', '19', '15']
    console: ['19']
  - kind: play
    title:
      ro: Două zile, cu -4 și -7 grade
      en: Two days of -4 and -7 degrees
      fr: Deux jours à -4 et -7 degrés
    lines: ['2', '-4', '-7']
    console: ['-4']
  - kind: play
    title:
      ro: O singură zi
      en: Just one day
      fr: Un seul jour
    hidden: true
    lines: ['1', '23']
    console: ['23']
  - kind: play
    title:
      ro: Ultima zi este cea mai caldă
      en: The last day is the warmest
      fr: Le dernier jour est le plus chaud
    hidden: true
    lines: ['6', '8', '21', '3', '17', '20', '26']
    console: ['26']
  - kind: play
    title:
      ro: Cinci zile de iarnă
      en: Five winter days
      fr: Cinq jours d’hiver
    hidden: true
    lines: ['5', '-9', '-2', '-11', '-6', '-3']
    console: ['-2']

mistakes:
  - file: mistakes/from-zero.js
    message:
      ro: Nicio zi nu a avut 0 grade. Pornește de la prima temperatură.
      en: No day had 0 degrees. Start from the first temperature.
      fr: Aucun jour n’était à 0 degré. Pars de la première température.
