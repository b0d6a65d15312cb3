import { catalogue } from '../../../../platform/i18n/message.ts';

export const shelfText = catalogue({
  title: { ro: 'Raftul clasei', en: 'The class’s shelf', fr: 'L’étagère de la classe' },
  none: { ro: 'Încă nu este niciun joc.', en: 'There are no games yet.', fr: 'Il n’y a pas encore de jeu.' },
  count: {
    ro: '{count} {count|joc făcut|jocuri făcute|de jocuri făcute} în clasa ta',
    en: '{count} {count|game|games} made in your class',
    fr: '{count} {count|jeu créé|jeux créés} dans ta classe',
  },
  howTo: {
    ro: 'Ca să-l pui pe al tău aici, deschide-l și alege „Trimite cuiva”.',
    en: 'To put yours here, open it and choose Share.',
    fr: 'Pour y mettre le tien, ouvre-le et choisis Partager.',
  },
  joinFirst: {
    ro: 'Raftul unei clase se vede după ce intri în clasă, cu cartonașul tău.',
    en: 'To see your class’s shelf, enter the class with your card.',
    fr: 'Pour voir l’étagère de ta classe, entre dans la classe avec ta carte.',
  },
  own: { ro: 'Jocurile trimise de tine', en: 'The games that you sent', fr: 'Les jeux que tu as envoyés' },
  edit: { ro: 'Deschide programul', en: 'Open the program', fr: 'Ouvrir le programme' },
  see: { ro: 'Vezi raftul', en: 'See the shelf', fr: 'Voir l’étagère' },
  tryAgain: { ro: 'Încearcă din nou', en: 'Try again', fr: 'Réessayer' },
  send: { ro: 'Trimite profesorului', en: 'Send to my teacher', fr: 'Envoyer au professeur' },
  sendNewer: { ro: 'Trimite versiunea de acum', en: 'Send this version', fr: 'Envoyer cette version' },
  sent: {
    ro: 'Profesorul tău are această versiune.',
    en: 'Your teacher has this version.',
    fr: 'Ton professeur a cette version.',
  },
  isOnShelf: {
    ro: 'Chiar această versiune este pe raft.',
    en: 'This very version is on the shelf.',
    fr: 'C’est bien cette version qui est sur l’étagère.',
  },
  sendHelp: {
    ro: 'După ce îl aprobă profesorul, jocul ajunge pe raft pentru toată clasa și primește un link scurt, cu cod QR.',
    en: 'Once your teacher approves it, your game is on the shelf for the whole class, and gets a short link with a QR code.',
    fr: 'Dès que ton professeur l’accepte, ton jeu est sur l’étagère pour toute la classe, et reçoit un lien court avec un code QR.',
  },
  againHelp: {
    ro: 'Ai schimbat jocul? Versiunea de acum o înlocuiește pe cea trimisă.',
    en: 'Have you changed the game? This version takes the place of the one that you sent.',
    fr: 'Tu as changé le jeu ? Cette version remplace celle que tu as envoyée.',
  },
  newerHelp: {
    ro: 'O versiune nouă trebuie aprobată și ea. Până atunci rămâne cea de pe raft, iar linkul nu se schimbă.',
    en: 'A newer version must be approved too. Until then the one on the shelf stays, and the link does not change.',
    fr: 'Une nouvelle version doit aussi être acceptée. D’ici là, celle de l’étagère reste, et le lien ne change pas.',
  },
  twoLanguages: {
    ro: 'Acest pas are fișiere în două limbaje, așa că nu poate fi pus pe raft.',
    en: 'This step has files in two languages, so it cannot go on the shelf.',
    fr: 'Cette étape a des fichiers dans deux langages : elle ne peut pas aller sur l’étagère.',
  },
  newerVersion: { ro: 'Versiunea mai nouă:', en: 'The newer version:', fr: 'La nouvelle version :' },
  withdraw: { ro: 'Retrage', en: 'Withdraw', fr: 'Retirer' },
  withdrawNewer: { ro: 'Retrage această versiune', en: 'Withdraw this version', fr: 'Retirer cette version' },
  withdrawWarning: {
    ro: '„{title}” dispare de pe raft, iar linkul lui scurt nu se va mai deschide. Programul rămâne al tău.',
    en: '“{title}” leaves the shelf, and its short link will no longer open. You keep your program.',
    fr: '« {title} » quitte l’étagère, et son lien court ne s’ouvrira plus. Tu gardes ton programme.',
  },
  linkOf: { ro: 'Linkul jocului „{title}”', en: 'The link to “{title}”', fr: 'Le lien de « {title} »' },
  linkHelp: {
    ro: 'Cine are acest link scurt poate să joace și să citească codul. Cei din afara clasei nu văd autorii, iar numele din lista clasei sunt ascunse în titlu și în cod.',
    en: 'Whoever has this short link can play and read the code. People outside the class are not told who made it, and names from the class’s list are blanked in its title and code.',
    fr: 'Qui a ce lien court peut jouer et lire le code. Hors de la classe, on ne voit pas ses auteurs, et les noms de la liste de la classe sont masqués dans le titre et le code.',
  },
});

export const stateText = catalogue({
  waiting: { ro: 'Așteaptă aprobarea', en: 'Waiting for approval', fr: 'En attente du professeur' },
  approved: { ro: 'Pe raft', en: 'On the shelf', fr: 'Sur l’étagère' },
  declined: { ro: 'Neaprobat', en: 'Not approved', fr: 'Non accepté' },
  'taken-down': { ro: 'Luat de pe raft', en: 'Taken down', fr: 'Enlevé de l’étagère' },
});

export const decisionText = catalogue({
  approved: {
    ro: '„{title}” este acum pe raftul clasei.',
    en: '“{title}” is now on the class’s shelf.',
    fr: '« {title} » est maintenant sur l’étagère de la classe.',
  },
  declined: {
    ro: 'Profesorul nu a aprobat această versiune a jocului „{title}”.',
    en: 'Your teacher has not approved this version of “{title}”.',
    fr: 'Ton professeur n’a pas accepté cette version de « {title} ».',
  },
  'taken-down': {
    ro: 'Profesorul a luat „{title}” de pe raft.',
    en: 'Your teacher has taken “{title}” off the shelf.',
    fr: 'Ton professeur a enlevé « {title} » de l’étagère.',
  },
});
