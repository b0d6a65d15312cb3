title:
  ro: A noua mutare
  en: The ninth move
  fr: Le neuvième coup
goal: <2,9><5,9><8,9><2,6><5,6><8,6><5,3><2,3><8,3>

hints:
  - ro: Înainte să fie 3, `stare` era 1. Deci victoria a fost găsită.
    en: Before it was 3, `stare` was 1. So the win was found.
    fr: Avant de valoir 3, `stare` valait 1. La victoire a donc été trouvée.
  - ro: La a noua mutare, `Termina` este apelată de două ori. Cine o apelează a doua oară?
    en: On the ninth move, `Termina` is called twice. What calls it the second time?
    fr: Au neuvième coup, `Termina` est appelée deux fois. Qui l’appelle la seconde fois ?
  - ro: Apelează `VerificaRemiza` doar dacă `stare` este încă 0.
    en: Call `VerificaRemiza` only if `stare` is still 0.
    fr: N’appelle `VerificaRemiza` que si `stare` vaut encore 0.

checks:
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
      - <2,3><8,3><2,6><2,9><5,9><5,3><5,6><8,6><8,9> # 0XX XX0 X00
      - <8,3><8,6><5,3><8,9><2,6><2,3><5,6><5,9><2,9> # X00 XX0 0XX
      - <5,9><2,3><2,6><8,3><8,6><8,9><5,3><2,9><5,6> # 0X0 XXX 0X0
  - kind: same
    accept: { TURCOAZ: ALBASTRU, ROZ: VERDE }
    title:
      ro: Tabla plină, fără câștigător, este remiză
      en: A full board with no winner is a draw
      fr: Un plateau plein sans gagnant est un match nul
    keys:
      - <2,9><5,9><8,9><5,6><2,6><8,6><5,3><2,3><8,3> # X0X X00 0XX
      - <2,9><8,3><2,6><8,6><5,3><5,9><8,9><2,3><5,6> # X0X XX0 0X0
      - <8,9><2,9><2,6><8,6><5,6><2,3><5,3><5,9><8,3> # 00X XX0 0XX
      - <8,9><2,9><8,3><2,3><5,6><8,6><5,3><5,9><2,6> # 00X XX0 0XX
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
  - file: mistakes/no-draws.js.diff
    message:
      ro: >-
        Victoria rămâne, dar acum nu mai există remize. Testul pentru tabla plină era bun. Folosește-l
        doar când nu a câștigat nimeni.
      en: >-
        The win stays, but now there are no draws. The test for a full board was right. Use it only when
        nobody has won.
      fr: >-
        La victoire reste, mais il n’y a plus de match nul. Le test du plateau plein était juste.
        Utilise-le seulement si personne n’a gagné.
