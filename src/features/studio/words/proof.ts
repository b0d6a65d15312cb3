import { catalogue } from '../../../platform/i18n/message.ts';

/** The parts of a pack in which a fault can lie. */
export const partText = catalogue({
  title: { ro: 'Titlul', en: 'The title', fr: 'Le titre' },
  description: { ro: 'Descrierea', en: 'The description', fr: 'La description' },
  chapter: { ro: 'Capitolul {number}', en: 'Chapter {number}', fr: 'Chapitre {number}' },
  text: { ro: 'Enunțul', en: 'The task', fr: 'La consigne' },
  solution: { ro: 'Soluția', en: 'The solution', fr: 'La solution' },
  starter: { ro: 'Punctul de plecare', en: 'The starter', fr: 'Le point de départ' },
  check: { ro: 'Verificarea {number}', en: 'Check {number}', fr: 'Vérification {number}' },
  requirement: {
    ro: 'Verificarea {number}, cerința {requirement}',
    en: 'Check {number}, requirement {requirement}',
    fr: 'Vérification {number}, exigence {requirement}',
  },
  checkMessage: {
    ro: 'Verificarea {number}, mesajul `{name}`',
    en: 'Check {number}, message `{name}`',
    fr: 'Vérification {number}, message `{name}`',
  },
  role: { ro: 'Rolul `{name}`', en: 'The role `{name}`', fr: 'Le rôle `{name}`' },
  word: { ro: 'Textul `{name}`', en: 'The text `{name}`', fr: 'Le texte `{name}`' },
  ask: { ro: 'Întrebarea', en: 'The question', fr: 'La question' },
  hint: { ro: 'Indiciul {number}', en: 'Hint {number}', fr: 'Indice {number}' },
  mistake: { ro: 'Greșeala {number}', en: 'Mistake {number}', fr: 'Erreur {number}' },
  alternative: { ro: 'Răspunsul corect {number}', en: 'Right answer {number}', fr: 'Bonne réponse {number}' },
  file: { ro: '`{file}`, linia {line}', en: '`{file}`, line {line}', fr: '`{file}`, ligne {line}' },
});

export const faultWordsText = catalogue({
  noSteps: {
    ro: 'Pachetul nu are încă niciun pas.',
    en: 'The pack has no step yet.',
    fr: 'Le parcours n’a pas encore d’étape.',
  },
  noChecks: {
    ro: 'Încă nu se verifică nimic. Marcați un moment al soluției sau adăugați o verificare.',
    en: 'Nothing is checked yet. Mark a moment of the solution, or add a check.',
    fr: 'Rien n’est encore vérifié. Marquez un moment de la solution, ou ajoutez une vérification.',
  },
  noRoutes: {
    ro: 'Bifați „Pe hărți la întâmplare” sau desenați un traseu.',
    en: 'Tick “On random maps”, or draw a route.',
    fr: 'Cochez « Sur des cartes au hasard », ou dessinez un trajet.',
  },
  usesComesFirst: {
    ro: 'Mutați-o după o verificare a ceea ce face programul.',
    en: 'Move it below a check of what the program does.',
    fr: 'Placez-la après une vérification de ce que fait le programme.',
  },
  nothingPainted: {
    ro: 'Are nevoie, mai devreme, de un pas în care elevul desenează interfața.',
    en: 'It needs an earlier step in which the learner paints the interface.',
    fr: 'Il lui faut, plus tôt, une étape où l’élève dessine l’interface.',
  },
  badStart: {
    ro: 'Elevul pornește de la un pas care nu este înaintea acestuia sau e de alt fel.',
    en: 'The learner starts from a step that does not come before this one, or is of another kind.',
    fr: 'L’élève part d’une étape qui ne précède pas celle-ci, ou qui est d’un autre type.',
  },
  expectsNothing: {
    ro: 'Bifați ce se verifică: ecranul, mesajul sau consola.',
    en: 'Tick what is to be checked: the screen, the caption or the console.',
    fr: 'Cochez ce qu’il faut vérifier : l’écran, le message ou la console.',
  },
});

