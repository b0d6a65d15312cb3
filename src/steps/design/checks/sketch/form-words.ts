import { catalogue } from '../../../../platform/i18n/message.ts';

export const sketchFormText = catalogue({
  name: { ro: 'Funcțiile', en: 'The functions', fr: 'Les fonctions' },
  help: {
    ro: 'Fiecare are un nume și un rol și este folosită.',
    en: 'Each has a name and a job, and is used.',
    fr: 'Chacune a un nom et un rôle, et sert à quelque chose.',
  },
  functionCount: {
    ro: 'Cel puțin atâtea funcții',
    en: 'At least this many functions',
    fr: 'Nombre minimal de fonctions',
  },
  oneRuns: { ro: 'Una dintre ele rulează', en: 'One of them runs', fr: 'L’une d’elles s’exécute' },
});
