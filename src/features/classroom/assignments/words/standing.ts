import { catalogue } from '../../../../platform/i18n/message.ts';

export const standingText = catalogue({
  done: { ro: 'Făcut', en: 'Done', fr: 'Fait' },
  late: { ro: 'Cu întârziere', en: 'Late', fr: 'En retard' },
  missing: { ro: 'Lipsă', en: 'Missing', fr: 'Non rendu' },
  open: { ro: 'De făcut', en: 'To do', fr: 'À faire' },
  unchecked: { ro: 'Încă neverificat', en: 'Not checked yet', fr: 'Pas encore vérifié' },
  begun: { ro: 'Început', en: 'Begun', fr: 'Commencé' },
  'not-started': { ro: 'Neînceput', en: 'Not started', fr: 'Pas commencé' },
});

export const assignmentText = catalogue({
  assignments: { ro: 'Teme', en: 'Assignments', fr: 'Devoirs' },
  assignment: { ro: 'Temă', en: 'Assignment', fr: 'Devoir' },
  date: { ro: 'Termen', en: 'Due', fr: 'À rendre le' },
  due: { ro: 'Termen: {moment}', en: 'Due {moment}', fr: 'À rendre : {moment}' },
  wasDue: { ro: 'Termenul a fost {moment}', en: 'Was due {moment}', fr: 'Était à rendre : {moment}' },
  standing: { ro: 'Stare', en: 'State', fr: 'État' },
  steps: { ro: 'Pași', en: 'Steps', fr: 'Étapes' },
  stepsDone: { ro: 'Pași făcuți', en: 'Steps done', fr: 'Étapes faites' },
  finishedAt: { ro: 'Terminată la', en: 'Finished', fr: 'Terminé le' },
});
