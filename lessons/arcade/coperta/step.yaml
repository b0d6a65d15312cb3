title:
  ro: 'Jocul tău: coperta'
  en: 'Your game: the cover'
  fr: 'Ton jeu : l’accueil'
startFrom: design
goal: false
teaches: [Coperta]

checks:
  - kind: painted
    title:
      ro: La pornire se vede coperta ta și rămâne pe ecran
      en: At the start your cover shows, and stays on the screen
      fr: Au départ, ton accueil s’affiche et reste à l’écran
    screen: 1
    keys: <wait 1500>

hints:
  - ro: Ecranele tale sunt în fila **Proiect**.
    en: Your screens are in the **Design** tab.
    fr: Tes écrans sont dans l’onglet **Conception**.
  - ro: O imagine cât tot ecranul începe la (1, 1).
    en: A picture as large as the screen begins at (1, 1).
    fr: Une image de la taille de l’écran commence en (1, 1).
  - ro: Ecranul rămâne gol? Apelează funcția copertei în programul principal.
    en: Is the screen still empty? Call the cover’s function in the main program.
    fr: L’écran reste vide ? Appelle la fonction de l’accueil dans le programme principal.

mistakes:
  - file: mistakes/from-zero.js.diff
    message:
      ro: Imaginea este deplasată cu un punct. Colțul din stânga jos al ecranului este (1, 1).
      en: The picture is off by one point. The bottom left corner of the screen is (1, 1).
      fr: L’image est décalée d’un point. Le coin en bas à gauche de l’écran est (1, 1).

words:
  todo:
    ro: Desenează primul ecran din proiect.
    en: Draw the first screen of your design.
    fr: Dessine le premier écran de ta conception.
