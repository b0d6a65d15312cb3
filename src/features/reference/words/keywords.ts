import type { Message } from '../../../platform/i18n/message.ts';

/** What a learner may search for and a call's own text may not say, by the name of the call. */
export const callKeywords: Partial<Record<string, Message>> = {
  Aprinde: {
    ro: 'desenează culoare pixel led',
    en: 'draw colour color pixel dot led',
    fr: 'dessiner allumer couleur pixel led',
  },
  Stinge: { ro: 'șterge', en: 'erase', fr: 'effacer éteindre' },
  Culoare: { ro: 'culori ciocnire coliziune', en: 'colour color collision', fr: 'couleur collision' },
  StingeTot: { ro: 'șterge curăță', en: 'erase clear', fr: 'effacer vider' },
  Ecran: { ro: 'mărime dimensiune rezoluție', en: 'size resolution', fr: 'taille dimension résolution' },
  AprindeDreptunghi: {
    ro: 'desenează pătrat umple fundal',
    en: 'draw square box fill background',
    fr: 'dessiner carré remplir fond',
  },
  AprindeLinie: { ro: 'desenează linie dungă', en: 'draw', fr: 'dessiner ligne segment' },
  AprindeImagine: {
    ro: 'desenează desen poză personaj sprite cerc',
    en: 'draw image picture sprite circle',
    fr: 'dessiner dessin personnage sprite cercle',
  },
  AprindeText: { ro: 'scor litere cifre', en: 'score letters digits font', fr: 'score lettres chiffres' },
  Matrice: { ro: 'tabel grilă tablă', en: 'matrix grid table board', fr: 'grille plateau' },
  Aleator: {
    ro: 'întâmplare aleatoriu noroc zar hazard random',
    en: 'random chance dice luck',
    fr: 'hasard aléatoire dé tirage',
  },
  AscultaTaste: { ro: 'tastatură săgeți', en: 'keyboard arrows keys', fr: 'clavier flèches' },
  TastaApasata: { ro: 'tastatură săgeți', en: 'keyboard arrows', fr: 'clavier flèches' },
  TastaTinuta: {
    ro: 'tastatură ține apăsat manetă',
    en: 'keyboard arrows keys hold held gamepad',
    fr: 'clavier maintenir enfoncée manette',
  },
  AscultaClic: { ro: 'maus mouse atingere', en: 'mouse touch tap', fr: 'souris toucher' },
  Alege: { ro: 'meniu întreabă', en: 'menu ask choose', fr: 'menu demander choisir' },
  Citeste: {
    ro: 'întreabă nume introduce',
    en: 'input ask read name prompt',
    fr: 'saisir demander lire nom',
  },
  Scrie: { ro: 'afișează tipărește', en: 'print log write', fr: 'afficher écrire' },
  Pauza: { ro: 'așteaptă întârziere', en: 'wait sleep delay', fr: 'attendre délai' },
  Animeaza: { ro: 'cronometru mișcare timp', en: 'timer movement', fr: 'minuteur mouvement bouger temps' },
  Sunet: { ro: 'bip ton muzică', en: 'sound beep tone music', fr: 'son bip bruit musique' },
  Melodie: { ro: 'muzică cântec sunet', en: 'melody music song sound', fr: 'musique chanson son' },
  ArataJucator: { ro: 'masă adversar', en: 'table opponent seat', fr: 'table adversaire place' },
  ArataScor: { ro: 'clasament puncte', en: 'results points', fr: 'classement résultats points' },
  NumarJucatori: { ro: 'doi jucători', en: 'two players multiplayer', fr: 'deux joueurs multijoueur' },
  Pastreaza: {
    ro: 'salvează salvez salvare record',
    en: 'save store record high best score highscore',
    fr: 'sauvegarder sauver enregistrer record meilleur score',
  },
  Aminteste: { ro: 'încarcă record', en: 'load remember record high score', fr: 'charger rappeler record' },
};
