import { catalogue } from '../../platform/i18n/message.ts';

/** Why a prediction cannot be asked of a learner. */
export const predictProofText = catalogue({
  emptyProgram: {
    ro: 'Programul este gol, deci elevul nu are ce să prezică.',
    en: 'The program is empty, so the learner has nothing to predict.',
    fr: 'Le programme est vide : l’élève n’a rien à prédire.',
  },
  random: {
    ro: 'Răspunsul depinde de întâmplare și diferă de la o rulare la alta, deci nimeni nu îl poate prezice.',
    en: 'The answer depends on chance, and differs from one run to the next, so nobody can predict it.',
    fr: 'La réponse dépend du hasard et change d’une exécution à l’autre : personne ne peut la prédire.',
  },
  blankScreen: {
    ro: 'Ecranul rămâne gol, deci elevul nu are ce să deseneze. Desenați ceva în program sau întrebați despre o valoare.',
    en: 'The screen stays blank, so the learner has nothing to paint. Draw something in the program, or ask for a value.',
    fr: 'L’écran reste vide : l’élève n’a rien à peindre. Dessinez quelque chose dans le programme, ou demandez une valeur.',
  },
  otherSize: {
    ro: 'Elevul desenează pe un ecran de 10 × 10, dar programul are unul de altă mărime.',
    en: 'The learner paints on a screen of 10 × 10, but the program’s has another size.',
    fr: 'L’élève peint sur un écran de 10 × 10, mais celui du programme a une autre taille.',
  },
  noValue: {
    ro: '`{value}` nu are nicio valoare la sfârșitul programului. Dați-i una sau întrebați despre altceva.',
    en: '`{value}` has no value when the program ends. Give it one, or ask about something else.',
    fr: '`{value}` n’a pas de valeur à la fin du programme. Donnez-lui-en une, ou demandez autre chose.',
  },
  emptyValue: {
    ro: 'Valoarea lui `{value}` este goală, deci elevul trece fără să scrie nimic.',
    en: 'The value of `{value}` is empty, so a learner passes without writing anything.',
    fr: 'La valeur de `{value}` est vide : l’élève réussit donc sans rien écrire.',
  },
});
