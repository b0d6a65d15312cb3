title:
  ro: Pe grilă sau în căsuță?
  en: On the grid or in a cell?
  fr: Sur la grille ou dans une case ?
startFrom: le-clic
goal: <3,9><4,9><5,5><7,4><9,2>

hints:
  - ro: Barele orizontale se recunosc la fel, dar după `y`.
    en: You recognise the horizontal bars in the same way, but from `y`.
    fr: Les barres horizontales se reconnaissent de la même façon, mais avec `y`.
  - ro: Ajunge ca una dintre cele două condiții să fie adevărată. „Sau” se scrie `||`.
    en: It is enough for one of the two conditions to be true. “Or” is written `||`.
    fr: Il suffit qu’une des deux conditions soit vraie. « Ou » s’écrit `||`.
  - ro: În `PeGrila`, scrie `return x % 3 === 1 || y % 3 === 1;`.
    en: In `PeGrila`, write `return x % 3 === 1 || y % 3 === 1;`.
    fr: Dans `PeGrila`, écris `return x % 3 === 1 || y % 3 === 1;`.

checks:
  - kind: same
    title:
      ro: Clicurile pe grilă nu fac nimic
      en: Clicks on the grid do nothing
      fr: Les clics sur la grille ne font rien
    keys:
      - <4,4><4,5><5,4>
      - <1,2><7,8><10,6><2,1><8,7><6,10>
  - kind: same
    title:
      ro: Doar punctele din căsuțe devin roșii
      en: Only points in cells turn red
      fr: Seuls les points des cases deviennent rouges
    keys:
      - <2,9><5,6><2,9><7,3>
    generator: each-point.js

mistakes:
  - file: mistakes/crossings-only.js.diff
    message:
      ro: >-
        O bară a devenit roșie, deși încrucișările sunt ignorate. Un punct este pe grilă dacă `x` sau `y`
        dă restul 1. Testează-le pe amândouă, legate cu `||`.
      en: >-
        A bar turned red, although the crossings are ignored. A point is on the grid if `x` or `y` leaves
        a remainder of 1. Test both, joined by `||`.
      fr: >-
        Une barre est devenue rouge, alors que les croisements sont ignorés. Un point est sur la grille si
        `x` ou `y` donne un reste de 1. Teste les deux, reliés par `||`.
  - file: mistakes/vertical-only.js.diff
    message:
      ro: Barele verticale sunt ignorate, dar cele orizontale nu. Testează și restul lui `y`.
      en: The vertical bars are ignored, but the horizontal ones are not. Test the remainder of `y` too.
      fr: Les barres verticales sont ignorées, mais pas les horizontales. Teste aussi le reste de `y`.

words:
  deFacut:
    ro: Aprinde punctul doar dacă nu este pe grilă.
    en: Light the point only if it is not on the grid.
    fr: N’allume le point que s’il n’est pas sur la grille.
