title:
  ro: Sfârșitul partidei
  en: The end of the game
  fr: La fin de la partie
startFrom: remiza
goal: psspdpwpwpdp

hints:
  - ro: 'Ai două schimbări de făcut: una la desenare și una în funcția pentru taste.'
    en: 'You have two changes to make: one in the drawing, and one in the key function.'
    fr: 'Tu as deux changements à faire : un dans le dessin, un dans la fonction des touches.'
  - ro: Pune desenarea cursorului într-un `if (stare === 0)`.
    en: Put the drawing of the cursor inside an `if (stare === 0)`.
    fr: Place le dessin du curseur dans un `if (stare === 0)`.
  - ro: Oprește ascultarea la sfârșitul funcției pentru taste, după ce piesa a fost pusă.
    en: Stop listening at the end of the key function, after the piece has been placed.
    fr: Arrête l’écoute à la fin de la fonction des touches, une fois le pion posé.

checks:
  - kind: same
    title:
      ro: La sfârșit, cursorul dispare
      en: At the end, the cursor disappears
      fr: À la fin, le curseur disparaît
    message:
      ro: Cursorul se desenează doar cât timp se joacă, adică atunci când `stare` este 0.
      en: The cursor is drawn only during play, when `stare` is 0.
      fr: Le curseur ne se dessine que pendant la partie, quand `stare` vaut 0.
    keys:
      - pspwdpspwdp # XXX 00. ...
      - pdpsapdpsdpap # X0. X0. .0X
      - pdpdpspspwapapspdp # X0X X00 0XX
      - pdpdpspapapsdpdpaap # X0X 0X0 XX0
      - sspwpdspwpsdp # ... 00. XXX
      - dspapwpdpdssapap # X0. 0X. 0X.
  - kind: same
    title:
      ro: După sfârșit, tastele nu mai fac nimic
      en: After the end, keys do nothing
      fr: Après la fin, les touches ne font plus rien
    keys:
      - pspwdpspwdpspwpapspdp # XXX 00. ...
      - pdpsapdpsdpapapwpapspdp # X0. X0. .0X
      - pdpdpspspwapapspdppwpapspdp # X0X X00 0XX
      - pdpdpspapapsdpdpaappwpapspdp # X0X 0X0 XX0
      - pspdpspdpwpwpapspdp # X.. 0X. .0X
      - psspdpwpwpdpspwpapspdp # XX0 .0. 0X.
  - kind: same
    title:
      ro: Taste apăsate la întâmplare
      en: Keys pressed at random
      fr: Des touches au hasard
    random:
      keys: wasdppx
      count: 8
      length: 50

mistakes:
  - file: mistakes/keeps-listening.js.diff
    message:
      ro: >-
        Partida s-a terminat, dar P încă pune piese. Când `stare` nu mai este 0, oprește tastele cu
        `AscultaTaste()`, fără nimic între paranteze.
      en: >-
        The game is over, but P still places pieces. When `stare` is no longer 0, stop the keys with
        `AscultaTaste()`, with nothing in the brackets.
      fr: >-
        La partie est finie, mais P pose encore des pions. Quand `stare` ne vaut plus 0, arrête les
        touches avec `AscultaTaste()`, sans rien entre les parenthèses.
  - file: mistakes/last-screen-missing.js.diff
    message:
      ro: Ultima mutare nu apare pe ecran. Desenează jocul și după mutarea care încheie partida.
      en: The last move does not appear on the screen. Draw the game after the move that ends it, too.
      fr: >-
        Le dernier coup n’apparaît pas à l’écran. Dessine aussi le jeu après le coup qui termine la
        partie.

words:
  ascunde:
    ro: Cursorul se vede doar cât timp se joacă.
    en: The cursor shows only during play.
    fr: Le curseur ne se voit que pendant la partie.
  opreste:
    ro: Dacă partida s-a terminat, oprește tastele.
    en: If the game is over, stop the keys.
    fr: Si la partie est finie, arrête les touches.
