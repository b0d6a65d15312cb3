title:
  ro: De la proiect la cod
  en: From design to code
  fr: De la conception au code
startFrom: design
goal: false

checks:
  - kind: painted
    title:
      ro: Programul arată al doilea ecran pictat de tine
      en: The program shows the second screen that you painted
      fr: Le programme affiche le deuxième écran que tu as peint
    screen: 2

hints:
  - ro: Deschide fila **Proiect** și alege un punct de pe ecranul de victorie. Numără x de la stânga și y de jos, începând cu 1.
    en: Open the **Design** tab and pick a point on your victory screen. Count x from the left and y from the bottom, starting at 1.
    fr: Ouvre l’onglet **Conception** et choisis un point de ton écran de victoire. Compte x depuis la gauche et y depuis le bas, à partir de 1.
  - ro: Între acoladele funcției de victorie, scrie câte un `Aprinde` pentru fiecare punct. De exemplu, `Aprinde(3, 5, VERDE);`.
    en: Between the braces of the victory function, write one `Aprinde` for each point. For example, `Aprinde(3, 5, VERDE);`.
    fr: Entre les accolades de la fonction de victoire, écris un `Aprinde` pour chaque point. Par exemple, `Aprinde(3, 5, VERDE);`.
  - ro: Ecranul rămâne gol? Scrie `DeseneazaVictorie();` pe ultima linie a programului, în afara oricărei funcții.
    en: Is the screen still empty? Write `DeseneazaVictorie();` on the last line of the program, outside every function.
    fr: L’écran reste vide ? Écris `DeseneazaVictorie();` à la dernière ligne du programme, en dehors de toute fonction.
  - ro: Ai pictat prea multe puncte? Întoarce-te la primul pas și simplifică semnul. Ai voie să schimbi proiectul oricând.
    en: Did you paint too many points? Go back to the first step and make the sign simpler. You may change a design at any time.
    fr: Tu as peint trop de points ? Retourne à la première étape et simplifie le signe. Tu peux modifier ta conception à tout moment.

mistakes:
  - file: mistakes/no-colour.js.diff
    message:
      ro: Semnul a ieșit negru. Fără al treilea argument, `Aprinde` folosește negrul. Scrie după x și y culoarea cu care ai pictat.
      en: The sign has come out black. Without a third argument, `Aprinde` uses black. After x and y, write the colour that you painted with.
      fr: Le signe est noir. Sans troisième argument, `Aprinde` utilise le noir. Après x et y, écris la couleur avec laquelle tu as peint.
  - file: mistakes/upside-down.js.diff
    message:
      ro: 'Semnul a ieșit răsturnat. Numără y de jos în sus: rândul de jos are y = 1.'
      en: 'The sign is upside down. Count y upwards: the bottom row has y = 1.'
      fr: 'Le signe est à l’envers. Compte y de bas en haut : la rangée du bas a y = 1.'

words:
  todo:
    ro: Șterge ecranul, apoi aprinde semnul tău.
    en: Clear the screen, then light your sign.
    fr: Efface l’écran, puis allume ton signe.
  later:
    ro: Aici vei scrie la pasul următor.
    en: You will write this in the next step.
    fr: Tu écriras ceci à l’étape suivante.
