title:
  ro: Repetă cu while
  en: Repeat with while
  fr: Répéter avec while

words:
  flower:
    ro: Floarea
    en: The flower
    fr: La fleur
  stem:
    ro: Tulpina
    en: The stem
    fr: La tige

pointByPoint: true

hints:
  - ro: 'Coloana rămâne 5 și se schimbă rândul. Creează o variabilă pentru el: `let y = 1;`.'
    en: 'The column stays 5 and the row changes. Create a variable for it: `let y = 1;`.'
    fr: 'La colonne reste 5 et la rangée change. Crée une variable pour elle : `let y = 1;`.'
  - ro: Repetă cât timp `y <= inaltime`.
    en: Repeat while `y <= inaltime`.
    fr: Répète tant que `y <= inaltime`.
  - ro: Între acolade pune `Aprinde(5, y, VERDE);`, apoi `y = y + 1;`.
    en: Between the braces, put `Aprinde(5, y, VERDE);` and then `y = y + 1;`.
    fr: Entre les accolades, mets `Aprinde(5, y, VERDE);`, puis `y = y + 1;`.

checks:
  - kind: play
    title:
      ro: Tulpina ajunge la floare
      en: The stem reaches the flower
      fr: La tige atteint la fleur
    with: {inaltime: 6}
    screen: |
      ..........
      ..........
      ...R.R....
      ...RRR....
      ....V.....
      ....V.....
      ....V.....
      ....V.....
      ....V.....
      ....V.....
  - kind: same
    title:
      ro: O lalea mai înaltă
      en: A taller tulip
      fr: Une tulipe plus haute
    with: {inaltime: 8}
  - kind: same
    title:
      ro: O lalea foarte scundă
      en: A very short tulip
      fr: Une tulipe toute petite
    with: {inaltime: 1}
  - kind: uses
    title:
      ro: Tulpina este desenată cu `while`
      en: A `while` loop draws the stem
      fr: Une boucle `while` dessine la tige
    what: while

mistakes:
  - file: mistakes/one-short.js.diff
    message:
      ro: 'Lipsește ultimul punct al tulpinii. Bucla trebuie să deseneze și când rândul este egal cu `inaltime`: `<=` include acest caz, `<` nu.'
      en: 'The last point of the stem is missing. The loop must also draw when the row equals `inaltime`: `<=` includes that case, and `<` does not.'
      fr: 'Il manque le dernier point de la tige. La boucle doit aussi dessiner quand la rangée est égale à `inaltime` : `<=` comprend ce cas, mais pas `<`.'
  - file: mistakes/step-first.js.diff
    message:
      ro: Tulpina este cu un rând prea sus. Pornește de la 1, desenează punctul și abia apoi mărește rândul.
      en: The stem is one row too high. Start at 1, draw the point, and only then increase the row.
      fr: La tige est une rangée trop haut. Pars de 1, dessine le point, et seulement ensuite augmente la rangée.
  - file: mistakes/fixed-height.js.diff
    message:
      ro: Floarea s-a mutat, dar tulpina are tot 6 puncte. Folosește `inaltime` în condiția buclei.
      en: The flower moved, but the stem still has 6 points. Use `inaltime` in the loop’s condition.
      fr: La fleur s’est déplacée, mais la tige a toujours 6 points. Utilise `inaltime` dans la condition de la boucle.
  - file: mistakes/line.js.diff
    message:
      ro: Lasă bucla să facă treaba. La fiecare repetare, ea aprinde un singur punct al tulpinii.
      en: Let the loop do the work. Each time round, it lights just one point of the stem.
      fr: Laisse la boucle faire le travail. À chaque tour, elle allume un seul point de la tige.
