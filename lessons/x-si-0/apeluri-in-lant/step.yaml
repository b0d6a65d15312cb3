kind: predict

title:
  ro: O funcție care se apelează singură
  en: A function that calls itself
  fr: Une fonction qui s’appelle elle-même

ask:
  value: rezultat

hints:
  - ro: '`Cutii(4)` este 4 + `Cutii(3)`. Scrie la fel și `Cutii(3)`.'
    en: '`Cutii(4)` is 4 + `Cutii(3)`. Write `Cutii(3)` in the same way.'
    fr: '`Cutii(4)` vaut 4 + `Cutii(3)`. Écris `Cutii(3)` de la même façon.'
  - ro: Lanțul se oprește la `Cutii(1)`, care întoarce 1.
    en: The chain stops at `Cutii(1)`, which returns 1.
    fr: La chaîne s’arrête à `Cutii(1)`, qui renvoie 1.
  - ro: 'Mergi înapoi: `Cutii(2)` este 2 + 1, iar `Cutii(3)` este 3 + 3.'
    en: 'Work back: `Cutii(2)` is 2 + 1, and `Cutii(3)` is 3 + 3.'
    fr: 'Remonte : `Cutii(2)` vaut 2 + 1, et `Cutii(3)` vaut 3 + 3.'

mistakes:
  - answer: '7'
    message:
      ro: La 4 se adună `Cutii(3)`, nu numărul 3.
      en: It is `Cutii(3)` that is added to 4, not the number 3.
      fr: On ajoute à 4 `Cutii(3)`, et non le nombre 3.
  - answer: '1'
    message:
      ro: Atât întoarce ultimul apel. Fiecare dintre cele care îl așteaptă adaugă apoi `n`-ul său.
      en: That is what the last call returns. Each call that waits for it then adds its own `n`.
      fr: C’est ce que renvoie le dernier appel. Chacun de ceux qui l’attendent ajoute ensuite son `n`.
