kind: question

title:
  ro: Unde este punctul?
  en: Where is the point?
  fr: Où est le point ?

practice: true
helpsWith: [primul-punct, ghiceste-desenul]

choices:
  - text: '`Aprinde(8, 3);`'
    explanation:
      ro: Primul număr este coloana, al doilea este rândul.
      en: The first number is the column, and the second is the row.
      fr: Le premier nombre est la colonne, le second la rangée.
  - text: '`Aprinde(3, 3);`'
    explanation:
      ro: Rândurile se numără de jos în sus.
      en: Rows are counted from the bottom up.
      fr: Les rangées se comptent de bas en haut.
  - text: '`Aprinde(3, 8);`'
    right: true
  - text: '`Aprinde(2, 7);`'
    explanation:
      ro: Coloanele și rândurile se numără de la 1.
      en: Columns and rows are counted from 1.
      fr: Les colonnes et les rangées se comptent à partir de 1.
