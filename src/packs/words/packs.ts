import { catalogue } from '../../platform/i18n/message.ts';

/** What is wrong with the files of a pack. */
export const packText = catalogue({
  yamlBroken: {
    ro: 'Aici nu pot citi YAML. Verificați alinierea și puneți între ghilimele un text care conține `: ` sau începe cu un semn.',
    en: 'This is not YAML that I can read. Check the indentation, and put quotes round a text that holds `: ` or starts with a sign.',
    fr: 'Je n’arrive pas à lire ce YAML. Vérifiez l’indentation, et mettez entre guillemets un texte qui contient `: ` ou commence par un signe.',
  },
  yamlAliases: {
    ro: 'Aliasurile YAML (`*nume`) din acest fișier se repetă de prea multe ori. Scrieți valorile în locul lor.',
    en: 'This file’s YAML aliases (`*name`) repeat too many times. Write the values out in their place.',
    fr: 'Les alias YAML (`*nom`) de ce fichier se répètent trop de fois. Écrivez les valeurs à leur place.',
  },
  yamlTab: {
    ro: 'Linia începe cu un tab. În YAML alinierea se face cu spații.',
    en: 'This line starts with a tab. YAML is indented with spaces.',
    fr: 'Cette ligne commence par une tabulation. Le YAML s’indente avec des espaces.',
  },
  yamlTwice: {
    ro: 'Acest câmp apare de două ori.',
    en: 'This field is given twice.',
    fr: 'Ce champ apparaît deux fois.',
  },
  missingField: {
    ro: 'Acest câmp lipsește sau e gol.',
    en: 'This field is missing or empty.',
    fr: 'Ce champ manque ou est vide.',
  },
  unknownField: {
    ro: 'Nu există un astfel de câmp aici. Numele se scriu exact ca în manual, cu aceleași litere mari și mici.',
    en: 'There is no such field here. Names are written exactly as in the manual, in the same letter case.',
    fr: 'Ce champ n’existe pas ici. Les noms s’écrivent exactement comme dans le manuel, avec la même casse.',
  },
  oneOf: {
    ro: 'Trebuie să fie una dintre valorile: {values}.',
    en: 'It must be one of: {values}.',
    fr: 'La valeur doit être l’une de celles-ci : {values}.',
  },
  wrongType: { ro: 'Aici trebuie {type}.', en: 'This must be {type}.', fr: 'Il faut ici {type}.' },
  tooBig: { ro: 'Limita este {most}.', en: 'The limit is {most}.', fr: 'La limite est {most}.' },
  tooSmall: {
    ro: 'Trebuie cel puțin {least}.',
    en: 'It needs at least {least}.',
    fr: 'Il faut au moins {least}.',
  },
  newerFormat: {
    ro: 'Pachetul e făcut pentru o versiune mai nouă de Aprinde.',
    en: 'This pack was made for a newer version of Aprinde.',
    fr: 'Ce parcours a été fait pour une version plus récente d’Aprinde.',
  },
  fieldNeedsFormat: {
    ro: 'Un pachet cu acest câmp are nevoie de `format: {format}` în `pack.yaml`.',
    en: 'A pack with this field needs `format: {format}` in `pack.yaml`.',
    fr: 'Un parcours avec ce champ a besoin de `format: {format}` dans `pack.yaml`.',
  },
  stepTwice: {
    ro: 'Pasul `{id}` apare de două ori.',
    en: 'The step `{id}` is listed twice.',
    fr: 'L’étape `{id}` apparaît deux fois.',
  },
  missingFile: {
    ro: 'Lipsește fișierul `{path}`.',
    en: 'The file `{path}` is missing.',
    fr: 'Le fichier `{path}` manque.',
  },
  unknownWord: {
    ro: '`words` nu are niciun text cu numele `{name}`.',
    en: '`words` has no text called `{name}`.',
    fr: '`words` n’a pas de texte nommé `{name}`.',
  },
  missingLanguage: {
    ro: 'Lipsește textul în: {languages}.',
    en: 'The text is missing in: {languages}.',
    fr: 'Le texte manque en : {languages}.',
  },
  pointsOfChecks: {
    ro: 'Un pas cu verificări valorează cât punctele lor adunate. Scrieți `points` la fiecare verificare.',
    en: 'A step with checks is worth the sum of their points. Write `points` in each check.',
    fr: 'Une étape qui a des vérifications vaut la somme de leurs points. Écrivez `points` dans chaque vérification.',
  },
  noChecks: {
    ro: 'Pasul are nevoie de cel puțin o verificare.',
    en: 'The step needs at least one check.',
    fr: 'L’étape a besoin d’au moins une vérification.',
  },
  wrongCheck: {
    ro: 'Un pas de tipul `{step}` nu poate avea o verificare `{kind}`.',
    en: 'A step of kind `{step}` cannot have a `{kind}` check.',
    fr: 'Une étape de type `{step}` ne peut pas avoir de vérification `{kind}`.',
  },
  mistakeForm: {
    ro: 'La o predicție, greșeala se dă prin `answer`; la ceilalți pași, prin `file`.',
    en: 'A prediction’s mistake is given as `answer`, and any other as `file`.',
    fr: 'L’erreur d’une prédiction se donne par `answer`, et toute autre par `file`.',
  },
  badStart: {
    ro: '`{id}` nu este un pas de același fel, aflat înaintea acestuia.',
    en: '`{id}` is not an earlier step of the same kind.',
    fr: '`{id}` n’est pas une étape précédente du même type.',
  },
  startsFromPractice: {
    ro: 'Un pas obligatoriu nu poate porni de la `{id}`, peste care elevul poate sări.',
    en: 'A required step cannot start from `{id}`, which a learner may leave out.',
    fr: 'Une étape obligatoire ne peut pas partir de `{id}`, que l’élève peut sauter.',
  },
  noOtherStep: {
    ro: '`{id}` nu este un alt pas al acestui pachet.',
    en: '`{id}` is not another step of this pack.',
    fr: '`{id}` n’est pas une autre étape de ce parcours.',
  },
  helpsWithoutPractice: {
    ro: 'Doar un pas de exersare (`practice: true`) poate fi propus ca ajutor.',
    en: 'Only a practice step (`practice: true`) can be offered as help.',
    fr: 'Seule une étape d’entraînement (`practice: true`) peut être proposée comme aide.',
  },
  onlyPractice: {
    ro: 'Toți pașii sunt de exersare. Cel puțin unul trebuie să fie obligatoriu.',
    en: 'Every step is practice. At least one must be required.',
    fr: 'Toutes les étapes sont de l’entraînement. Il en faut au moins une obligatoire.',
  },
  tooManyFiles: {
    ro: 'Un pachet poate avea cel mult {files} de fișiere și {megabytes} MB.',
    en: 'A pack can hold at most {files} files and {megabytes} MB.',
    fr: 'Un parcours peut contenir au plus {files} fichiers et {megabytes} Mo.',
  },
});

