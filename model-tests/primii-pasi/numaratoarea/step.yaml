title:
  ro: Câte note trec?
  en: How many marks pass?
  fr: Combien de notes passent ?

checks:
  - kind: function
    title:
      ro: Exemplul 1
      en: Example 1
      fr: Exemple 1
    points: 5
    name: CateTrec
    cases:
      - call: CateTrec([4, 7, 9], 5)
      - call: CateTrec([8, 3, 2, 1], 5)
  - kind: function
    title:
      ro: Alte valori (1)
      en: Other values (1)
      fr: Autres valeurs (1)
    points: 5
    hidden: true
    name: CateTrec
    cases:
      - call: CateTrec([10, 2, 8, 9, 3, 7], 4)
      - call: CateTrec([9], 6)
  - kind: function
    title:
      ro: Alte valori (2)
      en: Other values (2)
      fr: Autres valeurs (2)
    points: 5
    hidden: true
    name: CateTrec
    cases:
      - call: CateTrec([6, 6, 5, 6], 6)
      - call: CateTrec([8, 7], 8)
  - kind: function
    title:
      ro: Alte valori (3)
      en: Other values (3)
      fr: Autres valeurs (3)
    points: 5
    hidden: true
    name: CateTrec
    cases:
      - call: CateTrec([1, 2], 3)
      - call: CateTrec([], 5)
      - call: CateTrec([2, 4, 2, 3, 9], 1)
