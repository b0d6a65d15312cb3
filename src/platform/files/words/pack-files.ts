import { catalogue } from '../../i18n/message.ts';

/** Packs as files and links: giving them out, and taking them in. */
export const packFileText = catalogue({
  notAPack: {
    ro: 'Acesta nu este un fișier cu lecții Aprinde.',
    en: 'This is not a file of Aprinde lessons.',
    fr: 'Ce n’est pas un fichier de leçons Aprinde.',
  },
  truncated: {
    ro: 'Fișierul cu lecții e incomplet. Descarcă-l din nou.',
    en: 'The file of lessons is cut short. Download it again.',
    fr: 'Le fichier de leçons est incomplet. Il faut le télécharger à nouveau.',
  },
  damaged: {
    ro: 'Fișierul cu lecții e stricat. Descarcă-l din nou.',
    en: 'The file of lessons is damaged. Download it again.',
    fr: 'Le fichier de leçons est abîmé. Il faut le télécharger à nouveau.',
  },
  locked: {
    ro: 'Arhiva are parolă sau o comprimare neobișnuită. Trebuie un zip simplu.',
    en: 'The archive has a password, or an unusual compression. It must be a plain zip.',
    fr: 'L’archive a un mot de passe ou une compression inhabituelle. Il faut un zip ordinaire.',
  },
  outsidePath: {
    ro: 'Arhiva conține un fișier din afara ei: `{path}`.',
    en: 'The archive names a file outside itself: `{path}`.',
    fr: 'L’archive désigne un fichier hors d’elle-même : `{path}`.',
  },
  noPackYaml: {
    ro: 'Arhiva nu conține lecții: îi lipsește `pack.yaml`.',
    en: 'The archive holds no lessons: it has no `pack.yaml`.',
    fr: 'L’archive ne contient pas de leçons : il lui manque `pack.yaml`.',
  },
  severalPacks: {
    ro: 'Arhiva conține mai multe pachete. Fiecare are nevoie de fișierul lui.',
    en: 'The archive holds several packs. Each needs a file of its own.',
    fr: 'L’archive contient plusieurs parcours. Chacun a besoin de son propre fichier.',
  },
  unsound: {
    ro: 'Aceste lecții au o greșeală, așa că nu le-am deschis. {file}, linia {line}: {problem}',
    en: 'These lessons have a fault, so I did not open them. {file}, line {line}: {problem}',
    fr: 'Ces leçons ont un défaut, donc je ne les ai pas ouvertes. {file}, ligne {line} : {problem}',
  },
  addTitle: { ro: 'Lecții noi', en: 'New lessons', fr: 'Nouvelles leçons' },
  add: { ro: 'Adaugă lecțiile', en: 'Add these lessons', fr: 'Ajouter ces leçons' },
  replace: { ro: 'Înlocuiește-le', en: 'Replace them', fr: 'Les remplacer' },
  keep: { ro: 'Lasă-le pe cele vechi', en: 'Keep the ones I have', fr: 'Garder celles que j’ai' },
  alreadyHere: {
    ro: 'Ai deja „{title}”, versiunea {before}. Acestea sunt versiunea {after} și le-ar lua locul. Răspunsurile tale rămân la pașii lor.',
    en: 'You already have “{title}”, version {before}. These are version {after}, and would take their place. Your answers stay with their steps.',
    fr: 'Tu as déjà « {title} », version {before}. Celles-ci sont la version {after}, et prendraient leur place. Tes réponses restent avec leurs étapes.',
  },
  stepCount: {
    ro: '{count} {count|pas|pași|de pași}',
    en: '{count} {count|step|steps}',
    fr: '{count} {count|étape|étapes}',
  },
  remove: { ro: 'Scoate aceste lecții', en: 'Remove these lessons', fr: 'Retirer ces leçons' },
  removed: {
    ro: 'Am scos lecțiile. Răspunsurile tale sunt păstrate.',
    en: 'The lessons are removed. Your answers are kept.',
    fr: 'Les leçons sont retirées. Tes réponses sont gardées.',
  },
  giveOut: { ro: 'Dați lecțiile elevilor', en: 'Give the lessons out', fr: 'Distribuer les leçons' },
  asFile: { ro: 'Ca fișier', en: 'As a file', fr: 'En fichier' },
  asFileHelp: {
    ro: 'Elevii îl deschid de pe prima pagină, cu „Am un fișier de la profesor”.',
    en: 'Learners open it from the home page, with “I have a file from my teacher”.',
    fr: 'Les élèves l’ouvrent depuis l’accueil, avec « J’ai un fichier de mon professeur ».',
  },
  downloadFile: {
    ro: 'Descarcă fișierul cu lecții',
    en: 'Download the pack file',
    fr: 'Télécharger le fichier du parcours',
  },
  asLink: { ro: 'Ca link', en: 'As a link', fr: 'En lien' },
  tooBigForLink: {
    ro: 'Pachetul e prea mare pentru un link.',
    en: 'This pack is too big for a link.',
    fr: 'Ce parcours est trop gros pour un lien.',
  },
  tooBigForCode: {
    ro: 'Linkul e prea lung pentru un cod QR.',
    en: 'The link is too long for a QR code.',
    fr: 'Le lien est trop long pour un code QR.',
  },
  localLink: {
    ro: 'Linkul duce la acest calculator, deci nu va merge de pe altul. Deschideți Aprinde la adresa pe care o folosesc elevii.',
    en: 'The link points at this computer, so it will not work from another. Open Aprinde at the address that the learners use.',
    fr: 'Le lien désigne cet ordinateur, et ne marchera donc pas depuis un autre. Ouvrez Aprinde à l’adresse qu’utilisent les élèves.',
  },
  qrCode: { ro: 'Codul QR al linkului', en: 'The link as a QR code', fr: 'Le lien en code QR' },
  inClassroom: {
    ro: 'De pe calculatorul clasei',
    en: 'From the classroom’s computer',
    fr: 'Depuis l’ordinateur de la classe',
  },
  inClassroomHelp: {
    ro: 'Puneți fișierul într-un dosar și porniți serverul. Lecțiile apar pe prima pagină a tuturor.',
    en: 'Put the file in a folder, and start the server. The lessons appear on everyone’s home page.',
    fr: 'Mettez le fichier dans un dossier, puis lancez le serveur. Les leçons apparaissent sur l’accueil de chacun.',
  },
});

