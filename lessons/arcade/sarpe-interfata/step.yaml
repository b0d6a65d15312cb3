kind: interface
newDesign: true

title:
  ro: 'Snake: interfața'
  en: 'Snake: the interface'
  fr: 'Snake : l’interface'

checks:
  - kind: screens
    title:
      ro: Un ecran arată cadrul de după tasta W
      en: One screen shows the frame after the W key
      fr: Un écran montre l’image qui suit la touche W
    atLeast: 2
    like: |
      ..........
      ..........
      ......R...
      ..........
      ....V.....
      ...VV.....
      ..........
      ..........
      ..........
      ..........
  - kind: screens
    title:
      ro: Al treilea ecran arată un șarpe lung
      en: A third screen shows a long snake
      fr: Un troisième écran montre un long serpent
    atLeast: 3
  - kind: keys
    title:
      ro: Ai scris ce fac W, A, S și D
      en: You have said what W, A, S and D do
      fr: Tu as écrit ce que font W, A, S et D
    keys:
      - w
      - a
      - s
      - d

hints:
  - ro: Fă o copie a primului ecran și schimbă doar ce se mișcă.
    en: Duplicate the first screen, and change only what moves.
    fr: Duplique le premier écran, et ne change que ce qui bouge.
  - ro: Capul urcă de la (5, 5) la (5, 6). Mărul rămâne pe loc.
    en: The head goes up from (5, 5) to (5, 6). The apple stays where it is.
    fr: La tête monte de (5, 5) à (5, 6). La pomme reste en place.
  - ro: Șarpele nu a mâncat, deci are tot trei puncte. Care se stinge?
    en: The snake has not eaten, so it still has three points. Which one goes out?
    fr: 'Le serpent n’a pas mangé : il a toujours trois points. Lequel s’éteint ?'

mistakes:
  - file: mistakes/keeps-the-tail.yaml
    message:
      ro: 'În cadrul următor, șarpele are tot trei puncte verzi: unul nou la cap, unul mai puțin la coadă. Mărul rămâne pe loc.'
      en: 'In the next frame the snake still has three green points: a new one at the head, and one fewer at the tail. The apple stays where it is.'
      fr: 'À l’image suivante, le serpent a toujours trois points verts : un nouveau à la tête, un de moins à la queue. La pomme reste en place.'

words:
  now:
    ro: Acum
    en: Now
    fr: Maintenant
  next:
    ro: După W
    en: After W
    fr: Après W
  long:
    ro: Mai târziu
    en: Later
    fr: Plus tard
  up:
    ro: o ia în sus
    en: turns up
    fr: tourne vers le haut
  left:
    ro: o ia la stânga
    en: turns left
    fr: tourne vers la gauche
  down:
    ro: o ia în jos
    en: turns down
    fr: tourne vers le bas
  right:
    ro: o ia la dreapta
    en: turns right
    fr: tourne vers la droite
