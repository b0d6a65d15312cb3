import { catalogue } from '../../../../platform/i18n/message.ts';

export const examListText = catalogue({
  none: {
    ro: 'Clasa nu are încă niciun test. Un test se face dintr-un pachet, iar elevii nu văd nimic până nu îl deschideți.',
    en: 'The class has no test yet. A test is made from a pack, and learners see nothing of it until you open it.',
    fr: 'La classe n’a pas encore de contrôle. Un contrôle se fait à partir d’un parcours, et les élèves n’en voient rien avant son ouverture.',
  },
  newTest: { ro: 'Test nou', en: 'A new test', fr: 'Nouveau contrôle' },
  ownCopy: {
    ro: 'Testul păstrează o copie a pachetului, așa cum este acum.',
    en: 'A test keeps a copy of the pack as it is now.',
    fr: 'Un contrôle garde une copie du parcours tel qu’il est maintenant.',
  },
  make: { ro: 'Fă un test', en: 'Make a test', fr: 'En faire un contrôle' },
  fromFile: { ro: 'Dintr-un fișier de pachet', en: 'From a pack file', fr: 'Depuis un fichier de parcours' },
  making: {
    ro: 'Pașii sunt puși la probă și se pregătește copia pentru elevi…',
    en: 'Proving the steps, and preparing the learners’ copy…',
    fr: 'Essai des étapes et préparation de la copie des élèves…',
  },
  makeAnyway: { ro: 'Fă testul oricum', en: 'Make it anyway', fr: 'Le créer quand même' },
  limits: {
    ro: 'Ce nu poate împiedica un test',
    en: 'What a test cannot prevent',
    fr: 'Ce qu’un contrôle ne peut pas empêcher',
  },
  keeps: {
    ro: 'Soluțiile, indiciile și verificările ascunse rămân pe server, la fel și cerințele până la deschidere. Restul ține de supraveghere:',
    en: 'Solutions, hints and hidden checks stay on the server, as do the tasks until it opens. The rest is up to whoever watches the room:',
    fr: 'Les solutions, les indices et les vérifications cachées restent sur le serveur, comme les énoncés avant l’ouverture. Le reste relève de la surveillance :',
  },
  otherTabs: {
    ro: 'Un elev își poate deschide lecțiile, programele, alte site-uri sau un asistent de inteligență artificială și poate copia de acolo ori de la un coleg.',
    en: 'A learner can open their lessons, their programs, other sites or an AI assistant, and copy from there or from a neighbour.',
    fr: 'Un élève peut ouvrir ses leçons, ses programmes, d’autres sites ou une IA, et copier de là ou sur un voisin.',
  },
  cards: {
    ro: 'Cine știe secretul unui elev poate răspunde în locul lui, de oriunde se ajunge la server.',
    en: 'Whoever knows a learner’s secret can answer in their place, from anywhere that reaches the server.',
    fr: 'Qui connaît le secret d’un élève peut répondre à sa place, de partout où le serveur est accessible.',
  },
  tasks: {
    ro: 'După deschidere, cerințele pot fi copiate și date altei clase.',
    en: 'Once it has opened, the tasks can be copied and passed to another class.',
    fr: 'Après l’ouverture, les énoncés peuvent être copiés et transmis à une autre classe.',
  },
  late: {
    ro: 'Lucrul ajuns târziu poate să fi fost scris după închidere, cu rețeaua oprită.',
    en: 'Work that arrives late may have been written after closing time, with the network off.',
    fr: 'Un travail arrivé en retard a pu être écrit après la fermeture, réseau coupé.',
  },
  examples: {
    ro: 'Un pas fără verificări ascunse poate fi trecut copiind ce arată exemplele, iar un program de prezis poate fi rulat în altă parte.',
    en: 'A step with no hidden check can be passed by copying what its examples show, and a program to predict can be run elsewhere.',
    fr: 'Une étape sans vérification cachée peut être réussie en recopiant ses exemples, et un programme à prédire peut être lancé ailleurs.',
  },
});

