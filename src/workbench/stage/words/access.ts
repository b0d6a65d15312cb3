import { catalogue } from '../../../platform/i18n/message.ts';

/** What a screen reader says of the LED screen, and how the keyboard explores it. */
export const screenReaderText = catalogue({
  redrawn: {
    ro: 'Ecranul s-a schimbat. {count} {count|punct aprins|puncte aprinse|de puncte aprinse}: {colours}.',
    en: 'The screen has changed. {count} {count|point is|points are} lit: {colours}.',
    fr: 'L’écran a changé. {count} {count|point allumé|points allumés} : {colours}.',
  },
  inColour: { ro: '{count} cu {colour}', en: '{count} {colour}', fr: '{count} en {colour}' },
  cleared: {
    ro: 'Toate punctele sunt stinse.',
    en: 'Every point is off.',
    fr: 'Tous les points sont éteints.',
  },
  arrowsExplore: {
    ro: 'Săgeți: din punct în punct · Esc: ieși',
    en: 'Arrows: point to point · Esc: leave',
    fr: 'Flèches : de point en point · Échap : sortir',
  },
  arrowsPress: {
    ro: 'Săgeți și Enter: apeși un punct · Esc: ieși',
    en: 'Arrows and Enter: press a point · Esc: leave',
    fr: 'Flèches et Entrée : choisir un point · Échap : sortir',
  },
  shiftExplores: {
    ro: 'Shift + săgeți: din punct în punct',
    en: 'Shift + arrows: point to point',
    fr: 'Maj + flèches : de point en point',
  },
});
