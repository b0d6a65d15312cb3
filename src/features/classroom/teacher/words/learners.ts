import { catalogue } from '../../../../platform/i18n/message.ts';

export const learnersText = catalogue({
  learners: { ro: 'Elevi', en: 'Learners', fr: 'Élèves' },
  none: {
    ro: 'Clasa nu are încă elevi. Lipiți lista lor, și fiecare primește un secret cu care intră.',
    en: 'The class has no learners yet. Paste their list, and each gets a secret to enter with.',
    fr: 'La classe n’a pas encore d’élèves. Collez leur liste, et chacun reçoit un secret pour entrer.',
  },
  name: { ro: 'Numele elevului', en: 'The learner’s name', fr: 'Nom de l’élève' },
  showSecret: {
    ro: 'Arată secretul pentru {name}',
    en: 'Show the secret of {name}',
    fr: 'Afficher le secret de {name}',
  },
  reset: { ro: 'Fă un secret nou', en: 'Make a new secret', fr: 'Créer un nouveau secret' },
  resetWarning: {
    ro: '{name} va intra de acum doar cu secretul cel nou, pe orice calculator. Cartonașul vechi nu va mai merge. Lucrările rămân.',
    en: '{name} will be signed out everywhere, and their old card will stop working. Their work stays.',
    fr: 'La connexion de {name} prendra fin partout, et son ancienne carte ne marchera plus. Son travail reste.',
  },
  wasReset: {
    ro: '{name} are un secret nou.',
    en: '{name} has a new secret.',
    fr: '{name} a un nouveau secret.',
  },
  remove: { ro: 'Scoate din clasă', en: 'Remove from the class', fr: 'Retirer de la classe' },
  wasRemoved: {
    ro: '{name} nu mai este în clasă. Lucrările rămân pe server.',
    en: '{name} is no longer in the class. Their work stays on the server.',
    fr: '{name} n’est plus dans la classe. Son travail reste sur le serveur.',
  },
  removed: { ro: 'Elevi scoși ({count})', en: 'Removed learners ({count})', fr: 'Élèves retirés ({count})' },
  bringBack: { ro: 'Readu în clasă', en: 'Bring back', fr: 'Rétablir' },
  erase: { ro: 'Șterge elevul', en: 'Erase the learner', fr: 'Effacer l’élève' },
  eraseWarning: {
    ro: '{name} dispare de pe server, cu toate lucrările și comentariile. Nu se poate anula. Copiile de siguranță și ce a rămas în browsere nu se șterg.',
    en: '{name} will be erased from the server, with all their work and your comments. This cannot be undone. Backups, and what is left in browsers, are not erased.',
    fr: '{name} disparaîtra du serveur, avec tout son travail et vos commentaires. C’est irréversible. Les sauvegardes et ce qui reste dans les navigateurs ne sont pas effacés.',
  },
  quota: {
    ro: 'Loc aproape plin: {used} din {most} MB',
    en: 'Nearly full: {used} of {most} MB',
    fr: 'Presque plein : {used} Mo sur {most}',
  },
});
