import { catalogue } from '../../../../platform/i18n/message.ts';

export const gradingText = catalogue({
  gradebook: { ro: 'Catalog', en: 'Gradebook', fr: 'Carnet de notes' },
  nothingToGrade: {
    ro: 'Notele apar aici după ce dați clasei o temă sau un test.',
    en: 'Grades appear here once you have given the class an assignment or a test.',
    fr: 'Les notes apparaissent ici dès que vous avez donné un devoir ou un contrôle à la classe.',
  },
  noLearners: {
    ro: 'Niciun elev nu are această lucrare.',
    en: 'No learner has this work.',
    fr: 'Aucun élève n’a ce travail.',
  },
  assignment: { ro: 'Temă', en: 'Assignment', fr: 'Devoir' },
  exam: { ro: 'Test', en: 'Test', fr: 'Contrôle' },
  ongoing: { ro: 'în curs', en: 'still open', fr: 'en cours' },
  notAveraged: {
    ro: 'Nota la o lucrare în curs intră în medie doar după termen sau după ce o arătați elevului.',
    en: 'A grade for work that is still open counts in the average only after its date, or once you release it.',
    fr: 'La note d’un travail en cours ne compte dans la moyenne qu’après l’échéance, ou une fois publiée.',
  },
  scale: { ro: 'Note din', en: 'Grades out of', fr: 'Notes sur' },
  exportGradebook: { ro: 'Exportă catalogul', en: 'Export the gradebook', fr: 'Exporter le carnet' },
  exportGrades: { ro: 'Exportă notele', en: 'Export grades', fr: 'Exporter les notes' },
  grades: { ro: 'Note', en: 'Grades', fr: 'Notes' },
  waits: { ro: 'așteaptă punctajul', en: 'waits for points', fr: 'attend ses points' },
  commented: { ro: 'cu comentariu', en: 'with a comment', fr: 'avec un commentaire' },
  back: { ro: 'Înapoi la note', en: 'Back to the grades', fr: 'Retour aux notes' },
  markByHand: { ro: 'Corectează manual', en: 'Mark by hand', fr: 'Corriger à la main' },
  markStep: { ro: 'Corectează pasul {step}', en: 'Mark step {step}', fr: 'Corriger l’étape {step}' },
  sheets: { ro: 'Fișele elevilor', en: 'Learners’ sheets', fr: 'Fiches des élèves' },
  sheetOf: { ro: 'Fișa: {name}', en: 'Sheet of {name}', fr: 'Fiche de {name}' },
  print: { ro: 'Tipărește', en: 'Print', fr: 'Imprimer' },
  wholeComment: {
    ro: '{name}: comentariu la întreaga lucrare',
    en: '{name}: a comment on the whole work',
    fr: '{name} : commentaire sur l’ensemble du travail',
  },
  outdated: {
    ro: 'răspunsul sau punctajul pasului s-a schimbat după ce ați corectat',
    en: 'the answer, or the step’s worth, changed after you marked it',
    fr: 'la réponse, ou le barème de l’étape, a changé après votre correction',
  },
  own: { ro: 'punctele dumneavoastră', en: 'your own points', fr: 'vos propres points' },
  waitingCount: {
    ro: '{count} {count|elev nu are|elevi nu au|de elevi nu au} încă notă: un răspuns mai trebuie verificat sau punctat de dumneavoastră.',
    en: '{count} {count|learner has|learners have} no grade yet: an answer still waits for its checks, or for your points.',
    fr: '{count} {count|élève n’a|élèves n’ont} pas encore de note : une réponse attend sa vérification, ou vos points.',
  },
});

