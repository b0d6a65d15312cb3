import { catalogue } from '../../platform/i18n/message.ts';

/** The build writes these into the page, in every language at once. */
export const oldBrowserText = catalogue({
  tooOld: {
    ro: 'Acest browser este prea vechi pentru Aprinde. Folosește Chrome {chrome}, Firefox {firefox}, Safari {safari} sau o versiune mai nouă.',
    en: 'This browser is too old for Aprinde. Use Chrome {chrome}, Firefox {firefox}, Safari {safari} or a newer version.',
    fr: 'Ce navigateur est trop ancien pour Aprinde. Utilise Chrome {chrome}, Firefox {firefox}, Safari {safari} ou une version plus récente.',
  },
  tryAnyway: { ro: 'Încearcă totuși', en: 'Try anyway', fr: 'Essayer quand même' },
});
