import { catalogue } from '../../../../platform/i18n/message.ts';

export const assignmentsPageText = catalogue({
  make: { ro: 'Temă nouă', en: 'New assignment', fr: 'Nouveau devoir' },
  none: {
    ro: 'Clasa nu are încă teme. Alegeți câțiva pași și un termen, iar elevii îi vor găsi în capul primei lor pagini.',
    en: 'The class has no assignments yet. Choose some steps and a date, and learners will find them at the top of their home page.',
    fr: 'La classe n’a pas encore de devoirs. Choisissez des étapes et une date : les élèves les trouveront en haut de leur page d’accueil.',
  },
  gone: {
    ro: 'Această temă nu mai există.',
    en: 'This assignment no longer exists.',
    fr: 'Ce devoir n’existe plus.',
  },
  all: { ro: 'Toate temele', en: 'All assignments', fr: 'Tous les devoirs' },
  current: { ro: 'În curs', en: 'Still open', fr: 'En cours' },
  past: { ro: 'Cu termenul trecut', en: 'Past their date', fr: 'Date passée' },
  change: { ro: 'Modifică', en: 'Change', fr: 'Modifier' },
  grades: { ro: 'Notele temei', en: 'Its grades', fr: 'Ses notes' },
  remove: { ro: 'Șterge tema', en: 'Delete the assignment', fr: 'Supprimer le devoir' },
  removeWarning: {
    ro: 'Tema „{title}” dispare pentru elevi, cu notele ei, și nu mai ascunde indicii sau soluții. Răspunsurile elevilor rămân.',
    en: '“{title}” goes, with its grades, and no longer hides any hints or solutions. The learners’ answers stay.',
    fr: '« {title} » disparaît, avec ses notes, et ne masque plus ni indices ni solutions. Les réponses des élèves restent.',
  },
  goneSteps: {
    ro: 'Pachetele clasei nu mai au acești pași, așa că ei nu mai contează: {steps}.',
    en: 'The class’s packs no longer have these steps, so they no longer count: {steps}.',
    fr: 'Les parcours de la classe n’ont plus ces étapes, qui ne comptent donc plus : {steps}.',
  },
  nobody: {
    ro: 'Niciun elev din clasă nu are această temă.',
    en: 'No learner of the class has this assignment.',
    fr: 'Aucun élève de la classe n’a ce devoir.',
  },
  hintsOff: { ro: 'Fără indicii', en: 'No hints', fr: 'Sans indices' },
  count: { ro: '{state}: {count}', en: '{state}: {count}', fr: '{state} : {count}' },
  helpUsed: { ro: 'Ajutor folosit', en: 'Help used', fr: 'Aide utilisée' },
  howTimed: {
    ro: 'Un pas este făcut la timp dacă un răspuns care trece a ajuns la server până la termen, după ceasul serverului.',
    en: 'A step is on time if an answer that passes had reached the server by the date, by the server’s clock.',
    fr: 'Une étape est faite à temps si une réponse juste est arrivée sur le serveur avant l’échéance, à l’heure du serveur.',
  },
});

export const solutionRuleText = catalogue({
  always: { ro: 'Soluții oricând', en: 'Solutions at any time', fr: 'Solutions à tout moment' },
  'after-pass': {
    ro: 'Soluția după trecerea pasului',
    en: 'Solution after a pass',
    fr: 'Solution après la réussite',
  },
  'after-due': {
    ro: 'Soluții după termen',
    en: 'Solutions after the date',
    fr: 'Solutions après l’échéance',
  },
  never: { ro: 'Fără soluții', en: 'No solutions', fr: 'Sans solutions' },
});

export const assignmentFormText = catalogue({
  title: { ro: 'Titlu', en: 'Title', fr: 'Titre' },
  time: { ro: 'Ora', en: 'Time', fr: 'Heure' },
  help: { ro: 'Ajutor', en: 'Help', fr: 'Aide' },
  hints: {
    ro: 'Elevii pot cere indicii',
    en: 'Learners can ask for hints',
    fr: 'Les élèves peuvent demander des indices',
  },
  solutions: { ro: 'Soluții', en: 'Solutions', fr: 'Solutions' },
  notSecret: {
    ro: 'Astfel dispar butoanele, dar soluțiile nu devin secrete. Pachetele care vin cu Aprinde sunt publice: un elev le poate deschide fără să intre în clasă. Iar orice pachet ajunge întreg în browserul lui. Pentru ceva ce trebuie să rămână secret, dați un test.',
    en: 'This takes the buttons away, but keeps no secret. The packs that come with Aprinde are public: a learner can open them without joining the class. And any pack reaches their browser whole. For what must stay secret, set a test.',
    fr: 'Cela retire les boutons, sans rien garder secret. Les parcours fournis avec Aprinde sont publics : un élève peut les ouvrir sans rejoindre la classe. Et tout parcours arrive entier dans son navigateur. Pour ce qui doit rester secret, donnez un contrôle.',
  },
  past: {
    ro: 'După ceasul serverului, acest termen a trecut deja.',
    en: 'By the server’s clock, this date has already passed.',
    fr: 'À l’heure du serveur, cette échéance est déjà passée.',
  },
  otherClock: {
    ro: 'Ceasul serverului arată {moment}, altfel decât al acestui calculator. Al serverului hotărăște ce e întârziat.',
    en: 'The server’s clock says {moment}, unlike this computer’s. The server’s decides what is late.',
    fr: 'L’horloge du serveur indique {moment}, contrairement à celle de cet ordinateur. C’est elle qui décide des retards.',
  },
  chosen: { ro: 'Pași aleși: {count}', en: 'Steps chosen: {count}', fr: 'Étapes choisies : {count}' },
  allSteps: { ro: 'Toți pașii', en: 'All steps', fr: 'Toutes les étapes' },
  allRequired: {
    ro: 'Toți pașii, fără exersare',
    en: 'All steps but practice',
    fr: 'Toutes les étapes, sauf l’entraînement',
  },
  giveFirst: {
    ro: 'Ca să alegeți pași dintr-un pachet al dumneavoastră, dați-l mai întâi clasei.',
    en: 'To choose steps from a pack of your own, first give it to the class.',
    fr: 'Pour choisir des étapes d’un de vos parcours, donnez-le d’abord à la classe.',
  },
  give: { ro: 'Dă tema', en: 'Set the assignment', fr: 'Donner le devoir' },
  save: { ro: 'Salvează', en: 'Save', fr: 'Enregistrer' },
  tryAgain: { ro: 'Încearcă din nou', en: 'Try again', fr: 'Réessayer' },
});
