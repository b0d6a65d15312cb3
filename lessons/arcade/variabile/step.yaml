kind: variables

title:
  ro: 'Jocul tău: variabilele'
  en: 'Your game: the variables'
  fr: 'Ton jeu : les variables'

checks:
  - kind: variables
    title:
      ro: Cel puțin trei variabile, cu numele, ce țin minte și valoarea de început
      en: At least three variables, each with its name, what it remembers and its initial value
      fr: Au moins trois variables, avec leur nom, ce qu’elles retiennent et leur valeur de départ
    atLeast: 3
  - kind: actions
    title:
      ro: 'Trei acțiuni: ce se întâmplă și când'
      en: 'Three actions: what happens, and when'
      fr: 'Trois actions : ce qui se passe, et quand'
    atLeast: 3

hints:
  - ro: Unde se află lucrul pe care îl conduci? Aceasta este o variabilă.
    en: Where is the thing that you steer? That is one variable.
    fr: Où se trouve la chose que tu diriges ? Voilà une variable.
  - ro: 'Valoarea de început se scrie ca în cod: `0`, `false`, `[]` sau `{ x: 1, y: 10 }`.'
    en: 'Write an initial value as code: `0`, `false`, `[]` or `{ x: 1, y: 10 }`.'
    fr: 'La valeur de départ s’écrit comme du code : `0`, `false`, `[]` ou `{ x: 1, y: 10 }`.'
  - ro: O acțiune poate fi „jocul se termină”, atunci „când steaua atinge pământul”.
    en: One action could be “the game ends”, “when the star hits the ground”.
    fr: Une action peut être « la partie se termine », « quand l’étoile touche le sol ».

mistakes:
  - file: mistakes/no-ending.yaml.diff
    message:
      ro: Orice joc are și un sfârșit. Scrie ca acțiune când se termină al tău.
      en: Every game has an ending too. Write when yours ends, as an action.
      fr: Tout jeu a aussi une fin. Écris, comme une action, quand le tien se termine.
  - file: mistakes/equals-in-object.yaml.diff
    message:
      ro: 'Într-un obiect, între nume și valoare se pun două puncte: `{ x: 1, y: 10 }`.'
      en: 'In an object, a colon stands between a name and its value: `{ x: 1, y: 10 }`.'
      fr: 'Dans un objet, on met deux-points entre le nom et la valeur : `{ x: 1, y: 10 }`.'

words:
  game:
    ro: jocul
    en: the game
    fr: la partie
  basket:
    ro: coșul
    en: the basket
    fr: le panier
  star:
    ro: steaua
    en: the star
    fr: l’étoile
  playingMeaning:
    ro: dacă se joacă acum
    en: whether a game is being played
    fr: si une partie est en cours
  scoreMeaning:
    ro: câte stele ai prins
    en: how many stars you have caught
    fr: combien d’étoiles tu as attrapées
  basketMeaning:
    ro: unde începe coșul
    en: where the basket begins
    fr: où commence le panier
  starMeaning:
    ro: unde este steaua
    en: where the star is
    fr: où est l’étoile
  begin:
    ro: începe un joc nou
    en: a new game begins
    fr: une nouvelle partie commence
  beginWhen:
    ro: la Spațiu
    en: on Space
    fr: avec Espace
  move:
    ro: coșul se mută
    en: the basket moves
    fr: le panier se déplace
  moveWhen:
    ro: cât ții A sau D
    en: while A or D is held
    fr: tant que A ou D est maintenue
  lose:
    ro: jocul se termină
    en: the game ends
    fr: la partie se termine
  loseWhen:
    ro: când steaua cade pe lângă coș
    en: when the star misses the basket
    fr: quand l’étoile tombe à côté du panier
