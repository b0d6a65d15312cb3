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
    ro: 'Caută „{file}” printre descărcări și trimite-i-l profesorului.',
    en: 'Look for “{file}” among your downloads, and send it to your teacher.',
    fr: 'Cherche « {file} » dans tes téléchargements, et envoie-le à ton professeur.',
  },
});
