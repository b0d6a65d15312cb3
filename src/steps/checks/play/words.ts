import { catalogue } from '../../../platform/i18n/message.ts';

export const playCheckText = catalogue({
  title: {
    ro: 'Ecranul arată ce trebuie',
    en: 'The screen shows what it should',
    fr: 'L’écran affiche ce qu’il faut',
  },
  expectsNothing: {
    ro: 'Verificarea are nevoie de `screen`, `caption` sau `console`.',
    en: 'The check needs a `screen`, a `caption` or a `console`.',
    fr: 'La vérification a besoin de `screen`, `caption` ou `console`.',
  },
});
