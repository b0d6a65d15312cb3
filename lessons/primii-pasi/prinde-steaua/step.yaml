title:
  ro: 'Jocul tău: prinde steaua'
  en: 'Your game: catch the star'
  fr: 'Ton jeu : attrape l’étoile'
teaches: [LaTasta, EstePrinsa]
goal: <wait 450><dreapta><wait 300><dreapta><wait 2400>

words:
  basket:
    ro: Coloana coșului
    en: The basket’s column
    fr: La colonne du panier
  move:
    ro: 1. Mută coșul
    en: 1. Move the basket
    fr: 1. Déplace le panier
  caught:
    ro: 2. Este steaua în locul coșului?
    en: 2. Is the star where the basket is?
    fr: 2. L’étoile est-elle sur le panier ?
  ready:
    ro: De aici în jos, totul este gata
    en: Everything below is ready
    fr: Tout ce qui suit est prêt
  random:
    ro: Un număr la întâmplare, de la 1 la 10
    en: A random number from 1 to 10
    fr: Un nombre au hasard, de 1 à 10
  won:
    ro: Ai câștigat!
    en: You win!
    fr: Tu as gagné !
  caption:
    ro: Scrie sub ecran
    en: Writes below the screen
    fr: Écrit sous l’écran
  stopStars:
    ro: Oprește animația
    en: Stops the animation
    fr: Arrête l’animation
  stopKeys:
    ro: Nu mai ascultă tastele
    en: Stops listening to keys
    fr: N’écoute plus les touches

pointByPoint: true

hints:
  - ro: Începe cu tastele. Mută `cos` așa cum l-ai mutat pe `x` în pasul despre margini, cu `'stanga'` și `'dreapta'`.
    en: Start with the keys. Move `cos` as you moved `x` in the step about edges, with `'stanga'` and `'dreapta'`.
    fr: Commence par les touches. Déplace `cos` comme tu as déplacé `x` à l’étape des bords, avec `'stanga'` et `'dreapta'`.
  - ro: Steaua este prinsă când este pe rândul 1 **și** în coloana coșului.
    en: The star is caught when it is in row 1 **and** in the basket’s column.
    fr: L’étoile est attrapée quand elle est sur la rangée 1 **et** dans la colonne du panier.
  - ro: În `EstePrinsa`, înlocuiește `false` cu `steaY === 1 && steaX === cos`.
    en: In `EstePrinsa`, replace `false` with `steaY === 1 && steaX === cos`.
    fr: Dans `EstePrinsa`, remplace `false` par `steaY === 1 && steaX === cos`.

checks:
  - kind: same
    title:
      ro: Coșul se mișcă și rămâne pe ecran
      en: The basket moves and stays on the screen
      fr: Le panier bouge et reste dans l’écran
    keys:
      - <wait 10><stanga><stanga><stanga><stanga><stanga><stanga><dreapta>
      - <wait 10><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><dreapta><stanga>
      - <wait 10><sus><jos><spatiu>q
  - kind: function
    title:
      ro: '`EstePrinsa` spune dacă steaua este în coș'
      en: '`EstePrinsa` says whether the star is in the basket'
      fr: '`EstePrinsa` dit si l’étoile est dans le panier'
    name: EstePrinsa
    cases:
      - before: cos = 4; steaX = 4; steaY = 1;
        call: EstePrinsa()
        returns: true
      - before: cos = 4; steaX = 4; steaY = 2;
        call: EstePrinsa()
        returns: false
      - before: cos = 4; steaX = 5; steaY = 1;
        call: EstePrinsa()
        returns: false
      - before: cos = 4; steaX = 3; steaY = 1;
        call: EstePrinsa()
        returns: false
      - before: cos = 10; steaX = 10; steaY = 1;
        call: EstePrinsa()
        returns: true
      - before: cos = 1; steaX = 1; steaY = 1;
        call: EstePrinsa()
        returns: true
      - before: cos = 2; steaX = 8; steaY = 6;
        call: EstePrinsa()
        returns: false
      - before: cos = 4; steaX = 4; steaY = 0;
        call: EstePrinsa()
        returns: false
  - kind: same
    title:
      ro: O stea prinsă aduce un punct, una ratată nu
      en: A catch scores a point, and a miss does not
      fr: Une étoile attrapée donne un point, pas une étoile ratée
    keys:
      - <wait 150><dreapta><dreapta><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300>
      - <wait 150><dreapta><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300><wait 300>
  - kind: same
    title:
      ro: Jocul se oprește la cinci stele
      en: The game stops at five stars
      fr: Le jeu s’arrête à cinq étoiles
    with: {scor: 4}
    keys:
      - <wait 150><dreapta><dreapta><wait 2400><stanga><wait 900>

mistakes:
  - file: mistakes/no-edge.js.diff
    message:
      ro: 'Coșul iese din ecran. Verifică marginea înainte să îl muți: `cos > 1` pentru stânga, `cos < 10` pentru dreapta.'
      en: 'The basket leaves the screen. Test for the edge before you move it: `cos > 1` for left, `cos < 10` for right.'
      fr: 'Le panier sort de l’écran. Teste le bord avant de le déplacer : `cos > 1` pour la gauche, `cos < 10` pour la droite.'
  - file: mistakes/column-only.js.diff
    message:
      ro: Steaua este socotită prinsă cât încă este în aer. Ea trebuie să fie în coloana coșului și pe rândul 1.
      en: The star counts as caught while it is still in the air. It must be in the basket’s column and also in row 1.
      fr: L’étoile compte comme attrapée alors qu’elle est encore en l’air. Elle doit être dans la colonne du panier et aussi sur la rangée 1.
  - file: mistakes/row-only.js.diff
    message:
      ro: Steaua este socotită prinsă și când cade pe lângă coș. Cere și ca `steaX` să fie egal cu `cos`.
      en: The star counts as caught even when it misses the basket. Also require `steaX` to equal `cos`.
      fr: L’étoile compte comme attrapée même quand elle tombe à côté du panier. Exige aussi que `steaX` soit égal à `cos`.