export const examUpdateText = catalogue({
  update: { ro: 'Actualizează din pachet', en: 'Update from the pack', fr: 'Mettre à jour' },
  unopened: {
    ro: 'Testul ia pachetul așa cum este acum. Titlul, elevii și minutele în plus rămân.',
    en: 'The test takes its pack as it is now. Its title, learners and extra minutes stay.',
    fr: 'Le contrôle reprend son parcours tel qu’il est maintenant. Son titre, ses élèves et les minutes en plus restent.',
  },
  closed: {
    ro: 'Ați găsit o verificare sau un punctaj greșit? Îndreptați pachetul, apoi alegeți-l aici: toate răspunsurile vor fi verificate din nou. Elevii văd cerințele noi doar dacă redeschideți testul. Punctele și comentariile dumneavoastră rămân.',
    en: 'Was a check or its points wrong? Mend the pack, then choose it here, and every answer is checked again. Learners see the new tasks only if you open the test again. Your own points and comments stay.',
    fr: 'Une vérification ou un barème était faux ? Corrigez le parcours, puis choisissez-le ici : toutes les réponses seront vérifiées de nouveau. Les élèves ne verront les nouveaux énoncés que si vous rouvrez le contrôle. Vos points et vos commentaires restent.',
  },
  anyway: { ro: 'Actualizează oricum', en: 'Update it anyway', fr: 'Mettre à jour quand même' },
  done: {
    ro: 'Testul a fost actualizat.',
    en: 'The test has been updated.',
    fr: 'Le contrôle a été mis à jour.',
  },
});

export const examStateText = catalogue({
  unopened: { ro: 'Încă nedeschis', en: 'Not opened yet', fr: 'Pas encore ouvert' },
  open: { ro: 'Deschis', en: 'Open', fr: 'Ouvert' },
  'extra-time': {
    ro: 'Închis, dar unii mai au timp suplimentar',
    en: 'Closed, but some still have extra time',
    fr: 'Fermé, mais certains ont encore du temps en plus',
  },
  closed: { ro: 'Închis', en: 'Closed', fr: 'Fermé' },
});

export const exposureText = catalogue({
  public: {
    ro: 'Oricine deschide acest site poate citi soluții de la test, fiindcă site-ul oferă același pachet sau pași din el. Schimbați pașii într-o copie și faceți testul din ea.',
    en: 'Anyone who opens this site can read solutions to this test, since the site offers the same pack, or steps of it. Change the steps in a copy, and make the test from that.',
    fr: 'Quiconque ouvre ce site peut lire des solutions de ce contrôle, car le site propose le même parcours, ou certaines de ses étapes. Modifiez les étapes dans une copie, et faites-en le contrôle.',
  },
  given: {
    ro: 'Clasa a primit ca lecții același pachet sau pași din el, cu tot cu soluții. Retragerea lui nu șterge ce au citit sau au păstrat deja elevii.',
    en: 'The class was given the same pack, or steps of it, as lessons, with their solutions. Withdrawing it does not take back what learners have read or kept.',
    fr: 'La classe a reçu en leçons le même parcours, ou certaines de ses étapes, avec leurs solutions. Le retirer ne reprend pas ce que les élèves ont lu ou gardé.',
  },
  'given-to-other-class': {
    ro: 'O altă clasă de-a dumneavoastră a primit același pachet ca lecții, cu tot cu soluții.',
    en: 'Another of your classes was given the same pack as lessons, with their solutions.',
    fr: 'Une autre de vos classes a reçu le même parcours en leçons, avec leurs solutions.',
  },
});

