title:
  ro: Rămâi pe ecran
  en: Stay on the screen
  fr: Rester dans l’écran
startFrom: taste
goal: <dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><sus><sus><sus><sus><sus><sus><sus>

words:
  draw:
    ro: Stinge tot ecranul, apoi desenează punctul
    en: Clears the screen, then draws the point
    fr: Éteint tout l’écran, puis dessine le point
  onKey:
    ro: Se execută la fiecare tastă apăsată
    en: Runs at every key press
    fr: S’exécute à chaque touche pressée

pointByPoint: true

hints:
  - ro: Adaugă cu `&&` încă o condiție la fiecare săgeată.
    en: Use `&&` to add a second condition to each arrow.
    fr: Avec `&&`, ajoute une deuxième condition à chaque flèche.
  - ro: Punctul poate merge la dreapta doar dacă `x < 10`. Când poate merge la stânga?
    en: The point may go right only if `x < 10`. When may it go left?
    fr: Le point ne peut aller à droite que si `x < 10`. Quand peut-il aller à gauche ?
  - ro: Pentru stânga, condiția este `tasta === 'stanga' && x > 1`. Pentru sus și jos, compară `y`.
    en: For left, the condition is `tasta === 'stanga' && x > 1`. For up and down, compare `y`.
    fr: Pour la gauche, la condition est `tasta === 'stanga' && x > 1`. Pour le haut et le bas, compare `y`.

checks:
  - kind: same
    title:
      ro: Se oprește la marginea din dreapta
      en: It stops at the right edge
      fr: Il s’arrête au bord droit
    keys:
      - <dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><stanga>
  - kind: same
    title:
      ro: Se oprește la marginea din stânga
      en: It stops at the left edge
      fr: Il s’arrête au bord gauche
    keys:
      - <stanga><stanga><stanga><stanga><stanga><stanga><stanga><dreapta>
  - kind: same
    title:
      ro: Se oprește sus
      en: It stops at the top
      fr: Il s’arrête en haut
    keys:
      - <sus><sus><sus><sus><sus><sus><sus><jos>
  - kind: same
    title:
      ro: Se oprește jos
      en: It stops at the bottom
      fr: Il s’arrête en bas
    keys:
      - <jos><jos><jos><jos><jos><jos><jos><sus>
  - kind: same
    title:
      ro: Merge pe lângă margini și prin colțuri
      en: It moves along the edges and through the corners
      fr: Il longe les bords et passe par les coins
    keys:
      - <dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><sus><sus><sus><sus><sus><sus><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><jos><jos><jos><jos><jos><jos><jos><jos><jos><jos><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><sus><sus><sus><sus><sus><sus><sus><sus><sus><sus>
      - <stanga><stanga><stanga><stanga><stanga><sus><sus><sus><sus><sus><sus><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><jos><jos><jos><jos><jos><jos><jos><jos><jos><jos><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><stanga><sus><sus><sus><sus><sus><sus><sus><sus><sus><sus>
    random:
      keys: <sus><jos><stanga><dreapta><spatiu>
      count: 4
      length: 30

mistakes:
  - file: mistakes/stops-too-soon.js.diff
    message:
      ro: 'Punctul se oprește în coloana 9. Trebuie să mai poată face un pas, până în coloana 10: `x < 10` îi dă voie.'
      en: 'The point stops in column 9. It must be able to take one more step, to column 10: `x < 10` allows that.'
      fr: 'Le point s’arrête dans la colonne 9. Il doit pouvoir faire un pas de plus, jusqu’à la colonne 10 : `x < 10` le permet.'
  - file: mistakes/past-the-left.js.diff
    message:
      ro: 'Punctul iese prin stânga. Prima coloană este 1, nu 0: micșorează `x` doar când `x > 1`.'
      en: 'The point leaves on the left. The first column is 1, not 0: lower `x` only when `x > 1`.'
      fr: 'Le point sort par la gauche. La première colonne est 1, pas 0 : diminue `x` seulement si `x > 1`.'
  - file: mistakes/past-the-bottom.js.diff
    message:
      ro: 'Punctul iese prin partea de jos. De pe rândul 1 nu mai are voie să coboare: micșorează `y` doar când `y > 1`.'
      en: 'The point leaves at the bottom. From row 1 it may go no further: lower `y` only when `y > 1`.'
      fr: 'Le point sort par le bas. Depuis la rangée 1, il ne doit plus descendre : diminue `y` seulement si `y > 1`.'
  - file: mistakes/wrong-variable.js.diff
    message:
      ro: 'Punctul iese prin partea de sus. Pentru această margine contează rândul: mărește `y` doar când `y < 10`.'
      en: 'The point leaves at the top. For this edge it is the row that matters: increase `y` only when `y < 10`.'
      fr: 'Le point sort par le haut. Pour ce bord, c’est la rangée qui compte : augmente `y` seulement si `y < 10`.'
