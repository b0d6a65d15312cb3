title:
  ro: Jucătorul se mișcă
  en: The player moves
  fr: Le joueur se déplace
startFrom: jucatorul
goal: dwwaawwwdd

checks:
  - kind: same
    title:
      ro: W, A, S și D mută jucătorul cu un punct
      en: W, A, S and D move the player by one point
      fr: W, A, S et D déplacent le joueur d’un point
    keys:
      - d
      - a
      - dws
      - dwwaawwwddwwddssdsssassdddwwwwww
    generator: walks.js
  - kind: same
    title:
      ro: Celelalte taste nu mută jucătorul
      en: Other keys do not move the player
      fr: Les autres touches ne déplacent pas le joueur
    keys:
      - x
      - dq<spatiu>w<enter>7s

hints:
  - ro: Fă să meargă întâi tasta D, ca în exemplu. Rulează și încearc-o.
    en: Make the D key work first, as in the example. Run the program and try it.
    fr: Fais d’abord fonctionner la touche D, comme dans l’exemple. Lance le programme et essaie-la.
  - ro: Ai nevoie și de câte un `if` pentru `'a'`, `'w'` și `'s'`, cu litere mici. A și D schimbă x. W și S schimbă y.
    en: You also need an `if` each for `'a'`, `'w'` and `'s'`, in lower case. A and D change x. W and S change y.
    fr: Il te faut aussi un `if` pour `'a'`, un pour `'w'` et un pour `'s'`, en minuscules. A et D changent x. W et S changent y.
  - ro: 'În sus, y crește: `jucatorY = jucatorY + 1;`. Apelul `DeseneazaJoc();` vine după toate cele patru teste.'
    en: 'Going up, y grows: `jucatorY = jucatorY + 1;`. The call `DeseneazaJoc();` comes after all four tests.'
    fr: 'Vers le haut, y augmente : `jucatorY = jucatorY + 1;`. L’appel `DeseneazaJoc();` vient après les quatre tests.'
  - ro: Nu se mișcă nimic? Programul principal are nevoie de `AscultaTaste(LaTasta);`, iar `DeseneazaJoc` trebuie să deseneze jucătorul din variabile.
    en: Does nothing move? The main program needs `AscultaTaste(LaTasta);`, and `DeseneazaJoc` must draw the player from the variables.
    fr: Rien ne bouge ? Il faut `AscultaTaste(LaTasta);` dans le programme principal, et `DeseneazaJoc` doit dessiner le joueur à partir des variables.

mistakes:
  - file: mistakes/trail.js.diff
    message:
      ro: Jucătorul lasă o urmă roșie. Un punct rămâne aprins până îl stingi. Începe `DeseneazaJoc` cu `StingeTot();`.
      en: The player leaves a red trail. A point stays lit until you turn it off. Begin `DeseneazaJoc` with `StingeTot();`.
      fr: Le joueur laisse une trace rouge. Un point reste allumé tant que tu ne l’éteins pas. Commence `DeseneazaJoc` par `StingeTot();`.
  - file: mistakes/up-is-down.js.diff
    message:
      ro: 'W mută jucătorul în jos. Pe ecran, y crește în sus: W adună 1 la y, iar S scade 1.'
      en: 'W moves the player down. On the screen, y grows upwards: W adds 1 to y, and S takes 1 away.'
      fr: 'W fait descendre le joueur. À l’écran, y augmente vers le haut : W ajoute 1 à y, et S enlève 1.'

words:
  todo:
    ro: Citește tasta și schimbă poziția jucătorului.
    en: Read the key and change the player’s position.
    fr: Lis la touche et change la position du joueur.
