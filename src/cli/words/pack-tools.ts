import { catalogue } from '../../platform/i18n/message.ts';

/** The commands that make and serve packs. */
export const packToolText = catalogue({
  newSummary: {
    ro: 'Începe un pachet nou, după un exemplu',
    en: 'Start a pack from an example',
    fr: 'Commence un parcours à partir d’un exemple',
  },
  packSummary: {
    ro: 'Face din dosarul unui pachet un singur fișier',
    en: 'Make one file of a pack’s folder',
    fr: 'Fait un seul fichier du dossier d’un parcours',
  },
  outOption: {
    ro: 'Unde se scrie fișierul (implicit, aici, cu numele pachetului)',
    en: 'Where to write the file (default: here, under the pack’s id)',
    fr: 'Où écrire le fichier (par défaut ici, sous l’identifiant du parcours)',
  },
  fromOption: {
    ro: 'Pornește de la acest pachet, nu de la exemplu',
    en: 'Start from this pack, and not from the example',
    fr: 'Part de ce parcours, et non de l’exemple',
  },
  holesOption: {
    ro: 'Strică soluțiile pe rând și arată ce le scapă verificărilor (durează)',
    en: 'Also break the solutions, and list what the checks miss (slow)',
    fr: 'Casse aussi les solutions, et liste ce qui échappe aux vérifications (lent)',
  },
  packsOption: {
    ro: 'Un dosar cu pachete pentru clasă',
    en: 'A folder of packs for the class',
    fr: 'Un dossier de parcours pour la classe',
  },
  notEmpty: {
    ro: '`{path}` există deja și nu e gol. Nu am schimbat nimic.',
    en: '`{path}` already exists and is not empty. I changed nothing.',
    fr: '`{path}` existe déjà et n’est pas vide. Je n’ai rien changé.',
  },
  notAPackFile: {
    ro: '`{path}` există deja și nu e un fișier de pachet. Nu am schimbat nimic.',
    en: '`{path}` already exists and is no pack file. I changed nothing.',
    fr: '`{path}` existe déjà et n’est pas un fichier de parcours. Je n’ai rien changé.',
  },
  unwritable: {
    ro: 'Nu pot scrie `{path}` ({code}).',
    en: 'I cannot write `{path}` ({code}).',
    fr: 'Je ne peux pas écrire `{path}` ({code}).',
  },
  started: {
    ro: 'Am creat `{path}`. După ce îl schimbați, încercați-l cu `aprinde check`.',
    en: 'I made `{path}`. When you have changed it, try it with `aprinde check`.',
    fr: 'J’ai créé `{path}`. Après l’avoir modifié, essayez-le avec `aprinde check`.',
  },
  written: { ro: 'Am scris `{path}`.', en: 'I wrote `{path}`.', fr: 'J’ai écrit `{path}`.' },
  serving: {
    ro: 'Pachete pentru clasă: {packs}',
    en: 'Packs for the class: {packs}',
    fr: 'Parcours pour la classe : {packs}',
  },
  replacesShipped: {
    ro: '`{id}` ia locul pachetului inclus cu același identificator.',
    en: '`{id}` takes the place of the shipped pack with the same id.',
    fr: '`{id}` prend la place du parcours fourni qui a le même identifiant.',
  },
});