export const holeText = catalogue({
  checkTitle: {
    ro: 'Face la fel ca soluția și în alte cazuri',
    en: 'It does the same as the solution in other cases too',
    fr: 'Il fait comme la solution dans d’autres cas aussi',
  },
  changed: {
    ro: 'Cu `{after}` în loc de `{before}`, soluția trece în continuare. {what}',
    en: 'With `{after}` in place of `{before}`, the solution still passes. {what}',
    fr: 'Avec `{after}` à la place de `{before}`, la solution réussit encore. {what}',
  },
  dropped: {
    ro: 'Fără `{before}`, soluția trece în continuare. {what}',
    en: 'Without `{before}`, the solution still passes. {what}',
    fr: 'Sans `{before}`, la solution réussit encore. {what}',
  },
});

/** The pack that a teacher starts from. */
export const exampleText = catalogue({
  title: { ro: 'Lecțiile mele', en: 'My lessons', fr: 'Mes leçons' },
  description: { ro: 'Desenăm cu bucle.', en: 'Drawing with loops.', fr: 'Dessiner avec des boucles.' },
  stepTitle: { ro: 'Iarba', en: 'The grass', fr: 'L’herbe' },
  text: {
    ro: 'O **buclă** repetă instrucțiunile dintre acolade:\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Desenează iarba\n\nFă verde tot rândul de jos, cu o buclă.',
    en: 'A **loop** repeats the instructions between its braces:\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Draw the grass\n\nMake the whole bottom row green, with a loop.',
    fr: 'Une **boucle** répète les instructions entre ses accolades :\n\n```js\nfor (let y = 1; y <= 3; y++) {\n  Aprinde(5, y, ROSU);\n}\n```\n\n## Dessine l’herbe\n\nColorie en vert toute la rangée du bas, avec une boucle.',
  },
  firstHint: {
    ro: 'Pe rândul de jos, `y` este mereu 1.',
    en: 'In the bottom row, `y` is always 1.',
    fr: 'Dans la rangée du bas, `y` vaut toujours 1.',
  },
  secondHint: {
    ro: '`x` trebuie să meargă de la 1 la 10.',
    en: '`x` has to go from 1 to 10.',
    fr: '`x` doit aller de 1 à 10.',
  },
  thirdHint: {
    ro: 'Începe cu `for (let x = 1; x <= 10; x++)`.',
    en: 'Start with `for (let x = 1; x <= 10; x++)`.',
    fr: 'Commence par `for (let x = 1; x <= 10; x++)`.',
  },
  pictureCheck: {
    ro: 'Rândul de jos e verde',
    en: 'The bottom row is green',
    fr: 'La rangée du bas est verte',
  },
  loopCheck: {
    ro: 'E desenat cu o buclă',
    en: 'It is drawn with a loop',
    fr: 'Elle est dessinée avec une boucle',
  },
  oneShort: {
    ro: 'Lipsește ultimul punct. Bucla trebuie să ajungă și la 10.',
    en: 'The last point is missing. The loop has to reach 10 too.',
    fr: 'Il manque le dernier point. La boucle doit aussi atteindre 10.',
  },
});

