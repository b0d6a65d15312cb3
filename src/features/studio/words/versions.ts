import { catalogue } from '../../../platform/i18n/message.ts';

/** The earlier versions of a draft. */
export const draftVersionsText = catalogue({
  none: {
    ro: 'Încă nu există nicio versiune. Se păstrează una când începeți să modificați pachetul, apoi la fiecare zece minute de lucru.',
    en: 'There are no versions yet. One is kept when you start to change the pack, and then after every ten minutes of work.',
    fr: 'Il n’y a pas encore de version. Une version est gardée quand vous commencez à modifier le parcours, puis toutes les dix minutes de travail.',
  },
  whileWorking: {
    ro: 'În timpul lucrului',
    en: 'While you worked',
    fr: 'Pendant le travail',
  },
  help: {
    ro: 'Vedeți fișierele care erau altfel atunci. Pachetul de acum va fi păstrat și el, ca versiune.',
    en: 'These are the files that were different then. The pack as it is now will be kept as a version too.',
    fr: 'Voici les fichiers qui étaient différents alors. Le parcours actuel sera aussi gardé comme version.',
  },
  same: {
    ro: 'Această versiune are aceleași fișiere ca pachetul de acum.',
    en: 'This version has the same files as the pack has now.',
    fr: 'Cette version a les mêmes fichiers que le parcours actuel.',
  },
  fewerFiles: {
    ro: 'Acestei versiuni îi lipsesc doar fișierele adăugate de atunci.',
    en: 'This version only lacks the files that were added since.',
    fr: 'Il ne manque à cette version que les fichiers ajoutés depuis.',
  },
});
