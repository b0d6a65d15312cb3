import { catalogue } from '../../platform/i18n/message.ts';

/** Said where the clock ended a check. None of these calls an answer or a pack right or wrong. */
export const uncheckedText = catalogue({
  title: { ro: 'Nu s-a putut verifica', en: 'Could not be checked', fr: 'Vérification impossible' },
  answer: {
    ro: 'Răspunsul nu a putut fi verificat: a durat prea mult pe acest calculator. Asta nu înseamnă că e greșit.',
    en: 'The answer could not be checked: it took too long on this computer. That does not mean that it is wrong.',
    fr: 'La réponse n’a pas pu être vérifiée : cela a pris trop de temps sur cet ordinateur. Cela ne veut pas dire qu’elle est fausse.',
  },
  advice: {
    ro: 'Verifică din nou. Dacă se întâmplă la fel, caută o buclă care sortează, caută sau copiază liste ori texte foarte lungi.',
    en: 'Check again. If the same happens, look for a loop that sorts, searches or copies very long lists or texts.',
    fr: 'Vérifie de nouveau. Si cela se reproduit, cherche une boucle qui trie, parcourt ou copie de très longues listes ou de très longs textes.',
  },
  step: {
    ro: 'Pasul „{step}” nu a putut fi verificat: a durat prea mult pe acest calculator. Asta nu înseamnă că are greșeli.',
    en: 'The step “{step}” could not be checked: it took too long on this computer. That does not mean that it has a fault.',
    fr: 'L’étape « {step} » n’a pas pu être vérifiée : cela a pris trop de temps sur cet ordinateur. Cela ne veut pas dire qu’elle contient une faute.',
  },
});
