title:
  ro: O buclă prin vector
  en: A loop through an array
  fr: Une boucle dans un tableau

hints:
  - ro: Bucla este ca în exemplu, dar cu `baloane.length`.
    en: The loop is like the example’s, but with `baloane.length`.
    fr: La boucle est celle de l’exemple, avec `baloane.length`.
  - ro: Rândul unui balon este `baloane[i]`.
    en: A balloon’s row is `baloane[i]`.
    fr: La rangée d’un ballon est `baloane[i]`.
  - ro: Indicele 0 merge în coloana 1, iar indicele 1 în coloana 2. Coloana este `i + 1`.
    en: Index 0 goes in column 1, and index 1 in column 2. The column is `i + 1`.
    fr: L’indice 0 va dans la colonne 1, l’indice 1 dans la colonne 2. La colonne est `i + 1`.

checks:
  - kind: same
    title:
      ro: Cinci baloane
      en: Five balloons
      fr: Cinq ballons
    with:
      baloane: [4, 7, 5, 9, 6]
  - kind: same
    title:
      ro: Zece baloane
      en: Ten balloons
      fr: Dix ballons
    with:
      baloane: [2, 10, 3, 8, 1, 6, 9, 4, 7, 5]
  - kind: same
    title:
      ro: Două baloane
      en: Two balloons
      fr: Deux ballons
    with:
      baloane: [8, 3]

mistakes:
  - file: mistakes/no-offset.js.diff
    message:
      ro: Baloanele sunt cu o coloană prea la stânga. Indicii încep de la 0, dar coloanele de la 1.
      en: The balloons are one column too far left. Indexes start at 0, but columns start at 1.
      fr: Les ballons sont une colonne trop à gauche. Les indices commencent à 0, mais les colonnes à 1.
  - file: mistakes/five-only.js.diff
    message:
      ro: Se văd doar cinci baloane. Folosește `baloane.length`.
      en: Only five balloons show. Use `baloane.length`.
      fr: On ne voit que cinq ballons. Utilise `baloane.length`.
  - file: mistakes/first-two-kept.js.diff
    message:
      ro: Bucla desenează cu o coloană prea la stânga, fiindcă indicii încep de la 0. Cele două linii vechi le poți șterge.
      en: The loop draws one column too far left, because indices start at 0. You can delete the two old lines.
      fr: La boucle dessine une colonne trop à gauche, car les indices commencent à 0. Tu peux effacer les deux anciennes lignes.
