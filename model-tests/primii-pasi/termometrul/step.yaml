title:
  ro: Termometrul
  en: The thermometer
  fr: Le thermomètre

checks:
  - kind: same
    title:
      ro: Exemplul 1
      en: Example 1
      fr: Exemple 1
    points: 4
    with: {grade: 30}
    keys: ['']
  - kind: same
    title:
      ro: Exemplul 2
      en: Example 2
      fr: Exemple 2
    points: 4
    with: {grade: 12}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (1)
      en: Other values (1)
      fr: Autres valeurs (1)
    points: 4
    hidden: true
    with: {grade: -3}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (2)
      en: Other values (2)
      fr: Autres valeurs (2)
    points: 4
    hidden: true
    with: {grade: 0}
    keys: ['']
  - kind: same
    title:
      ro: Alte valori (3)
      en: Other values (3)
      fr: Autres valeurs (3)
    points: 4
    hidden: true
    with: {grade: 25}
    keys: ['']
