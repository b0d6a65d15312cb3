title:
  ro: Șarpele are corp
  en: The snake gets a body
  fr: Le serpent a un corps
teaches: [Pas]
goal: <wait 700>w<wait 400>d<wait 1400>s<wait 600>

checks:
  - kind: script
    title:
      ro: Un corp de trei puncte urmează capul
      en: A body of three points follows the head
      fr: Un corps de trois points suit la tête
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
      fixedLength:
        ro: Șarpele rămâne de trei puncte și când `lungime` este 4. Compară cu `lungime`, nu cu 3, ca să poată crește mai târziu.
        en: The snake stays three points long even when `lungime` is 4. Compare with `lungime`, not with 3, so that it can grow later.
        fr: Le serpent garde trois points même quand `lungime` vaut 4. Compare à `lungime`, pas à 3, pour qu’il puisse grandir plus tard.

hints:
  - ro: Începe cu `corpX.push(x);` și fă la fel pentru y. Rulează și uită-te.
    en: Begin with `corpX.push(x);` and do the same for y. Run it and watch.
    fr: Commence par `corpX.push(x);` et fais de même pour y. Lance et observe.
  - ro: Coada este primul element din fiecare vector.
    en: The tail is the first element of each array.
    fr: La queue est le premier élément de chaque tableau.
  - ro: Cele două `shift` stau în `if (corpX.length > lungime)`.
    en: The two `shift` calls go inside `if (corpX.length > lungime)`.
    fr: Les deux `shift` vont dans `if (corpX.length > lungime)`.

mistakes:
  - file: mistakes/keeps-the-tail.js.diff
    message:
      ro: Coada rămâne pe loc. Când sunt prea multe bucăți, scoate-o cu `shift`.
      en: The tail stays where it was. When there are too many pieces, take it off with `shift`.
      fr: La queue reste sur place. Quand il y a trop de morceaux, retire-la avec `shift`.
  - file: mistakes/cut-too-soon.js.diff
    message:
      ro: Scoți coada prea devreme. Fă asta doar când sunt strict mai multe bucăți decât `lungime`.
      en: You take the tail off too soon. Do it only when there are strictly more pieces than `lungime`.
      fr: Tu retires la queue trop tôt. Ne le fais que s’il y a strictement plus de morceaux que `lungime`.

words:
  todo:
    ro: Adaugă capul nou și scoate coada.
    en: Add the new head and take away the tail.
    fr: Ajoute la nouvelle tête et retire la queue.
