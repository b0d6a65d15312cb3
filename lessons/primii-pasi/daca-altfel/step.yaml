title:
  ro: Dacă… altfel…
  en: If… else…
  fr: Si… sinon…

words:
  face:
    ro: Ochii și mijlocul gurii
    en: The eyes and the middle of the mouth
    fr: Les yeux et le milieu de la bouche
  corners:
    ro: Colțurile gurii
    en: The corners of the mouth
    fr: Les coins de la bouche

pointByPoint: true

hints:
  - ro: Ai nevoie de un `if` și de un `else`, fiecare cu două linii `Aprinde` între acolade.
    en: You need an `if` and an `else`, each with two `Aprinde` lines between its braces.
    fr: Il te faut un `if` et un `else`, chacun avec deux lignes `Aprinde` entre ses accolades.
  - ro: '„Cel puțin 5” înseamnă 5 sau mai mult: `scor >= 5`.'
    en: '“At least 5” means 5 or more: `scor >= 5`.'
    fr: '« Au moins 5 » veut dire 5 ou plus : `scor >= 5`.'
  - ro: |-
      Începe așa, apoi adaugă partea cu `else`:

      ```js part
      if (scor >= 5) {
        Aprinde(3, 4);
        Aprinde(8, 4);
      }
      ```
    en: |-
      Start like this, then add the `else` part:

      ```js part
      if (scor >= 5) {
        Aprinde(3, 4);
        Aprinde(8, 4);
      }
      ```
    fr: |-
      Commence ainsi, puis ajoute la partie `else` :

      ```js part
      if (scor >= 5) {
        Aprinde(3, 4);
        Aprinde(8, 4);
      }
      ```

checks:
  - kind: play
    title:
      ro: 'Scor 7: fața zâmbește'
      en: 'Score 7: the face smiles'
      fr: 'Score 7 : le visage sourit'
    with: {scor: 7}
    screen: |
      ..........
      ..........
      ..........
      ...#..#...
      ..........
      ..........
      ..#....#..
      ...####...
      ..........
      ..........
  - kind: play
    title:
      ro: 'Scor 2: fața este tristă'
      en: 'Score 2: the face is sad'
      fr: 'Score 2 : le visage est triste'
    with: {scor: 2}
    screen: |
      ..........
      ..........
      ..........
      ...#..#...
      ..........
      ..........
      ..........
      ...####...
      ..#....#..
      ..........
  - kind: same
    title:
      ro: 'Scor 5: fața zâmbește'
      en: 'Score 5: the face smiles'
      fr: 'Score 5 : le visage sourit'
    with: {scor: 5}
  - kind: same
    title:
      ro: 'Scor 4: fața este tristă'
      en: 'Score 4: the face is sad'
      fr: 'Score 4 : le visage est triste'
    with: {scor: 4}
  - kind: same
    title:
      ro: 'Scor 0: fața este tristă'
      en: 'Score 0: the face is sad'
      fr: 'Score 0 : le visage est triste'
    with: {scor: 0}
  - kind: same
    title:
      ro: 'Scor 100: fața zâmbește'
      en: 'Score 100: the face smiles'
      fr: 'Score 100 : le visage sourit'
    with: {scor: 100}

mistakes:
  - file: mistakes/five-left-out.js.diff
    message:
      ro: La scorul 5 fața este tristă, dar ar trebui să zâmbească. `scor > 5` nu îl include pe 5; `scor >= 5` îl include.
      en: At a score of 5 the face is sad, but it should smile. `scor > 5` leaves 5 out; `scor >= 5` includes it.
      fr: Avec un score de 5, le visage est triste, mais il devrait sourire. `scor > 5` exclut 5 ; `scor >= 5` le comprend.
  - file: mistakes/no-else.js.diff
    message:
      ro: Se văd toate cele patru colțuri. Liniile din afara acoladelor se execută mereu. Pune o pereche în `if` și cealaltă în `else`.
      en: All four corners show. Lines outside the braces always run. Put one pair in the `if` and the other in the `else`.
      fr: Les quatre coins sont allumés. Les lignes hors des accolades s’exécutent toujours. Mets une paire dans le `if` et l’autre dans le `else`.
  - file: mistakes/one-equals-sign.js.diff
    message:
      ro: 'Fața zâmbește și la un scor mic. Zâmbetul trebuie să depindă de `scor >= 5`. Atenție: un `=` singur nu compară, ci schimbă variabila.'
      en: 'The face smiles even at a low score. The smile must depend on `scor >= 5`. Take care: `=` alone does not compare, it changes the variable.'
      fr: 'Le visage sourit même avec un petit score. Le sourire doit dépendre de `scor >= 5`. Attention : `=` tout seul ne compare pas, il change la variable.'