/** The schema names these. */
export const refinementText = catalogue({
  badId: {
    ro: 'Un identificator are doar litere mici fără diacritice, cifre și cratime, cel mult 60.',
    en: 'An id has only lower-case letters without accents, digits and hyphens, at most 60.',
    fr: 'Un identifiant n’a que des minuscules sans accent, des chiffres et des tirets, 60 au plus.',
  },
  badName: {
    ro: 'Un nume are doar litere, cifre și `_`.',
    en: 'A name has only letters, digits and `_`.',
    fr: 'Un nom n’a que des lettres, des chiffres et `_`.',
  },
  badMap: {
    ro: 'O hartă are rânduri la fel de lungi, din `.` și `#`, și cel mult 256 × 256 de căsuțe.',
    en: 'A map has rows of one length, made of `.` and `#`, and at most 256 × 256 tiles.',
    fr: 'Une carte a des rangées de même longueur, faites de `.` et de `#`, et au plus 256 × 256 cases.',
  },
  badSign: {
    ro: 'Un ecran se scrie doar cu semnele `. # R V A + G T P L Z M ?`.',
    en: 'A screen is written with only the signs `. # R V A + G T P L Z M ?`.',
    fr: 'Un écran s’écrit seulement avec les signes `. # R V A + G T P L Z M ?`.',
  },
  unevenRows: {
    ro: 'Toate rândurile ecranului trebuie să fie la fel de lungi.',
    en: 'All the rows of a screen must be equally long.',
    fr: 'Toutes les lignes d’un écran doivent avoir la même longueur.',
  },
  screenTooBig: {
    ro: 'Un ecran are cel mult 256 × 256 de puncte.',
    en: 'A screen has at most 256 × 256 points.',
    fr: 'Un écran a au plus 256 × 256 points.',
  },
  badKeys: {
    ro: 'Tastele se scriu așa: `ad<sus><3,4><wait 500>`.',
    en: 'Keys are written like this: `ad<sus><3,4><wait 500>`.',
    fr: 'Les touches s’écrivent ainsi : `ad<sus><3,4><wait 500>`.',
  },
  fileOrAnswer: {
    ro: 'O greșeală are fie `file`, fie `answer`.',
    en: 'A mistake has either a `file` or an `answer`.',
    fr: 'Une erreur a soit `file`, soit `answer`.',
  },
});

/** What trying a step has found. */
export const proofText = catalogue({
  passes: { ro: 'Trece.', en: 'It passes.', fr: 'Elle réussit.' },
  afterKeys: { ro: 'După `{keys}`: {what}', en: 'After `{keys}`: {what}', fr: 'Après `{keys}` : {what}' },
  rightAnswerFails: {
    ro: 'Acest răspuns corect pică la verificarea {check}. {reason}',
    en: 'This right answer fails check {check}. {reason}',
    fr: 'Cette bonne réponse échoue à la vérification {check}. {reason}',
  },
  starterPasses: {
    ro: 'Punctul de plecare trece deja toate verificările, deci elevul nu are nimic de făcut.',
    en: 'The starter already passes every check, so the learner has nothing to do.',
    fr: 'Le point de départ réussit déjà toutes les vérifications : l’élève n’a rien à faire.',
  },
  starterIsMistake: {
    ro: 'Punctul de plecare se poartă ca greșeala {number}, deci ar primi mesajul ei.',
    en: 'The starter behaves like mistake {number}, and so would get its message.',
    fr: 'Le point de départ se comporte comme l’erreur {number}, et recevrait donc son message.',
  },
  mistakePasses: {
    ro: 'Greșeala {number} trece toate verificările.',
    en: 'Mistake {number} passes every check.',
    fr: 'L’erreur {number} réussit toutes les vérifications.',
  },
  mistakeUnrecognised: {
    ro: 'Greșeala {number} nu își primește mesajul. {reason}',
    en: 'Mistake {number} does not get its message. {reason}',
    fr: 'L’erreur {number} ne reçoit pas son message. {reason}',
  },
  mistakesAlike: {
    ro: 'Greșeala {number} se poartă ca greșeala {other}, deci primește mesajul aceleia.',
    en: 'Mistake {number} behaves like mistake {other}, and so gets that one’s message.',
    fr: 'L’erreur {number} se comporte comme l’erreur {other}, et reçoit donc le message de celle-ci.',
  },
  codeInText: {
    ro: 'Codul din text nu rulează. {problem}',
    en: 'The code in the text does not run. {problem}',
    fr: 'Le code du texte ne s’exécute pas. {problem}',
  },
});
