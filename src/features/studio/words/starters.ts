import { catalogue } from '../../../platform/i18n/message.ts';

/** What the studio writes into a pack for its author. Learners read these. */
export const starterText = catalogue({
  packTitle: { ro: 'Lecțiile mele', en: 'My lessons', fr: 'Mes leçons' },
  stepTitle: { ro: 'Pasul {number}', en: 'Step {number}', fr: 'Étape {number}' },
  copy: { ro: '{title} (copie)', en: '{title} (copy)', fr: '{title} (copie)' },
  result: {
    ro: 'Programul arată ce trebuie',
    en: 'The program shows what it should',
    fr: 'Le programme affiche ce qu’il faut',
  },
  afterKeys: { ro: 'După `{keys}`', en: 'After `{keys}`', fr: 'Après `{keys}`' },
  afterTime: { ro: 'După {seconds} s', en: 'After {seconds} s', fr: 'Après {seconds} s' },
  randomKeys: {
    ro: 'Răspunde corect la taste apăsate la întâmplare',
    en: 'It responds correctly to random keys',
    fr: 'Il réagit bien à des touches au hasard',
  },
});
