import { catalogue } from '../../../platform/i18n/message.ts';
import { headingText } from './headings.ts';

export const picturaText = catalogue({
  ...headingText,
  title: {
    ro: 'Pictură',
    en: 'Paint',
    fr: 'Peinture',
  },
  description: {
    ro: 'Pictează cu pensula, cu oglinda și cu găleata. Apoi inventează o unealtă a ta.',
    en: 'Paint with a brush, a mirror and a bucket. Then invent a tool of your own.',
    fr: 'Peins avec un pinceau, un miroir et un seau. Ensuite, invente ton propre outil.',
  },
  intro: {
    ro: 'Pictură. Alege o culoare din paleta de jos, apoi apasă pe foaie. Albul, din dreapta, este guma de șters.',
    en: 'Paint. Pick a colour from the palette at the bottom, then press on the sheet. White, on the right, is the eraser.',
    fr: 'Peinture. Choisis une couleur dans la palette du bas, puis appuie sur la feuille. Le blanc, à droite, sert de gomme.',
  },
  sheet: {
    ro: 'sub foaie este paleta',
    en: 'the palette is below the sheet',
    fr: 'la palette est sous la feuille',
  },
  tools: {
    ro: 'Fiecare unealtă are un nume și o funcție care pictează în (x, y).',
    en: 'Each tool has a name, and a function that paints at (x, y).',
    fr: 'Chaque outil a un nom, et une fonction qui peint en (x, y).',
  },
  brush: {
    ro: 'Pensulă',
    en: 'Brush',
    fr: 'Pinceau',
  },
  mirror: {
    ro: 'Oglindă',
    en: 'Mirror',
    fr: 'Miroir',
  },
  bucket: {
    ro: 'Găleată',
    en: 'Bucket',
    fr: 'Seau',
  },
  history: {
    ro: 'cum arăta foaia înainte de fiecare schimbare',
    en: 'how the sheet looked before each change',
    fr: 'la feuille avant chaque changement',
  },
  toolsHeading: {
    ro: 'Uneltele',
    en: 'The tools',
    fr: 'Les outils',
  },
  mirrorHow: {
    ro: 'Pictează și în partea cealaltă a foii. E bună pentru fluturi!',
    en: 'Paints on the other side of the sheet too. Good for butterflies!',
    fr: 'Peint aussi de l’autre côté de la feuille. Parfait pour les papillons !',
  },
  fill: {
    ro: 'Vopseaua curge: colorează un punct, apoi trece la cei patru vecini ai lui. Se oprește la margine sau la altă culoare.',
    en: 'The paint flows: it colours a point, then moves on to its four neighbours. It stops at the edge or at another colour.',
    fr: 'La peinture coule : elle colore un point, puis passe à ses quatre voisins. Elle s’arrête au bord ou devant une autre couleur.',
  },
  undoHeading: {
    ro: 'Un pas înapoi',
    en: 'Undoing',
    fr: 'Revenir en arrière',
  },
  remember: {
    ro: 'Notează toate punctele colorate. Păstrăm ultimele 100 de foi.',
    en: 'Notes down every coloured point. We keep the last 100 sheets.',
    fr: 'Note tous les points colorés. On garde les 100 dernières feuilles.',
  },
  swatch: {
    ro: 'În paletă, fiecare culoare are două puncte.',
    en: 'Each colour takes up two points of the palette.',
    fr: 'Dans la palette, chaque couleur occupe deux points.',
  },
  chosen: {
    ro: 'Deasupra culorii alese punem un semn negru.',
    en: 'A black mark goes above the chosen colour.',
    fr: 'Une marque noire se place au-dessus de la couleur choisie.',
  },
  challenge: {
    ro: 'Încearcă și tu: scrie o funcție care pictează un rând întreg și adaug-o în UNELTE.',
    en: 'Your turn: write a function that paints a whole row, and add it to UNELTE.',
    fr: 'À toi : écris une fonction qui peint toute une rangée, et ajoute-la à UNELTE.',
  },
  help: {
    ro: 'Culorile sunt jos · Spațiu: altă unealtă · Z: înapoi · X: șterge tot',
    en: 'Colours are at the bottom · Space: next tool · Z: undo · X: clear',
    fr: 'Les couleurs sont en bas · Espace : autre outil · Z : annuler · X : tout effacer',
  },
});