export const releaseText = catalogue({
  release: { ro: 'Arată notele elevilor', en: 'Release to learners', fr: 'Publier les notes' },
  again: { ro: 'Arată notele noi', en: 'Release the changes', fr: 'Publier les changements' },
  withdraw: { ro: 'Ascunde notele', en: 'Hide from learners', fr: 'Masquer aux élèves' },
  none: {
    ro: 'Elevii nu văd încă nici notele, nici comentariile.',
    en: 'Learners do not see these grades or comments yet.',
    fr: 'Les élèves ne voient encore ni ces notes ni ces commentaires.',
  },
  some: {
    ro: 'Elevi care își văd fișa: {count} din {all}.',
    en: 'Learners who see their own sheet: {count} of {all}.',
    fr: 'Élèves qui voient leur fiche : {count} sur {all}.',
  },
  outdatedCount: {
    ro: '{count} {count|elev vede|elevi văd|de elevi văd} fișa de dinaintea ultimelor schimbări.',
    en: '{count} {count|learner sees|learners see} their sheet as it was before the latest changes.',
    fr: '{count} {count|élève voit sa|élèves voient leur} fiche d’avant les derniers changements.',
  },
  column: { ro: 'Elevul vede', en: 'The learner sees', fr: 'L’élève voit' },
  current: { ro: 'această fișă', en: 'this sheet', fr: 'cette fiche' },
  outdated: { ro: 'o fișă mai veche', en: 'an earlier sheet', fr: 'une fiche antérieure' },
  nothing: { ro: 'nimic', en: 'nothing', fr: 'rien' },
  released: { ro: 'note arătate', en: 'released', fr: 'notes publiées' },
  notReleased: { ro: 'note nearătate', en: 'not released', fr: 'notes non publiées' },
  partly: { ro: 'cu schimbări nearătate', en: 'changes not released', fr: 'changements non publiés' },
});

export const handText = catalogue({
  keys: {
    ro: 'Scrieți punctele și apăsați Enter ca să treceți la răspunsul următor. Tab duce la comentariu, iar ↑ și ↓ de la un răspuns la altul. Dacă lăsați gol, rămân punctele verificărilor.',
    en: 'Type the points, and press Enter for the next answer. Tab goes to the comment, and ↑ and ↓ from answer to answer. A blank leaves the checks’ points.',
    fr: 'Tapez les points, puis Entrée pour la réponse suivante. Tab mène au commentaire, ↑ et ↓ d’une réponse à l’autre. Un champ vide laisse les points des vérifications.',
  },
  steps: { ro: 'Pași', en: 'Steps', fr: 'Étapes' },
  taskAndSolution: {
    ro: 'Cerința și soluția',
    en: 'The task and its solution',
    fr: 'L’énoncé et sa solution',
  },
  alike: {
    ro: '{count} {count|răspuns|răspunsuri|de răspunsuri} la fel',
    en: '{count} like {count|answer|answers}',
    fr: '{count} {count|réponse semblable|réponses semblables}',
  },
  apart: { ro: 'Corectează separat: {name}', en: 'Mark {name} separately', fr: 'Corriger {name} à part' },
  outOf: { ro: 'Puncte din {worth}', en: 'Points out of {worth}', fr: 'Points sur {worth}' },
  byChecks: {
    ro: 'După verificări: {points} din {worth}',
    en: 'By the checks: {points} of {worth}',
    fr: 'D’après les vérifications : {points} sur {worth}',
  },
  yours: {
    ro: 'Aici doar dumneavoastră dați puncte',
    en: 'Only you can give points here',
    fr: 'Ici, les points ne viennent que de vous',
  },
  noWork: {
    ro: 'Nimic predat, la niciun pas. Dacă dați puncte aici, chiar și 0, se pune o notă.',
    en: 'No work on any step. Points here, even 0, bring a grade.',
    fr: 'Rien n’a été rendu, à aucune étape. Des points ici, même 0, entraînent une note.',
  },
  unchecked: { ro: 'Încă neverificat', en: 'Not checked yet', fr: 'Pas encore vérifié' },
  lateAnswer: {
    ro: 'A sosit prea târziu și nu contează:',
    en: 'This arrived too late, and does not count:',
    fr: 'Arrivé trop tard, et ne compte pas :',
  },
  outdated: {
    ro: 'Răspunsul sau punctajul pasului s-a schimbat după ce ați corectat. Corectura dumneavoastră rămâne valabilă; Enter o confirmă.',
    en: 'The answer, or the step’s worth, changed after you marked it. Your mark still counts, and Enter confirms it.',
    fr: 'La réponse, ou le barème de l’étape, a changé après votre correction. Celle-ci compte toujours ; Entrée la confirme.',
  },
  saving: { ro: 'Se salvează…', en: 'Saving…', fr: 'Enregistrement…' },
  saved: { ro: 'Salvat', en: 'Saved', fr: 'Enregistré' },
  notSaved: { ro: 'Nu s-a salvat. {problem}', en: 'Not saved. {problem}', fr: 'Non enregistré. {problem}' },
  lost: {
    ro: 'Corectura pentru {names} nu s-a salvat. {problem}',
    en: 'The mark for {names} was not saved. {problem}',
    fr: 'La correction pour {names} n’a pas été enregistrée. {problem}',
  },
  nextStep: { ro: 'Pasul următor', en: 'Next step', fr: 'Étape suivante' },
});
