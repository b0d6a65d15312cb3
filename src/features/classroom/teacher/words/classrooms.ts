import { catalogue } from '../../../../platform/i18n/message.ts';

export const classroomsText = catalogue({
  myClassrooms: { ro: 'Clasele mele', en: 'My classes', fr: 'Mes classes' },
  make: { ro: 'Clasă nouă', en: 'New class', fr: 'Nouvelle classe' },
  makeFirst: { ro: 'Fă prima clasă', en: 'Make your first class', fr: 'Créer la première classe' },
  makeIt: { ro: 'Fă clasa', en: 'Make the class', fr: 'Créer la classe' },
  name: { ro: 'Numele clasei', en: 'Name of the class', fr: 'Nom de la classe' },
  welcome: {
    ro: 'Patru pași până la prima oră',
    en: 'Four steps to the first lesson',
    fr: 'Quatre étapes avant le premier cours',
  },
  stepMake: { ro: 'Faceți o clasă.', en: 'Make a class.', fr: 'Créez une classe.' },
  stepNames: {
    ro: 'Lipiți lista elevilor din foaia de calcul.',
    en: 'Paste the list of learners from your spreadsheet.',
    fr: 'Collez la liste des élèves depuis votre tableur.',
  },
  stepPack: {
    ro: 'Dați clasei un pachet de lecții.',
    en: 'Give the class a pack of lessons.',
    fr: 'Donnez un parcours à la classe.',
  },
  stepCards: {
    ro: 'Tipăriți cartonașele și împărțiți-le.',
    en: 'Print the cards, and hand them out.',
    fr: 'Imprimez les cartes et distribuez-les.',
  },
  learnerCount: {
    ro: '{count} {count|elev|elevi|de elevi}',
    en: '{count} {count|learner|learners}',
    fr: '{count} {count|élève|élèves}',
  },
  room: { ro: 'Sala', en: 'The room', fr: 'La salle' },
  grades: { ro: 'Note', en: 'Grades', fr: 'Notes' },
  shelf: { ro: 'Raft', en: 'Shelf', fr: 'Étagère' },
  waitingGames: {
    ro: '{count} {count|joc așteaptă|jocuri așteaptă|de jocuri așteaptă}',
    en: '{count} {count|game waits|games wait}',
    fr: '{count} {count|jeu attend|jeux attendent}',
  },
  learnersAndPacks: { ro: 'Elevi și pachete', en: 'Learners and packs', fr: 'Élèves et parcours' },
  pages: { ro: 'Paginile clasei', en: 'Pages of the class', fr: 'Pages de la classe' },
  actionsFor: { ro: 'Acțiuni pentru {name}', en: 'Actions for {name}', fr: 'Actions pour {name}' },
  rename: { ro: 'Redenumește', en: 'Rename', fr: 'Renommer' },
  cancel: { ro: 'Renunță', en: 'Cancel', fr: 'Annuler' },
  erase: { ro: 'Șterge clasa', en: 'Erase the class', fr: 'Effacer la classe' },
  eraseForGood: { ro: 'Șterge definitiv', en: 'Erase for good', fr: 'Effacer définitivement' },
  eraseWarning: {
    ro: 'Clasa {name} va fi ștearsă de pe server, cu toți elevii, lucrările și comentariile ei. Nu se poate anula. Copiile de siguranță și ce a rămas în browserele elevilor nu se șterg.',
    en: '{name} will be erased from the server, with all its learners, their work and your comments. This cannot be undone. Backups, and what is left in learners’ browsers, are not erased.',
    fr: 'La classe {name} sera effacée du serveur, avec tous ses élèves, leur travail et vos commentaires. C’est irréversible. Les sauvegardes et ce qui reste dans les navigateurs des élèves ne sont pas effacés.',
  },
  typeName: {
    ro: 'Ca să confirmați, scrieți „{name}”',
    en: 'To confirm, type “{name}”',
    fr: 'Pour confirmer, tapez « {name} »',
  },
  otherName: {
    ro: 'Numele scris nu este același, așa că nu s-a șters nimic.',
    en: 'That is not the same name, so nothing was erased.',
    fr: 'Ce n’est pas le même nom : rien n’a été effacé.',
  },
  erased: {
    ro: 'Am șters definitiv: {name}.',
    en: '{name} was erased.',
    fr: 'Effacé définitivement : {name}.',
  },
  noSuchClassroom: {
    ro: 'Nu aveți nicio clasă la această adresă. Poate a fost ștearsă sau este a unui coleg.',
    en: 'You have no class at this address. It may have been erased, or be a colleague’s.',
    fr: 'Vous n’avez pas de classe à cette adresse. Elle a peut-être été effacée, ou appartient à un collègue.',
  },
});
