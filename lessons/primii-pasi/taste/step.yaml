title:
  ro: Taste
  en: Keys
  fr: Les touches
goal: <sus><sus><dreapta><dreapta><jos><stanga>

words:
  draw:
    ro: Stinge tot ecranul, apoi desenează punctul
    en: Clears the screen, then draws the point
    fr: Éteint tout l’écran, puis dessine le point
  onKey:
    ro: Se execută la fiecare tastă apăsată
    en: Runs at every key press
    fr: S’exécute à chaque touche pressée
  others:
    ro: Aici vin celelalte trei săgeți
    en: The other three arrows go here
    fr: Les trois autres flèches vont ici

pointByPoint: true

hints:
  - ro: Fiecare săgeată are nevoie de un `if` în `LaTasta`, înainte de `Deseneaza();`.
    en: Each arrow needs its own `if` in `LaTasta`, before `Deseneaza();`.
    fr: Il faut un `if` par flèche dans `LaTasta`, avant `Deseneaza();`.
  - ro: La stânga, `x` scade. În sus, `y` crește. În jos, `y` scade.
    en: Going left, `x` gets smaller. Going up, `y` gets larger. Going down, `y` gets smaller.
    fr: Vers la gauche, `x` diminue. Vers le haut, `y` augmente. Vers le bas, `y` diminue.
  - ro: |-
      Iată săgeata în sus:

      ```js part
      if (tasta === 'sus') {
        y = y + 1;
      }
      ```
    en: |-
      Here is the up arrow:

      ```js part
      if (tasta === 'sus') {
        y = y + 1;
      }
      ```
    fr: |-
      Voici la flèche du haut :

      ```js part
      if (tasta === 'sus') {
        y = y + 1;
      }
      ```

checks:
  - kind: play
    title:
      ro: Săgeata în sus urcă punctul
      en: The up arrow moves the point up
      fr: La flèche du haut fait monter le point
    keys: <sus>
    screen: |
      ..........
      ..........
      ..........
      ..........
      ....R.....
      ..........
      ..........
      ..........
      ..........
      ..........
  - kind: same
    title:
      ro: Celelalte săgeți îl mută cu un pas
      en: The other arrows move it one step
      fr: Les autres flèches le déplacent d’un pas
    keys:
      - <jos>
      - <stanga>
      - <dreapta>
  - kind: same
    title:
      ro: Merge pe orice drum și ignoră alte taste
      en: It follows any path and ignores other keys
      fr: Il suit n’importe quel chemin et ignore les autres touches
    keys:
      - <spatiu>q<enter>
      - <sus><sus><dreapta><dreapta><jos><jos><jos><stanga><stanga><stanga>
    random:
      keys: <sus><jos><stanga><dreapta><spatiu>
      count: 8
      length: 4

mistakes:
  - file: mistakes/up-is-down.js.diff
    message:
      ro: Săgeata în sus coboară punctul. Rândul 1 este jos, deci `y` trebuie să crească atunci când punctul urcă.
      en: The up arrow moves the point down. Row 1 is at the bottom, so `y` must grow when the point goes up.
      fr: La flèche du haut fait descendre le point. La rangée 1 est en bas, donc `y` doit augmenter quand le point monte.
  - file: mistakes/misspelt-left.js.diff
    message:
      ro: Săgeata spre stânga nu mută punctul. Ai nevoie de un `if` care scade `x` pentru tasta `'stanga'`, scrisă exact așa, fără â.
      en: The left arrow does not move the point. You need an `if` that lowers `x` for the key `'stanga'`, spelt exactly like that.
      fr: La flèche gauche ne déplace pas le point. Il faut un `if` qui diminue `x` pour la touche `'stanga'`, écrite exactement ainsi.
