import { catalogue } from '../../../../platform/i18n/message.ts';

export const statusText = catalogue({
  title: { ro: 'Unde este lucrul meu?', en: 'Where is my work?', fr: 'Où est mon travail ?' },
  saved: { ro: 'Pe server', en: 'On the server', fr: 'Sur le serveur' },
  savedDetails: {
    ro: 'Tot ce ai lucrat este pe serverul clasei. Îl găsești pe orice calculator de pe care intri în clasă.',
    en: 'All of your work is on the class’s server. You will find it on any computer where you join your class.',
    fr: 'Tout ton travail est sur le serveur de la classe. Tu le retrouveras sur tout ordinateur où tu rejoins ta classe.',
  },
  sending: { ro: 'Se trimite…', en: 'Sending…', fr: 'Envoi…' },
  sendingDetails: {
    ro: 'Acest calculator și serverul clasei își trimit ultimele schimbări.',
    en: 'This computer and the class’s server are exchanging the latest changes.',
    fr: 'Cet ordinateur et le serveur de la classe échangent les derniers changements.',
  },
  waiting: { ro: 'Doar aici, deocamdată', en: 'Only here for now', fr: 'Ici seulement' },
  waitingDetails: {
    ro: 'Serverul clasei nu preia lucrul tău acum. {place} Poți lucra mai departe: trimit totul de îndată ce se poate.',
    en: 'The class’s server is not taking your work just now. {place} You can go on: everything is sent as soon as it can be.',
    fr: 'Le serveur de la classe ne reçoit pas ton travail pour le moment. {place} Tu peux continuer : tout sera envoyé dès que possible.',
  },
  onlyHere: {
    ro: 'Ce nu s-a trimis este păstrat doar pe acest calculator.',
    en: 'What has not been sent is kept only on this computer.',
    fr: 'Ce qui n’a pas été envoyé n’est gardé que sur cet ordinateur.',
  },
  onlyInPage: {
    ro: 'Ce nu s-a trimis se poate pierde dacă închizi pagina.',
    en: 'What has not been sent may be lost if you close this page.',
    fr: 'Ce qui n’a pas été envoyé peut être perdu si tu fermes cette page.',
  },
  refused: { ro: 'Netrimis', en: 'Not sent', fr: 'Non envoyé' },
  refusedAll: {
    ro: 'Serverul clasei nu a primit ultimele tale schimbări.',
    en: 'The class’s server has not accepted your latest changes.',
    fr: 'Le serveur de la classe n’a pas accepté tes derniers changements.',
  },
  signedOut: {
    ro: 'Serverul clasei nu îți mai primește lucrul.',
    en: 'The class’s server no longer accepts your work.',
    fr: 'Le serveur de la classe n’accepte plus ton travail.',
  },
  refusedWorks: {
    ro: 'Serverul clasei nu a primit: {names}.',
    en: 'The class’s server has not accepted: {names}.',
    fr: 'Le serveur de la classe n’a pas accepté : {names}.',
  },
  why: { ro: 'De ce?', en: 'Why?', fr: 'Pourquoi ?' },
  away: { ro: 'Fără server', en: 'No server', fr: 'Pas de serveur' },
  fetching: {
    ro: 'Îți aduc lucrul de pe server',
    en: 'Fetching your work from the server',
    fr: 'Je vais chercher ton travail sur le serveur',
  },
  notArrived: {
    ro: 'Serverul clasei nu răspunde, iar lucrul tău nu a ajuns încă pe acest calculator. Lecțiile se deschid de îndată ce ajunge.',
    en: 'The class’s server does not answer, and your work has not reached this computer yet. Lessons will open as soon as it has.',
    fr: 'Le serveur de la classe ne répond pas, et ton travail n’est pas encore arrivé sur cet ordinateur. Les leçons s’ouvriront dès qu’il sera là.',
  },
  conflict: {
    ro: 'Una dintre lucrările tale avea două texte diferite. Le-am păstrat pe amândouă.',
    en: 'One of your works had two different texts. Both are kept.',
    fr: 'Un de tes travaux avait deux textes différents. Les deux sont gardés.',
  },
  conflictHere: {
    ro: 'Aici au fost două texte diferite. Unul este cel de acum, iar celălalt e la versiunile mai vechi.',
    en: 'There were two different texts of this. One is in use, and the other is under earlier versions.',
    fr: 'Il y avait deux textes différents. L’un est utilisé, et l’autre se trouve dans les versions précédentes.',
  },
});