/** The commands that make and serve packs. */
export const packToolText = catalogue({
  newSummary: {
    ro: 'Începe un pachet nou, după un exemplu',
    en: 'Start a pack from an example',
    fr: 'Commence un parcours à partir d’un exemple',
  },
  packSummary: {
    ro: 'Face din dosarul unui pachet un singur fișier',
    en: 'Make one file of a pack’s folder',
    fr: 'Fait un seul fichier du dossier d’un parcours',
  },
  outOption: {
    ro: 'Unde se scrie fișierul (implicit, aici, cu numele pachetului)',
    en: 'Where to write the file (default: here, under the pack’s id)',
    fr: 'Où écrire le fichier (par défaut ici, sous l’identifiant du parcours)',
  },
  fromOption: {
    ro: 'Pornește de la acest pachet, nu de la exemplu',
    en: 'Start from this pack, and not from the example',
    fr: 'Part de ce parcours, et non de l’exemple',
  },
  holesOption: {
    ro: 'Strică soluțiile pe rând și arată ce le scapă verificărilor (durează)',
    en: 'Also break the solutions, and list what the checks miss (slow)',
    fr: 'Casse aussi les solutions, et liste ce qui échappe aux vérifications (lent)',
  },
  packsOption: {
    ro: 'Un dosar cu pachete pentru clasă',
    en: 'A folder of packs for the class',
    fr: 'Un dossier de parcours pour la classe',
  },
  notEmpty: {
    ro: '`{path}` există deja și nu e gol. Nu am schimbat nimic.',
    en: '`{path}` already exists and is not empty. I changed nothing.',
    fr: '`{path}` existe déjà et n’est pas vide. Je n’ai rien changé.',
  },
  notAPackFile: {
    ro: '`{path}` există deja și nu e un fișier de pachet. Nu am schimbat nimic.',
    en: '`{path}` already exists and is no pack file. I changed nothing.',
    fr: '`{path}` existe déjà et n’est pas un fichier de parcours. Je n’ai rien changé.',
  },
  unwritable: {
    ro: 'Nu pot scrie `{path}` ({code}).',
    en: 'I cannot write `{path}` ({code}).',
    fr: 'Je ne peux pas écrire `{path}` ({code}).',
  },
  started: {
    ro: 'Am creat `{path}`. După ce îl schimbați, încercați-l cu `aprinde check`.',
    en: 'I made `{path}`. When you have changed it, try it with `aprinde check`.',
    fr: 'J’ai créé `{path}`. Après l’avoir modifié, essayez-le avec `aprinde check`.',
  },
  written: { ro: 'Am scris `{path}`.', en: 'I wrote `{path}`.', fr: 'J’ai écrit `{path}`.' },
  serving: {
    ro: 'Pachete pentru clasă: {packs}',
    en: 'Packs for the class: {packs}',
    fr: 'Parcours pour la classe : {packs}',
  },
  skipped: {
    ro: '`{path}` este lăsat deoparte. {problem}',
    en: '`{path}` is left out. {problem}',
    fr: '`{path}` est laissé de côté. {problem}',
  },
  sameId: {
    ro: 'Alt pachet din dosar are deja identificatorul `{id}`.',
    en: 'Another pack in the folder already has the id `{id}`.',
    fr: 'Un autre parcours du dossier a déjà l’identifiant `{id}`.',
  },
  replacesShipped: {
    ro: '`{id}` ia locul pachetului inclus cu același identificator.',
    en: '`{id}` takes the place of the shipped pack with the same id.',
    fr: '`{id}` prend la place du parcours fourni qui a le même identifiant.',
  },
});
