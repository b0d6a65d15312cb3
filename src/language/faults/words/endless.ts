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
  recursionAdvice: {
    ro: '`{name}` are nevoie de un caz în care se oprește cu `return`, atins în mai puțin de 700 de apeluri.',
    en: '`{name}` needs a case in which it stops with `return`, and must reach it within 700 calls.',
    fr: '`{name}` a besoin d’un cas où elle s’arrête avec `return`, atteint en moins de 700 appels.',
  },
});
