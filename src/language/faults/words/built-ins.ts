import { catalogue } from '../../../platform/i18n/message.ts';

/** A built-in function was asked for something that it cannot do. */
export const builtInFaultText = catalogue({
  ignoredOption: {
    ro: '`{option}` nu este disponibil aici, așa că rezultatul poate arăta altfel decât ai cerut.',
    en: '`{option}` is not available here, so the result may not look as you asked.',
    fr: '`{option}` n’est pas disponible ici, donc le résultat peut différer de ce que tu as demandé.',
  },
  ignoredOptionAdvice: {
    ro: 'Dacă este o opțiune, șterge-o. Dacă este o limbă, alege `"ro"`, `"en"`, `"en-GB"` sau `"fr"`.',
    en: 'If it is an option, take it out. If it is a language, choose `"ro"`, `"en"`, `"en-GB"` or `"fr"`.',
    fr: 'Si c’est une option, enlève-la. Si c’est une langue, choisis `"ro"`, `"en"`, `"en-GB"` ou `"fr"`.',
  },
  notCloneable: {
    ro: '`structuredClone` nu poate copia `{value}`.',
    en: '`structuredClone` cannot copy `{value}`.',
    fr: '`structuredClone` ne peut pas copier `{value}`.',
  },
  notCloneableAdvice: {
    ro: 'Dă-i doar date: numere, texte, vectori și obiecte fără funcții în ele.',
    en: 'Give it only data: numbers, texts, arrays, and objects with no functions in them.',
    fr: 'Donne-lui seulement des données : des nombres, des textes, des tableaux et des objets sans fonctions.',
  },
});
