title:
  ro: Funcții
  en: Functions
  fr: Les fonctions

words:
  define:
    ro: Definește aici funcția Barca
    en: Define the function Barca here
    fr: Définis ici la fonction Barca
  call:
    ro: Apeleaz-o aici
    en: Call it here
    fr: Appelle-la ici

pointByPoint: true

hints:
  - ro: 'Uită-te la `Mare`: este definită sus și apelată jos. Fă la fel cu `Barca`.'
    en: 'Look at `Mare`: it is defined at the top and called at the bottom. Do the same for `Barca`.'
    fr: 'Regarde `Mare` : elle est définie en haut et appelée en bas. Fais de même pour `Barca`.'
  - ro: Începe cu `function Barca() {`. Pune o buclă pentru corp și trei linii pentru pânză, apoi închide cu `}`.
    en: Start with `function Barca() {`. Add a loop for the hull and three lines for the sail, then close with `}`.
    fr: Commence par `function Barca() {`. Mets une boucle pour la coque et trois lignes pour la voile, puis ferme avec `}`.
  - ro: La sfârșitul programului, în afara oricăror acolade, scrie `Barca();`.
    en: At the end of the program, outside all braces, write `Barca();`.
    fr: À la fin du programme, hors de toutes les accolades, écris `Barca();`.

checks:
  - kind: function
    title:
      ro: '`Barca` desenează barca'
      en: '`Barca` draws the boat'
      fr: '`Barca` dessine le bateau'
    name: Barca
    cases:
      - call: Barca()
        screen: |
          ..........
          ..........
          ..........
          ..........
          ..........
          ....G.....
          ....GG....
          ..RRRRR...
          ..........
          ..........
  - kind: play
    title:
      ro: Barca apare pe mare
      en: The boat appears on the sea
      fr: Le bateau apparaît sur la mer
    screen: |
      ..........
      ..........
      ..........
      ..........
      ..........
      ....G.....
      ....GG....
      ..RRRRR...
      AAAAAAAAAA
      AAAAAAAAAA

mistakes:
  - file: mistakes/never-called.js.diff
    message:
      ro: 'Barca nu apare pe mare. O funcție desenează doar când o apelezi: scrie `Barca();`, cu paranteze, la sfârșitul programului.'
      en: 'The boat does not appear on the sea. A function draws only when you call it: write `Barca();`, with brackets, at the end of the program.'
      fr: 'Le bateau n’apparaît pas sur la mer. Une fonction ne dessine que si tu l’appelles : écris `Barca();`, avec les parenthèses, à la fin du programme.'
  - file: mistakes/outside-the-braces.js
    message:
      ro: Apelul `Barca()` nu desenează nimic. Instrucțiunile bărcii trebuie să fie între acoladele funcției.
      en: Calling `Barca()` draws nothing. The boat’s instructions must be between the function’s braces.
      fr: L’appel `Barca()` ne dessine rien. Les instructions du bateau doivent être entre les accolades de la fonction.
