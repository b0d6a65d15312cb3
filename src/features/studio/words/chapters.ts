import { catalogue } from '../../../platform/i18n/message.ts';

export const chapterFormText = catalogue({
  chapters: { ro: 'Capitole', en: 'Chapters', fr: 'Chapitres' },
  help: {
    ro: 'Un capitol cuprinde pașii unei ore, până unde începe următorul. Elevii îi văd titlul, durata și obiectivele.',
    en: 'A chapter holds the steps of one lesson, up to where the next starts. Learners see its title, duration and goals.',
    fr: 'Un chapitre réunit les étapes d’une séance, jusqu’au début du suivant. Les élèves voient son titre, sa durée et ses objectifs.',
  },
  add: { ro: 'Adaugă un capitol', en: 'Add a chapter', fr: 'Ajouter un chapitre' },
  firstTitle: { ro: 'Capitol nou', en: 'New chapter', fr: 'Nouveau chapitre' },
  title: { ro: 'Titlul capitolului', en: 'The chapter’s title', fr: 'Titre du chapitre' },
  from: { ro: 'Începe cu pasul', en: 'Starts at the step', fr: 'Commence à l’étape' },
  minutes: { ro: 'Durata, în minute', en: 'Duration, in minutes', fr: 'Durée, en minutes' },
  notes: { ro: 'Notițe pentru profesor', en: 'Notes for the teacher', fr: 'Notes pour l’enseignant' },
  notesHelp: {
    ro: 'Apar în planul lecției. Nu intră în ceea ce dați elevilor.',
    en: 'They appear in the lesson plan. They are left out of what you give to learners.',
    fr: 'Elles figurent dans la fiche de séance, et pas dans ce que vous donnez aux élèves.',
  },
  showMinutes: { ro: 'Minute pentru început', en: 'Minutes for the opening', fr: 'Minutes pour le début' },
  closeMinutes: { ro: 'Minute pentru încheiere', en: 'Minutes for the ending', fr: 'Minutes pour la fin' },
  brokenNotes: {
    ro: 'Nu pot citi `{file}`. Reparați-l mai jos, printre fișierele pachetului.',
    en: 'I cannot read `{file}`. Mend it below, among the pack’s files.',
    fr: 'Je ne peux pas lire `{file}`. Corrigez-le plus bas, parmi les fichiers du parcours.',
  },
});
