import { catalogue } from '../../../../platform/i18n/message.ts';

export const roomText = catalogue({
  views: { ro: 'Cum vedeți clasa', en: 'How to see the class', fr: 'Affichage de la classe' },
  wall: { ro: 'Ecrane', en: 'Screens', fr: 'Écrans' },
  grid: { ro: 'Pași', en: 'Steps', fr: 'Étapes' },
  live: {
    ro: 'În direct · prezenți: {here} din {count}',
    en: 'Live · {here} of {count} here',
    fr: 'En direct · présents : {here} sur {count}',
  },
  notLive: { ro: 'Nu mai este în direct', en: 'No longer live', fr: 'Plus en direct' },
  linkLost: {
    ro: 'Pagina nu mai este în direct: serverul nu răspunde. Vedeți clasa așa cum era {moment}. Pagina se reconectează singură.',
    en: 'This page is no longer live: the server does not answer. You see the class as it was {moment}. The page will reconnect by itself.',
    fr: 'Cette page n’est plus en direct : le serveur ne répond pas. Vous voyez la classe telle qu’elle était {moment}. La page se reconnectera toute seule.',
  },
  linkEnded: {
    ro: 'Pagina nu mai este în direct: serverul a închis legătura. Reîncărcați-o ca să aflați de ce.',
    en: 'This page is no longer live: the server has closed the link. Reload it to see why.',
    fr: 'Cette page n’est plus en direct : le serveur a fermé la liaison. Rechargez-la pour savoir pourquoi.',
  },
  noLearners: {
    ro: 'Această clasă nu are încă elevi.',
    en: 'This class has no learners yet.',
    fr: 'Cette classe n’a pas encore d’élèves.',
  },
  addLearners: { ro: 'Adaugă elevi', en: 'Add learners', fr: 'Ajouter des élèves' },
  noPack: {
    ro: 'Această clasă nu a primit încă lecții.',
    en: 'This class has not been given a pack yet.',
    fr: 'Cette classe n’a pas encore reçu de parcours.',
  },
  givePack: { ro: 'Dă-i lecții', en: 'Give a pack', fr: 'Donner un parcours' },

  away: { ro: 'Nu este aici', en: 'Not here', fr: 'Pas là' },
  neverCame: { ro: 'Nu a venit încă', en: 'Has not come yet', fr: 'Aucune visite' },
  lastSeen: { ro: 'Ultima dată: {moment}', en: 'Last seen {moment}', fr: 'Dernière visite : {moment}' },
  together: { ro: '{first} și {second}', en: '{first} and {second}', fr: '{first} et {second}' },
  worksWith: { ro: 'Cu {name}', en: 'With {name}', fr: 'Avec {name}' },
  ownProgram: { ro: 'Program propriu: {title}', en: 'Own program: {title}', fr: 'Programme libre : {title}' },
  nothingOpen: { ro: 'Nu are nimic deschis', en: 'Has nothing open', fr: 'N’a rien d’ouvert' },
  minutes: { ro: '{count} min', en: '{count} min', fr: '{count} min' },
  hours: { ro: '{count} h', en: '{count} h', fr: '{count} h' },
  sinceProgress: {
    ro: '{time} de la ultimul progres',
    en: '{time} since the last progress',
    fr: '{time} depuis le dernier progrès',
  },
  sinceArrival: {
    ro: 'Aici de {time}, încă fără progres',
    en: 'Here for {time}, with no progress yet',
    fr: 'Là depuis {time}, sans progrès pour l’instant',
  },
  asksForHelp: { ro: 'Cere ajutor', en: 'Asks for help', fr: 'Demande de l’aide' },
  repeats: {
    ro: 'Aceeași greșeală de {count} {count|dată|ori|de ori} la rând',
    en: 'The same failure {count} times in a row',
    fr: 'Le même échec {count} fois de suite',
  },
  legendStep: { ro: 'pasul', en: 'step', fr: 'étape' },
  legendTime: { ro: 'de la ultimul progres', en: 'since the last progress', fr: 'depuis le dernier progrès' },
  legendRepeats: { ro: 'aceeași greșeală, iar', en: 'the same failure again', fr: 'encore le même échec' },

  queue: { ro: 'Așteaptă ajutor', en: 'Waiting for help', fr: 'En attente d’aide' },
  emptyQueue: { ro: 'Nu așteaptă nimeni.', en: 'Nobody is waiting.', fr: 'Personne n’attend.' },
  helped: { ro: 'Am ajutat', en: 'Helped', fr: 'C’est fait' },
  helpedName: { ro: 'Am ajutat: {name}', en: 'Helped: {name}', fr: 'C’est fait : {name}' },
  mistakes: { ro: 'Greșelile de acum', en: 'Mistakes right now', fr: 'Erreurs du moment' },
  noMistakes: {
    ro: 'Nimeni nu are un răspuns greșit la pasul la care lucrează.',
    en: 'Nobody has a failing answer on the step that they are working on.',
    fr: 'Personne n’a de réponse fausse à son étape en cours.',
  },

  attention: { ro: 'Privirile la tablă', en: 'Eyes to the front', fr: 'Regardez le tableau' },
  attentionOn: {
    ro: '„Privirile la tablă” este pornit: ecranele elevilor sunt acoperite.',
    en: '“Eyes to the front” is on: the learners’ screens are covered.',
    fr: '« Regardez le tableau » est activé : les écrans des élèves sont masqués.',
  },
  attentionOff: { ro: 'Înapoi la lucru', en: 'Back to work', fr: 'Au travail' },
  send: { ro: 'Toți la un pas', en: 'Everyone to a step', fr: 'Tous à une étape' },
  sendHere: { ro: 'Toți la acest pas', en: 'Everyone to this step', fr: 'Tous à cette étape' },
  sendHelp: {
    ro: 'Ce au lucrat la alți pași se păstrează.',
    en: 'Their work on other steps is kept.',
    fr: 'Leur travail sur les autres étapes est conservé.',
  },
  sent: {
    ro: 'Clasa a fost trimisă la pasul {step}',
    en: 'The class has been sent to step {step}',
    fr: 'La classe a été envoyée à l’étape {step}',
  },
});
