import { catalogue } from '../../../platform/i18n/message.ts';

/** The teacher's overview of a class, in the page and on the command line. */
export const overviewText = catalogue({
  title: { ro: 'Situația clasei', en: 'Class overview', fr: 'Suivi de la classe' },
  pack: { ro: 'Lecții', en: 'Pack', fr: 'Parcours' },
  draft: { ro: '{title} (ciornă)', en: '{title} (draft)', fr: '{title} (brouillon)' },
  packVersion: {
    ro: '{title}, versiunea {version}',
    en: '{title}, version {version}',
    fr: '{title}, version {version}',
  },
  markedAgainst: {
    ro: 'Verificat după versiunea {version}',
    en: 'Marked against version {version}',
    fr: 'Corrigé d’après la version {version}',
  },
  changedDraft: {
    ro: 'Ați schimbat această ciornă de când ați dat-o elevilor, deci verificările ei pot fi altele decât cele văzute de ei.',
    en: 'You have changed this draft since you gave it out, so its checks may differ from those that the learners saw.',
    fr: 'Vous avez modifié ce brouillon depuis sa distribution : ses vérifications peuvent différer de celles que les élèves ont vues.',
  },
  higherVersion: {
    ro: 'În listă este și o versiune mai nouă a acestor lecții: {name}.',
    en: 'The list also has a newer version of this pack: {name}.',
    fr: 'La liste contient aussi une version plus récente de ce parcours : {name}.',
  },
  missingPack: {
    ro: 'Elevii au lucrat ultima dată la pachetul `{id}`, care nu se află în acest browser. Deschideți fișierul lui de pe prima pagină, apoi reveniți.',
    en: 'These learners last worked on the pack `{id}`, which is not in this browser. Open its file from the home page, and come back.',
    fr: 'Ces élèves ont travaillé en dernier sur le parcours `{id}`, absent de ce navigateur. Ouvrez son fichier depuis l’accueil, puis revenez.',
  },
  unsoundSteps: {
    ro: 'Această ciornă are pași neterminați: {names}. Terminați-i în atelier, apoi reveniți.',
    en: 'This draft has unfinished steps: {names}. Finish them in the studio, and come back.',
    fr: 'Ce brouillon a des étapes inachevées : {names}. Terminez-les dans l’atelier, puis revenez.',
  },
  leftOut: {
    ro: 'Pașii neterminați ai ciornei nu se corectează și nu intră în note: {names}.',
    en: 'The draft’s unfinished steps are not marked, and do not count in grades: {names}.',
    fr: 'Les étapes inachevées du brouillon ne sont pas corrigées et ne comptent pas dans les notes : {names}.',
  },
  isPackFile: {
    ro: 'Acesta este un fișier cu lecții, nu lucrarea unui elev. Elevii predau fișiere .aprinde.',
    en: 'This is a pack file, and not a learner’s work. Learners hand in .aprinde files.',
    fr: 'C’est un fichier de parcours, et non le travail d’un élève. Les élèves rendent des fichiers .aprinde.',
  },
  unsoundDraft: {
    ro: 'Această ciornă are greșeli. Corectați-le în atelier, apoi reveniți.',
    en: 'This draft has faults. Mend them in the studio, and come back.',
    fr: 'Ce brouillon contient des fautes. Corrigez-les dans l’atelier, puis revenez.',
  },
  dropHere: {
    ro: 'Trageți aici fișierele predate de elevi. Fiecare răspuns este verificat din nou, iar nimic nu părăsește acest calculator.',
    en: 'Drop the files that your learners handed in here. Every answer is checked again, and nothing leaves this computer.',
    fr: 'Déposez ici les fichiers rendus par vos élèves. Chaque réponse est vérifiée de nouveau, et rien ne quitte cet ordinateur.',
  },
  howToHandIn: {
    ro: 'Elevii obțin fișierul cu butonul „Predă” de pe pagina lecțiilor.',
    en: 'Learners get their file from the “Hand in” button on the pack’s page.',
    fr: 'Les élèves obtiennent leur fichier avec le bouton « Rendre mon travail » de la page du parcours.',
  },
  addFiles: { ro: 'Adaugă fișiere', en: 'Add files', fr: 'Ajouter des fichiers' },
  exportCsv: { ro: 'Exportă CSV', en: 'Export CSV', fr: 'Exporter en CSV' },
  clear: { ro: 'Golește situația', en: 'Empty the overview', fr: 'Vider le suivi' },
  grades: { ro: 'Note', en: 'Grades', fr: 'Notes' },
  marksGoToo: {
    ro: 'Se șterg și punctele și comentariile pe care le-ați dat. Dacă mai aveți nevoie de note, exportați-le mai întâi.',
    en: 'The points and comments that you have given go too. If you still need the grades, export them first.',
    fr: 'Les points et les commentaires que vous avez donnés seront effacés aussi. S’il vous faut encore les notes, exportez-les d’abord.',
  },
  keeping: {
    ro: 'Se păstrează o copie a fișierelor în acest browser…',
    en: 'Keeping a copy of the files in this browser…',
    fr: 'Copie des fichiers dans ce navigateur…',
  },
  kept: {
    ro: 'O copie a lucrărilor elevilor rămâne în acest browser până goliți situația.',
    en: 'A copy of the learners’ work stays in this browser until you empty the overview.',
    fr: 'Une copie du travail des élèves reste dans ce navigateur jusqu’à ce que vous vidiez le suivi.',
  },
  notKept: {
    ro: 'Browserul nu a putut păstra toate fișierele. După reîncărcarea paginii va trebui să le adăugați din nou.',
    en: 'This browser could not keep all the files. After a reload you will have to add them again.',
    fr: 'Ce navigateur n’a pas pu garder tous les fichiers. Après un rechargement, il faudra les ajouter de nouveau.',
  },
  cleared: {
    ro: 'Situația a fost golită.',
    en: 'The overview has been emptied.',
    fr: 'Le suivi a été vidé.',
  },
  tooManyFiles: {
    ro: 'O clasă poate avea cel mult {count} de fișiere.',
    en: 'A class may have at most {count} files.',
    fr: 'Une classe peut avoir au plus {count} fichiers.',
  },
  unreadable: {
    ro: 'Fișierul nu poate fi citit. Dacă a fost mutat sau modificat, adăugați-l din nou.',
    en: 'The file cannot be read. If it was moved or changed, add it again.',
    fr: 'Le fichier est illisible. S’il a été déplacé ou modifié, ajoutez-le de nouveau.',
  },
  reading: {
    ro: 'Fișiere citite: {done} din {count}',
    en: 'Files read: {done} of {count}',
    fr: 'Fichiers lus : {done} sur {count}',
  },
  checking: {
    ro: 'Răspunsuri verificate: {done} din {count}',
    en: 'Answers checked: {done} of {count}',
    fr: 'Réponses vérifiées : {done} sur {count}',
  },
  progress: {
    ro: 'Progresul verificării',
    en: 'Progress of the checking',
    fr: 'Avancement de la vérification',
  },
  cancel: { ro: 'Anulează', en: 'Cancel', fr: 'Annuler' },
  unfinished: {
    ro: 'Verificarea nu este terminată.',
    en: 'The checking is not finished.',
    fr: 'La vérification n’est pas terminée.',
  },
  goOn: { ro: 'Continuă', en: 'Continue', fr: 'Continuer' },
  done: {
    ro: 'Toate răspunsurile au fost verificate.',
    en: 'Every answer has been checked.',
    fr: 'Toutes les réponses ont été vérifiées.',
  },
  grid: { ro: 'Elevii și pașii', en: 'Learners by steps', fr: 'Élèves et étapes' },
  cell: { ro: '{name}, {step}: {state}', en: '{name}, {step}: {state}', fr: '{name}, {step} : {state}' },
  allPractice: {
    ro: 'Arată toți pașii de exersare',
    en: 'Show every practice step',
    fr: 'Afficher tout l’entraînement',
  },
  practiceHelp: {
    ro: 'Pasul de exersare deschis acum, altfel ultimul greșit, altfel ultimul început',
    en: 'The practice step that is open now, or else the last failing one, or else the last begun',
    fr: 'L’étape d’entraînement ouverte, sinon la dernière en échec, sinon la dernière commencée',
  },
  notHere: { ro: 'Nu este aici:', en: 'Not here:', fr: 'Pas là :' },
  openNow: { ro: 'deschis acum', en: 'open now', fr: 'ouverte en ce moment' },
  learners: {
    ro: '{count} {count|elev|elevi|de elevi}',
    en: '{count} {count|learner|learners}',
    fr: '{count} {count|élève|élèves}',
  },
  commonFailures: {
    ro: 'Cele mai dese greșeli',
    en: 'Most common failures',
    fr: 'Échecs les plus fréquents',
  },
  noFailures: {
    ro: 'Niciun răspuns greșit până acum.',
    en: 'No failing answer so far.',
    fr: 'Aucune réponse fausse pour l’instant.',
  },
  moreFailures: { ro: 'Arată-le pe toate ({count})', en: 'Show all {count}', fr: 'Tout afficher ({count})' },
  knownMistake: {
    ro: 'Greșeală cunoscută: {advice}',
    en: 'Known mistake: {advice}',
    fr: 'Erreur connue : {advice}',
  },
  forExample: {
    ro: 'La unul dintre elevi: {what}',
    en: 'For one of them: {what}',
    fr: 'Chez l’un des élèves : {what}',
  },
  back: { ro: 'Înapoi la clasă', en: 'Back to the class', fr: 'Retour à la classe' },
  onlyACopy: {
    ro: 'Aceasta este o copie: ce modificați aici nu se salvează.',
    en: 'This is a copy: what you change here is not saved.',
    fr: 'Ceci est une copie : vos modifications ne sont pas enregistrées.',
  },
  asHandedIn: {
    ro: 'Revino la răspunsul predat',
    en: 'Go back to the answer as handed in',
    fr: 'Revenir à la réponse rendue',
  },
  changedSince: {
    ro: 'Elevul și-a schimbat lucrul după ce a reușit pasul, iar ultima variantă nu trece verificările.',
    en: 'The learner changed their work after passing this step, and the latest version does not pass.',
    fr: 'L’élève a modifié son travail après avoir réussi l’étape, et la dernière version ne passe pas.',
  },
  showLatest: { ro: 'Vezi ultima variantă', en: 'Show the latest version', fr: 'Voir la dernière version' },
  showEarlier: {
    ro: 'Vezi varianta de atunci',
    en: 'Show the earlier version',
    fr: 'Voir la version d’alors',
  },
  passes: {
    ro: 'Răspunsul trece toate verificările.',
    en: 'The answer passes every check.',
    fr: 'La réponse passe toutes les vérifications.',
  },
});

