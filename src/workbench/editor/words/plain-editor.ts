import { catalogue } from '../../../platform/i18n/message.ts';

/** The simple editor's keys, its search bar, and what it tells a screen reader. */
export const plainEditorText = catalogue({
  signs: { ro: 'Semne pentru program', en: 'Signs for the program', fr: 'Signes pour le programme' },
  sign: { ro: 'Scrie {sign}', en: 'Type {sign}', fr: 'Écrire {sign}' },
  undo: { ro: 'Anulează ultima schimbare', en: 'Undo the last change', fr: 'Annuler le dernier changement' },
  redo: { ro: 'Refă schimbarea', en: 'Redo the change', fr: 'Rétablir le changement' },
  indent: { ro: 'Mută linia la dreapta', en: 'Move the line right', fr: 'Décaler la ligne à droite' },
  outdent: { ro: 'Mută linia la stânga', en: 'Move the line left', fr: 'Décaler la ligne à gauche' },
  selectLine: { ro: 'Selectează linia', en: 'Select the line', fr: 'Sélectionner la ligne' },
  copy: { ro: 'Copiază', en: 'Copy', fr: 'Copier' },
  paste: {
    ro: 'Lipește ce ai copiat aici',
    en: 'Paste what you copied here',
    fr: 'Coller ce que tu as copié ici',
  },
  find: { ro: 'Caută', en: 'Find', fr: 'Rechercher' },
  findNext: { ro: 'Următorul', en: 'Find the next', fr: 'Suivant' },
  replaceWith: { ro: 'Înlocuiește cu', en: 'Replace with', fr: 'Remplacer par' },
  replace: { ro: 'Înlocuiește', en: 'Replace', fr: 'Remplacer' },
  replaceAll: { ro: 'Înlocuiește peste tot', en: 'Replace everywhere', fr: 'Remplacer partout' },
  found: { ro: '{number} din {count}', en: '{number} of {count}', fr: '{number} sur {count}' },
  notFound: { ro: 'Nu apare', en: 'Not found', fr: 'Introuvable' },
  goToLine: { ro: 'Mergi la linia', en: 'Go to line', fr: 'Numéro de ligne' },
  findPrevious: { ro: 'Cel dinainte', en: 'Find the previous', fr: 'Précédent' },
  foundMany: { ro: 'Peste {count}', en: 'Over {count}', fr: 'Plus de {count}' },
  suggestions: { ro: 'Sugestii', en: 'Suggestions', fr: 'Suggestions' },
  hiddenSign: { ro: 'Semn invizibil', en: 'Invisible sign', fr: 'Signe invisible' },
  selectionDeleted: {
    ro: 'Textul selectat a fost șters',
    en: 'The selected text was deleted',
    fr: 'Le texte sélectionné a été effacé',
  },
  currentMatch: { ro: 'Am găsit', en: 'Found', fr: 'Trouvé' },
  onLine: { ro: 'pe linia', en: 'on line', fr: 'à la ligne' },
  replacedOnLine: {
    ro: 'Am înlocuit pe linia {line}',
    en: 'Replaced on line {line}',
    fr: 'Remplacé à la ligne {line}',
  },
  replacedCount: { ro: 'Înlocuiri: {number}', en: 'Replacements: {number}', fr: 'Remplacements : {number}' },
});
