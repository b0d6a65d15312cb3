title:
  ro: Remiza
  en: The draw
  fr: Le match nul
startFrom: les-sommes
goal: <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3>

hints:
  - ro: >-
      Scrie o funcție `VerificaRemiza`, care adună toate cele nouă căsuțe. Apeleaz-o după ce ai căutat
      victoria.
    en: >-
      Write a function `VerificaRemiza` that adds up all nine cells. Call it after you have looked for a
      win.
    fr: >-
      Écris une fonction `VerificaRemiza` qui additionne les neuf cases. Appelle-la après avoir cherché
      une victoire.
  - ro: 'Remiza cere două lucruri: suma este 13, iar `stare` este încă 0.'
    en: 'A draw needs two things: the sum is 13, and `stare` is still 0.'
    fr: 'Il faut deux choses pour un match nul : la somme vaut 13, et `stare` vaut encore 0.'
  - ro: Adaugă `NEGRU` la sfârșitul vectorului cu culorile grilei. Va avea indicele 3.
    en: Add `NEGRU` at the end of the array of the grid’s colours. That is index 3.
    fr: Ajoute `NEGRU` à la fin du tableau des couleurs de la grille. C’est l’indice 3.

checks:
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Tabla plină, fără câștigător, este remiză
      en: A full board with no winner is a draw
      fr: Un plateau plein sans gagnant est un match nul
    keys:
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3><5,6> # X0X X00 0XX
      - <2,9><8,3><2,6><8,6><5,3><5,9><8,9><2,3><5,6><5,6> # X0X XX0 0X0
      - <8,9><2,9><2,6><8,6><5,6><2,3><5,3><5,9><8,3><5,6> # 00X XX0 0XX
      - <8,9><2,9><8,3><2,3><5,6><8,6><5,3><5,9><2,6><5,6> # 00X XX0 0XX
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: O victorie la a noua mutare rămâne victorie
      en: A win on the ninth move is still a win
      fr: Une victoire au neuvième coup reste une victoire
    keys:
      - <2,9><5,9><8,9><2,6><5,6><8,6><5,3><2,3><8,3> # X0X 0X0 0XX
      - <8,3><8,6><2,3><5,6><5,9><2,9><2,6><8,9><5,3> # 0X0 X00 XXX
      - <8,6><2,6><8,9><5,3><5,9><8,3><2,3><5,6><2,9> # XXX 00X X00
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Restul jocului merge ca înainte
      en: The rest of the game works as before
      fr: Le reste du jeu marche comme avant
    keys:
      - <2,9><2,6><5,9><5,6><8,9><8,3> # XXX 00. ...
      - <2,9><2,6><5,9><5,6><8,3><8,6><2,3> # XX. 000 ..X
      - <2,3><5,3><5,6><8,3><8,9> # ..X .X. X00
      - <4,5><5,7><3,8><2,9><6,5><9,2>
    random: { keys: '<2,9><5,9><8,9><2,6><5,6><8,6><2,3><5,3><8,3>', count: 25, length: 20 }

mistakes:
  - file: mistakes/too-soon.js.diff
    message:
      ro: >-
        Remiza apare cât încă sunt căsuțe libere. Fiecare piesă 0 adaugă 2, deci tabla plină are suma 13,
        nu 9.
      en: >-
        The draw comes while cells are still free. Each 0 piece adds 2, so a full board adds up to 13, not
        9.
      fr: >-
        Le match nul arrive alors qu’il reste des cases libres. Chaque rond ajoute 2 : un plateau plein
        fait donc 13, pas 9.
  - file: mistakes/hides-win.js.diff
    message:
      ro: >-
        A noua piesă a făcut trei în șir, dar jocul arată remiză. Declară remiza doar dacă `stare` este
        încă 0.
      en: >-
        The ninth piece made three in a line, but the game shows a draw. Declare a draw only if `stare` is
        still 0.
      fr: >-
        Le neuvième pion en aligne trois, mais le jeu affiche un match nul. Ne déclare le match nul que si
        `stare` vaut encore 0.

words:
  deFacut:
    ro: Dacă tabla este plină și nu a câștigat nimeni, este remiză.
    en: If the board is full and nobody has won, it is a draw.
    fr: Si le plateau est plein et que personne n’a gagné, c’est un match nul.
