import { catalogue } from '../../../../platform/i18n/message.ts';

/** One learner's work, as their teacher sees it during the lesson. */
export const workText = catalogue({
  back: { ro: 'Clasa', en: 'The room', fr: 'La salle' },
  side: { ro: 'Verdict și comentarii', en: 'Verdict and comments', fr: 'Verdict et commentaires' },
  noLearner: {
    ro: 'Acest elev nu se află pe lista clasei.',
    en: 'This learner is not on the class’s list.',
    fr: 'Cet élève n’est pas sur la liste de la classe.',
  },
  noWork: {
    ro: 'Nu este încă nimic de văzut aici de la {name}.',
    en: 'There is nothing of {name}’s to see here yet.',
    fr: 'Il n’y a encore rien à voir ici pour {name}.',
  },
  inTest: {
    ro: 'Acesta este ultimul text de la un test. Ce a contat și rezultatul se văd la note, după închidere.',
    en: 'This is their latest text in a test. What counted, and its result, are in the grades once it has closed.',
    fr: 'C’est son dernier texte dans un contrôle. Ce qui a compté et son résultat sont dans les notes, après la fermeture.',
  },
  notBegun: {
    ro: 'Serverul nu are încă un răspuns la acest pas. Vedeți punctul de plecare al pasului.',
    en: 'The server has no answer to this step yet. You see what the step starts with.',
    fr: 'Le serveur n’a pas encore de réponse à cette étape. Vous voyez son point de départ.',
  },
  nowAt: { ro: 'Acum este la:', en: 'Now at:', fr: 'Maintenant :' },
  programs: { ro: 'Programele sale', en: 'Their own programs', fr: 'Ses programmes' },
  noPrograms: {
    ro: 'Nu a început încă niciun program propriu.',
    en: 'They have not started a program of their own yet.',
    fr: 'Aucun programme personnel pour l’instant.',
  },
  readOnly: { ro: 'Doar pentru citit', en: 'Read-only', fr: 'Lecture seule' },
  lastRun: { ro: 'Ultima rulare', en: 'Their last run', fr: 'Sa dernière exécution' },
  ranAt: { ro: 'Ultima rulare: {moment}', en: 'Last run: {moment}', fr: 'Dernière exécution : {moment}' },
  notRun: { ro: 'Nicio rulare încă', en: 'Not run yet', fr: 'Pas encore d’exécution' },
  codeOfRun: {
    ro: 'Acesta este codul de la ultima rulare. De atunci s-a schimbat.',
    en: 'This is the code of the last run. It has changed since.',
    fr: 'Voici le code de la dernière exécution. Il a changé depuis.',
  },
  codeAfterRun: {
    ro: 'Acesta este cel mai nou cod. S-a schimbat de la ultima rulare.',
    en: 'This is the latest code. It has changed since the last run.',
    fr: 'Voici le code le plus récent. Il a changé depuis la dernière exécution.',
  },
  showLatest: { ro: 'Vezi codul nou', en: 'Show the latest code', fr: 'Voir le code récent' },
  newer: { ro: 'Elevul a lucrat între timp.', en: 'There is newer work.', fr: 'Il y a du nouveau.' },
  showNewer: { ro: 'Vezi ce e nou', en: 'Show it', fr: 'Afficher' },
  aboutLatest: {
    ro: 'Verdictul serverului este pentru cel mai nou cod:',
    en: 'The server’s verdict is about the latest code:',
    fr: 'Le verdict du serveur porte sur le code le plus récent :',
  },
  notMarkedYet: {
    ro: 'Serverul nu a verificat încă ultima modificare.',
    en: 'The server has not checked the latest change yet.',
    fr: 'Le serveur n’a pas encore vérifié la dernière modification.',
  },

  beforeThat: { ro: 'Verdictul de dinainte:', en: 'The verdict before it:', fr: 'Le verdict précédent :' },

  comments: { ro: 'Comentarii', en: 'Comments', fr: 'Commentaires' },
  comment: {
    ro: 'Comentariu pentru elev',
    en: 'A comment for the learner',
    fr: 'Un commentaire pour l’élève',
  },
  about: { ro: 'Despre', en: 'About', fr: 'À propos de' },
  wholeStep: { ro: 'Tot pasul', en: 'The whole step', fr: 'Toute l’étape' },
  wholeProgram: { ro: 'Tot programul', en: 'The whole program', fr: 'Tout le programme' },
  line: { ro: 'Linia {number}', en: 'Line {number}', fr: 'Ligne {number}' },
  send: { ro: 'Trimite', en: 'Send', fr: 'Envoyer' },
  read: { ro: 'Citit', en: 'Read', fr: 'Lu' },
  unread: { ro: 'Încă necitit', en: 'Not read yet', fr: 'Pas encore lu' },
  remove: { ro: 'Șterge comentariul', en: 'Remove the comment', fr: 'Supprimer le commentaire' },
  removed: {
    ro: 'Comentariul a fost șters.',
    en: 'The comment has been removed.',
    fr: 'Le commentaire a été supprimé.',
  },

  project: { ro: 'La proiector', en: 'On the projector', fr: 'Au projecteur' },
  projectHelp: {
    ro: 'Arată la proiector, fără nume',
    en: 'Show this on the projector, without the name',
    fr: 'Montrer ceci au projecteur, sans le nom',
  },
  projector: { ro: 'Să ne uităm împreună', en: 'Let’s look together', fr: 'Regardons ensemble' },
  nothingToShow: {
    ro: 'Nu este nimic de arătat aici.',
    en: 'There is nothing to show here.',
    fr: 'Il n’y a rien à montrer ici.',
  },
  larger: { ro: 'Text mai mare', en: 'Larger text', fr: 'Texte plus grand' },
  smaller: { ro: 'Text mai mic', en: 'Smaller text', fr: 'Texte plus petit' },
});
