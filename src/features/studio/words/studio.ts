import { catalogue } from '../../../platform/i18n/message.ts';

export const studioText = catalogue({
  myPacks: { ro: 'Pachetele mele', en: 'My packs', fr: 'Mes parcours' },
  untitled: { ro: 'Fără titlu', en: 'Untitled', fr: 'Sans titre' },
  noSuchDraft: {
    ro: 'Acest pachet nu este în acest browser sau a fost șters.',
    en: 'This pack is not in this browser, or has been deleted.',
    fr: 'Ce parcours n’est pas dans ce navigateur, ou a été supprimé.',
  },
  otherTab: {
    ro: 'Pachetul a fost modificat și în altă filă. A rămas ce ați scris aici.',
    en: 'This pack was also changed in another tab. What you wrote here stands.',
    fr: 'Ce parcours a aussi été modifié dans un autre onglet. Ce que vous avez écrit ici l’emporte.',
  },
  redo: { ro: 'Refă', en: 'Redo', fr: 'Rétablir' },
  useUndo: {
    ro: 'Ați făcut și alte schimbări între timp. Folosiți săgeata de anulare de sus.',
    en: 'You have changed other things since. Use the undo arrow at the top.',
    fr: 'Vous avez fait d’autres changements depuis. Utilisez la flèche d’annulation en haut.',
  },
  writingIn: { ro: 'Scrieți în', en: 'Writing in', fr: 'Vous écrivez en' },
  tryIt: { ro: 'Încearcă drept elev', en: 'Try as a learner', fr: 'Essayer comme un élève' },
  prove: { ro: 'Pune la probă', en: 'Prove', fr: 'Mettre à l’épreuve' },
  giveOut: { ro: 'Dă elevilor', en: 'Give out', fr: 'Distribuer' },
  backToStudio: { ro: 'Înapoi în atelier', en: 'Back to the studio', fr: 'Retour à l’atelier' },
  trying: {
    ro: 'Asta văd elevii. Nimic din ce faceți aici nu se păstrează.',
    en: 'This is what learners see. Nothing that you do here is kept.',
    fr: 'Voici ce que voient les élèves. Rien de ce que vous faites ici n’est gardé.',
  },
  about: { ro: 'Despre pachet', en: 'About the pack', fr: 'Le parcours' },
  packTitle: { ro: 'Titlul pachetului', en: 'Title of the pack', fr: 'Titre du parcours' },
  description: { ro: 'Descriere', en: 'Description', fr: 'Description' },
  picture: { ro: 'O imagine pentru pachet', en: 'A picture for the pack', fr: 'Une image pour le parcours' },
  languages: { ro: 'Limbi', en: 'Languages', fr: 'Langues' },
  languagesHelp: {
    ro: 'Dacă sunt mai multe, alegeți din bara de sus limba în care scrieți.',
    en: 'With more than one, choose in the bar above which you are writing in.',
    fr: 'S’il y en a plusieurs, choisissez dans la barre du haut celle dans laquelle vous écrivez.',
  },
  version: { ro: 'Versiunea', en: 'Version', fr: 'Version' },
  toFirstStep: { ro: 'La primul pas', en: 'Go to the first step', fr: 'Aller à la première étape' },
  steps: { ro: 'Pași', en: 'Steps', fr: 'Étapes' },
  addStep: { ro: 'Adaugă un pas', en: 'Add a step', fr: 'Ajouter une étape' },
  stepActions: {
    ro: 'Mută, copiază sau șterge: {title}',
    en: 'Move, copy or delete: {title}',
    fr: 'Déplacer, copier ou supprimer : {title}',
  },
  earlier: { ro: 'Mută mai devreme', en: 'Move earlier', fr: 'Placer plus tôt' },
  later: { ro: 'Mută mai târziu', en: 'Move later', fr: 'Placer plus tard' },
  deleted: { ro: 'Ați șters „{name}”.', en: 'You deleted “{name}”.', fr: 'Vous avez supprimé « {name} ».' },
  words: {
    ro: 'Cuvinte traduse în programe',
    en: 'Translated words in programs',
    fr: 'Mots traduits dans les programmes',
  },
  wordsHelp: {
    ro: 'Într-un comentariu sau între ghilimele, `{example}` devine textul cu acel nume, în limba elevului.',
    en: 'In a comment or between quotes, `{example}` becomes the text of that name, in the learner’s language.',
    fr: 'Dans un commentaire ou entre guillemets, `{example}` devient le texte de ce nom, dans la langue de l’élève.',
  },
  wordsHere: {
    ro: 'Textele pe care elevul le vede în locul lui {example}',
    en: 'The texts that learners see in place of {example}',
    fr: 'Les textes que les élèves voient à la place de {example}',
  },
  addWord: { ro: 'Adaugă un text', en: 'Add a text', fr: 'Ajouter un texte' },
  files: { ro: 'Fișiere', en: 'Files', fr: 'Fichiers' },
  filesHelp: {
    ro: 'Un pachet este făcut din fișiere text. Aici puteți schimba și ce nu are formular, cum ar fi programele ajutătoare.',
    en: 'A pack is made of plain files. Here you can also change what has no form, such as supporting programs.',
    fr: 'Un parcours est fait de fichiers texte. Vous pouvez modifier ici ce qui n’a pas de formulaire, comme les programmes d’appui.',
  },
  addFile: { ro: 'Adaugă un fișier', en: 'Add a file', fr: 'Ajouter un fichier' },
  badFileName: {
    ro: 'Folosiți litere fără diacritice, cifre și cratime, cu terminația .js, .pseudo, .yaml, .md sau .txt.',
    en: 'Use letters without accents, digits and hyphens, ending in .js, .pseudo, .yaml, .md or .txt.',
    fr: 'Utilisez des lettres sans accent, des chiffres et des tirets, avec .js, .pseudo, .yaml, .md ou .txt à la fin.',
  },
  brokenFile: {
    ro: 'Formularele nu au putut citi acest fișier. Corectați-l aici, apoi apăsați „Pune la probă” ca să vedeți ce mai e de făcut.',
    en: 'The forms could not read this file. Mend it here, then press Prove to see what is left to do.',
    fr: 'Les formulaires n’ont pas pu lire ce fichier. Corrigez-le ici, puis appuyez sur « Mettre à l’épreuve » pour voir ce qu’il reste à faire.',
  },
});

