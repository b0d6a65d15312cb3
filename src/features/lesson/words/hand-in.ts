import { catalogue } from '../../../platform/i18n/message.ts';

/** What a learner reads. */
export const handInText = catalogue({
  handIn: { ro: 'Predă', en: 'Hand in', fr: 'Rendre mon travail' },
  fullName: {
    ro: 'Numele și prenumele tău, pentru profesor',
    en: 'Your full name, for your teacher',
    fr: 'Ton prénom et ton nom, pour ton professeur',
  },
  sendIt: {
    ro: 'Fișierul cu tot ce ai lucrat a fost descărcat. Trimite-i-l profesorului.',
    en: 'The file with all your work has been downloaded. Send it to your teacher.',
    fr: 'Le fichier de tout ton travail est téléchargé. Envoie-le à ton professeur.',
  },
});
