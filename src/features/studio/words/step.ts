import { catalogue } from '../../../platform/i18n/message.ts';

export const stepTabText = catalogue({
  task: { ro: 'Enunț', en: 'Task', fr: 'Consigne' },
  solution: { ro: 'Soluție și verificări', en: 'Solution and checks', fr: 'Solution et vérifications' },
  starter: { ro: 'Punct de plecare', en: 'Starter', fr: 'Point de départ' },
  answers: { ro: 'Alte răspunsuri', en: 'Other answers', fr: 'Autres réponses' },
  more: { ro: 'Opțiuni', en: 'Options', fr: 'Options' },
});

export const stepText = catalogue({
  next: { ro: 'Mai departe: {tab}', en: 'Next: {tab}', fr: 'Ensuite : {tab}' },
  title: { ro: 'Titlul pasului', en: 'Title of the step', fr: 'Titre de l’étape' },
  text: { ro: 'Ce are de făcut elevul', en: 'What the learner has to do', fr: 'Ce que l’élève doit faire' },
  textExample: {
    ro: 'De exemplu: Aprinde un punct **roșu** în colțul din stânga jos.',
    en: 'For example: Light a **red** point in the bottom left corner.',
    fr: 'Par exemple : Allume un point **rouge** dans le coin en bas à gauche.',
  },
  textHelp: {
    ro: 'Scrieți `**așa**` pentru litere îngroșate și începeți rândul cu `-` pentru o listă. Codul stă între accente grave. Un rând gol începe alt paragraf.',
    en: 'Write `**this**` for bold, and start a line with `-` for a list. Code goes between backticks. An empty line starts a new paragraph.',
    fr: 'Écrivez `**ceci**` pour du gras, et commencez une ligne par `-` pour une liste. Le code se met entre accents graves. Une ligne vide commence un paragraphe.',
  },
  preview: { ro: 'Ce va citi elevul', en: 'What the learner will read', fr: 'Ce que lira l’élève' },
  hints: { ro: 'Indicii', en: 'Hints', fr: 'Indices' },
  hintsHelp: {
    ro: 'Elevul le cere unul câte unul. Începeți cu cel mai mic.',
    en: 'The learner asks for them one at a time. Put the smallest first.',
    fr: 'L’élève les demande un par un. Commencez par le plus petit.',
  },
  addHint: { ro: 'Adaugă un indiciu', en: 'Add a hint', fr: 'Ajouter un indice' },
  starterHelp: {
    ro: 'Ce găsește elevul când deschide pasul. Poate fi și gol.',
    en: 'What the learner finds on opening the step. It may be empty.',
    fr: 'Ce que l’élève trouve en ouvrant l’étape. Il peut être vide.',
  },
  copySolution: {
    ro: 'Pornește de la o copie a soluției',
    en: 'Start from a copy of the solution',
    fr: 'Partir d’une copie de la solution',
  },
  checks: { ro: 'Verificări', en: 'Checks', fr: 'Vérifications' },
  checksHelp: {
    ro: 'Un răspuns e corect când le trece pe toate. Elevul vede prima la care pică.',
    en: 'An answer is right when it passes them all. The learner sees the first that fails.',
    fr: 'Une réponse est juste quand elle les réussit toutes. L’élève voit la première qui échoue.',
  },
  noChecksYet: {
    ro: 'Scrieți soluția, rulați-o și jucați. Când ecranul arată ceva important, apăsați „Marchează acest moment”.',
    en: 'Write the solution, run it and play. When the screen shows something that matters, press “Mark this moment”.',
    fr: 'Écrivez la solution, lancez-la et jouez. Quand l’écran montre ce qui compte, appuyez sur « Marquer ce moment ».',
  },
  mark: { ro: 'Marchează acest moment', en: 'Mark this moment', fr: 'Marquer ce moment' },
  markHelp: {
    ro: 'După aceleași taste, elevul trebuie să obțină același lucru.',
    en: 'After the same keys, a learner must get the same.',
    fr: 'Après les mêmes touches, l’élève devra obtenir la même chose.',
  },
  runFirst: {
    ro: 'Rulați mai întâi soluția.',
    en: 'Run the solution first.',
    fr: 'Lancez d’abord la solution.',
  },
  marked: {
    ro: 'Acest moment este acum verificarea {number}.',
    en: 'This moment is now check {number}.',
    fr: 'Ce moment est maintenant la vérification {number}.',
  },
  notRepeatable: {
    ro: 'Soluția nu a ajuns la același rezultat când am reluat jocul, așa că nu am adăugat nimic. Marcați un moment în care imaginea stă pe loc.',
    en: 'Played again, the solution did not come to the same result, so nothing was added. Mark a moment at which the picture stands still.',
    fr: 'Rejouée, la solution n’a pas donné le même résultat : rien n’a été ajouté. Marquez un moment où l’image ne bouge pas.',
  },
  randomKeys: {
    ro: 'Se poartă ca soluția mea la taste întâmplătoare',
    en: 'Behaves like my solution on random keys',
    fr: 'Se comporte comme ma solution sur des touches au hasard',
  },
  noKeys: {
    ro: 'Pentru asta, soluția trebuie să ruleze și să asculte taste sau clicuri.',
    en: 'For that, the solution must run, and listen to keys or clicks.',
    fr: 'Pour cela, la solution doit fonctionner, et écouter les touches ou les clics.',
  },
  paint: {
    ro: 'Desenează ecranul așteptat',
    en: 'Paint the expected screen',
    fr: 'Dessiner l’écran attendu',
  },
  addCheck: { ro: 'Adaugă o verificare', en: 'Add a check', fr: 'Ajouter une vérification' },
  mistakes: { ro: 'Greșeli cunoscute', en: 'Known mistakes', fr: 'Erreurs connues' },
  mistakesHelp: {
    ro: 'Stricați o copie a soluției așa cum greșesc elevii. Cine greșește la fel primește mesajul dumneavoastră.',
    en: 'Spoil a copy of the solution the way learners do. Whoever goes wrong in the same way gets your message.',
    fr: 'Abîmez une copie de la solution comme le font les élèves. Qui se trompe de la même façon reçoit votre message.',
  },
  addMistake: { ro: 'Adaugă o greșeală', en: 'Add a mistake', fr: 'Ajouter une erreur' },
  mistakeMessage: {
    ro: 'Ce îi spuneți elevului',
    en: 'What to tell the learner',
    fr: 'Ce qu’il faut dire à l’élève',
  },
  alternatives: { ro: 'Alte răspunsuri corecte', en: 'Other right answers', fr: 'Autres bonnes réponses' },
  alternativesHelp: {
    ro: 'Elevii nu le văd. Ele arată că verificările nu sunt prea stricte.',
    en: 'Learners do not see them. They show that your checks are not too strict.',
    fr: 'Les élèves ne les voient pas. Elles montrent que vos vérifications ne sont pas trop strictes.',
  },
  addAlternative: {
    ro: 'Adaugă un răspuns corect',
    en: 'Add a right answer',
    fr: 'Ajouter une bonne réponse',
  },
  startFrom: { ro: 'Elevul pornește de la', en: 'The learner starts from', fr: 'L’élève commence avec' },
  practice: {
    ro: 'Pas de exersare: elevul îl poate sări, iar într-un test nu intră',
    en: 'Practice: a learner may skip this step, and a test leaves it out',
    fr: 'Entraînement : l’élève peut sauter cette étape, et un contrôle l’omet',
  },
  helpsWith: {
    ro: 'Este propus după trei verificări nereușite la',
    en: 'Offered after three failed checks in',
    fr: 'Proposée après trois vérifications échouées dans',
  },
  fromStarter: {
    ro: 'punctul de plecare al pasului',
    en: 'this step’s starter',
    fr: 'le point de départ de l’étape',
  },
  fromStep: {
    ro: 'răspunsul său la „{title}”',
    en: 'their answer to “{title}”',
    fr: 'sa réponse à « {title} »',
  },
  support: {
    ro: 'Programe încărcate înaintea răspunsului',
    en: 'Programs loaded before the answer',
    fr: 'Programmes chargés avant la réponse',
  },
  asFiles: { ro: 'Pasul ca fișiere', en: 'The step as files', fr: 'L’étape sous forme de fichiers' },
});