export const provingText = catalogue({
  title: { ro: 'Merg exercițiile?', en: 'Do the exercises work?', fr: 'Les exercices fonctionnent-ils ?' },
  help: {
    ro: 'Soluția trebuie să treacă, punctul de plecare să pice, iar fiecare greșeală cunoscută să-și primească mesajul.',
    en: 'The solution must pass, the starter must fail, and each known mistake must get its message.',
    fr: 'La solution doit réussir, le point de départ échouer, et chaque erreur connue recevoir son message.',
  },
  proving: { ro: 'Încerc fiecare pas…', en: 'Trying every step…', fr: 'Essai de chaque étape…' },
  sound: {
    ro: 'Toți pașii merg. Pachetul poate fi dat elevilor.',
    en: 'Every step works. The pack can be given out.',
    fr: 'Toutes les étapes fonctionnent. Le parcours peut être distribué.',
  },
  guessable: {
    ro: 'Toți pașii merg. Totuși, {count} {count|pas poate fi ghicit|pași pot fi ghiciți|de pași pot fi ghiciți}.',
    en: 'Every step works. However, {count} {count|step|steps} can be guessed.',
    fr: 'Toutes les étapes fonctionnent. Cependant, {count} {count|étape peut|étapes peuvent} se deviner.',
  },
  toMend: {
    ro: '{count} {count|lucru|lucruri|de lucruri} de corectat înainte de a da pachetul.',
    en: '{count} {count|thing|things} to mend before giving it out.',
    fr: '{count} {count|chose|choses} à corriger avant de le distribuer.',
  },
  faults: { ro: 'De corectat', en: 'To mend', fr: 'À corriger' },
  anyway: { ro: 'Dă-l elevilor așa cum este', en: 'Give it out as it is', fr: 'Le distribuer tel quel' },
  stillHolds: {
    ro: 'Celelalte limbi sunt încă valabile',
    en: 'The other languages still hold',
    fr: 'Les autres langues restent valables',
  },
  lastFound: {
    ro: 'Găsit la ultima probă.',
    en: 'Found by the last proof.',
    fr: 'Trouvé à la dernière épreuve.',
  },
  again: { ro: 'Pune din nou la probă', en: 'Prove again', fr: 'Remettre à l’épreuve' },
  cannotTry: {
    ro: 'Pasul nu poate fi încercat încă',
    en: 'This step cannot be tried yet',
    fr: 'Cette étape ne peut pas encore être essayée',
  },
  holes: { ro: 'Scăpări în verificări', en: 'Holes in the checks', fr: 'Failles dans les vérifications' },
  holesHelp: {
    ro: 'Soluția este stricată puțin, în multe feluri. O versiune stricată care trece totuși arată o verificare care lipsește. Se caută doar în pașii în care elevul scrie un program.',
    en: 'The solution is broken in many small ways. A broken version that still passes shows a missing check. Only steps in which the learner writes a program are searched.',
    fr: 'La solution est abîmée de nombreuses petites façons. Une version abîmée qui réussit quand même révèle une vérification manquante. Seules les étapes où l’élève écrit un programme sont examinées.',
  },
  searching: { ro: 'Caut scăpări…', en: 'Looking for holes…', fr: 'Recherche de failles…' },
  noHoles: {
    ro: 'Nu am găsit nicio scăpare.',
    en: 'No holes were found.',
    fr: 'Aucune faille n’a été trouvée.',
  },
  changed: {
    ro: 'Cu `{after}` în loc de `{before}` în linia {line}, programul tot trece.',
    en: 'With `{after}` in place of `{before}` on line {line}, the program still passes.',
    fr: 'Avec `{after}` à la place de `{before}` à la ligne {line}, le programme réussit encore.',
  },
  dropped: {
    ro: 'Fără instrucțiunea din linia {line}, programul tot trece.',
    en: 'Without the statement on line {line}, the program still passes.',
    fr: 'Sans l’instruction de la ligne {line}, le programme réussit encore.',
  },
  differsAfter: {
    ro: 'Dar după `{keys}` se poartă altfel.',
    en: 'Yet after `{keys}` it behaves differently.',
    fr: 'Pourtant, après `{keys}`, il se comporte autrement.',
  },
  differsAtOnce: {
    ro: 'Dar se poartă altfel chiar de la început.',
    en: 'Yet it behaves differently from the start.',
    fr: 'Pourtant, il se comporte autrement dès le début.',
  },
  closesOthers: {
    ro: 'Aceeași verificare mai prinde {count} {count|versiune stricată|versiuni stricate|de versiuni stricate}.',
    en: 'The same check catches {count} more broken {count|version|versions}.',
    fr: 'La même vérification arrête {count} {count|autre version abîmée|autres versions abîmées}.',
  },
  yours: { ro: 'Soluția dumneavoastră', en: 'Your solution', fr: 'Votre solution' },
  broken: { ro: 'Versiunea stricată', en: 'The broken version', fr: 'La version abîmée' },
  addCheck: {
    ro: 'Adaugă verificarea care lipsește',
    en: 'Add the missing check',
    fr: 'Ajouter la vérification manquante',
  },
  checkByHand: {
    ro: 'Aici o comparație cu soluția nu ajunge. Adăugați o verificare a unei funcții sau un script.',
    en: 'A comparison with the solution will not do here. Add a check of a function, or a script.',
    fr: 'Ici, une comparaison avec la solution ne convient pas. Ajoutez une vérification de fonction ou un script.',
  },
  leaveOpen: {
    ro: 'În acest pas răspunsurile pot diferi',
    en: 'Answers may differ in this step',
    fr: 'Les réponses peuvent différer dans cette étape',
  },
});
