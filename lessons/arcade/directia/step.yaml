title:
  ro: Prinde mărul
  en: Catch the apple
  fr: Attrape la pomme
teaches: [LaTasta]
goal: <wait 1100>w<wait 600>a<wait 800>s<wait 600>

checks:
  - kind: script
    title:
      ro: W, A, S și D schimbă direcția
      en: W, A, S and D change the direction
      fr: W, A, S et D changent la direction
    file: check.js
    alongside: true
    include: [checks/screen.js, checks/snake.js]
    messages:
      noApple:
        ro: La pornire nu se vede mărul roșu.
        en: The red apple does not show at the start.
        fr: La pomme rouge n’est pas visible au départ.
      ignored:
        ro: După tasta {key}, capul merge tot înainte.
        en: After the {key} key, the head just carries straight on.
        fr: Après la touche {key}, la tête continue tout droit.
      wrongWay:
        ro: După tasta {key}, capul nu face un pas în direcția ei.
        en: After the {key} key, the head does not take one step in that direction.
        fr: Après la touche {key}, la tête ne fait pas un pas dans cette direction.
      notStraight:
        ro: Fără W, A, S sau D, capul trebuie să meargă drept, cu un pas la fiecare 200 ms.
        en: Without W, A, S or D, the head must go straight on, one step every 200 ms.
        fr: Sans W, A, S ou D, la tête doit aller tout droit, d’un pas toutes les 200 ms.

hints:
  - ro: Când cobori, `y` crește sau scade?
    en: When you go down, does `y` grow or shrink?
    fr: Quand tu descends, `y` augmente-t-il ou diminue-t-il ?
  - ro: Fiecare tastă dă valori ambelor variabile. Una dintre ele este mereu 0.
    en: Each key sets both variables. One of them is always 0.
    fr: Chaque touche règle les deux variables. L’une d’elles vaut toujours 0.
  - ro: La stânga înseamnă `dx = -1;` și `dy = 0;`.
    en: Left is `dx = -1;` and `dy = 0;`.
    fr: À gauche, c’est `dx = -1;` et `dy = 0;`.

mistakes:
  - file: mistakes/diagonal.js.diff
    message:
      ro: La stânga, `dx` este -1, iar `dy` trebuie să devină 0. Altfel, capul merge pe diagonală.
      en: For left, `dx` is -1 and `dy` must become 0. Otherwise the head moves diagonally.
      fr: À gauche, `dx` vaut -1 et `dy` doit passer à 0. Sinon, la tête part en diagonale.
  - file: mistakes/down-is-up.js.diff
    message:
      ro: Pe ecran, y crește în sus. În jos înseamnă `dx = 0;` și `dy = -1;`.
      en: On the screen, y grows upwards. Down is `dx = 0;` and `dy = -1;`.
      fr: À l’écran, y augmente vers le haut. Vers le bas, c’est `dx = 0;` et `dy = -1;`.

words:
  todo:
    ro: Adaugă tastele S, A și D.
    en: Add the keys S, A and D.
    fr: Ajoute les touches S, A et D.
