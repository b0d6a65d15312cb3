import { catalogue } from '../../../platform/i18n/message.ts';

export const pointByPointText = catalogue({
  refused: {
    ro: '`{call}` îți va fi de folos în jocurile tale. La pasul acesta însă exersezi desenul punct cu punct, cu `Aprinde`.',
    en: '`{call}` will serve you well in your own games. In this step, though, you practise drawing point by point, with `Aprinde`.',
    fr: '`{call}` te sera utile dans tes propres jeux. Mais à cette étape, tu t’entraînes à dessiner point par point, avec `Aprinde`.',
  },
});
