kind: interface
newDesign: true

title:
  ro: 'Jocul tău: interfața'
  en: 'Your game: the interface'
  fr: 'Ton jeu : l’interface'

checks:
  - kind: screens
    title:
      ro: Trei ecrane diferite, fiecare cu numele lui
      en: Three different screens, each with a name
      fr: Trois écrans différents, chacun avec son nom
    atLeast: 3
  - kind: keys
    title:
      ro: Ai scris ce fac Spațiu și încă o tastă
      en: You have said what Space and one more key do
      fr: Tu as écrit ce que font Espace et une autre touche
    keys: [spatiu]
    atLeast: 2

hints:
  - ro: Nu ai o idee? Ia Snake sau Pong și schimbă o singură regulă.
    en: No idea yet? Take Snake or Pong, and change just one rule.
    fr: Pas d’idée ? Prends Snake ou Pong et change une seule règle.
  - ro: 'Începe cu puțin: un lucru pe care îl conduci și unul care se mișcă singur.'
    en: 'Start small: one thing that you steer, and one that moves by itself.'
    fr: 'Commence petit : une chose que tu diriges, et une qui bouge toute seule.'
  - ro: Pentru sfârșit ajunge un X roșu. Poți reveni oricând să îl schimbi.
    en: A red X is enough for the ending. You can come back and change it at any time.
    fr: Un X rouge suffit pour la fin. Tu pourras revenir le changer à tout moment.

mistakes:
  - file: mistakes/ending-like-the-cover.yaml.diff
    message:
      ro: Jucătorul trebuie să afle că jocul s-a terminat. Dă-i sfârșitului un desen al lui.
      en: The player needs to know that the game is over. Give the ending a picture of its own.
      fr: Le joueur doit savoir que la partie est finie. Donne à la fin son propre dessin.
  - file: mistakes/no-space.yaml.diff
    message:
      ro: Spațiu duce de la copertă la joc, deci are și el un rând în tabelul tastelor.
      en: Space leads from the cover to the game, so it too needs a row in the table of keys.
      fr: 'Espace mène de l’accueil au jeu : il lui faut aussi une ligne dans le tableau des touches.'

words:
  cover:
    ro: Copertă
    en: Cover
    fr: Accueil
  game:
    ro: Joc
    en: Game
    fr: Partie
  end:
    ro: Sfârșit
    en: Ending
    fr: Fin
  starts:
    ro: pornește jocul
    en: starts the game
    fr: lance la partie
  left:
    ro: mută coșul la stânga
    en: moves the basket left
    fr: déplace le panier à gauche
  right:
    ro: mută coșul la dreapta
    en: moves the basket right
    fr: déplace le panier à droite
  jumps:
    ro: sare
    en: jumps
    fr: saute
