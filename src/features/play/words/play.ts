import { catalogue } from '../../../platform/i18n/message.ts';

/** The page for playing. */
export const playText = catalogue({
  restart: { ro: 'De la început', en: 'Restart', fr: 'Recommencer' },
  restartQuestion: { ro: 'O iei de la început?', en: 'Start again?', fr: 'Recommencer la partie ?' },
  restartLoses: {
    ro: 'Jocul nu s-a terminat, și nu îl vei mai putea continua.',
    en: 'This game is not over, and you cannot come back to it.',
    fr: 'Cette partie n’est pas finie, et tu ne pourras pas la reprendre.',
  },
  playOn: { ro: 'Joc mai departe', en: 'Play on', fr: 'Continuer à jouer' },
  seeCode: { ro: 'Vezi codul', en: 'See the code', fr: 'Voir le code' },
  makeCopy: { ro: 'Fă-mi o copie', en: 'Make my copy', fr: 'Faire ma copie' },
  stop: { ro: 'Oprește', en: 'Stop', fr: 'Arrêter' },
  allKeys: { ro: 'Toate tastele', en: 'All keys', fr: 'Toutes les touches' },
  seat: { ro: 'Jucătorul {number}', en: 'Player {number}', fr: 'Joueur {number}' },
  readCards: { ro: '{row}: citește cărțile', en: '{row}: read the cards', fr: '{row} : lire les cartes' },
  forAuthor: {
    ro: 'Mesajul este pentru cine a scris programul.',
    en: 'The message is for whoever wrote the program.',
    fr: 'Le message s’adresse à qui a écrit le programme.',
  },
  showsNothing: {
    ro: 'Acest program nu a desenat și nu a scris nimic.',
    en: 'This program has not drawn or written anything.',
    fr: 'Ce programme n’a rien dessiné ni écrit.',
  },
  madeWith: { ro: 'Făcut cu Aprinde', en: 'Made with Aprinde', fr: 'Créé avec Aprinde' },
  openCopy: {
    ro: 'Browserul descarcă fișierul „{file}”. Ca să schimbi jocul, deschide-l în Aprinde: Programele mele, apoi „Deschide un fișier”.',
    en: 'Your browser is downloading “{file}”. To change the game, open that in Aprinde: My programs, then “Open a file”.',
    fr: 'Ton navigateur télécharge « {file} ». Pour modifier le jeu, ouvre ce fichier dans Aprinde : Mes programmes, puis « Ouvrir un fichier ».',
  },
});
