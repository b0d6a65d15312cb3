title:
  ro: O buclă pentru fiecare valoare
  en: A loop for each value
  fr: Une boucle pour chaque valeur

words:
  first:
    ro: Deocamdată, doar prima clădire
    en: For now, only the first building
    fr: Pour l’instant, seulement le premier immeuble

pointByPoint: true

hints:
  - ro: Programul desenează deja prima clădire. Pune acea buclă în alta, care trece prin toți indicii.
    en: The program already draws the first building. Put that loop inside another that goes through every index.
    fr: Le programme dessine déjà le premier immeuble. Mets cette boucle dans une autre, qui parcourt tous les indices.
  - ro: Bucla din exterior este `for (let i = 0; i < etaje.length; i++)`. Înălțimea unei clădiri este `etaje[i]`.
    en: The outer loop is `for (let i = 0; i < etaje.length; i++)`. A building’s height is `etaje[i]`.
    fr: La boucle extérieure est `for (let i = 0; i < etaje.length; i++)`. La hauteur d’un immeuble est `etaje[i]`.
  - ro: Indicii încep de la 0, dar coloanele de la 1. Clădirea cu indicele `i` stă în coloana `i + 1`.
    en: Indexes start at 0, but columns start at 1. The building with index `i` stands in column `i + 1`.
    fr: Les indices commencent à 0, mais les colonnes à 1. L’immeuble d’indice `i` est dans la colonne `i + 1`.

checks:
  - kind: play
    title:
      ro: Orașul are opt clădiri
      en: The city has eight buildings
      fr: La ville a huit immeubles
    with:
      etaje: [3, 6, 4, 8, 5, 2, 7, 4]
    screen: |
      ..........
      ..........
      ...A......
      ...A..A...
      .A.A..A...
      .A.AA.A...
      .AAAA.AA..
      AAAAA.AA..
      AAAAAAAA..
      AAAAAAAA..
  - kind: same
    title:
      ro: Un oraș cu zece clădiri
      en: A city of ten buildings
      fr: Une ville de dix immeubles
    with:
      etaje: [10, 1, 5, 9, 2, 6, 3, 7, 4, 8]
  - kind: same
    title:
      ro: Un oraș cu trei clădiri
      en: A city of three buildings
      fr: Une ville de trois immeubles
    with:
      etaje: [1, 9, 2]

mistakes:
  - file: mistakes/from-one.js
    message:
      ro: 'Prima clădire lipsește, iar celelalte sunt cu o coloană mai la stânga. Indicele 0 trebuie să ajungă în coloana 1: coloana este indicele plus 1.'
      en: 'The first building is missing, and the others are one column too far left. Index 0 belongs in column 1: the column is the index plus 1.'
      fr: 'Le premier immeuble manque, et les autres sont une colonne trop à gauche. L’indice 0 va dans la colonne 1 : la colonne est l’indice plus 1.'
  - file: mistakes/roofs-only.js
    message:
      ro: Se vede doar vârful fiecărei clădiri. Folosește o buclă în interior, care merge de la rândul 1 până la înălțimea clădirii.
      en: Only the top of each building shows. Use an inner loop that goes from row 1 up to the building’s height.
      fr: On ne voit que le sommet de chaque immeuble. Utilise une boucle intérieure qui va de la rangée 1 à la hauteur de l’immeuble.
  - file: mistakes/fixed-length.js
    message:
      ro: Se văd doar primele 8 clădiri. Folosește `etaje.length`, ca bucla să meargă până la capătul oricărui vector.
      en: Only the first 8 buildings show. Use `etaje.length`, so that the loop reaches the end of any array.
      fr: On ne voit que les 8 premiers immeubles. Utilise `etaje.length` pour que la boucle aille au bout de n’importe quel tableau.
  - file: mistakes/rectangles.js.diff
    message:
      ro: Ridică fiecare clădire cu o a doua buclă, etaj cu etaj.
      en: Raise each building with a second loop, one floor at a time.
      fr: Monte chaque immeuble avec une seconde boucle, étage par étage.
  - file: mistakes/same-height.js.diff
    message:
      ro: Toate clădirile sunt cât prima. În locul indicelui 0, pune contorul buclei din exterior.
      en: All the buildings are as tall as the first. In place of the index 0, put the outer loop’s counter.
      fr: Tous les immeubles ont la hauteur du premier. À la place de l’indice 0, mets le compteur de la boucle extérieure.
  - file: mistakes/one-column.js.diff
    message:
      ro: Toate clădirile sunt desenate una peste alta, în coloana 1. Coloana trebuie să crească odată cu indicele.
      en: All the buildings are drawn over one another, in column 1. The column must grow with the index.
      fr: Tous les immeubles sont dessinés l’un sur l’autre, dans la colonne 1. La colonne doit grandir avec l’indice.
