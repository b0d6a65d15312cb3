import { catalogue } from '../../../platform/i18n/message.ts';

export const updateText = catalogue({
  ready: {
    ro: 'Aprinde are o versiune nouă. Poți lucra liniștit mai departe: reîncarcă pagina când vrei să o încerci.',
    en: 'There is a new version of Aprinde. You can go on working, and reload the page whenever you want it.',
    fr: 'Aprinde a une nouvelle version. Tu peux continuer ton travail, et recharger la page quand tu veux l’essayer.',
  },
  needed: {
    ro: 'Aprinde s-a actualizat, iar pagina aceasta a rămas la versiunea veche. Reîncarc-o ca să meargă totul.',
    en: 'Aprinde has been updated, and this page is still the old version. Reload it so that everything works.',
    fr: 'Aprinde a été mis à jour, et cette page est restée à l’ancienne version. Recharge-la pour que tout fonctionne.',
  },
});
