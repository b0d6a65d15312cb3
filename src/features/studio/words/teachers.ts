import { catalogue } from '../../../platform/i18n/message.ts';

export const teachersText = catalogue({
  lead: {
    ro: 'Scrieți un exercițiu în cinci minute, dați-l elevilor și vedeți cine unde s-a oprit. Fără conturi.',
    en: 'Write an exercise in five minutes, give it out, and see who is stuck where. No accounts.',
    fr: 'Écrivez un exercice en cinq minutes, distribuez-le, et voyez qui bloque où. Sans compte.',
  },
  create: { ro: 'Pachet nou', en: 'New pack', fr: 'Nouveau parcours' },
  copy: { ro: 'Copiază un pachet', en: 'Copy a pack', fr: 'Copier un parcours' },
  openFile: {
    ro: 'Modifică un fișier cu lecții',
    en: 'Edit a pack file',
    fr: 'Modifier un fichier de parcours',
  },
  haveDraft: {
    ro: 'Aveți deja o ciornă a acestui pachet',
    en: 'You already have a draft of this pack',
    fr: 'Vous avez déjà un brouillon de ce parcours',
  },
  openDraft: { ro: 'Deschide „{title}”', en: 'Open “{title}”', fr: 'Ouvrir « {title} »' },
  openDraftHelp: {
    ro: 'Continuați ciorna. Fișierul nu este folosit.',
    en: 'Go on with the draft. The file is not used.',
    fr: 'Vous continuez le brouillon. Le fichier n’est pas utilisé.',
  },
  secondDraft: { ro: 'Fă încă o ciornă', en: 'Make a second draft', fr: 'Créer un second brouillon' },
  secondDraftHelp: {
    ro: 'Porniți de la fișier. Pentru elevi este același pachet: ciorna pe care o dați ultima o înlocuiește pe cealaltă.',
    en: 'Start from the file. For learners it is the same pack: the draft that you give out last replaces the other.',
    fr: 'Vous partez du fichier. Pour les élèves, c’est le même parcours : le brouillon distribué en dernier remplace l’autre.',
  },
  example: { ro: 'Un exemplu mic', en: 'A small example', fr: 'Un petit exemple' },
  exampleHelp: {
    ro: 'Un singur pas, cu indicii, verificări și o greșeală cunoscută.',
    en: 'One step, with hints, checks and a known mistake.',
    fr: 'Une seule étape, avec des indices, des vérifications et une erreur connue.',
  },
  none: {
    ro: 'Un pachet este un șir de pași pentru elevi. Începeți unul nou sau modificați copia unuia gata făcut.',
    en: 'A pack is a series of steps for learners. Start a new one, or change a copy of a ready-made one.',
    fr: 'Un parcours est une suite d’étapes pour les élèves. Créez-en un, ou modifiez la copie d’un parcours tout fait.',
  },
  keepAdvice: {
    ro: 'Pachetele se salvează singure, doar în acest browser. Ca să le luați cu dumneavoastră, folosiți „Programele mele” și descărcați toată munca.',
    en: 'Packs save themselves, in this browser only. To take them with you, go to My programs and download all your work.',
    fr: 'Les parcours s’enregistrent tout seuls, dans ce navigateur seulement. Pour les emporter, allez dans « Mes programmes » et téléchargez tout votre travail.',
  },
  deleted: {
    ro: 'Pachete șterse ({count})',
    en: 'Deleted packs ({count})',
    fr: 'Parcours supprimés ({count})',
  },
  liveClasses: { ro: 'Clasele mele', en: 'My classes', fr: 'Mes classes' },
  liveLead: {
    ro: 'Elevii intră cu un cartonaș, lucrările îi urmează pe orice calculator, iar dumneavoastră vedeți toată sala.',
    en: 'Learners enter with a card, their work follows them to any computer, and you see the whole room.',
    fr: 'Les élèves entrent avec une carte, leur travail les suit sur tout ordinateur, et vous voyez toute la salle.',
  },
  myClass: { ro: 'O clasă din fișiere', en: 'A class from files', fr: 'Une classe à partir de fichiers' },
  classLead: {
    ro: 'Deschideți fișierele predate de elevi. Fiecare răspuns este verificat din nou.',
    en: 'Open the files that your learners handed in. Every answer is checked again.',
    fr: 'Ouvrez les fichiers rendus par vos élèves. Chaque réponse est vérifiée à nouveau.',
  },
  seeClass: { ro: 'Vezi toată clasa', en: 'See the whole class', fr: 'Voir toute la classe' },
});
