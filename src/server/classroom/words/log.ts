import { catalogue } from '../../../platform/i18n/message.ts';

export const classLogText = catalogue({
  unavailable: {
    ro: 'Clasele din {folder} nu pot fi deschise. {problem} Lecțiile și jocurile online merg în continuare.',
    en: 'The classes in {folder} cannot be opened. {problem} Lessons and online games still work.',
    fr: 'Les classes de {folder} ne peuvent pas être ouvertes. {problem} Les leçons et les jeux en ligne marchent quand même.',
  },
  storageFailed: {
    ro: 'Problemă în {folder}. {problem}',
    en: 'There is a problem in {folder}. {problem}',
    fr: 'Il y a un problème dans {folder}. {problem}',
  },
  ourFault: {
    ro: 'O greșeală a lui Aprinde: {details}',
    en: 'A fault of Aprinde’s: {details}',
    fr: 'Une erreur d’Aprinde : {details}',
  },
});