export const cellText = catalogue({
  passed: { ro: 'reușit', en: 'passed', fr: 'réussi' },
  passedEarlier: { ro: 'reușit mai înainte', en: 'passed earlier', fr: 'réussi auparavant' },
  failing: { ro: 'greșit', en: 'failing', fr: 'en échec' },
  'not-started': { ro: 'neînceput', en: 'not started', fr: 'non commencé' },
  unchecked: { ro: 'neverificat', en: 'not checked', fr: 'non vérifié' },
  'by-teacher': { ro: 'are răspuns scris', en: 'has a written answer', fr: 'a une réponse rédigée' },
  outOfTime: { ro: 'nu s-a putut verifica', en: 'could not be checked', fr: 'n’a pas pu être vérifié' },
  hints: {
    ro: '{count} {count|indiciu|indicii|de indicii}',
    en: '{count} {count|hint|hints}',
    fr: '{count} {count|indice|indices}',
  },
  hintsUsed: { ro: 'indicii folosite', en: 'hints used', fr: 'indices utilisés' },
  solutionSeen: { ro: 'soluție văzută', en: 'solution seen', fr: 'solution consultée' },
});

export const rowText = catalogue({
  packFault: {
    ro: 'Pasul {step} nu a putut fi verificat: fișierul {file} din pachet are o greșeală. Nu contează nici ca reușit, nici ca greșit.',
    en: 'Step {step} could not be checked: the pack’s file {file} has a fault. It counts as neither passed nor failing.',
    fr: 'L’étape {step} n’a pas pu être vérifiée : le fichier {file} du pack contient une faute. Elle ne compte ni comme réussie ni comme ratée.',
  },
  outOfTime: {
    ro: 'Pasul {steps}: verificarea a durat prea mult pe acest calculator, deci nu se știe dacă răspunsul e corect.',
    en: 'Step {steps} could not be checked in time on this computer, and counts as neither passed nor failing.',
    fr: 'Étape {steps} : la vérification a pris trop de temps sur cet ordinateur, on ne sait donc pas si la réponse est juste.',
  },
  passedOtherChecks: {
    ro: 'Pasul {steps}: potrivit fișierului, a fost reușit în altă versiune a lecțiilor. Dați-i elevului versiunea dumneavoastră.',
    en: 'The file says that step {steps} passed in another version of this pack. Give the learner your version.',
    fr: 'Étape {steps} : d’après le fichier, elle a réussi dans une autre version du parcours. Donnez la vôtre à l’élève.',
  },
  damaged: {
    ro: 'Fișierul este stricat sau incomplet. Cereți-l din nou.',
    en: 'The file is damaged or incomplete. Ask for it again.',
    fr: 'Le fichier est abîmé ou incomplet. Redemandez-le.',
  },
  notWorkFile: {
    ro: 'Acesta nu este un fișier de lucru Aprinde.',
    en: 'This is not an Aprinde work file.',
    fr: 'Ce n’est pas un fichier de travail Aprinde.',
  },
  archive: {
    ro: 'Aceasta este o arhivă. Dacă are fișierele .aprinde ale elevilor, extrageți-le și adăugați-le pe ele. Un fișier cu lecții nu se adaugă aici.',
    en: 'This is an archive. If it holds learners’ .aprinde files, take them out and add those. A pack file does not go here.',
    fr: 'C’est une archive. Si elle contient les fichiers .aprinde des élèves, extrayez-les et ajoutez-les. Un fichier de parcours ne s’ajoute pas ici.',
  },
  newer: {
    ro: 'Fișierul vine de la o versiune mai nouă a aplicației Aprinde.',
    en: 'The file comes from a newer version of Aprinde.',
    fr: 'Le fichier vient d’une version plus récente d’Aprinde.',
  },
  noWork: {
    ro: 'Fișierul nu conține nimic lucrat la aceste lecții.',
    en: 'This file has no work on this pack.',
    fr: 'Ce fichier ne contient aucun travail sur ce parcours.',
  },
  noName: {
    ro: 'Fișierul nu conține niciun nume.',
    en: 'The file has no name in it.',
    fr: 'Le fichier ne contient pas de nom.',
  },
  namesake: {
    ro: 'Alt elev are același nume. Acesta este fișierul {file}.',
    en: 'Another learner has the same name. This is the file {file}.',
    fr: 'Un autre élève porte le même nom. Ceci est le fichier {file}.',
  },
  handedInAgain: {
    ro: 'A predat de {count} {count|dată|ori|de ori}. Contează cel mai nou fișier, {file}.',
    en: 'Handed in {count} times. The newest file counts: {file}.',
    fr: 'Rendu {count} fois. Le fichier le plus récent compte : {file}.',
  },
  sharesWork: {
    ro: 'Are lucru în comun cu {name}: același calculator sau un fișier copiat.',
    en: 'Shares work with {name}: the same computer, or a copied file.',
    fr: 'Travail en commun avec {name} : même ordinateur, ou fichier copié.',
  },
});

export const columnText = catalogue({
  learner: { ro: 'Elev', en: 'Learner', fr: 'Élève' },
  file: { ro: 'Fișier', en: 'File', fr: 'Fichier' },
  handedIn: { ro: 'Predat', en: 'Handed in', fr: 'Rendu le' },
  notes: { ro: 'Observații', en: 'Notes', fr: 'Remarques' },
  passed: { ro: 'Reușite', en: 'Passed', fr: 'Réussis' },
  practice: { ro: 'Exersare', en: 'Practice', fr: 'Entraînement' },
  failing: { ro: 'Greșite', en: 'Failing', fr: 'En échec' },
  hints: { ro: 'Indicii', en: 'Hints', fr: 'Indices' },
  solutions: { ro: 'Soluții văzute', en: 'Solutions seen', fr: 'Solutions consultées' },
});
