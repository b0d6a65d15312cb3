import { catalogue } from '../../platform/i18n/message.ts';

/** The editor's column and its tools. */
export const workbenchText = catalogue({
  objects: { ro: 'Obiecte', en: 'Objects', fr: 'Objets' },
  work: { ro: 'Lucru', en: 'Work', fr: 'Travail' },
  editor: { ro: 'Programul', en: 'The program', fr: 'Le programme' },
  run: { ro: 'Rulează', en: 'Run', fr: 'Lancer' },
  stop: { ro: 'Oprește', en: 'Stop', fr: 'Arrêter' },
  runShortcut: { ro: 'Ctrl+Enter', en: 'Ctrl+Enter', fr: 'Ctrl+Entrée' },
  tools: { ro: 'Mai multe unelte', en: 'More tools', fr: 'Plus d’outils' },
  format: { ro: 'Aranjează programul', en: 'Tidy the program', fr: 'Ranger le programme' },
  find: { ro: 'Caută și înlocuiește', en: 'Find and replace', fr: 'Rechercher et remplacer' },
  comment: { ro: 'Comentează sau decomentează', en: 'Comment or uncomment', fr: 'Commenter ou décommenter' },
  download: { ro: 'Descarcă fișierul', en: 'Download as a file', fr: 'Télécharger le fichier' },
  reset: { ro: 'Ia-o de la capăt', en: 'Reset', fr: 'Recommencer' },
  wasReset: {
    ro: 'Ai luat-o de la capăt. Ce scrisesei e păstrat la versiunile mai vechi.',
    en: 'You are back at the start. What you had is kept under earlier versions.',
    fr: 'Te voilà au point de départ. Ce que tu avais est gardé dans les versions précédentes.',
  },
  wasResetOnly: {
    ro: 'Ai luat-o de la capăt.',
    en: 'You are back at the start.',
    fr: 'Te voilà au point de départ.',
  },
  nothingChanged: {
    ro: 'Era deja așa, deci nu s-a schimbat nimic.',
    en: 'It was like that already, so nothing has changed.',
    fr: 'C’était déjà ainsi, donc rien n’a changé.',
  },
  versions: { ro: 'Versiuni mai vechi', en: 'Earlier versions', fr: 'Versions précédentes' },
  atStart: { ro: 'La început', en: 'At the start', fr: 'Au départ' },
  noVersions: {
    ro: 'Încă nu există nicio versiune. Păstrez câte una de fiecare dată când rulezi ceva nou.',
    en: 'There are no versions yet. One is kept each time you run something new.',
    fr: 'Il n’y a pas encore de version. J’en garde une chaque fois que tu lances quelque chose de nouveau.',
  },
  restore: { ro: 'Revino la această versiune', en: 'Go back to this version', fr: 'Revenir à cette version' },
  restoreKeeps: {
    ro: 'Ce ai acum va fi păstrat și el, ca versiune.',
    en: 'What you have now will be kept as a version too.',
    fr: 'Ce que tu as maintenant sera aussi gardé comme version.',
  },
  restored: {
    ro: 'Ai revenit la versiunea aleasă.',
    en: 'That version is back.',
    fr: 'Cette version est de retour.',
  },
  conflict: {
    ro: 'Programul a fost schimbat și în altă filă. Textul de acolo e păstrat la versiunile mai vechi.',
    en: 'This was also changed in another tab. That text is kept under earlier versions.',
    fr: 'Ce travail a aussi été modifié dans un autre onglet. L’autre texte est gardé dans les versions précédentes.',
  },
  share: { ro: 'Trimite cuiva', en: 'Share', fr: 'Partager' },
  link: { ro: 'Linkul', en: 'The link', fr: 'Le lien' },
  copy: { ro: 'Copiază', en: 'Copy', fr: 'Copier' },
  copied: { ro: 'L-am copiat.', en: 'Copied.', fr: 'C’est copié.' },
  copyByHand: {
    ro: 'Apasă Ctrl+C ca să-l copiezi.',
    en: 'Press Ctrl+C to copy it.',
    fr: 'Appuie sur Ctrl+C pour le copier.',
  },
  columnWidth: { ro: 'Lățimea coloanei', en: 'Width of the column', fr: 'Largeur de la colonne' },
  exportGame: {
    ro: 'Descarcă jocul ca pagină web',
    en: 'Export the game as a web page',
    fr: 'Exporter le jeu en page web',
  },
});

/** Why a version was kept. */
export const versionReasonText = catalogue({
  run: {
    ro: 'La rulare sau verificare',
    en: 'When you ran it or checked it',
    fr: 'Au lancement ou à la vérification',
  },
  reset: { ro: 'Înainte s-o iei de la capăt', en: 'Before a reset', fr: 'Avant de recommencer' },
  restore: { ro: 'Înainte de o revenire', en: 'Before going back', fr: 'Avant un retour en arrière' },
  'other-tab': { ro: 'Din altă filă', en: 'From another tab', fr: 'D’un autre onglet' },
  import: {
    ro: 'Dintr-un import sau de pe alt calculator',
    en: 'From an import or another computer',
    fr: 'D’une importation ou d’un autre ordinateur',
  },
});
