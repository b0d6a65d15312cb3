import { catalogue } from '../../../../platform/i18n/message.ts';

export const keysFormText = catalogue({
  name: { ro: 'Tastele', en: 'The keys', fr: 'Les touches' },
  help: {
    ro: 'La fiecare tastă scrie ce face.',
    en: 'Each key says what it does.',
    fr: 'Chaque touche dit ce qu’elle fait.',
  },
  explainedKeys: { ro: 'Taste care nu pot lipsi', en: 'Keys that must be there', fr: 'Touches obligatoires' },
  keyCount: { ro: 'Cel puțin atâtea taste', en: 'At least this many keys', fr: 'Nombre minimal de touches' },
});
