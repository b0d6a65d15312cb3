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
    ro: 'Unde se scrie fișierul (implicit, aici, cu titlul și versiunea pachetului)',
    en: 'Where to write the file (default: here, under the pack’s title and version)',
    fr: 'Où écrire le fichier (par défaut ici, sous le titre et la version du parcours)',
  },
  forTestOption: {
    ro: 'Face fișierul pentru un test: fără soluții, indicii și verificări ascunse',
    en: 'Make the file for a test: with no solutions, hints or hidden checks',
    fr: 'Fait le fichier d’un contrôle : sans solutions, indices ni vérifications cachées',
  },
  wouldLoseWhole: {
    ro: '`{path}` este un pachet întreg, cu soluții. Nu l-am înlocuit: dați alt nume cu `--out`.',
    en: '`{path}` is a whole pack, with its solutions. I did not replace it: give `--out` another name.',
    fr: '`{path}` est un parcours entier, avec ses solutions. Je ne l’ai pas remplacé : donnez un autre nom à `--out`.',
  },
  wouldGiveSecrets: {
    ro: '`{path}` este fișierul unui test, și nu am pus soluțiile în el. Adăugați `--for-test` sau dați alt nume cu `--out`.',
    en: '`{path}` is the file for a test, and I did not put the solutions in it. Add `--for-test`, or give `--out` another name.',
    fr: '`{path}` est le fichier d’un contrôle, et je n’y ai pas mis les solutions. Ajoutez `--for-test`, ou donnez un autre nom à `--out`.',
  },
  withNotesOption: {
    ro: 'Păstrează notițele pentru profesor: fișierul e pentru un coleg',
    en: 'Keep the notes for the teacher: the file is for a colleague',
    fr: 'Garde les notes pour l’enseignant : le fichier est pour un collègue',
  },
  testHasNoNotes: {
    ro: 'Fișierul unui test e pentru elevi, deci `--for-test` nu merge cu `--with-notes`.',
    en: 'The file for a test is for learners, so `--for-test` does not go with `--with-notes`.',
    fr: 'Le fichier d’un contrôle est pour les élèves : `--for-test` ne va pas avec `--with-notes`.',
  },
  wouldLoseNotes: {
    ro: '`{path}` conține notițe pentru profesor. Nu l-am înlocuit: adăugați `--with-notes` sau dați alt nume cu `--out`.',
    en: '`{path}` holds notes for the teacher. I did not replace it: add `--with-notes`, or give `--out` another name.',
    fr: '`{path}` contient des notes pour l’enseignant. Je ne l’ai pas remplacé : ajoutez `--with-notes`, ou donnez un autre nom à `--out`.',
  },
  notesLeftOut: {
    ro: 'Notițele pentru profesor nu sunt în fișier. `--with-notes` le păstrează.',
    en: 'The notes for the teacher are not in the file. `--with-notes` keeps them.',
    fr: 'Les notes pour l’enseignant ne sont pas dans le fichier. `--with-notes` les garde.',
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
  translatedOption: {
    ro: 'Notează în dosarul pachetului că fiecare text spune acum același lucru în toate limbile',
    en: 'Note in the pack’s folder that every text now says the same in all its languages',
    fr: 'Note dans le dossier du parcours que chaque texte dit à présent la même chose dans toutes ses langues',
  },
  translatedNeedsFolder: {
    ro: '`--translated` scrie în dosarul pachetului, deci are nevoie de un dosar. Îl puteți face cu `aprinde new DIR --from PACK`.',
    en: '`--translated` writes into the pack’s folder, and so needs a folder. `aprinde new DIR --from PACK` makes one.',
    fr: '`--translated` écrit dans le dossier du parcours : il lui faut donc un dossier. `aprinde new DIR --from PACK` en crée un.',
  },
  howToConfirm: {
    ro: '{what} Confirmarea se face cu `--translated`.',
    en: '{what} To confirm, add `--translated`.',
    fr: '{what} Pour confirmer, ajoutez `--translated`.',
  },
  translationsUnrecorded: {
    ro: 'Pentru unele texte nu știu dacă traducerile sunt la zi. Dacă sunt, verificați o dată cu `--translated`: de atunci voi semnala orice text schimbat doar în unele limbi.',
    en: 'For some texts I cannot tell whether the translations are up to date. If they are, check once with `--translated`: from then on I will name any text that changes in only some languages.',
    fr: 'Pour certains textes, je ne sais pas si les traductions sont à jour. Si elles le sont, vérifiez une fois avec `--translated` : je signalerai ensuite tout texte modifié dans certaines langues seulement.',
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
  sameVersion: {
    ro: 'Fișierul înlocuit avea alt conținut, tot ca versiunea {version}. Dacă elevii îl au deja, măriți `version` în `pack.yaml` și faceți fișierul din nou.',
    en: 'The file that was replaced had other content, also as version {version}. If learners already have it, raise `version` in `pack.yaml` and make the file again.',
    fr: 'Le fichier remplacé avait un autre contenu, lui aussi en version {version}. Si des élèves l’ont déjà, augmentez `version` dans `pack.yaml` et refaites le fichier.',
  },
});
