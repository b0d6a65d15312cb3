import { catalogue } from '../../../platform/i18n/message.ts';

export const backupText = catalogue({
  notBackup: {
    ro: 'Acest fișier nu este o copie de siguranță Aprinde. Alegeți unul al cărui nume se termină în `.jsonl.gz` sau `.jsonl`. Nu s-a schimbat nimic.',
    en: 'This file is not an Aprinde backup. Choose one whose name ends in `.jsonl.gz` or `.jsonl`. Nothing was changed.',
    fr: 'Ce fichier n’est pas une sauvegarde d’Aprinde. Choisissez-en un dont le nom finit par `.jsonl.gz` ou `.jsonl`. Rien n’a été modifié.',
  },
  damaged: {
    ro: 'Această copie de siguranță este incompletă sau stricată. Încercați alt exemplar al ei sau o copie mai veche. Nu s-a schimbat nimic.',
    en: 'This backup is cut short or damaged. Try another copy of it, or an earlier backup. Nothing was changed.',
    fr: 'Cette sauvegarde est incomplète ou abîmée. Essayez-en une autre copie, ou une sauvegarde plus ancienne. Rien n’a été modifié.',
  },
  newer: {
    ro: 'Această copie de siguranță a fost făcută de o versiune mai nouă de Aprinde. Actualizați Aprinde pe acest server. Nu s-a schimbat nimic.',
    en: 'This backup was made by a newer Aprinde. Update Aprinde on this server first. Nothing was changed.',
    fr: 'Cette sauvegarde vient d’une version plus récente d’Aprinde. Mettez d’abord Aprinde à jour sur ce serveur. Rien n’a été modifié.',
  },
  tooLarge: {
    ro: 'Acest fișier conține mai mult decât poate avea o copie de siguranță: peste {gigabytes} GB sau mai mult decât păstrează un server pentru o clasă ori o persoană. Nu s-a schimbat nimic.',
    en: 'This file holds more than a backup can: over {gigabytes} GB, or more than a server keeps for one class or person. Nothing was changed.',
    fr: 'Ce fichier contient plus qu’une sauvegarde ne le peut : plus de {gigabytes} Go, ou plus qu’un serveur ne garde pour une classe ou une personne. Rien n’a été modifié.',
  },
  tooMuch: {
    ro: 'Clasele dumneavoastră depășesc cei {gigabytes} GB ai unei copii de siguranță. Exportați și ștergeți o clasă veche sau opriți serverul și copiați-i dosarul de date.',
    en: 'Your classes hold more than the {gigabytes} GB of one backup. Export and erase an old class, or stop the server and copy its data folder.',
    fr: 'Vos classes dépassent les {gigabytes} Go d’une sauvegarde. Exportez puis effacez une ancienne classe, ou arrêtez le serveur et copiez son dossier de données.',
  },
  busy: {
    ro: 'O altă copie de siguranță de-a dumneavoastră se restaurează chiar acum. Așteptați să se termine.',
    en: 'Another backup of yours is being restored right now. Wait until it is done.',
    fr: 'Une autre de vos sauvegardes est en cours de restauration. Attendez qu’elle se termine.',
  },
  stopped: {
    ro: 'Restaurarea s-a oprit înainte de sfârșit. {problem} Restaurați apoi din nou același fișier, ca să aduceți și restul.',
    en: 'The restore stopped before its end. {problem} Then restore the same file again, to bring back the rest.',
    fr: 'La restauration s’est arrêtée avant la fin. {problem} Restaurez ensuite le même fichier pour récupérer le reste.',
  },
});

export const noteText = catalogue({
  renamed: {
    ro: 'Numele {old} era deja folosit, așa că a devenit {name}.',
    en: 'The name {old} was taken, so it became {name}.',
    fr: 'Le nom {old} était déjà pris : il est devenu {name}.',
  },
  otherCode: {
    ro: 'Codul din copie nu a putut fi folosit aici. Clasa are codul {code}, deci are nevoie de cartonașe noi.',
    en: 'The backup’s code could not be used here. The class has the code {code}, so it needs new cards.',
    fr: 'Le code de la sauvegarde n’a pas pu servir ici. La classe a le code {code} : il lui faut de nouvelles cartes.',
  },
  otherSecret: {
    ro: '{name} păstrează secretul de pe acest server, nu pe cel din copie.',
    en: '{name} keeps the secret that this server has, not the one in the backup.',
    fr: '{name} garde le secret connu de ce serveur, et non celui de la sauvegarde.',
  },
  staysRemoved: {
    ro: '{name} rămâne printre elevii scoși din clasă.',
    en: '{name} stays among the removed learners.',
    fr: '{name} reste parmi les élèves retirés.',
  },
  noRoom: {
    ro: 'O parte din lucrul elevului {name} nu a mai încăput în locul său de pe server și a rămas doar în copie.',
    en: 'Some of the work of {name} did not fit in their room on the server, and is only in the backup.',
    fr: 'Une partie du travail de {name} ne tient pas dans sa place sur le serveur, et reste seulement dans la sauvegarde.',
  },
  noRoomForDrafts: {
    ro: 'O parte din ciorne nu a mai încăput în locul dumneavoastră de pe server și a rămas doar în copie.',
    en: 'Some of your drafts did not fit in your room on the server, and are only in the backup.',
    fr: 'Une partie de vos brouillons ne tient pas dans votre place sur le serveur, et reste seulement dans la sauvegarde.',
  },
  classroomFull: {
    ro: 'Clasa este plină, așa că {name} a rămas doar în copie.',
    en: 'The class is full, so {name} is only in the backup.',
    fr: 'La classe est pleine : {name} reste seulement dans la sauvegarde.',
  },
  tooManyClassrooms: {
    ro: 'Nu puteți avea mai multe clase, așa că {name} a rămas doar în copie.',
    en: 'You can have no more classes, so {name} is only in the backup.',
    fr: 'Vous ne pouvez pas avoir plus de classes : {name} reste seulement dans la sauvegarde.',
  },
  noPack: {
    ro: 'Acest server nu are pachetul {id}. Dați-l din nou clasei: răspunsurile elevilor sunt păstrate.',
    en: 'This server does not have the pack {id}. Give it to the class again: the learners’ answers are kept.',
    fr: 'Ce serveur n’a pas le parcours {id}. Redonnez-le à la classe : les réponses des élèves sont conservées.',
  },
  packRefused: {
    ro: 'Pachetul {id} nu a putut fi dat clasei. {problem}',
    en: 'The pack {id} could not be given to the class. {problem}',
    fr: 'Le parcours {id} n’a pas pu être donné à la classe. {problem}',
  },
});

export const exportText = catalogue({
  marks: { ro: 'Rezultate - {title}', en: 'Marks - {title}', fr: 'Résultats - {title}' },
  tooMuch: {
    ro: 'Lucrul acestui elev este prea mare pentru un fișier de lucru. O copie de siguranță îl cuprinde în întregime.',
    en: 'This learner’s work is too large for a work file. A backup holds all of it.',
    fr: 'Le travail de cet élève est trop gros pour un fichier de travail. Une sauvegarde le contient en entier.',
  },
  removed: { ro: 'Elevi scoși', en: 'Removed learners', fr: 'Élèves retirés' },
});
