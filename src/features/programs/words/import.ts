import { catalogue } from '../../../platform/i18n/message.ts';

/** What opening a work file did. */
export const importText = catalogue({
  title: {
    ro: 'Ce a adus fișierul',
    en: 'What the file brought',
    fr: 'Ce que le fichier a apporté',
  },
  whose: {
    ro: 'Numele din fișier: {name}',
    en: 'The name in the file: {name}',
    fr: 'Le nom dans le fichier : {name}',
  },
  added: {
    ro: 'Adăugate ({count}):',
    en: 'Added ({count}):',
    fr: 'Ajouts ({count}) :',
  },
  broughtBack: {
    ro: 'Aduse înapoi dintre cele șterse ({count}):',
    en: 'Brought back from the deleted ones ({count}):',
    fr: 'De retour après suppression ({count}) :',
  },
  replaced: {
    ro: 'Înlocuite cu textul din fișier ({count}):',
    en: 'Replaced by the file’s text ({count}):',
    fr: 'Le texte du fichier remplace celui d’ici ({count}) :',
  },
  kept: {
    ro: 'Lăsate cum erau, deși fișierul are alt text ({count}):',
    en: 'Left as they were, though the file has another text ({count}):',
    fr: 'Le texte d’ici reste, mais celui du fichier est différent ({count}) :',
  },
  renamed: {
    ro: 'Redenumite ({count}):',
    en: 'Renamed ({count}):',
    fr: 'Nouveaux noms ({count}) :',
  },
  progress: {
    ro: 'Progresul a fost adus la zi la {count} {count|pas|pași|de pași}.',
    en: 'Progress was brought up to date on {count} {count|step|steps}.',
    fr: 'La progression a été mise à jour pour {count} {count|étape|étapes}.',
  },
  versions: {
    ro: '{count} {count|versiune mai veche adăugată|versiuni mai vechi adăugate|de versiuni mai vechi adăugate}.',
    en: '{count} earlier {count|version was|versions were} added.',
    fr: '{count} {count|version précédente ajoutée|versions précédentes ajoutées}.',
  },
  nothingNew: {
    ro: 'Aveai deja tot ce e în acest fișier. Nu s-a schimbat nimic.',
    en: 'You already had everything in this file. Nothing has changed.',
    fr: 'Tu avais déjà tout ce que contient ce fichier. Rien n’a changé.',
  },
  emptyFile: {
    ro: 'În acest fișier nu e nimic lucrat. Nu s-a schimbat nimic.',
    en: 'There is no work in this file. Nothing has changed.',
    fr: 'Ce fichier ne contient aucun travail. Rien n’a changé.',
  },
  notSaved: {
    ro: 'Acest browser nu poate salva acum. Ce a adus fișierul rămâne doar până închizi sau reîncarci pagina, așa că păstrează fișierul.',
    en: 'This browser cannot save at the moment. What the file brought lasts only until you close or reload the page, so keep the file.',
    fr: 'Ce navigateur ne peut pas enregistrer pour le moment. Ce que le fichier a apporté disparaîtra si tu fermes ou recharges la page : garde donc le fichier.',
  },
  packMissing: {
    ro: 'Fișierul are răspunsuri la lecțiile „{pack}”, care nu sunt în acest browser. Cere-i profesorului fișierul sau linkul lor. După ce le adaugi, îți găsești răspunsurile acolo.',
    en: 'The file has answers for the lessons “{pack}”, which are not in this browser. Ask your teacher for their file or link. Once you add them, you will find your answers there.',
    fr: 'Le fichier contient des réponses pour les leçons « {pack} », qui ne sont pas dans ce navigateur. Demande leur fichier ou leur lien à ton professeur. Quand tu les auras ajoutées, tu y retrouveras tes réponses.',
  },
  choose: {
    ro: 'Cu ce text mergi mai departe?',
    en: 'Which text do you want to go on with?',
    fr: 'Avec quel texte veux-tu continuer ?',
  },
  chooseHelp: {
    ro: 'Cel bifat e folosit acum. Celălalt rămâne la versiunile mai vechi.',
    en: 'The marked one is in use now. The other stays under earlier versions.',
    fr: 'Celui qui est coché est utilisé maintenant. L’autre reste dans les versions précédentes.',
  },
  here: {
    ro: 'Din acest browser',
    en: 'From this browser',
    fr: 'De ce navigateur',
  },
  inFile: {
    ro: 'Din fișier',
    en: 'From the file',
    fr: 'Du fichier',
  },
  done: {
    ro: 'Gata',
    en: 'Done',
    fr: 'Terminé',
  },
});
