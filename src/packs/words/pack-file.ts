import { catalogue } from '../../platform/i18n/message.ts';

/** Why a pack file cannot be opened. */
export const packFileText = catalogue({
  forTeachers: { ro: 'pentru profesori', en: 'for teachers', fr: 'pour enseignants' },
  notAPack: {
    ro: 'Acesta nu este un fișier cu lecții Aprinde.',
    en: 'This is not a file of Aprinde lessons.',
    fr: 'Ce n’est pas un fichier de leçons Aprinde.',
  },
  truncated: {
    ro: 'Fișierul cu lecții e incomplet. Descarcă-l din nou.',
    en: 'The file of lessons is cut short. Download it again.',
    fr: 'Le fichier de leçons est incomplet. Il faut le télécharger à nouveau.',
  },
  damaged: {
    ro: 'Fișierul cu lecții e stricat. Descarcă-l din nou.',
    en: 'The file of lessons is damaged. Download it again.',
    fr: 'Le fichier de leçons est abîmé. Il faut le télécharger à nouveau.',
  },
  locked: {
    ro: 'Arhiva are parolă sau o comprimare neobișnuită. Trebuie un zip simplu.',
    en: 'The archive has a password, or an unusual compression. It must be a plain zip.',
    fr: 'L’archive a un mot de passe ou une compression inhabituelle. Il faut un zip ordinaire.',
  },
  outsidePath: {
    ro: 'Arhiva conține un fișier din afara ei: `{path}`.',
    en: 'The archive names a file outside itself: `{path}`.',
    fr: 'L’archive désigne un fichier hors d’elle-même : `{path}`.',
  },
  noPackYaml: {
    ro: 'Arhiva nu conține lecții: îi lipsește `pack.yaml`.',
    en: 'The archive holds no lessons: it has no `pack.yaml`.',
    fr: 'L’archive ne contient pas de leçons : il lui manque `pack.yaml`.',
  },
  severalPacks: {
    ro: 'Arhiva conține mai multe pachete. Fiecare are nevoie de fișierul lui.',
    en: 'The archive holds several packs. Each needs a file of its own.',
    fr: 'L’archive contient plusieurs parcours. Chacun a besoin de son propre fichier.',
  },
  unsound: {
    ro: 'Aceste lecții au o greșeală, așa că nu le-am deschis. {file}, linia {line}: {problem}',
    en: 'These lessons have a fault, so I did not open them. {file}, line {line}: {problem}',
    fr: 'Ces leçons ont un défaut, donc je ne les ai pas ouvertes. {file}, ligne {line} : {problem}',
  },
});
