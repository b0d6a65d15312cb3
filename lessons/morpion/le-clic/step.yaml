title:
  ro: Primul clic
  en: The first click
  fr: Le premier clic
startFrom: la-carte
goal: <3,9><5,5><7,4><9,2>

hints:
  - ro: Scrie `AscultaClic(LaClic);` la sfârșitul programului.
    en: Write `AscultaClic(LaClic);` at the end of the program.
    fr: Écris `AscultaClic(LaClic);` à la fin du programme.
  - ro: În `LaClic`, `x` și `y` sunt chiar coordonatele punctului de aprins.
    en: In `LaClic`, `x` and `y` are the coordinates of the point to light.
    fr: Dans `LaClic`, `x` et `y` sont les coordonnées du point à allumer.
  - ro: 'Funcția are nevoie de o singură linie: `Aprinde(x, y, ROSU);`.'
    en: 'The function needs only one line: `Aprinde(x, y, ROSU);`.'
    fr: 'La fonction n’a besoin que d’une ligne : `Aprinde(x, y, ROSU);`.'

checks:
  - kind: play
    title:
      ro: La pornire, tabla este goală
      en: The board starts empty
      fr: Au départ, le plateau est vide
    screen: |
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
      +..+..+..+
      +..+..+..+
      ++++++++++
  - kind: same
    title:
      ro: Fiecare clic lasă un punct roșu
      en: Each click leaves a red point
      fr: Chaque clic laisse un point rouge
    keys:
      - <3,9><5,2><8,6><3,9>
      - <1,1><10,1><1,10><10,10><4,6>

mistakes:
  - file: mistakes/swapped.js.diff
    message:
      ro: 'Punctul apare în alt loc: `x` și `y` sunt inversate. Funcția îl primește întâi pe `x`.'
      en: 'The point shows somewhere else: `x` and `y` are swapped. The function receives `x` first.'
      fr: 'Le point apparaît ailleurs : `x` et `y` sont inversés. La fonction reçoit d’abord `x`.'

words:
  deFacut:
    ro: Aprinde punctul apăsat. Nu uita să asculți clicurile.
    en: Light the clicked point. Remember to listen for clicks.
    fr: Allume le point cliqué. Pense à écouter les clics.
