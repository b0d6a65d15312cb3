import { example, type TopicText } from './topic-text.ts';

export const controlTopics = {
  if: {
    form: 'if (…) … else …',
    summary: {
      ro: 'Face ceva doar dacă o condiție este adevărată.',
      en: 'Does something only if a condition is true.',
      fr: 'Fait quelque chose seulement si une condition est vraie.',
    },
    details: {
      ro: 'Ce stă după `else` se face când condiția este falsă, și poate lipsi. Cu `else if` încerci pe rând mai multe condiții. Ca să alegi doar între două valori, poți scrie `x > 5 ? ROSU : VERDE`.',
      en: 'What follows `else` is done when the condition is false, and may be left out. With `else if` you try several conditions in turn. To choose between just two values, you can write `x > 5 ? ROSU : VERDE`.',
      fr: 'Ce qui suit `else` se fait quand la condition est fausse, et peut être omis. Avec `else if`, tu essaies plusieurs conditions l’une après l’autre. Pour choisir entre deux valeurs, tu peux écrire `x > 5 ? ROSU : VERDE`.',
    },
    keywords: {
      ro: 'dacă altfel condiție decizie ?',
      en: 'condition otherwise decision ?',
      fr: 'si sinon alors condition test ?',
    },
    example: example(`
      const «zar|die|de» = Aleator(1, 6);
      Mesaj('«Zarul arată|The die shows|Le dé montre» ' + «zar|die|de»);

      if («zar|die|de» === 6) {
        Aprinde(5, 5, VERDE);
      } else if («zar|die|de» >= 3) {
        Aprinde(5, 5, GALBEN);
      } else {
        Aprinde(5, 5, ROSU);
      }
    `),
  },
  comparisons: {
    form: '=== !== < <= > >=',
    summary: {
      ro: 'Compară două valori și dă `true` (adevărat) sau `false` (fals).',
      en: 'Compares two values, and gives `true` or `false`.',
      fr: 'Compare deux valeurs, et donne `true` (vrai) ou `false` (faux).',
    },
    details: {
      ro: '`===` înseamnă „este egal cu”, `!==` „este diferit de”, iar `<=` „este cel mult”. Un singur `=` nu compară: el schimbă variabila. Răspunsul poate fi ținut într-o variabilă.',
      en: '`===` means “is equal to”, `!==` “is not equal to”, and `<=` “is at most”. A single `=` does not compare: it changes the variable. The answer can be kept in a variable.',
      fr: '`===` veut dire « est égal à », `!==` « est différent de », et `<=` « vaut au plus ». Un seul `=` ne compare pas : il change la variable. La réponse peut être gardée dans une variable.',
    },
    keywords: {
      ro: 'comparație egal diferit mai mic mai mare boolean',
      en: 'comparison equal different less greater boolean',
      fr: 'comparaison égal différent inférieur supérieur booléen',
    },
    example: example(`
      const «vieti|lives|vies» = 0;
      Scrie(«vieti|lives|vies» > 0, «vieti|lives|vies» !== 3);

      const «gata|isOver|fini» = «vieti|lives|vies» === 0;
      if («gata|isOver|fini») Mesaj('«Jocul s-a terminat|The game is over|La partie est finie»');
    `),
  },
  logic: {
    form: '&& || !',
    summary: {
      ro: 'Leagă condiții: și, sau, nu.',
      en: 'Joins conditions: and, or, not.',
      fr: 'Relie des conditions : et, ou, non.',
    },
    details: {
      ro: '`a && b` este adevărat doar când amândouă sunt. Pentru `a || b` ajunge una. `!a` este opusul lui `a`. „Între 3 și 8” se scrie `x >= 3 && x <= 8`.',
      en: '`a && b` is true only when both are. For `a || b`, one is enough. `!a` is the opposite of `a`. “From 3 to 8” is written `x >= 3 && x <= 8`.',
      fr: '`a && b` n’est vrai que si les deux le sont. Pour `a || b`, un seul suffit. `!a` est le contraire de `a`. « De 3 à 8 » s’écrit `x >= 3 && x <= 8`.',
    },
    keywords: {
      ro: 'și sau nu logic negație între',
      en: 'and or not logic between',
      fr: 'et ou non logique négation entre',
    },
    example: example(`
      for (let x = 1; x <= 10; x++) {
        const «laMijloc|inMiddle|auMilieu» = x >= 3 && x <= 8;
        if («laMijloc|inMiddle|auMilieu») Aprinde(x, 7, VERDE);
        if (!«laMijloc|inMiddle|auMilieu») Aprinde(x, 5, ROSU);
        if (x === 1 || x === 10) Aprinde(x, 3, ALBASTRU);
      }
    `),
  },
  for: {
    form: 'for (let i = 1; i <= 10; i++)',
    summary: {
      ro: 'O buclă care repetă și numără.',
      en: 'A loop that repeats and counts.',
      fr: 'Une boucle qui répète en comptant.',
    },
    details: {
      ro: 'Între paranteze sunt trei părți: de unde pornește numărătoarea, cât timp continuă și cum merge mai departe. O buclă în altă buclă trece prin toate punctele unui dreptunghi.',
      en: 'The brackets hold three parts: where the count starts, how long it goes on, and how it moves on. One loop inside another visits every point of a rectangle.',
      fr: 'Les parenthèses contiennent trois parties : où le compte commence, tant qu’il continue, et comment il avance. Une boucle dans une autre passe par tous les points d’un rectangle.',
    },
    keywords: {
      ro: 'buclă bucle pentru repetă repetare imbricate',
      en: 'loop repeat nested iterate',
      fr: 'boucle pour répéter imbriquées',
    },
    example: example(`
      // «Fiecare rând este cu un punct mai lung|Each row is one point longer|Chaque ligne a un point de plus»
      for (let y = 1; y <= 10; y++) {
        for (let x = 1; x <= y; x++) {
          Aprinde(x, y, TURCOAZ);
        }
      }
    `),
  },
  while: {
    form: 'while (…)',
    summary: {
      ro: 'O buclă care repetă cât timp o condiție este adevărată.',
      en: 'A loop that repeats for as long as a condition is true.',
      fr: 'Une boucle qui répète tant qu’une condition est vraie.',
    },
    details: {
      ro: 'Folosește-o când nu știi dinainte de câte ori repeți. Ceva din buclă trebuie să facă la un moment dat condiția falsă, altfel bucla nu se mai termină. `do { … } while (…)` verifică abia la sfârșit, deci face măcar un pas.',
      en: 'Use it when you do not know beforehand how many times to repeat. Something inside has to make the condition false at last, or the loop never ends. `do { … } while (…)` tests only at the end, so it makes at least one round.',
      fr: 'Utilise-la quand tu ne sais pas d’avance combien de fois répéter. Quelque chose à l’intérieur doit finir par rendre la condition fausse, sinon la boucle ne s’arrête jamais. `do { … } while (…)` ne teste qu’à la fin, et fait donc au moins un tour.',
    },
    keywords: {
      ro: 'buclă bucle cât timp până repetă',
      en: 'loop repeat until',
      fr: 'boucle tant que jusqu’à répéter',
    },
    example: example(`
      let x = 1;

      // «Fiecare salt este de două ori mai lung|Each jump is twice as long|Chaque saut est deux fois plus long»
      while (x <= 10) {
        Aprinde(x, 5, ROSU);
        x = x * 2;
      }
    `),
  },
  break: {
    form: 'break, continue',
    summary: {
      ro: 'Iese dintr-o buclă, sau sare la pasul ei următor.',
      en: 'Leaves a loop, or skips to its next round.',
      fr: 'Sort d’une boucle, ou saute à son tour suivant.',
    },
    details: {
      ro: 'După `break`, programul merge mai departe de sub buclă. `continue` sare doar peste restul pasului de acum. Amândouă privesc numai bucla cea mai apropiată.',
      en: 'After `break`, the program goes on below the loop. `continue` skips only the rest of this round. Both act on the nearest loop alone.',
      fr: 'Après `break`, le programme continue sous la boucle. `continue` ne saute que la fin du tour en cours. Les deux n’agissent que sur la boucle la plus proche.',
    },
    keywords: {
      ro: 'oprește ieșire sari',
      en: 'stop exit skip',
      fr: 'arrêter sortir sauter',
    },
    example: example(`
      Aprinde(8, 5, NEGRU);

      for (let x = 1; x <= 10; x++) {
        if (x === 3) continue; // «O groapă|A gap|Un trou»
        if (Culoare(x, 5) === NEGRU) break; // «Un zid|A wall|Un mur»
        Aprinde(x, 5, VERDE);
      }
    `),
  },
  'game-loop': {
    form: 'while (true) { …; Pauza(100); }',
    summary: {
      ro: 'Bucla unui joc: mută, desenează, așteaptă și ia-o de la capăt.',
      en: 'A game loop: move, draw, wait, and start again.',
      fr: 'La boucle d’un jeu : déplacer, dessiner, attendre, et recommencer.',
    },
    details: {
      ro: 'Variabilele țin starea jocului. La fiecare pas le schimbi puțin, ștergi ecranul și desenezi totul din nou. `Pauza` dă viteza jocului, și tot atunci sunt ascultate tastele. `Animeaza` face același lucru cu o funcție.',
      en: 'Variables hold the state of the game. In each round you change them a little, clear the screen and draw everything again. `Pauza` sets the speed, and that is also when keys are heard. `Animeaza` does the same with a function.',
      fr: 'Des variables gardent l’état du jeu. À chaque tour, tu les changes un peu, tu effaces l’écran et tu redessines tout. `Pauza` règle la vitesse, et c’est aussi là que les touches sont écoutées. `Animeaza` fait la même chose avec une fonction.',
    },
    keywords: {
      ro: 'buclă de joc mișcare viteză cadru animație',
      en: 'game loop movement speed frame animation',
      fr: 'boucle de jeu mouvement vitesse animation',
    },
    example: example(`
      let x = 1;
      let «viteza|speed|vitesse» = 1;

      while (true) {
        // «Mută|Move|Déplacer»
        x += «viteza|speed|vitesse»;
        if (x === 1 || x === 10) «viteza|speed|vitesse» = -«viteza|speed|vitesse»;

        // «Desenează|Draw|Dessiner»
        StingeTot();
        Aprinde(x, 5, ROSU);

        Pauza(100);
      }
    `),
  },
} satisfies Record<string, TopicText>;
