title:
  ro: Cine mănâncă, crește
  en: Eat and grow
  fr: Manger fait grandir
startFrom: corpul
teaches: [Pas]
goal: <wait 1100>w<wait 600>a<wait 1000>

checks:
  - kind: script
    title:
      ro: Fiecare măr adaugă un punct
      en: Each apple adds one point
      fr: Chaque pomme ajoute un point
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/snake.js]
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
      runsAway:
        ro: Mărul s-a mutat înainte să fie mâncat.
        en: The apple moved before it was eaten.
        fr: La pomme a bougé avant d’être mangée.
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

hints:
  - ro: Ce variabilă spune câte bucăți are voie să aibă șarpele?
    en: Which variable says how many pieces the snake may have?
    fr: Quelle variable dit combien de morceaux le serpent peut avoir ?
  - ro: Mărește `lungime` acolo unde crește și scorul.
    en: Add to `lungime` where the score goes up.
    fr: Augmente `lungime` là où le score augmente.
  - ro: În `if`-ul mărului, scrie `lungime = lungime + 1;`.
    en: Inside the apple’s `if`, write `lungime = lungime + 1;`.
    fr: Dans le `if` de la pomme, écris `lungime = lungime + 1;`.

mistakes:
  - file: mistakes/always-grows.js.diff
    message:
      ro: Șarpele crește la fiecare cadru. Mărește `lungime` doar în `if`-ul mărului.
      en: The snake grows in every frame. Add to `lungime` only inside the apple’s `if`.
      fr: Le serpent grandit à chaque image. N’augmente `lungime` que dans le `if` de la pomme.

words:
  todo:
    ro: Șarpele crește.
    en: The snake grows.
    fr: Le serpent grandit.
