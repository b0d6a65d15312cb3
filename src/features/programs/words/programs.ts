import { catalogue } from '../../../platform/i18n/message.ts';

/** The list of one's own programs, and files. */
export const programsText = catalogue({
  newName: { ro: 'Programul {number}', en: 'Program {number}', fr: 'Programme {number}' },
  firstComment: {
    ro: 'Apasă Rulează, apoi schimbă numerele sau culoarea.',
    en: 'Press Run, then change the numbers or the colour.',
    fr: 'Appuie sur Lancer, puis change les nombres ou la couleur.',
  },
  name: { ro: 'Numele programului', en: 'The program’s name', fr: 'Le nom du programme' },
  none: {
    ro: 'Încă nu ai niciun program. Începe unul nou sau schimbă un joc din galerie.',
    en: 'You have no programs yet. Start a new one, or change a game from the gallery.',
    fr: 'Tu n’as pas encore de programme. Commences-en un, ou modifie un jeu de la galerie.',
  },
  open: { ro: 'Deschide un fișier', en: 'Open a file', fr: 'Ouvrir un fichier' },
  rename: { ro: 'Redenumește', en: 'Rename', fr: 'Renommer' },
  copyName: { ro: '{name} (copie)', en: '{name} (copy)', fr: '{name} (copie)' },
  justDeleted: { ro: 'Ai șters „{name}”.', en: 'You deleted “{name}”.', fr: 'Tu as supprimé « {name} ».' },
  deleted: {
    ro: 'Programe șterse ({count})',
    en: 'Deleted programs ({count})',
    fr: 'Programmes supprimés ({count})',
  },
  bringBack: { ro: 'Adu înapoi', en: 'Bring back', fr: 'Récupérer' },
  wasDeleted: {
    ro: 'Ai șters „{name}”. Îl poți aduce înapoi din Programele mele.',
    en: 'You deleted “{name}”. You can bring it back from My programs.',
    fr: 'Tu as supprimé « {name} ». Tu peux le récupérer dans Mes programmes.',
  },
  notHere: {
    ro: 'Acest program nu se află în acest browser. Ca să trimiți un program cuiva, folosește butonul „Trimite cuiva”, nu adresa paginii.',
    en: 'This program is not in this browser. To send a program to someone, use its Share button, not the page’s address.',
    fr: 'Ce programme n’est pas dans ce navigateur. Pour envoyer un programme, utilise son bouton Partager, et non l’adresse de la page.',
  },
  openedCopy: {
    ro: 'Aceasta e copia ta. O găsești la Programele mele.',
    en: 'This is your own copy. You will find it under My programs.',
    fr: 'Voici ta propre copie. Tu la retrouveras dans Mes programmes.',
  },
  openedAgain: {
    ro: 'Ai deja acest program, iar el rămâne cum e. Aceasta e o copie nouă, care ajunge la Programele mele când o schimbi.',
    en: 'You already have this program, and it stays as it is. This is a new copy, which joins My programs when you change it.',
    fr: 'Tu as déjà ce programme, et il reste tel quel. Voici une nouvelle copie, qui rejoindra Mes programmes quand tu la modifieras.',
  },
  keepAdvice: {
    ro: 'Calculatoarele din școli șterg adesea ce păstrează browserul. Ia-ți programele și răspunsurile cu tine într-un singur fișier, apoi deschide-l aici de pe orice calculator.',
    en: 'School computers often wipe what the browser keeps. Take your programs and answers with you in one file, and open it here on any computer.',
    fr: 'Les ordinateurs des écoles effacent souvent ce que garde le navigateur. Emporte tes programmes et tes réponses dans un seul fichier, puis ouvre-le ici sur n’importe quel ordinateur.',
  },
  locked: {
    ro: 'Doar profesorul poate descărca această muncă, după ce intră cu linkul său.',
    en: 'Only the teacher can download this work, after signing in with their link.',
    fr: 'Seul le professeur peut télécharger ce travail, une fois connecté avec son lien.',
  },
  yourName: {
    ro: 'Numele tău, ca să se știe al cui e fișierul',
    en: 'Your name, to show whose file it is',
    fr: 'Ton nom, pour savoir à qui est le fichier',
  },
  download: { ro: 'Descarcă', en: 'Download', fr: 'Télécharger' },
  workFileName: { ro: 'munca-mea', en: 'my-work', fr: 'mon-travail' },
});
