title:
  ro: Trei copaci
  en: Three trees
  fr: Trois arbres

practice: true
helpsWith: [parametri]

hints:
  - ro: Doar primul copac iese bine. Care dintre valorile lui au rămas scrise în funcție?
    en: Only the first tree comes out right. Which of its values are written in the function?
    fr: Seul le premier arbre est réussi. Lesquelles de ses valeurs sont restées dans la fonction ?
  - ro: Toate cele trei puncte stau în coloana `x`.
    en: All three points stand in column `x`.
    fr: Les trois points sont dans la colonne `x`.
  - ro: Parametrul `culoare` nu este folosit nicăieri.
    en: The parameter `culoare` is not used anywhere.
    fr: Le paramètre `culoare` ne sert nulle part.

checks:
  - kind: same
    title:
      ro: Trei copaci, în trei culori
      en: Three trees, in three colours
      fr: Trois arbres, de trois couleurs
  - kind: function
    title:
      ro: Un copac oriunde
      en: A tree anywhere
      fr: Un arbre n’importe où
    name: Copac
    cases:
      - call: Copac(10, ROZ)
      - call: Copac(1, VIOLET)

mistakes:
  - file: mistakes/always-green.js.diff
    message:
      ro: Toți copacii sunt verzi. Folosește parametrul `culoare`.
      en: All the trees are green. Use the parameter `culoare`.
      fr: Tous les arbres sont verts. Utilise le paramètre `culoare`.
