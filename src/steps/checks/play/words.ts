import { catalogue } from '../../../platform/i18n/message.ts';

export const playCheckText = catalogue({
  title: {
    ro: 'Ecranul arată ce trebuie',
    en: 'The screen shows what it should',
    fr: 'L’écran affiche ce qu’il faut',
  },
  endsBeforeStart: {
    ro: '`to` nu poate fi înainte de `from`.',
    en: '`to` cannot come before `from`.',
    fr: '`to` ne peut pas venir avant `from`.',
  },
  expectsNothing: {
    ro: 'Verificarea are nevoie de `screen`, `caption`, `console` sau `sounds`.',
    en: 'The check needs a `screen`, a `caption`, a `console` or `sounds`.',
    fr: 'La vérification a besoin de `screen`, `caption`, `console` ou `sounds`.',
  },
});
