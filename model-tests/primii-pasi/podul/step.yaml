title:
  ro: Podul
  en: The bridge
  fr: Le pont

checks:
  - kind: same
    title:
      ro: Exemplul 1
      en: Example 1
      fr: Exemple 1
    points: 5
    with: {stanga: 3, dreapta: 7}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (1)
      en: Other values (1)
      fr: Autres valeurs (1)
    points: 5
    hidden: true
    with: {stanga: 1, dreapta: 10}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (2)
      en: Other values (2)
      fr: Autres valeurs (2)
    points: 5
    hidden: true
    with: {stanga: 5, dreapta: 6}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (3)
      en: Other values (3)
      fr: Autres valeurs (3)
    points: 5
    hidden: true
    with: {stanga: 2, dreapta: 9}
    keys: ['']
