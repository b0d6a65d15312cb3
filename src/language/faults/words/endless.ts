import { catalogue } from '../../../platform/i18n/message.ts';

/** Loops and calls that never end. */
export const endlessText = catalogue({
  stuck: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că `{name}` nu se schimbă în ea.',
    en: 'The loop on line {line} does not end, because `{name}` never changes in it.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car `{name}` n’y change jamais.',
  },
  stuckAdvice: {
    ro: 'Schimbă `{name}` în buclă sau, dacă aștepți o tastă, pune în ea `Pauza(100)`.',
    en: 'Change `{name}` inside the loop or, if you are waiting for a key, put `Pauza(100)` in it.',
    fr: 'Change `{name}` dans la boucle ou, si tu attends une touche, mets-y `Pauza(100)`.',
  },
  pseudoAdvice: {
    ro: 'Ceva din buclă trebuie să-i facă la un moment dat condiția falsă.',
    en: 'Something inside the loop has to make its condition false at last.',
    fr: 'Quelque chose dans la boucle doit finir par rendre sa condition fausse.',
  },
  emptyBody: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că semnul `;` de după paranteza ei o lasă fără nimic de făcut.',
    en: 'The loop on line {line} does not end, because the `;` after its bracket leaves it with nothing to do.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car le `;` après sa parenthèse la laisse sans rien à faire.',
  },
  emptyBodyAdvice: {
    ro: 'Șterge acel `;`, ca instrucțiunile de după el să fie în buclă.',
    en: 'Delete that `;`, so that what follows it is inside the loop.',
    fr: 'Efface ce `;`, pour que ce qui le suit soit dans la boucle.',
  },
  noExit: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că nu ajunge niciodată la un `break` sau la o așteptare.',
    en: 'The loop on line {line} does not end, because it never reaches a `break` or a wait.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car elle n’atteint jamais un `break` ni une attente.',
  },
  noExitAdvice: {
    ro: 'Dă-i o condiție care devine falsă. Dacă e bucla unui joc, pune în ea `Pauza(100)`.',
    en: 'Give it a condition that becomes false. If it is a game’s loop, put `Pauza(100)` in it.',
    fr: 'Donne-lui une condition qui finit par être fausse. Si c’est la boucle d’un jeu, mets-y `Pauza(100)`.',
  },
  staysTrue: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că nimic din ea nu-i poate face condiția falsă.',
    en: 'The loop on line {line} does not end, because nothing in it can make its condition false.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car rien en elle ne peut rendre sa condition fausse.',
  },
  grows: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că `{name}` tot crește, iar condiția rămâne adevărată.',
    en: 'The loop on line {line} does not end, because `{name}` keeps growing and the condition stays true.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car `{name}` ne fait qu’augmenter et la condition reste vraie.',
  },
  falls: {
    ro: 'Bucla de pe linia {line} nu se mai termină, pentru că `{name}` tot scade, iar condiția rămâne adevărată.',
    en: 'The loop on line {line} does not end, because `{name}` keeps falling and the condition stays true.',
    fr: 'La boucle de la ligne {line} ne s’arrête pas, car `{name}` ne fait que diminuer et la condition reste vraie.',
  },
  directionAdvice: {
    ro: 'Verifică dacă `{name}` merge spre limita din condiție și dacă nu sare peste ea.',
    en: 'Check that `{name}` moves towards the limit in the condition, and does not jump over it.',
    fr: 'Vérifie que `{name}` se rapproche de la limite de la condition, et ne saute pas par-dessus.',
  },
  itselfToLimit: {
    ro: 'Funcția `{name}` s-a apelat pe ea însăși până la limita de {most} de apeluri neterminate.',
    en: 'The function `{name}` called itself until it reached the limit of {most} unfinished calls.',
    fr: 'La fonction `{name}` s’est appelée elle-même jusqu’à la limite de {most} appels non terminés.',
  },
  eachOtherToLimit: {
    ro: 'Funcțiile `{name}` și `{other}` s-au apelat una pe alta până la limita de {most} de apeluri neterminate.',
    en: 'The functions `{name}` and `{other}` called each other until they reached the limit of {most} unfinished calls.',
    fr: 'Les fonctions `{name}` et `{other}` se sont appelées l’une l’autre jusqu’à la limite de {most} appels non terminés.',
  },
  itself: {
    ro: 'Funcția `{name}` s-a apelat pe ea însăși de sute de ori fără să se termine.',
    en: 'The function `{name}` called itself hundreds of times without finishing.',
    fr: 'La fonction `{name}` s’est appelée elle-même des centaines de fois sans se terminer.',
  },
  eachOther: {
    ro: 'Funcțiile `{name}` și `{other}` s-au apelat una pe alta de sute de ori fără să se termine.',
    en: 'The functions `{name}` and `{other}` called each other hundreds of times without finishing.',
    fr: 'Les fonctions `{name}` et `{other}` se sont appelées l’une l’autre des centaines de fois sans se terminer.',
  },
  strayCallAdvice: {
    ro: 'Mută apelul în afara funcției, după acolada `}` a ei. Ca să repeți ceva, folosește o buclă.',
    en: 'Move the call out of the function, after its `}`. To repeat something, use a loop.',
    fr: 'Sors l’appel de la fonction, après son `}`. Pour répéter quelque chose, utilise une boucle.',
  },
  recursionAdvice: {
    ro: '`{name}` are nevoie de un caz în care se oprește cu `return`, atins în cel mult {most} de apeluri. Dacă ai nevoie de mai multe, folosește o buclă.',
    en: '`{name}` needs a case in which it stops with `return`, and must reach it within {most} calls. If you need more, use a loop.',
    fr: '`{name}` a besoin d’un cas où elle s’arrête avec `return`, atteint en {most} appels au plus. S’il t’en faut davantage, utilise une boucle.',
  },
});
