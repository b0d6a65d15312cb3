import { catalogue } from '../../../platform/i18n/message.ts';

/** The titles of one-click fixes. */
export const fixText = catalogue({
  write: {
    ro: 'Scrie `{code}`',
    en: 'Write `{code}`',
    fr: 'Écrire `{code}`',
  },
  add: {
    ro: 'Adaugă `{sign}`',
    en: 'Add `{sign}`',
    fr: 'Ajouter `{sign}`',
  },
  remove: {
    ro: 'Șterge `{sign}`',
    en: 'Remove `{sign}`',
    fr: 'Enlever `{sign}`',
  },
  paste: {
    ro: 'Corectează toate semnele',
    en: 'Correct all the signs',
    fr: 'Corriger tous les signes',
  },
  unwrap: {
    ro: 'Păstrează doar instrucțiunile',
    en: 'Keep only the statements',
    fr: 'Garder seulement les instructions',
  },
  declarations: {
    ro: 'Corectează toate declarațiile',
    en: 'Correct all the declarations',
    fr: 'Corriger toutes les déclarations',
  },
  translate: {
    ro: 'Scrie în JavaScript',
    en: 'Write it in JavaScript',
    fr: 'Écrire en JavaScript',
  },
  condition: {
    ro: 'Corectează condiția',
    en: 'Correct the condition',
    fr: 'Corriger la condition',
  },
  braces: {
    ro: 'Pune liniile între acolade',
    en: 'Put the lines in curly brackets',
    fr: 'Mettre les lignes entre accolades',
  },
});