export const examText = catalogue({
  open: { ro: 'Deschide testul', en: 'Open the test', fr: 'Ouvrir le contrôle' },
  reopen: { ro: 'Redeschide', en: 'Open it again', fr: 'Le rouvrir' },
  reopenWarning: {
    ro: 'Toți cei care dau testul își vor putea schimba din nou răspunsurile, iar lucrul ajuns târziu se va pune. Pentru un elev care a lipsit, faceți mai bine un test nou doar pentru el.',
    en: 'Everyone who sits it can then change their answers again, and work that was late will count. For someone who was absent, make a new test for them alone instead.',
    fr: 'Tous ceux qui le passent pourront de nouveau modifier leurs réponses, et le travail en retard comptera. Pour un élève absent, créez plutôt un nouveau contrôle pour lui seul.',
  },
  length: {
    ro: 'Durata în minute (lăsați gol ca să îl închideți dumneavoastră)',
    en: 'Length in minutes (leave it empty to close it yourself)',
    fr: 'Durée en minutes (laissez vide pour le fermer vous-même)',
  },
  close: { ro: 'Închide testul', en: 'Close the test', fr: 'Fermer le contrôle' },
  closeWarning: {
    ro: 'Contează ce are serverul acum. Elevii cu timp suplimentar îl primesc începând de acum.',
    en: 'What the server has now will count. Learners with extra time get it from now on.',
    fr: 'Ce que le serveur a maintenant comptera. Les élèves qui ont du temps en plus en disposent à partir de maintenant.',
  },
  prolong: { ro: 'Încă {count} minute', en: '{count} more minutes', fr: '{count} minutes de plus' },
  grades: { ro: 'Notele testului', en: 'Its grades', fr: 'Ses notes' },
  change: { ro: 'Titlul și elevii', en: 'Title and learners', fr: 'Titre et élèves' },
  title: { ro: 'Titlu', en: 'Title', fr: 'Titre' },
  save: { ro: 'Salvează', en: 'Save', fr: 'Enregistrer' },
  erase: { ro: 'Șterge testul', en: 'Erase the test', fr: 'Effacer le contrôle' },
  eraseUnopened: {
    ro: 'Pachetul din care a fost făcut rămâne.',
    en: 'The pack that it was made from stays.',
    fr: 'Le parcours dont il est tiré reste.',
  },
  eraseWarning: {
    ro: 'Se șterg definitiv testul, răspunsurile care au contat și notele lui.',
    en: 'The test, the answers that counted and its grades are erased for good.',
    fr: 'Le contrôle, les réponses qui ont compté et ses notes sont effacés pour de bon.',
  },
  stale: {
    ro: 'Ce vedeți poate fi depășit.',
    en: 'What you see may be out of date.',
    fr: 'Ce que vous voyez n’est peut-être plus à jour.',
  },
  nobody: {
    ro: 'Deocamdată nu dă nimeni acest test.',
    en: 'Nobody sits this test so far.',
    fr: 'Pour l’instant, personne ne passe ce contrôle.',
  },
  learner: { ro: 'Elev', en: 'Learner', fr: 'Élève' },
  extra: { ro: 'Minute în plus', en: 'Extra minutes', fr: 'Minutes en plus' },
  extraFor: { ro: 'Minute în plus: {name}', en: 'Extra minutes: {name}', fr: 'Minutes en plus : {name}' },
  answers: { ro: 'Răspunsuri', en: 'Answers', fr: 'Réponses' },
  remarks: { ro: 'Observații', en: 'Remarks', fr: 'Remarques' },
  answered: { ro: '{answered} din {steps}', en: '{answered} of {steps}', fr: '{answered} sur {steps}' },
  notBegun: { ro: 'Nu a început', en: 'Has not begun', fr: 'N’a pas commencé' },
  missed: { ro: 'Nu a deschis testul', en: 'Never opened it', fr: 'Ne l’a pas ouvert' },
  away: { ro: 'Fără conexiune', en: 'Not connected', fr: 'Hors connexion' },
  inPair: {
    ro: 'Lucrează în pereche și nu poate da testul așa',
    en: 'Is in a pair, and cannot sit it that way',
    fr: 'Est en binôme, et ne peut pas le passer ainsi',
  },
  late: {
    ro: 'Pasul {number} a ajuns târziu: {moment}',
    en: 'Step {number} arrived late: {moment}',
    fr: 'Étape {number} arrivée en retard : {moment}',
  },
  lateCounts: {
    ro: 'Se pune și lucrul târziu',
    en: 'Count the late work',
    fr: 'Compter le travail en retard',
  },
});
