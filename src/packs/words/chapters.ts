import { catalogue } from '../../platform/i18n/message.ts';

export const chapterFaultText = catalogue({
  idTwice: {
    ro: 'Două capitole au același id, `{id}`.',
    en: 'Two chapters have the same id, `{id}`.',
    fr: 'Deux chapitres ont le même id, `{id}`.',
  },
  noSuchStep: {
    ro: 'Capitolul începe cu `{id}`, care nu este un pas al pachetului.',
    en: 'The chapter starts at `{id}`, which is not one of the pack’s steps.',
    fr: 'Le chapitre commence à `{id}`, qui n’est pas une étape du parcours.',
  },
  sameStart: {
    ro: 'Alt capitol începe deja cu acest pas.',
    en: 'Another chapter already starts at this step.',
    fr: 'Un autre chapitre commence déjà à cette étape.',
  },
  noSuchChapter: {
    ro: 'Aceste notițe sunt pentru `{id}`, care nu este un capitol al pachetului.',
    en: 'These notes are for `{id}`, which is not one of the pack’s chapters.',
    fr: 'Ces notes sont pour `{id}`, qui n’est pas un chapitre du parcours.',
  },
  noTimeLeft: {
    ro: 'Începutul și încheierea ocupă tot capitolul ({minutes} min). Elevilor nu le rămâne timp de lucru.',
    en: 'The opening and the ending take up the whole chapter ({minutes} min). Learners have no time left to work.',
    fr: 'Le début et la fin occupent tout le chapitre ({minutes} min). Il ne reste pas de temps de travail aux élèves.',
  },
});
