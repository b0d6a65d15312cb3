title:
  ro: Prima ta funcție recursivă
  en: Your first recursive function
  fr: Ta première fonction récursive

teaches: [Straturi]

words:
  simple:
    ro: Cazul simplu
    en: The simple case
    fr: Le cas simple
  other:
    ro: Celelalte cazuri
    en: The other cases
    fr: Les autres cas

hints:
  - ro: Cazul cel mai mic este `n === 0`. Câte straturi sunt atunci?
    en: The smallest case is `n === 0`. How many layers are there then?
    fr: Le plus petit cas est `n === 0`. Combien de couches y a-t-il alors ?
  - ro: Înaintea ultimei îndoiri erau `Straturi(n - 1)` straturi.
    en: Before the last fold there were `Straturi(n - 1)` layers.
    fr: Avant le dernier pli, il y avait `Straturi(n - 1)` couches.
  - ro: Întoarce dublul acelui număr. Ambele cazuri au nevoie de `return`.
    en: Return twice that number. Both cases need a `return`.
    fr: Renvoie le double de ce nombre. Les deux cas ont besoin d’un `return`.

checks:
  - kind: function
    title:
      ro: Numără straturile
      en: It counts the layers
      fr: Elle compte les couches
    name: Straturi
    cases:
      - call: Straturi(0)
        returns: 1
      - call: Straturi(1)
        returns: 2
      - call: Straturi(3)
        returns: 8
      - call: Straturi(7)
        returns: 128
      - call: Straturi(20)
        returns: 1048576
  - kind: script
    title:
      ro: Se apelează pe ea însăși
      en: It calls itself
      fr: Elle s’appelle elle-même
    file: calls-itself.js
    messages:
      noCall:
        ro: Rezultatele sunt bune, dar `Straturi` nu se apelează pe ea însăși. Folosește `Straturi(n - 1)`.
        en: The results are right, but `Straturi` does not call itself. Use `Straturi(n - 1)`.
        fr: Les résultats sont justes, mais `Straturi` ne s’appelle pas elle-même. Utilise `Straturi(n - 1)`.

mistakes:
  - file: mistakes/zero.js.diff
    message:
      ro: O foaie neîndoită are un strat, nu zero. Cazul simplu întoarce 1.
      en: A sheet with no fold has one layer, not none. The simple case returns 1.
      fr: Une feuille non pliée a une couche, pas zéro. Le cas simple renvoie 1.
  - file: mistakes/loop.js
    message:
      ro: 'Aici exersezi recursivitatea: lasă apelul `Straturi(n - 1)` să facă restul calculului.'
      en: 'This step is about recursion: let the call `Straturi(n - 1)` do the rest of the work.'
      fr: 'Ici, tu t’exerces à la récursivité : laisse l’appel `Straturi(n - 1)` faire le reste du calcul.'
