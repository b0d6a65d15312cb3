title:
  ro: Câte goluri?
  en: How many goals?
  fr: Combien de buts ?

practice: true
helpsWith: [baloanele, vectori]

hints:
  - ro: Pune `Scrie(i, goluri[i]);` în buclă și uită-te ce se adună. Șterge apoi linia.
    en: Put `Scrie(i, goluri[i]);` in the loop, and see what is added. Then delete that line.
    fr: Mets `Scrie(i, goluri[i]);` dans la boucle et regarde ce qui s’additionne. Efface ensuite cette ligne.
  - ro: '`i` este indicele. Valoarea este `goluri[i]`.'
    en: '`i` is the index. The value is `goluri[i]`.'
    fr: '`i` est l’indice. La valeur est `goluri[i]`.'
  - ro: Ce indice are primul meci?
    en: What is the first match’s index?
    fr: Quel est l’indice du premier match ?

checks:
  - kind: same
    title:
      ro: Patru meciuri
      en: Four matches
      fr: Quatre matchs
    compare: [console]
    with:
      goluri: [2, 1, 3, 4]
  - kind: same
    title:
      ro: Șase meciuri
      en: Six matches
      fr: Six matchs
    compare: [console]
    with:
      goluri: [5, 0, 7, 1, 1, 3]
  - kind: same
    title:
      ro: Alte meciuri
      en: Other matches
      fr: D’autres matchs
    compare: [console]
    hidden: true
    with:
      goluri: [4, 9, 2, 0, 6]

mistakes:
  - file: mistakes/from-one.js.diff
    message:
      ro: Lipsesc golurile din primul meci. Indicele lui este 0.
      en: The first match’s goals are missing. Its index is 0.
      fr: Il manque les buts du premier match. Son indice est 0.
