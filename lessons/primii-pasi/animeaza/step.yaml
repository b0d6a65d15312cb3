title:
  ro: O animație fără sfârșit
  en: An animation that goes on
  fr: Une animation sans fin
goal: <wait 2500>

words:
  draw:
    ro: Desenează norul și picăturile de pe rândul y
    en: Draws the cloud, and the drops in row y
    fr: Dessine le nuage, et les gouttes sur la rangée y
  step:
    ro: 'Un pas: schimbă y, apoi desenează'
    en: 'One step: change y, then draw'
    fr: 'Un pas : change y, puis dessine'
  start:
    ro: Pornește aici animația
    en: Start the animation here
    fr: Démarre l’animation ici

pointByPoint: true

hints:
  - ro: În `Pas`, micșorează `y` cu 1, apoi apelează `Deseneaza();`.
    en: In `Pas`, lower `y` by 1, then call `Deseneaza();`.
    fr: Dans `Pas`, diminue `y` de 1, puis appelle `Deseneaza();`.
  - ro: La sfârșitul programului, scrie `Animeaza(Pas, 200);`.
    en: At the end of the program, write `Animeaza(Pas, 200);`.
    fr: À la fin du programme, écris `Animeaza(Pas, 200);`.
  - ro: |-
      După ce micșorezi `y` și înainte să desenezi, adaugă:

      ```js part
      if (y < 1) {
        y = 8;
      }
      ```
    en: |-
      After lowering `y` and before drawing, add:

      ```js part
      if (y < 1) {
        y = 8;
      }
      ```
    fr: |-
      Après avoir diminué `y` et avant de dessiner, ajoute :

      ```js part
      if (y < 1) {
        y = 8;
      }
      ```

checks:
  - kind: same
    title:
      ro: Picăturile coboară până pe rândul 1
      en: The drops fall to row 1
      fr: Les gouttes descendent jusqu’à la rangée 1
    keys:
      - <wait 50><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100><wait 100>
    message:
      ro: La fiecare 200 de milisecunde, programul trebuie întâi să schimbe rândul, apoi să deseneze.
      en: Every 200 milliseconds, the program must first change the row, then draw.
      fr: Toutes les 200 millisecondes, le programme doit d’abord changer de rangée, puis dessiner.
  - kind: same
    title:
      ro: Ploaia reîncepe mereu de sus
      en: The rain keeps starting again from the top
      fr: La pluie repart toujours d’en haut
    keys:
      - <wait 1500><wait 200><wait 200><wait 200><wait 200><wait 200><wait 200><wait 200><wait 200><wait 200><wait 200><wait 17000><wait 200>

mistakes:
  - file: mistakes/falls-off.js.diff
    message:
      ro: După rândul 1, picăturile dispar. Când `y` ajunge la 0, dă-i valoarea 8 înainte să desenezi.
      en: After row 1, the drops disappear. When `y` reaches 0, set it to 8 before you draw.
      fr: Après la rangée 1, les gouttes disparaissent. Quand `y` atteint 0, remets-le à 8 avant de dessiner.
  - file: mistakes/turns-too-soon.js.diff
    message:
      ro: Picăturile se întorc sus fără să apară pe rândul 1. Trimite-le înapoi abia când `y` a coborât sub 1.
      en: The drops go back up without showing in row 1. Send them back only once `y` is below 1.
      fr: Les gouttes remontent sans apparaître sur la rangée 1. Ne les renvoie en haut que lorsque `y` est passé sous 1.
