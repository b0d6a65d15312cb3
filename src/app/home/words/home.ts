import { catalogue } from '../../../platform/i18n/message.ts';

export const homeText = catalogue({
  title: {
    ro: 'Învață să programezi făcând jocuri',
    en: 'Learn to program by making games',
    fr: 'Apprends à programmer en créant des jeux',
  },
  lead: {
    ro: 'O sută de beculețe, douăsprezece culori și JavaScript adevărat. Începi cu un singur punct aprins și ajungi la propriile tale jocuri.',
    en: 'A hundred lamps, twelve colours and real JavaScript. You start with one lit point, and end with games of your own.',
    fr: 'Cent lampes, douze couleurs et du vrai JavaScript. Tu commences par un seul point allumé, et tu finis avec tes propres jeux.',
  },
  promise: {
    ro: 'Fără cont și fără instalare. Tot ce lucrezi rămâne în acest browser.',
    en: 'No account, nothing to install. Your work stays in this browser.',
    fr: 'Sans compte et sans installation. Ton travail reste dans ce navigateur.',
  },
  shared: {
    ro: 'Mai lucrează cineva pe acest calculator?',
    en: 'Does someone else use this computer?',
    fr: 'Quelqu’un d’autre utilise cet ordinateur ?',
  },
  forTeachers: {
    ro: 'Predați? Scrieți propriile exerciții și urmăriți clasa',
    en: 'Teaching? Write your own exercises, and follow your class',
    fr: 'Vous enseignez ? Écrivez vos exercices, et suivez votre classe',
  },
  resume: { ro: 'Continuă de unde am rămas', en: 'Continue where I stopped', fr: 'Reprendre où j’en étais' },
  credit: {
    ro: 'Aprinde, Stinge, Matrice, AscultaTaste, TastaApasata și numele culorilor vin de la igotopia.ro.',
    en: 'Aprinde, Stinge, Matrice, AscultaTaste, TastaApasata and the names of the colours come from igotopia.ro.',
    fr: 'Aprinde, Stinge, Matrice, AscultaTaste, TastaApasata et les noms des couleurs viennent d’igotopia.ro.',
  },
});
