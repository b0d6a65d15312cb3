import { catalogue } from '../../../platform/i18n/message.ts';

/** On the teachers' page. */
export const materialText = catalogue({
  title: {
    ro: 'Planuri de lecție și fișe',
    en: 'Lesson plans and worksheets',
    fr: 'Séances et fiches d’élève',
  },
  lead: {
    ro: 'Fiecare pachet este împărțit în lecții de 50 de minute, gata de tipărit.',
    en: 'Each pack is divided into lessons of 50 minutes, ready to print.',
    fr: 'Chaque parcours est découpé en séances de 50 minutes, prêtes à imprimer.',
  },
  modelTest: {
    ro: 'Un model de test: {title}',
    en: 'A model test: {title}',
    fr: 'Un modèle de contrôle : {title}',
  },
  modelHelp: {
    ro: 'Are punctaj și verificări ascunse. Modelul este public, cu tot cu soluții: schimbați-i valorile înainte să puneți note pe el.',
    en: 'It has points and hidden checks. The model is public, solutions included: change its values before you grade with it.',
    fr: 'Il a un barème et des vérifications cachées. Le modèle est public, solutions comprises : changez ses valeurs avant de noter.',
  },
  openModel: {
    ro: 'Deschide o copie a testului',
    en: 'Open a copy of the test',
    fr: 'Ouvrir une copie du contrôle',
  },
  copiedWithoutNotes: {
    ro: 'Notițele pentru profesor nu s-au putut descărca, așa că lipsesc din copie.',
    en: 'The notes for the teacher could not be fetched, so the copy lacks them.',
    fr: 'Les notes pour l’enseignant n’ont pas pu être chargées : la copie ne les a pas.',
  },
});

export const planText = catalogue({
  plan: { ro: 'Planul lecției', en: 'Lesson plan', fr: 'Fiche de séance' },
  worksheet: { ro: 'Fișa elevului', en: 'Worksheet', fr: 'Fiche d’élève' },
  print: { ro: 'Tipărește', en: 'Print', fr: 'Imprimer' },
  all: { ro: 'Tot pachetul', en: 'The whole pack', fr: 'Tout le parcours' },
  onlyForTeachers: {
    ro: 'Această pagină este pentru profesori.',
    en: 'This page is for teachers.',
    fr: 'Cette page est réservée aux enseignants.',
  },
  noSuchChapter: {
    ro: 'Pachetul nu are acest capitol.',
    en: 'The pack has no such chapter.',
    fr: 'Le parcours n’a pas ce chapitre.',
  },
  unreadable: {
    ro: 'Mai întâi reparați pachetul',
    en: 'Mend the pack first',
    fr: 'Corrigez d’abord le parcours',
  },
  caveat: {
    ro: 'Sunt propuneri scrise de un model de limbaj, după pașii pachetului. Nu au fost încercate la clasă și nu au aviz oficial; timpii sunt estimați. Oricine are adresa le poate citi.',
    en: 'These are suggestions, written by a language model from the pack’s steps. They have not been tried in a class and have no official approval; the times are estimates. Anyone with the address can read them.',
    fr: 'Ce sont des propositions, écrites par un modèle de langage d’après les étapes. Elles n’ont pas été essayées en classe et n’ont aucun agrément officiel ; les durées sont estimées. Quiconque a l’adresse peut les lire.',
  },
  goals: { ro: 'Obiective', en: 'Goals', fr: 'Objectifs' },
  show: { ro: 'Ce arătați la început', en: 'What to show first', fr: 'À montrer d’abord' },
  work: { ro: 'Elevii lucrează', en: 'Learners work', fr: 'Les élèves travaillent' },
  stumbles: { ro: 'Unde se împiedică elevii', en: 'Where learners stumble', fr: 'Où les élèves butent' },
  quick: { ro: 'Pentru cei rapizi', en: 'For the quick ones', fr: 'Pour les plus rapides' },
  close: { ro: 'La încheiere', en: 'To finish', fr: 'Pour finir' },
  span: { ro: 'min. {from}–{to}', en: 'min {from}–{to}', fr: 'min {from}–{to}' },
  mistakes: {
    ro: 'Ce li se spune la greșelile cunoscute',
    en: 'What they are told at known mistakes',
    fr: 'Ce qui leur est dit pour les erreurs connues',
  },
  name: { ro: 'Numele', en: 'Name', fr: 'Nom' },
  classroom: { ro: 'Clasa', en: 'Class', fr: 'Classe' },
  date: { ro: 'Data', en: 'Date', fr: 'Date' },
  points: {
    ro: '{count} {count|punct|puncte|de puncte}',
    en: '{count} {count|point|points}',
    fr: '{count} {count|point|points}',
  },
});
