title:
  ro: Un loc liber pentru măr
  en: A free place for the apple
  fr: Une case libre pour la pomme
startFrom: muscatura
teaches: [MarNou]
goal: <wait 1100>w<wait 600>a<wait 1000>

checks:
  - kind: script
    title:
      ro: Mărul nou apare mereu într-un loc liber
      en: A new apple always appears in a free place
      fr: La nouvelle pomme apparaît toujours sur une case libre
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/snake.js]
    cases: 2
    messages:
      noApple:
        ro: La pornire nu se vede mărul roșu.
        en: The red apple does not show at the start.
        fr: La pomme rouge n’est pas visible au départ.
      noHead:
        ro: Capul verde nu a ajuns unde trebuia. El pornește din (2, 5) și face un pas la fiecare 200 ms.
        en: The green head is not where it should be. It starts at (2, 5) and takes one step every 200 ms.
        fr: La tête verte n’est pas à sa place. Elle part de (2, 5) et fait un pas toutes les 200 ms.
      long:
        ro: Șarpele are mai mult de trei puncte, deși nu a mâncat nimic.
        en: The snake has more than three points, though it has eaten nothing.
        fr: Le serpent a plus de trois points, alors qu’il n’a rien mangé.
      short:
        ro: După doi pași, șarpele trebuie să aibă trei puncte. Se văd mai puține.
        en: After two steps the snake should have three points. Fewer are showing.
        fr: Après deux pas, le serpent doit avoir trois points. On en voit moins.
      longAfterApple:
        ro: După un măr, șarpele este prea lung.
        en: After an apple, the snake is too long.
        fr: Après une pomme, le serpent est trop long.
      shortAfterApple:
        ro: După un măr, șarpele este prea scurt.
        en: After an apple, the snake is too short.
        fr: Après une pomme, le serpent est trop court.
      sameApple:
        ro: Mărul mâncat rămâne în același loc. Apelează `MarNou` când capul ajunge la el.
        en: An eaten apple stays in the same place. Call `MarNou` when the head reaches it.
        fr: La pomme mangée reste à la même place. Appelle `MarNou` quand la tête l’atteint.
      score:
        ro: Șarpele a mâncat un măr, dar scorul nu a crescut.
        en: The snake has eaten an apple, but the score has not gone up.
        fr: Le serpent a mangé une pomme, mais le score n’a pas augmenté.
      broken:
        ro: Corpul nu stă pe ultimele locuri prin care a trecut capul.
        en: The body is not on the last places that the head went through.
        fr: Le corps n’est pas sur les dernières cases où la tête est passée.
      hidden:
        ro: Un măr nou a căzut pe șarpe sau în afara ecranului.
        en: A new apple has landed on the snake, or off the screen.
        fr: Une nouvelle pomme est tombée sur le serpent, ou hors de l’écran.
      runsAway:
        ro: Mărul s-a mutat înainte să fie mâncat.
        en: The apple moved before it was eaten.
        fr: La pomme a bougé avant d’être mangée.

hints:
  - ro: Ce întoarce `PeSarpe(marX, marY)` când locul nu este bun?
    en: What does `PeSarpe(marX, marY)` return when the place is no good?
    fr: Que renvoie `PeSarpe(marX, marY)` quand la case ne convient pas ?
  - ro: Un `if` încearcă încă o dată. Un `while` încearcă până reușește.
    en: An `if` tries once more. A `while` tries until it succeeds.
    fr: Un `if` réessaie une fois. Un `while` réessaie jusqu’à réussir.
  - ro: În `while`, alege din nou și `marX`, și `marY`.
    en: Inside the `while`, choose both `marX` and `marY` again.
    fr: Dans le `while`, choisis de nouveau `marX` et `marY`.

mistakes:
  - file: mistakes/every-frame.js.diff
    message:
      ro: Apelează `MarNou` doar când șarpele a mâncat, nu la fiecare cadru.
      en: Call `MarNou` only when the snake has eaten, not in every frame.
      fr: N’appelle `MarNou` que lorsque le serpent a mangé, pas à chaque image.

words:
  todo:
    ro: Cât timp mărul este pe șarpe, alege alt loc.
    en: While the apple is on the snake, choose another place.
    fr: Tant que la pomme est sur le serpent, choisis une autre case.
