import { catalogue } from '../../../platform/i18n/message.ts';

export const classOfferText = {
  classes: catalogue({
    name: { ro: 'Tabel de clase', en: 'Class table', fr: 'Tableau de classes' },
    help: {
      ro: 'Elevul completează clase, atribute, metode și asocieri.',
      en: 'The learner fills in classes, attributes, methods and associations.',
      fr: 'L’élève remplit les classes, attributs, méthodes et associations.',
    },
  }),
};

export const classFormText = catalogue({
  template: { ro: 'Șablon', en: 'Template', fr: 'Modèle' },
});
