import { catalogue } from '../../../../platform/i18n/message.ts';

/** What a learner reads about a test. */
export const sittingText = catalogue({
  test: { ro: 'Test', en: 'Test', fr: 'Contrôle' },
  named: { ro: 'Test: {title}', en: 'Test: {title}', fr: 'Contrôle : {title}' },
  hasOpened: {
    ro: 'S-a deschis testul „{title}”.',
    en: 'The test “{title}” has opened.',
    fr: 'Le contrôle « {title} » est ouvert.',
  },
  begin: { ro: 'Începe', en: 'Begin', fr: 'Commencer' },
  goOn: { ro: 'Continuă', en: 'Go on', fr: 'Continuer' },
  earlier: { ro: 'Teste date ({count})', en: 'Earlier tests ({count})', fr: 'Contrôles passés ({count})' },
  minutesLeft: {
    ro: 'Încă {count} {count|minut|minute|de minute}',
    en: '{count} {count|minute|minutes} left',
    fr: 'Encore {count} {count|minute|minutes}',
  },
  lastMinute: { ro: 'Mai puțin de un minut', en: 'Less than a minute left', fr: 'Moins d’une minute' },
  untilClosed: {
    ro: 'Deschis până îl închide profesorul',
    en: 'Open until your teacher closes it',
    fr: 'Ouvert jusqu’à ce que ton professeur le ferme',
  },
  closesAt: { ro: 'Se închide: {moment}', en: 'Closes: {moment}', fr: 'Fin : {moment}' },
  closed: { ro: 'Testul s-a închis', en: 'The test has closed', fr: 'Le contrôle est fermé' },
  rules: {
    ro: 'Poți să-ți rulezi programul și să încerci exemplele de câte ori vrei. Nu ai nimic de predat: răspunsurile se trimit în timp ce scrii și contează ce a ajuns pe server până la închidere.',
    en: 'You can run your program and try the examples as often as you like. There is nothing to hand in: your answers are sent as you write, and what the server has at closing time counts.',
    fr: 'Tu peux lancer ton programme et essayer les exemples autant que tu veux. Il n’y a rien à rendre : tes réponses partent pendant que tu écris, et ce que le serveur a reçu à la fermeture compte.',
  },
  afterClosing: {
    ro: 'Contează ce a ajuns pe server până la închidere. Îți poți citi răspunsurile, dar nu le mai poți schimba.',
    en: 'What the server had at closing time counts. You can read your answers, but no longer change them.',
    fr: 'Ce que le serveur avait reçu à la fermeture compte. Tu peux relire tes réponses, mais plus les modifier.',
  },
  seeGrade: { ro: 'Vezi nota', en: 'See your grade', fr: 'Voir ta note' },
  lateHelp: {
    ro: 'O parte din lucrul tău a ajuns după închidere. Este păstrată, iar profesorul o vede și hotărăște dacă se pune.',
    en: 'Some of your work arrived after closing time. It is kept, and your teacher sees it and decides whether it counts.',
    fr: 'Une partie de ton travail est arrivée après la fermeture. Elle est gardée : ton professeur la voit et décide si elle compte.',
  },
  late: { ro: 'ajuns târziu', en: 'arrived late', fr: 'arrivé en retard' },
  answered: { ro: 'are răspuns', en: 'answered', fr: 'répondu' },
  alone: {
    ro: 'Se dă individual, nu în pereche',
    en: 'To be sat alone, not as a pair',
    fr: 'À faire sans binôme',
  },
  pairHelp: {
    ro: 'Un test nu se dă în pereche. Plecați amândoi, apoi intrați în clasă fiecare la calculatorul lui.',
    en: 'A pair cannot sit a test. Leave, and then each of you joins the class alone, at a computer of your own.',
    fr: 'Un contrôle ne se fait pas en binôme. Partez, puis rejoignez la classe chacun sur son ordinateur.',
  },
  notOpen: {
    ro: 'Testul acesta nu este deschis pentru tine. Dacă profesorul îl deschide, apare aici.',
    en: 'This test is not open for you. If your teacher opens it, it will appear here.',
    fr: 'Ce contrôle n’est pas ouvert pour toi. Si ton professeur l’ouvre, il apparaîtra ici.',
  },
});