export const newStepText = {
  code: catalogue({
    name: { ro: 'Program', en: 'Program', fr: 'Programme' },
    help: {
      ro: 'Elevul scrie un program în JavaScript.',
      en: 'The learner writes a program in JavaScript.',
      fr: 'L’élève écrit un programme en JavaScript.',
    },
  }),
  predict: catalogue({
    name: { ro: 'Predicție', en: 'Prediction', fr: 'Prédiction' },
    help: {
      ro: 'Elevul citește un program și spune ce va face.',
      en: 'The learner reads a program and says what it will do.',
      fr: 'L’élève lit un programme et dit ce qu’il va faire.',
    },
  }),
  interface: catalogue({
    name: { ro: 'Proiect: interfața', en: 'Design: the interface', fr: 'Conception : l’interface' },
    help: {
      ro: 'Elevul desenează ecranele jocului și alege tastele.',
      en: 'The learner paints the game’s screens and chooses its keys.',
      fr: 'L’élève dessine les écrans du jeu et choisit ses touches.',
    },
  }),
  variables: catalogue({
    name: { ro: 'Proiect: variabilele', en: 'Design: the variables', fr: 'Conception : les variables' },
    help: {
      ro: 'Elevul scrie ce ține minte jocul și ce se întâmplă în el.',
      en: 'The learner lists what the game remembers, and what happens in it.',
      fr: 'L’élève note ce que le jeu retient, et ce qui s’y passe.',
    },
  }),
  sketch: catalogue({
    name: { ro: 'Proiect: schița', en: 'Design: the sketch', fr: 'Conception : l’esquisse' },
    help: {
      ro: 'Elevul împarte jocul în funcții, în cuvinte.',
      en: 'The learner divides the game into functions, in words.',
      fr: 'L’élève découpe le jeu en fonctions, avec des mots.',
    },
  }),
  map: catalogue({
    name: { ro: 'Hartă', en: 'Map', fr: 'Carte' },
    help: {
      ro: 'Elevul desenează o hartă pe care programul dumneavoastră face ce i se cere.',
      en: 'The learner draws a map on which your program does what is asked.',
      fr: 'L’élève dessine une carte sur laquelle votre programme fait ce qui est demandé.',
    },
  }),
  classes: catalogue({
    name: { ro: 'Tabel de clase', en: 'Class table', fr: 'Tableau de classes' },
    help: {
      ro: 'Elevul completează clase, atribute, metode și asocieri.',
      en: 'The learner fills in classes, attributes, methods and associations.',
      fr: 'L’élève remplit les classes, attributs, méthodes et associations.',
    },
  }),
  pseudo: catalogue({
    name: { ro: 'Pseudocod', en: 'Pseudo-code', fr: 'Pseudo-code' },
    help: {
      ro: 'Elevul scrie clase și metode într-un pseudocod care rulează.',
      en: 'The learner writes classes and methods in a pseudo-code that runs.',
      fr: 'L’élève écrit des classes et des méthodes dans un pseudo-code qui s’exécute.',
    },
  }),
};
