import { catalogue } from '../../../../platform/i18n/message.ts';

export const agendaText = catalogue({
  toDo: { ro: 'Ai de făcut', en: 'To do', fr: 'À faire' },
  fromTeacher: { ro: 'De la profesorul tău', en: 'From your teacher', fr: 'De la part de ton professeur' },
  finished: {
    ro: 'Teme terminate ({count})',
    en: 'Finished assignments ({count})',
    fr: 'Devoirs terminés ({count})',
  },
  progress: {
    ro: 'pași făcuți: {done} din {count}',
    en: '{done} of {count} done',
    fr: 'étapes faites : {done} sur {count}',
  },
  place: { ro: '{number} din {count}', en: '{number} of {count}', fr: '{number} sur {count}' },
  step: {
    ro: '{pack}, pasul {number}: {state}',
    en: '{pack}, step {number}: {state}',
    fr: '{pack}, étape {number} : {state}',
  },
  begin: { ro: 'Începe', en: 'Begin', fr: 'Commencer' },
  goOn: { ro: 'Continuă', en: 'Go on', fr: 'Continuer' },
  next: { ro: 'Pasul următor din temă', en: 'On with the assignment', fr: 'La suite du devoir' },
  backHome: { ro: 'Înapoi la temele mele', en: 'Back to my assignments', fr: 'Retour à mes devoirs' },
  unconfirmed: {
    ro: 'Ai trecut aici {count} {count|pas|pași|de pași} fără confirmarea serverului clasei. Profesorul vede doar ce confirmă serverul.',
    en: 'You have passed {count} {count|step|steps} here that the class’s server has not confirmed. Your teacher sees only what it confirms.',
    fr: 'Tu as réussi ici {count} {count|étape|étapes} sans confirmation du serveur de la classe. Ton professeur ne voit que ce qui est confirmé.',
  },
  owedBy: {
    ro: 'Mai e de făcut pentru: {names}',
    en: 'Still to do for: {names}',
    fr: 'Encore à faire pour : {names}',
  },
});

export const withheldText = catalogue({
  noHints: {
    ro: 'Profesorul a oprit indiciile la acest pas.',
    en: 'Your teacher has turned hints off for this step.',
    fr: 'Ton professeur a désactivé les indices pour cette étape.',
  },
  never: {
    ro: 'Profesorul a ascuns soluția.',
    en: 'Your teacher has hidden the solution.',
    fr: 'Ton professeur a masqué la solution.',
  },
  afterPass: {
    ro: 'Vei putea vedea soluția după ce treci pasul.',
    en: 'You can see the solution once you have passed.',
    fr: 'Tu pourras voir la solution quand tu auras réussi.',
  },
  afterBothPass: {
    ro: 'Veți putea vedea soluția după ce treceți amândoi pasul.',
    en: 'You can see the solution once you have both passed.',
    fr: 'Vous pourrez voir la solution quand vous aurez réussi tous les deux.',
  },
  afterDue: {
    ro: 'Vei putea vedea soluția după termen ({moment}), după ceasul serverului clasei.',
    en: 'You can see the solution after {moment}, by the clock of the class’s server.',
    fr: 'Tu pourras voir la solution après le {moment}, à l’heure du serveur de la classe.',
  },
  unknown: {
    ro: 'Indiciile și soluția apar după ce răspunde serverul clasei.',
    en: 'Hints and the solution wait until the class’s server has answered.',
    fr: 'Les indices et la solution attendent la réponse du serveur de la classe.',
  },
  gameCode: {
    ro: 'Codul acestui joc este soluția unui pas din tema ta, iar profesorul a ascuns-o deocamdată.',
    en: 'This game’s code is the solution of a step in your assignment, and your teacher has hidden it for now.',
    fr: 'Le code de ce jeu est la solution d’une étape de ton devoir, et ton professeur l’a masquée pour le moment.',
  },
});
