import type { Locale } from '../../platform/i18n/locale.ts';
import { catalogue, type Phrase } from '../../platform/i18n/message.ts';

export const languageText = catalogue({
  ro: { ro: 'română', en: 'Romanian', fr: 'roumain' },
  en: { ro: 'engleză', en: 'English', fr: 'anglais' },
  fr: { ro: 'franceză', en: 'French', fr: 'français' },
});

/** Such as “English and French”, in the reader's language. */
export function languageNames(languages: readonly Locale[]): Phrase {
  const namesIn = (locale: Locale): string =>
    new Intl.ListFormat(locale).format(languages.map((language) => languageText[language][locale]));
  return { message: { ro: namesIn('ro'), en: namesIn('en'), fr: namesIn('fr') } };
}

/** Texts that a learner would find empty. */
export const blankText = catalogue({
  choice: {
    ro: 'Varianta nu are încă text.',
    en: 'The choice has no words yet.',
    fr: 'La réponse n’a pas encore de texte.',
  },
  explanation: {
    ro: 'Explicația este goală.',
    en: 'The explanation is blank.',
    fr: 'L’explication est vide.',
  },
  sample: {
    ro: 'Răspunsul-model este gol.',
    en: 'The sample answer is blank.',
    fr: 'La réponse type est vide.',
  },
  task: {
    ro: 'Enunțul nu este scris încă.',
    en: 'The task is not written yet.',
    fr: 'La consigne n’est pas encore écrite.',
  },
  title: { ro: 'Titlul este gol.', en: 'The title is blank.', fr: 'Le titre est vide.' },
  hint: { ro: 'Indiciul este gol.', en: 'The hint is blank.', fr: 'L’indice est vide.' },
  failure: {
    ro: 'Elevul care greșește aici nu ar primi nicio explicație. Scrieți ce să i se spună.',
    en: 'A learner who goes wrong here would be told nothing. Write what to tell them.',
    fr: 'Un élève qui se trompe ici ne recevrait aucune explication. Écrivez ce qu’il faut lui dire.',
  },
});

export const textFaultText = catalogue({
  inLanguage: { ro: '{what} ({language})', en: '{what} ({language})', fr: '{what} ({language})' },
  unknownFence: {
    ro: 'Un bloc marcat `{info}` nu poate fi încercat. Marcați-l `js` pentru un program întreg, `js part` pentru câteva linii, ori `pseudo`, `pseudo part` sau `screen`.',
    en: 'A block marked `{info}` cannot be tried. Mark it `js` for a whole program, `js part` for a few lines, or else `pseudo`, `pseudo part` or `screen`.',
    fr: 'Un bloc marqué `{info}` ne peut pas être essayé. Marquez-le `js` pour un programme entier, `js part` pour quelques lignes, ou encore `pseudo`, `pseudo part` ou `screen`.',
  },
  staleLanguages: {
    ro: 'Textul s-a schimbat în {changed}, dar a rămas cel vechi în {kept}. Actualizați-l și acolo sau confirmați că este încă valabil.',
    en: 'This text was changed in {changed}, but is still the old one in {kept}. Update it there too, or confirm that it still holds.',
    fr: 'Ce texte a changé en {changed}, mais il est resté le même en {kept}. Mettez-le à jour là aussi, ou confirmez qu’il reste valable.',
  },
});
