import { catalogue } from '../../../platform/i18n/message.ts';

export const levelText = catalogue({
  beginner: { ro: 'Începător', en: 'Beginner', fr: 'Débutant' },
  intermediate: { ro: 'Mediu', en: 'Intermediate', fr: 'Intermédiaire' },
  advanced: { ro: 'Avansat', en: 'Advanced', fr: 'Avancé' },
});

export const packPathText = catalogue({
  lead: {
    ro: 'Ia-le pe rând sau începe de unde vrei: toate sunt deschise.',
    en: 'Take them in order, or start where you like: all are open.',
    fr: 'Suis-les dans l’ordre, ou commence où tu veux : toutes sont ouvertes.',
  },
  startHere: { ro: 'Începe aici', en: 'Start here', fr: 'Commence ici' },
  after: { ro: 'După „{title}”', en: 'After “{title}”', fr: 'Après « {title} »' },
  minutes: { ro: 'cam {count} min', en: 'about {count} min', fr: 'environ {count} min' },
  hours: {
    ro: 'cam {count} {count|oră|ore|de ore}',
    en: 'about {count} {count|hour|hours}',
    fr: 'environ {count} {count|heure|heures}',
  },
  teachersFile: {
    ro: 'Am un fișier de la profesor',
    en: 'I have a file from my teacher',
    fr: 'J’ai un fichier de mon professeur',
  },
});
