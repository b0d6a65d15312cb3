import { catalogue } from '../../../platform/i18n/message.ts';

/** Signs that came with pasted code. */
export const pasteText = catalogue({
  quotes: {
    ro: 'Aceste ghilimele nu merg într-un program.',
    en: 'These quotes do not work in a program.',
    fr: 'Ces guillemets ne marchent pas dans un programme.',
  },
  quotesAdvice: {
    ro: 'Pune ghilimele drepte, de la tastatură: `"`.',
    en: 'Use straight quotes, from the keyboard: `"`.',
    fr: 'Mets des guillemets droits, ceux du clavier : `"`.',
  },
  sign: {
    ro: 'Semnul `{found}` nu merge într-un program.',
    en: 'The sign `{found}` does not work in a program.',
    fr: 'Le signe `{found}` ne marche pas dans un programme.',
  },
  signAdvice: {
    ro: 'Scrie în locul lui `{sign}`, de la tastatură.',
    en: 'Type `{sign}` in its place.',
    fr: 'Tape `{sign}` à sa place.',
  },
  spaceAdvice: {
    ro: 'Pune în locul lui un spațiu.',
    en: 'Type a space in its place.',
    fr: 'Tape une espace à sa place.',
  },
  invisible: {
    ro: 'Aici este un semn care nu se vede.',
    en: 'There is a sign here that cannot be seen.',
    fr: 'Il y a ici un signe invisible.',
  },
  invisibleAdvice: {
    ro: 'Șterge-l sau scrie linia din nou.',
    en: 'Delete it, or type the line again.',
    fr: 'Efface-le, ou retape la ligne.',
  },
});
