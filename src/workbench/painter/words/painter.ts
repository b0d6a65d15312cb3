import { catalogue } from '../../../platform/i18n/message.ts';

/** The tool that paints a screen. */
export const painterText = catalogue({
  easel: { ro: 'Ecranul de desenat', en: 'The screen to paint', fr: 'L’écran à dessiner' },
  palette: { ro: 'Culoarea', en: 'Colour', fr: 'Couleur' },
  any: { ro: 'nu contează', en: 'does not matter', fr: 'peu importe' },
  transparent: { ro: 'transparent', en: 'transparent', fr: 'transparent' },
  place: { ro: 'x {x}, y {y}: {colour}', en: 'x {x}, y {y}: {colour}', fr: 'x {x}, y {y} : {colour}' },
  undo: { ro: 'Anulează ultima trăsătură', en: 'Undo the last stroke', fr: 'Annuler le dernier trait' },
  redo: { ro: 'Refă trăsătura', en: 'Redo the stroke', fr: 'Rétablir le trait' },
  clear: { ro: 'Șterge tot desenul', en: 'Clear the picture', fr: 'Effacer tout le dessin' },
  pointer: {
    ro: 'Alege o culoare, apoi apasă sau trage peste beculețe. Cu alb le stingi.',
    en: 'Pick a colour, then click or drag over the lamps. White puts them out.',
    fr: 'Choisis une couleur, puis clique ou glisse sur les lampes. Le blanc les éteint.',
  },
  touch: {
    ro: 'Alege o culoare, apoi atinge punctele. Ca să pictezi mai multe deodată, pornește cu degetul într-o parte.',
    en: 'Pick a colour, then tap the points. To paint several at once, start by sliding sideways.',
    fr: 'Choisis une couleur, puis touche les points. Pour en peindre plusieurs, commence par glisser de côté.',
  },
  picturePointer: {
    ro: 'Alege o culoare, apoi apasă sau trage peste puncte. Prin cele transparente se vede fundalul.',
    en: 'Pick a colour, then click or drag over the points. The background shows through transparent ones.',
    fr: 'Choisis une couleur, puis clique ou glisse sur les points. On voit le fond à travers ceux qui sont transparents.',
  },
  keys: {
    ro: 'Săgețile mută, Spațiu aprinde, Delete stinge, tasta de lângă o culoare o alege.',
    en: 'Arrows move, Space paints, Delete erases, and the key beside a colour picks it.',
    fr: 'Les flèches déplacent, Espace dessine, Suppr efface, la touche à côté d’une couleur la choisit.',
  },
  wall: { ro: 'zid', en: 'wall', fr: 'mur' },
  free: { ro: 'liber', en: 'free', fr: 'libre' },
  tile: {
    ro: 'linia {row}, coloana {column}: {what}',
    en: 'row {row}, column {column}: {what}',
    fr: 'ligne {row}, colonne {column} : {what}',
  },
  map: { ro: 'Hartă', en: 'Map', fr: 'Carte' },
});
