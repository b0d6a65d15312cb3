import { catalogue } from '../../i18n/message.ts';

/** Why work cannot be saved. */
export const storageText = catalogue({
  unavailable: {
    ro: 'Acest browser nu ne lasă să-ți salvăm munca. Descarc-o înainte să închizi pagina.',
    en: 'This browser does not let us save your work. Download it before you close the page.',
    fr: 'Ce navigateur ne nous laisse pas enregistrer ton travail. Télécharge-le avant de fermer la page.',
  },
  full: {
    ro: 'Browserul nu mai are loc pentru munca ta. Descarc-o înainte să închizi pagina.',
    en: 'The browser has no room left for your work. Download it before you close the page.',
    fr: 'Le navigateur n’a plus de place pour ton travail. Télécharge-le avant de fermer la page.',
  },
  failed: {
    ro: 'Munca ta nu s-a putut salva. Descarc-o, apoi reîncarcă pagina.',
    en: 'Your work could not be saved. Download it, then reload the page.',
    fr: 'Ton travail n’a pas pu être enregistré. Télécharge-le, puis recharge la page.',
  },
  outdated: {
    ro: 'A apărut o versiune mai nouă a aplicației Aprinde, iar această pagină nu mai poate salva. Descarcă-ți munca, apoi reîncarcă pagina.',
    en: 'There is a newer version of Aprinde, and this page can no longer save. Download your work, then reload the page.',
    fr: 'Il existe une version plus récente d’Aprinde, et cette page ne peut plus enregistrer. Télécharge ton travail, puis recharge la page.',
  },
});
