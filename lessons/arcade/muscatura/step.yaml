title:
  ro: Nu te mușca!
  en: Don’t bite yourself!
  fr: Ne te mords pas !
startFrom: creste
teaches: [PeSarpe, Pas]
goal: <wait 1100>w<wait 600>a<wait 600>d<wait 400>

checks:
  - kind: script
    title:
      ro: Jocul merge până la mușcătură, apoi se oprește cu un mesaj
      en: The game goes on until a bite, then stops with a message
      fr: Le jeu continue jusqu’à la morsure, puis s’arrête avec un message
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/snake.js]
    cases: 3
    messages:
      noApple:
        ro: La pornire nu se vede mărul roșu.
        en: The red apple does not show at the start.
        fr: La pomme rouge n’est pas visible au départ.
      noHead:
        ro: Șarpele nu s-a mușcat, dar capul nu a ajuns unde trebuia.
        en: The snake has not bitten itself, but its head is not where it should be.
        fr: Le serpent ne s’est pas mordu, mais sa tête n’est pas arrivée où il fallait.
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
      noMessage:
        ro: Șarpele s-a mușcat, dar nu se vede un mesaj de sfârșit. Ai grijă ca `Deseneaza` să nu îl înlocuiască cu scorul.
        en: The snake has bitten itself, but no last message shows. Take care that `Deseneaza` does not replace it with the score.
        fr: Le serpent s’est mordu, mais aucun message de fin n’est visible. Veille à ce que `Deseneaza` ne le remplace pas par le score.
      tail:
        ro: Șarpele s-a întors drept în coada lui, dar jocul merge mai departe. Uită-te la toate bucățile, începând cu bucata 0.
        en: The snake has turned straight back into its tail, but the game goes on. Look at every piece, starting from piece 0.
        fr: Le serpent a fait demi-tour sur sa queue, mais la partie continue. Regarde tous les morceaux, à partir du morceau 0.
      goesOn:
        ro: După mușcătură, șarpele merge mai departe.
        en: After the bite, the snake moves on.
        fr: Après la morsure, le serpent continue d’avancer.
      unnoticed:
        ro: Șarpele s-a mușcat, dar jocul merge mai departe. Apelează `Pas` funcția `PeSarpe(x, y)`? Și stă `return false;` după `for`, nu în el?
        en: The snake has bitten itself, but the game goes on. Does `Pas` call `PeSarpe(x, y)`? And is `return false;` after the `for`, not inside it?
        fr: Le serpent s’est mordu, mais la partie continue. `Pas` appelle-t-il `PeSarpe(x, y)` ? Et `return false;` est-il après le `for`, et non dedans ?
      freePlace:
        ro: '`PeSarpe(9, 1)` spune că șarpele este acolo, dar locul este liber. Compară fiecare bucată cu `locX` și `locY`, nu cu `x` și `y`.'
        en: '`PeSarpe(9, 1)` says that the snake is there, but the place is free. Compare each piece with `locX` and `locY`, not with `x` and `y`.'
        fr: '`PeSarpe(9, 1)` dit que le serpent est là, alors que la case est libre. Compare chaque morceau à `locX` et `locY`, pas à `x` et `y`.'

hints:
  - ro: '`Deseneaza` are deja un `for` care trece prin toate bucățile.'
    en: '`Deseneaza` already has a `for` that visits every piece.'
    fr: '`Deseneaza` contient déjà un `for` qui parcourt tous les morceaux.'
  - ro: Bucata `i` este în acel loc dacă `corpX[i] === locX && corpY[i] === locY`.
    en: Piece `i` is at that place if `corpX[i] === locX && corpY[i] === locY`.
    fr: Le morceau `i` est à cet endroit si `corpX[i] === locX && corpY[i] === locY`.
  - ro: '`return false;` vine după `for`, când ai văzut toate bucățile.'
    en: '`return false;` comes after the `for`, when you have seen every piece.'
    fr: '`return false;` vient après le `for`, quand tu as vu tous les morceaux.'

mistakes:
  - file: mistakes/after-the-push.js.diff
    message:
      ro: Jocul se oprește prea devreme. Întreabă înainte de `push`, altfel capul se găsește pe el însuși. Și compară atât x, cât și y, cu `&&`.
      en: The game stops too soon. Ask before the `push`, or the head will find itself. And compare both x and y, with `&&`.
      fr: Le jeu s’arrête trop tôt. Pose la question avant le `push`, sinon la tête se trouve elle-même. Et compare à la fois x et y, avec `&&`.
  - file: mistakes/loop-goes-on.js.diff
    message:
      ro: '`return` încheie doar cadrul acesta. Bucla se oprește cu `Animeaza();`.'
      en: '`return` ends only this frame. `Animeaza();` is what stops the loop.'
      fr: '`return` ne termine que cette image. C’est `Animeaza();` qui arrête la boucle.'

words:
  todo:
    ro: Dacă șarpele se mușcă, jocul se termină.
    en: If the snake bites itself, the game ends.
    fr: Si le serpent se mord, la partie se termine.
