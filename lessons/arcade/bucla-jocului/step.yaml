title:
  ro: Bucla jocului
  en: The game loop
  fr: La boucle de jeu
teaches: [Pas]
goal: <wait 2400>

checks:
  - kind: script
    title:
      ro: Capul face un pas la fiecare 200 ms și se oprește la margine
      en: The head takes a step every 200 ms and stops at the edge
      fr: La tête fait un pas toutes les 200 ms et s’arrête au bord
    file: check.js
    alongside: true
    include:
      - checks/head.js
    messages:
      place:
        ro: Acum trebuie să se vadă doar capul verde, la ({x}, 5).
        en: Only the green head should show now, at ({x}, 5).
        fr: À ce moment, on doit voir seulement la tête verte, en ({x}, 5).
      still:
        ro: Capul a rămas pe loc, deși trebuia să ajungă la ({x}, 5). Ai pornit bucla cu `Animeaza(Pas, 200);`? Iar `Pas` mărește întâi `x`, apoi apelează `Deseneaza`?
        en: The head has stayed still, but it should have reached ({x}, 5). Have you started the loop with `Animeaza(Pas, 200);`? And does `Pas` first add to `x`, then call `Deseneaza`?
        fr: La tête est restée sur place, alors qu’elle devait arriver en ({x}, 5). As-tu lancé la boucle avec `Animeaza(Pas, 200);` ? Et `Pas` augmente-t-il d’abord `x`, avant d’appeler `Deseneaza` ?

hints:
  - ro: Cine apelează `Pas`? Deocamdată, nimeni.
    en: What calls `Pas`? So far, nothing does.
    fr: Qui appelle `Pas` ? Pour l’instant, personne.
  - ro: Pune `x = x + 1;` într-un `if (x < 10)`.
    en: Put `x = x + 1;` inside an `if (x < 10)`.
    fr: Place `x = x + 1;` dans un `if (x < 10)`.
  - ro: Ultima linie din `Pas` este `Deseneaza();`.
    en: The last line of `Pas` is `Deseneaza();`.
    fr: La dernière ligne de `Pas` est `Deseneaza();`.

mistakes:
  - file: mistakes/past-the-edge.js.diff
    message:
      ro: Capul iese de pe ecran. Mărește `x` doar cât timp este strict mai mic decât 10.
      en: The head leaves the screen. Add to `x` only while it is strictly less than 10.
      fr: La tête sort de l’écran. N’augmente `x` que s’il est strictement plus petit que 10.
  - file: mistakes/trail.js.diff
    message:
      ro: Capul lasă o urmă. Fiecare cadru începe cu `StingeTot();`.
      en: The head leaves a trail. Every frame begins with `StingeTot();`.
      fr: La tête laisse une trace. Chaque image commence par `StingeTot();`.

words:
  todo:
    ro: Mută capul, apoi desenează.
    en: Move the head, then draw.
    fr: Déplace la tête, puis dessine.
