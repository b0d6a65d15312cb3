kind: interface

title:
  ro: 'Interfața: ce se vede'
  en: 'The interface: what you see'
  fr: 'L’interface : ce que l’on voit'

checks:
  - kind: screens
    title:
      ro: 'Un ecran are trei culori: ziduri, jucător, ieșire'
      en: 'One screen has three colours: walls, player, exit'
      fr: 'Un écran a trois couleurs : murs, joueur, sortie'
    colours: 3
    message:
      ro: Zidurile, jucătorul și ieșirea trebuie să se deosebească dintr-o privire. Pune-le pe toate trei pe ecranul „Start”, fiecare cu culoarea sa.
      en: The walls, the player and the exit must be easy to tell apart. Put all three on the “Start” screen, each in its own colour.
      fr: Les murs, le joueur et la sortie doivent être faciles à distinguer. Place les trois sur l’écran « Départ », chacun dans sa couleur.
  - kind: screens
    title:
      ro: Două ecrane diferite, fiecare cu numele lui
      en: Two different screens, each with a name
      fr: Deux écrans différents, chacun avec son nom
    atLeast: 2
  - kind: keys
    title:
      ro: Ai scris ce fac W, A, S și D
      en: You have said what W, A, S and D do
      fr: Tu as écrit ce que font W, A, S et D
    keys: [w, a, s, d]
    atLeast: 4

hints:
  - ro: 'Începe cu ecranul „Start”. Alege roșu și apasă pe un punct liber: acolo pornește jucătorul.'
    en: 'Begin with the “Start” screen. Choose red and press a free point: the player starts there.'
    fr: 'Commence par l’écran « Départ ». Choisis le rouge et appuie sur un point libre : le joueur part de là.'
  - ro: Pune un punct verde departe de cel roșu. Adaugă ziduri negre, dar lasă un drum între cele două puncte.
    en: Put a green point far from the red one. Add black walls, but leave a path between the two points.
    fr: Place un point vert loin du point rouge. Ajoute des murs noirs, mais laisse un chemin entre les deux points.
  - ro: 'Treci la ecranul „Victorie”. Ajung cinci puncte: o bifă, o cruce sau inițiala ta.'
    en: 'Go to the “Victory” screen. Five points are enough: a tick, a cross or your initial.'
    fr: 'Passe à l’écran « Victoire ». Cinq points suffisent : une coche, une croix ou ton initiale.'
  - ro: Tasta W este deja descrisă. Scrie la fel pentru A (stânga), S (jos) și D (dreapta).
    en: The W key is described already. Do the same for A (left), S (down) and D (right).
    fr: La touche W est déjà décrite. Fais de même pour A (gauche), S (bas) et D (droite).

mistakes:
  - file: mistakes/no-victory.yaml.diff
    message:
      ro: Proiectul arată și cum se termină jocul. Ai nevoie de un al doilea ecran, cu nume și cu un desen diferit de primul.
      en: A design also shows how the game ends. You need a second screen, with a name and a picture that differs from the first.
      fr: La conception montre aussi la fin du jeu. Il te faut un deuxième écran, avec un nom et un dessin différent du premier.

words:
  start:
    ro: Start
    en: Start
    fr: Départ
  victory:
    ro: Victorie
    en: Victory
    fr: Victoire
  up:
    ro: mută jucătorul un punct în sus
    en: moves the player one point up
    fr: déplace le joueur d’un point vers le haut
  left:
    ro: mută jucătorul un punct la stânga
    en: moves the player one point left
    fr: déplace le joueur d’un point vers la gauche
  down:
    ro: mută jucătorul un punct în jos
    en: moves the player one point down
    fr: déplace le joueur d’un point vers le bas
  right:
    ro: mută jucătorul un punct la dreapta
    en: moves the player one point right
    fr: déplace le joueur d’un point vers la droite
