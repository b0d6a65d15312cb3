title:
  ro: Mișcare cu Pauza
  en: Movement with Pauza
  fr: Du mouvement avec Pauza
goal: <wait 1900>

words:
  grass:
    ro: Iarba
    en: The grass
    fr: L’herbe
  ball:
    ro: Mingea
    en: The ball
    fr: La balle

pointByPoint: true

hints:
  - ro: Folosește o buclă în care `x` merge de la 1 la 10.
    en: Use a loop in which `x` goes from 1 to 10.
    fr: Utilise une boucle où `x` va de 1 à 10.
  - ro: 'La fiecare repetare faci trei lucruri: aprinzi, aștepți, stingi. Ajunge o singură pauză.'
    en: 'Each repetition does three things: light, wait, turn off. One pause is enough.'
    fr: 'Chaque tour fait trois choses : allumer, attendre, éteindre. Une seule pause suffit.'
  - ro: În buclă pune `Aprinde(x, 2, ROSU);`, `Pauza(200);` și `Stinge(x, 2);`.
    en: In the loop, put `Aprinde(x, 2, ROSU);`, `Pauza(200);` and `Stinge(x, 2);`.
    fr: Dans la boucle, mets `Aprinde(x, 2, ROSU);`, `Pauza(200);` et `Stinge(x, 2);`.

checks:
  - kind: same
    title:
      ro: Mingea înaintează o coloană la 200 de milisecunde
      en: The ball moves one column every 200 milliseconds
      fr: La balle avance d’une colonne toutes les 200 millisecondes
    keys:
      - <wait 50><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100>
      - <wait 1795><wait 10> # just before and just after the last move

mistakes:
  - file: mistakes/trail.js.diff
    message:
      ro: 'Mingea lasă o urmă. Un punct rămâne aprins până îl stingi: folosește `Stinge` după pauză.'
      en: 'The ball leaves a trail. A point stays lit until you turn it off: use `Stinge` after the pause.'
      fr: 'La balle laisse une trace. Un point reste allumé tant que tu ne l’éteins pas : utilise `Stinge` après la pause.'
  - file: mistakes/off-before-the-pause.js.diff
    message:
      ro: 'Mingea nu se vede. Ea trebuie să fie aprinsă cât timp programul așteaptă: întâi `Aprinde`, apoi `Pauza`, apoi `Stinge`.'
      en: 'The ball does not show. It must be lit while the program waits: first `Aprinde`, then `Pauza`, then `Stinge`.'
      fr: 'On ne voit pas la balle. Elle doit être allumée pendant que le programme attend : d’abord `Aprinde`, puis `Pauza`, puis `Stinge`.'
  - file: mistakes/grass-cleared.js.diff
    message:
      ro: Iarba a dispărut. `StingeTot` stinge tot ecranul; `Stinge` stinge doar punctul pe care îl alegi.
      en: The grass has gone. `StingeTot` clears the whole screen; `Stinge` turns off only the point you choose.
      fr: L’herbe a disparu. `StingeTot` éteint tout l’écran ; `Stinge` éteint seulement le point choisi.