export const serverVerdictText = catalogue({
  withTeacher: {
    ro: 'Răspunsul a ajuns pe serverul clasei.',
    en: 'The answer has reached the class’s server.',
    fr: 'La réponse est arrivée sur le serveur de la classe.',
  },
  awaited: {
    ro: 'Serverul clasei nu a confirmat încă.',
    en: 'The class’s server has not confirmed this yet.',
    fr: 'Le serveur de la classe n’a pas encore confirmé.',
  },
  confirmed: {
    ro: 'Confirmat de serverul clasei.',
    en: 'Confirmed by the class’s server.',
    fr: 'Confirmé par le serveur de la classe.',
  },
  failedThere: {
    ro: 'Pe serverul clasei acest răspuns nu a trecut, iar profesorul vede rezultatul de acolo. Reîncarcă pagina și verifică din nou. Dacă rămâne așa, spune-i profesorului.',
    en: 'This answer did not pass on the class’s server, and that is the result your teacher sees. Reload the page and check again. If it stays so, tell your teacher.',
    fr: 'Cette réponse n’a pas réussi sur le serveur de la classe, et c’est ce résultat que voit ton professeur. Recharge la page et vérifie à nouveau. Si rien ne change, dis-le à ton professeur.',
  },
  uncheckedThere: {
    ro: 'Serverul clasei nu a terminat de verificat, deci profesorul nu vede încă pasul ca trecut. Verifică din nou peste puțin timp.',
    en: 'The class’s server could not finish its check, so your teacher does not see this as passed yet. Check again in a moment.',
    fr: 'Le serveur de la classe n’a pas pu finir sa vérification : ton professeur ne voit pas encore l’étape comme réussie. Vérifie à nouveau dans un instant.',
  },
  passedThere: {
    ro: 'Pe serverul clasei acest răspuns a trecut, iar profesorul vede rezultatul de acolo.',
    en: 'This answer did pass on the class’s server, and that is the result your teacher sees.',
    fr: 'Cette réponse a réussi sur le serveur de la classe, et c’est ce résultat que voit ton professeur.',
  },
  unknownStep: {
    ro: 'Serverul clasei nu are aceste lecții, deci profesorul nu vede acest rezultat.',
    en: 'The class’s server does not have these lessons, so your teacher does not see this result.',
    fr: 'Le serveur de la classe n’a pas ces leçons : ton professeur ne voit donc pas ce résultat.',
  },
});

export const helpText = catalogue({
  ask: { ro: 'M-am blocat', en: 'I am stuck', fr: 'Je bloque' },
  withdraw: { ro: 'Mă descurc', en: 'I can go on', fr: 'C’est bon' },
  asked: {
    ro: 'Ești pe lista profesorului.',
    en: 'You are on your teacher’s list.',
    fr: 'Tu es sur la liste du professeur.',
  },
  away: {
    ro: 'Serverul clasei nu răspunde, așa că ridică mâna.',
    en: 'The class’s server does not answer, so put your hand up.',
    fr: 'Le serveur de la classe ne répond pas, alors lève la main.',
  },
});

export const commentText = catalogue({
  title: {
    ro: 'Comentariile profesorului',
    en: 'Your teacher’s comments',
    fr: 'Les commentaires de ton professeur',
  },
  from: { ro: 'Profesorul tău', en: 'Your teacher', fr: 'Ton professeur' },
  wrote: {
    ro: 'Profesorul ți-a scris: „{text}”',
    en: 'Your teacher wrote: “{text}”',
    fr: 'Ton professeur a écrit : « {text} »',
  },
  show: { ro: 'Arată-mi', en: 'Show me', fr: 'Montre-moi' },
  gotIt: { ro: 'Am citit', en: 'Got it', fr: 'C’est lu' },
  earlier: {
    ro: 'Comentariile citite ale profesorului ({count})',
    en: 'Your teacher’s earlier comments ({count})',
    fr: 'Commentaires déjà lus ({count})',
  },
  line: { ro: 'Linia {line}', en: 'Line {line}', fr: 'Ligne {line}' },
  lineGone: {
    ro: 'despre o linie care s-a schimbat:',
    en: 'on a line that has changed:',
    fr: 'sur une ligne qui a changé :',
  },
});

export const directionText = catalogue({
  sent: {
    ro: 'Profesorul a trimis toată clasa la acest pas. Ce lucrai este păstrat.',
    en: 'Your teacher has sent everyone to this step. What you were working on is kept.',
    fr: 'Ton professeur a envoyé toute la classe à cette étape. Ce que tu faisais est gardé.',
  },
  attention: { ro: 'Ochii la profesor', en: 'Eyes to the front', fr: 'Tout le monde regarde le professeur' },
  attentionHelp: {
    ro: 'Lucrul tău te așteaptă așa cum l-ai lăsat.',
    en: 'Your work is waiting just as you left it.',
    fr: 'Ton travail t’attend tel que tu l’as laissé.',
  },
});

export const classHomeText = catalogue({
  noPacks: {
    ro: 'Profesorul nu a ales încă lecții pentru clasă. Până atunci, poți începe cu oricare de mai jos.',
    en: 'Your teacher has not chosen lessons for the class yet. Until then, you can start with any of those below.',
    fr: 'Ton professeur n’a pas encore choisi de leçons pour la classe. En attendant, tu peux commencer par celles ci-dessous.',
  },
});
