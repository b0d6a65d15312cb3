title:
  ro: Monstrul te ascultă
  en: The monster listens
  fr: Le monstre t’écoute

teaches: [LaTasta]
goal: <dreapta><stanga><dreapta><stanga>

words:
  face:
    ro: Fața
    en: The face
    fr: Le visage
  eyes:
    ro: Orice tastă face întâi ochii galbeni
    en: Any key first makes the eyes yellow
    fr: Chaque touche rend d’abord les yeux jaunes
  here:
    ro: Scrie aici cele două linii
    en: Write the two lines here
    fr: Écris les deux lignes ici

hints:
  - ro: Cele două linii de sub `'stanga'` sunt aproape ce îți trebuie. Ce număr se schimbă?
    en: The two lines under `'stanga'` are nearly what you need. Which number changes?
    fr: Les deux lignes sous `'stanga'` sont presque celles qu’il te faut. Quel nombre change ?
  - ro: Primul număr este coloana. Mai la dreapta înseamnă cu 1 mai mare. Rândul rămâne 6.
    en: The first number is the column. Further right means 1 more. The row is still 6.
    fr: Le premier nombre est la colonne. Plus à droite, c’est 1 de plus. La rangée reste 6.
  - ro: Prima pupilă este `Aprinde(4, 6);`.
    en: The first pupil is `Aprinde(4, 6);`.
    fr: La première pupille est `Aprinde(4, 6);`.

checks:
  - kind: play
    title:
      ro: Săgeata spre dreapta mută pupilele
      en: The right arrow moves the pupils
      fr: La flèche droite déplace les pupilles
    keys: <dreapta>
    screen: |
      ??????????
      ??????????
      ??????????
      ??????????
      ??G#??G#??
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????
    message:
      ro: Sub `'dreapta'`, între acolade, trebuie două linii noi, fără `//` în față. Ele aprind cu negru jumătatea dreaptă a fiecărui ochi.
      en: Under `'dreapta'`, between the braces, go two new lines with no `//` before them. They turn the right half of each eye black.
      fr: Sous `'dreapta'`, entre les accolades, il faut deux nouvelles lignes, sans `//` devant. Elles allument en noir la moitié droite de chaque œil.
  - kind: play
    title:
      ro: Săgeata spre stânga le aduce înapoi
      en: The left arrow brings them back
      fr: La flèche gauche les ramène
    keys: <dreapta><stanga>
    screen: |
      ??????????
      ??????????
      ??????????
      ??????????
      ??#G??#G??
      ??????????
      ??????????
      ??????????
      ??????????
      ??????????

mistakes:
  - file: mistakes/one-eye.js.diff
    message:
      ro: Al doilea ochi privește tot la stânga. Mută și pupila lui cu o coloană.
      en: The second eye still looks left. Move its pupil by one column too.
      fr: Le second œil regarde encore à gauche. Déplace aussi sa pupille d’une colonne.
  - file: mistakes/copied.js.diff
    message:
      ro: Liniile sunt la locul lor, dar monstrul privește tot la stânga. Mărește cu 1 primul număr din fiecare.
      en: The lines are in the right place, but the monster still looks left. Add 1 to the first number of each.
      fr: Les lignes sont au bon endroit, mais le monstre regarde encore à gauche. Ajoute 1 au premier nombre de chacune.
  - file: mistakes/a-row-up.js.diff
    message:
      ro: Pupilele au urcat pe frunte. Al doilea număr, rândul, rămâne 6. Mărește-l cu 1 pe primul.
      en: The pupils have gone up to the forehead. The second number, the row, stays 6. Add 1 to the first.
      fr: Les pupilles sont montées sur le front. Le second nombre, la rangée, reste 6. Ajoute 1 au premier.
