import { catalogue } from '../../../platform/i18n/message.ts';

export const shelfRefusalText = catalogue({
  notOnShelf: {
    ro: 'La acest link nu este niciun joc. Poate că a fost luat de pe raftul clasei sau linkul este scris greșit.',
    en: 'There is no game at this link. It may have been taken off its class’s shelf, or the link may be mistyped.',
    fr: 'Il n’y a pas de jeu à ce lien. Il a peut-être été retiré de l’étagère de sa classe, ou le lien est mal recopié.',
  },
  replaced: {
    ro: 'Între timp, această versiune a fost retrasă sau înlocuită cu una mai nouă. Uitați-vă din nou pe raft.',
    en: 'This version has been withdrawn meanwhile, or replaced by a newer one. Look at the shelf again.',
    fr: 'Entre-temps, cette version a été retirée ou remplacée par une plus récente. Regardez de nouveau l’étagère.',
  },
  badTitle: {
    ro: 'Titlul trebuie să aibă între 1 și {count} de caractere.',
    en: 'A title must have from 1 to {count} characters.',
    fr: 'Un titre doit avoir de 1 à {count} caractères.',
  },
  longNote: {
    ro: 'Mesajul poate avea cel mult {count} de caractere.',
    en: 'The message can have at most {count} characters.',
    fr: 'Le message peut avoir au plus {count} caractères.',
  },
  empty: {
    ro: 'Programul este gol. Scrie mai întâi jocul.',
    en: 'The program is empty. Write your game first.',
    fr: 'Le programme est vide. Écris d’abord ton jeu.',
  },
  tooLarge: {
    ro: 'Jocul este prea mare pentru raft: poate avea cel mult {kilobytes} kB, cu tot cu hartă.',
    en: 'This game is too large for the shelf: with its map, it can have at most {kilobytes} kB.',
    fr: 'Ce jeu est trop gros pour l’étagère : avec sa carte, il peut faire au plus {kilobytes} ko.',
  },
  learnerFull: {
    ro: '{name} a trimis deja {count} jocuri, și mai multe nu se poate. Retrage unul de pe raftul clasei ca să faci loc.',
    en: '{name} has sent {count} games already, which is the most. Withdraw one on the class’s shelf to make room.',
    fr: '{name} a déjà envoyé {count} jeux, et c’est le maximum. Retires-en un sur l’étagère de la classe pour faire de la place.',
  },
  classroomFull: {
    ro: 'Raftul clasei este plin: are {count} de jocuri. Se face loc când cineva retrage unul.',
    en: 'The class’s shelf is full: it has {count} games. There will be room when someone withdraws one.',
    fr: 'L’étagère de la classe est pleine : elle a {count} jeux. Il y aura de la place quand quelqu’un en retirera un.',
  },
  noPartner: {
    ro: 'Colegul tău nu mai este conectat. Intrați din nou în clasă împreună, apoi trimiteți jocul.',
    en: 'Your partner is no longer signed in. Enter the class together again, and then send the game.',
    fr: 'Ton binôme n’est plus connecté. Entrez de nouveau dans la classe ensemble, puis envoyez le jeu.',
  },
});

export const shelfBackupText = catalogue({
  noRoom: {
    ro: 'Jocul „{title}” nu a mai încăput pe raft și a rămas doar în copie.',
    en: 'The game “{title}” did not fit on the shelf, and is only in the backup.',
    fr: 'Le jeu « {title} » ne tient pas sur l’étagère, et reste seulement dans la sauvegarde.',
  },
  otherLink: {
    ro: 'Linkul jocului „{title}” era deja folosit aici, așa că jocul are unul nou.',
    en: 'The link of the game “{title}” was taken here, so it has a new one.',
    fr: 'Le lien du jeu « {title} » était déjà pris ici : il en a un nouveau.',
  },
  folder: { ro: 'Raft', en: 'Shelf', fr: 'Étagère' },
});

export const stateFolderText = catalogue({
  waiting: { ro: 'În așteptare', en: 'Waiting', fr: 'En attente' },
  approved: { ro: 'Aprobate', en: 'Approved', fr: 'Acceptés' },
  declined: { ro: 'Respinse', en: 'Declined', fr: 'Refusés' },
  'taken-down': { ro: 'Luate de pe raft', en: 'Taken down', fr: 'Enlevés' },
});
