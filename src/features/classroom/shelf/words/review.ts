import { catalogue } from '../../../../platform/i18n/message.ts';

export const reviewText = catalogue({
  empty: {
    ro: 'Niciun elev nu a trimis încă un joc. O fac din „Trimite cuiva”. Un joc ajunge pe raftul clasei, cu un link scurt, doar după ce îl aprobați aici.',
    en: 'No learner has sent a game yet. They do that under Share. A game goes on the class’s shelf, with a short link, only once you approve it here.',
    fr: 'Aucun élève n’a encore envoyé de jeu. Cela se fait sous Partager. Un jeu ne va sur l’étagère de la classe, avec un lien court, qu’une fois accepté ici.',
  },
  waiting: { ro: 'Vă așteaptă', en: 'Waiting for you', fr: 'À examiner' },
  onShelf: { ro: 'Pe raft', en: 'On the shelf', fr: 'Sur l’étagère' },
  refused: { ro: 'Respinse sau luate de pe raft', en: 'Declined or taken down', fr: 'Refusés ou enlevés' },
  isNewer: {
    ro: 'O versiune mai nouă a unui joc de pe raft.',
    en: 'A newer version of a game that is on the shelf.',
    fr: 'Une nouvelle version d’un jeu qui est sur l’étagère.',
  },
  review: { ro: 'Joacă și citește', en: 'Play and read', fr: 'Jouer et lire' },
  back: { ro: 'Raft', en: 'Shelf', fr: 'Étagère' },
  code: { ro: 'Codul jocului', en: 'The game’s code', fr: 'Le code du jeu' },
  whoSees: {
    ro: 'Oricine are linkul unui joc aprobat îi poate citi codul. Pentru cei din afara clasei, numele din lista clasei sunt ascunse; poreclele și numele desenate nu.',
    en: 'Anyone with an approved game’s link can read its code. For people outside the class, names from its list are blanked; nicknames and drawn names are not.',
    fr: 'Qui a le lien d’un jeu accepté peut lire son code. Hors de la classe, les noms de la liste sont masqués, mais pas les surnoms ni les noms dessinés.',
  },
  approve: { ro: 'Aprobă', en: 'Approve', fr: 'Accepter' },
  decline: { ro: 'Respinge', en: 'Decline', fr: 'Refuser' },
  takeDown: { ro: 'Ia de pe raft', en: 'Take down', fr: 'Enlever' },
  takeDownWarning: {
    ro: 'Linkul lui nu se mai deschide până când îl aprobați din nou. Copiile făcute deja rămân la cei care le-au făcut.',
    en: 'Its link stops opening until you approve it again. Copies that were made already stay with their makers.',
    fr: 'Son lien ne s’ouvre plus, jusqu’à ce que vous l’acceptiez de nouveau. Les copies déjà faites restent à leurs auteurs.',
  },
  note: {
    ro: 'Un cuvânt pentru autori: ce ar fi de schimbat?',
    en: 'A word for its authors: what should they change?',
    fr: 'Un mot pour ses auteurs : que faut-il changer ?',
  },
  gone: {
    ro: 'Această versiune a fost retrasă sau înlocuită cu una mai nouă.',
    en: 'This version was withdrawn, or replaced by a newer one.',
    fr: 'Cette version a été retirée, ou remplacée par une plus récente.',
  },
});
