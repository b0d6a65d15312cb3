kind: question

title:
  ro: Unde este punctul?
  en: Where is the point?
  fr: Où est le point ?

practice: true
helpsWith: [primul-punct, ghiceste-desenul]

hints:
  - ro: 'Pune degetul în colțul din stânga jos: acolo este punctul (1, 1).'
    en: 'Put your finger on the bottom left corner: that is the point (1, 1).'
    fr: 'Pose le doigt sur le coin en bas à gauche : c’est le point (1, 1).'
  - ro: 'Numără spre dreapta până sub punct: acesta este primul număr. Apoi numără în sus.'
    en: 'Count to the right until you are under the point: that is the first number. Then count upwards.'
    fr: 'Compte vers la droite jusque sous le point : c’est le premier nombre. Compte ensuite vers le haut.'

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
