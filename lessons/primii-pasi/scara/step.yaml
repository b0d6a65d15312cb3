title:
  ro: Repară scara
  en: Mend the stairs
  fr: Répare l’escalier

practice: true
helpsWith: [bucla-for]

hints:
  - ro: Numără punctele aprinse. Care este ultima valoare a lui `i`?
    en: Count the lit points. What is the last value of `i`?
    fr: Compte les points allumés. Quelle est la dernière valeur de `i` ?
  - ro: Ca scara să urce, și rândul trebuie să se schimbe la fiecare repetare.
    en: For the stairs to climb, the row must change at each repetition too.
    fr: Pour que l’escalier monte, la rangée doit aussi changer à chaque répétition.
  - ro: Contorul poate fi și coloană, și rând.
    en: The counter can be both the column and the row.
    fr: Le compteur peut servir à la fois de colonne et de rangée.

checks:
  - kind: same
    title:
      ro: Șase trepte
      en: Six stairs
      fr: Six marches
    with:
      trepte: 6
  - kind: same
    title:
      ro: Zece trepte
      en: Ten stairs
      fr: Dix marches
    with:
      trepte: 10

mistakes:
  - file: mistakes/one-short.js.diff
    message:
      ro: 'Ultima treaptă lipsește: bucla se oprește înainte ca `i` să ajungă la `trepte`.'
      en: 'The last stair is missing: the loop stops before `i` reaches `trepte`.'
      fr: 'La dernière marche manque : la boucle s’arrête avant que `i` atteigne `trepte`.'
