title:
  ro: Numără cu for
  en: Count with for
  fr: Compter avec for

words:
  row:
    ro: Înlocuiește aceste linii cu o buclă
    en: Replace these lines with a loop
    fr: Remplace ces lignes par une boucle

pointByPoint: true

hints:
  - ro: De-a lungul unui rând, y rămâne la fel. Contorul tău este x.
    en: Along a row, y stays the same. Your counter is x.
    fr: Le long d’une rangée, y ne change pas. Ton compteur est x.
  - ro: Pornește cu `let x = 1` și continuă cât timp `x <= 10`.
    en: Start with `let x = 1`, and go on while `x <= 10`.
    fr: Commence par `let x = 1` et continue tant que `x <= 10`.
  - ro: 'Între acolade ai nevoie de o singură linie: `Aprinde(x, 5);`.'
    en: 'Between the braces you need just one line: `Aprinde(x, 5);`.'
    fr: 'Entre les accolades, une seule ligne suffit : `Aprinde(x, 5);`.'

checks:
  - kind: play
    title:
      ro: Rândul 5 este aprins cu negru
      en: Row 5 is lit in black
      fr: La rangée 5 est allumée en noir
    screen: |
      ..........
      ..........
      ..........
      ..........
      ..........
      ##########
      ..........
      ..........
      ..........
      ..........
  - kind: uses
    title:
      ro: O buclă desenează rândul
      en: A loop draws the row
      fr: Une boucle dessine la rangée
    what: loop

mistakes:
  - file: mistakes/one-short.js
    message:
      ro: 'Lipsește punctul din coloana 10. Contorul trebuie să ajungă și la 10: `x < 10` se oprește la 9, iar `x <= 10` la 10.'
      en: 'The point in column 10 is missing. The counter must reach 10 too: `x < 10` stops at 9, and `x <= 10` stops at 10.'
      fr: 'Il manque le point de la colonne 10. Le compteur doit aussi atteindre 10 : `x < 10` s’arrête à 9, et `x <= 10` à 10.'
  - file: mistakes/column.js
    message:
      ro: Ai desenat o coloană. Pentru un rând, contorul este primul argument, iar 5 este al doilea.
      en: You drew a column. For a row, the counter is the first argument and 5 is the second.
      fr: Tu as dessiné une colonne. Pour une rangée, le compteur est le premier argument et 5 le deuxième.
  - file: mistakes/rectangle.js
    message:
      ro: Scrie o buclă `for` care aprinde câte un punct la fiecare repetare.
      en: Write a `for` loop that lights one point each time round.
      fr: Écris une boucle `for` qui allume un point à chaque tour.
