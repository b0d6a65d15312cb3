title:
  ro: Primul punct
  en: Your first point
  fr: Ton premier point

words:
  mouth:
    ro: Gura
    en: The mouth
    fr: La bouche
  eyes:
    ro: Ochii se desenează sub această linie
    en: The eyes go below this line
    fr: Les yeux vont sous cette ligne

pointByPoint: true

hints:
  - ro: Fiecare ochi are nevoie de o linie cu `Aprinde`. Scrie-le sub ultimul comentariu.
    en: Each eye needs its own `Aprinde` line. Write them below the last comment.
    fr: Il faut une ligne `Aprinde` par œil. Écris-les sous le dernier commentaire.
  - ro: Scrie întâi coloana, apoi rândul. `Aprinde` începe cu A mare.
    en: Write the column first, then the row. `Aprinde` starts with a capital A.
    fr: Écris d’abord la colonne, puis la rangée. `Aprinde` commence par un A majuscule.
  - ro: Ochiul din stânga este `Aprinde(4, 7);`. Pentru celălalt, schimbă doar coloana.
    en: The left eye is `Aprinde(4, 7);`. For the other, change only the column.
    fr: L’œil de gauche est `Aprinde(4, 7);`. Pour l’autre, change seulement la colonne.

checks:
  - kind: play
    title:
      ro: Fața are gură și doi ochi
      en: The face has a mouth and two eyes
      fr: Le visage a une bouche et deux yeux
    screen: |
      ..........
      ..........
      ..........
      ...#..#...
      ..........
      ..........
      ..#....#..
      ...####...
      ..........
      ..........

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: 'Un ochi a ajuns în coloana 7, pe rândul 4. Ordinea contează: întâi coloana, apoi rândul.'
      en: 'One eye is in column 7, row 4. The order matters: column first, then row.'
      fr: 'Un œil est dans la colonne 7, sur la rangée 4. L’ordre compte : d’abord la colonne, puis la rangée.'
  - file: mistakes/from-the-top.js.diff
    message:
      ro: Ochii sunt pe rândul 4, adică al șaptelea de sus. Rândurile se numără de jos în sus.
      en: The eyes are in row 4, the seventh from the top. Rows are counted from the bottom.
      fr: Les yeux sont sur la rangée 4, la septième en partant du haut. Les rangées se comptent depuis le bas.
  - file: mistakes/picture.js.diff
    message:
      ro: Scrie câte un `Aprinde` pentru fiecare ochi, cu coloana și rândul lui.
      en: Write one `Aprinde` for each eye, with its column and its row.
      fr: Écris un `Aprinde` pour chaque œil, avec sa colonne et sa rangée.
