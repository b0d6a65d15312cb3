title:
  ro: Scorul unei poziții
  en: The score of a position
  fr: Le score d’une position
startFrom: castiga-sau-blocheaza
goal: false

hints:
  - ro: 'Începe cu trei `if`: dacă `Castiga(t, 2)`, întoarce 1; dacă `Castiga(t, 1)`, întoarce −1; dacă `EstePlina(t)`, întoarce 0.'
    en: >-
      Start with three `if`s: if `Castiga(t, 2)`, return 1; if `Castiga(t, 1)`, return −1; if `EstePlina(t)`, return
      0.
    fr: >-
      Commence par trois `if` : si `Castiga(t, 2)`, renvoie 1 ; si `Castiga(t, 1)`, renvoie −1 ; si `EstePlina(t)`, renvoie
      0.
  - ro: >-
      Apoi treci prin căsuțe cu două bucle. La fiecare căsuță liberă, folosește cele trei linii din
      lecție.
    en: Then go through the cells with two loops. At each free cell, use the three lines from the lesson.
    fr: >-
      Parcours ensuite les cases avec deux boucles. Pour chaque case libre, utilise les trois lignes de la
      leçon.
  - ro: >-
      În funcție, înainte de bucle, scrie `let maxim = -1;` și `let minim = 1;`. După fiecare încercare:
      `if (scor > maxim) maxim = scor;`. Fă la fel pentru `minim`, cu `<`.
    en: >-
      In the function, before the loops, write `let maxim = -1;` and `let minim = 1;`. After each try: `if
      (scor > maxim) maxim = scor;`. Do the same for `minim`, with `<`.
    fr: >-
      Dans la fonction, avant les boucles, écris `let maxim = -1;` et `let minim = 1;`. Après chaque
      essai : `if (scor > maxim) maxim = scor;`. Fais de même pour `minim`, avec `<`.
  - ro: După bucle, întoarce `maxim` dacă `j` este 2, altfel `minim`.
    en: After the loops, return `maxim` if `j` is 2, and otherwise `minim`.
    fr: Après les boucles, renvoie `maxim` si `j` vaut 2, et sinon `minim`.

checks:
  - kind: script
    title:
      ro: Scorul este corect, iar tabla rămâne neschimbată
      en: The score is right, and the board is left unchanged
      fr: Le score est juste, et le plateau reste inchangé
    file: scores.js
    messages:
      missing:
        ro: Programul nu are o funcție numită `Scor`.
        en: The program has no function named `Scor`.
        fr: Le programme n’a pas de fonction nommée `Scor`.
      changed:
        ro: '`{call}` a lăsat tabla schimbată.'
        en: '`{call}` left the board changed.'
        fr: '`{call}` a laissé le plateau modifié.'
      wrong:
        ro: '`{call}` trebuie să întoarcă `{expected}`, dar întoarce `{actual}`.'
        en: '`{call}` should return `{expected}`, but returns `{actual}`.'
        fr: '`{call}` devrait renvoyer `{expected}`, mais renvoie `{actual}`.'

mistakes:
  - file: mistakes/full-before-win.js.diff
    message:
      ro: >-
        Tabla este plină, dar X are trei în șir. Întreabă de victorie înainte să întrebi dacă tabla este
        plină.
      en: >-
        The board is full, but X has three in a line. Ask about a win before you ask whether the board is
        full.
      fr: >-
        Le plateau est plein, mais trois croix sont alignées. Teste la victoire avant de regarder si le
        plateau est plein.
  - file: mistakes/trial-left-behind.js.diff
    message:
      ro: >-
        O piesă de probă a rămas pe tablă. După fiecare încercare, golește căsuța, înainte de
        orice `return`.
      en: >-
        A trial piece was left on the board. After each try, empty the cell, before any `return`.
      fr: >-
        Un pion d’essai est resté sur le plateau. Après chaque essai, vide la case, avant tout
        `return`.
  - file: mistakes/always-the-maximum.js.diff
    message:
      ro: >-
        Scorul este prea mare. X joacă și el cât poate de bine: când este rândul lui, păstrează scorul cel
        mai mic.
      en: 'The score is too high. X also plays as well as possible: on X’s turn, keep the lowest score.'
      fr: >-
        Le score est trop grand. L’adversaire joue lui aussi de son mieux : quand c’est son tour, garde le score le
        plus petit.

words:
  simplu:
    ro: Dacă partida s-a terminat, întoarce direct scorul.
    en: If the game is over, return the score at once.
    fr: Si la partie est finie, renvoie tout de suite le score.
  incearca:
    ro: Încearcă fiecare căsuță liberă.
    en: Try each free cell.
    fr: Essaie chaque case libre.
  raspunde:
    ro: Întoarce scorul cel mai bun pentru jucătorul j.
    en: Return the best score for player j.
    fr: Renvoie le meilleur score pour le joueur j.
