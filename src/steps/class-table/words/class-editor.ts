import { catalogue } from '../../../platform/i18n/message.ts';

/** How a line of each list is written. */
export const classNotationText = catalogue({
  attributes: { ro: 'nume: Tip', en: 'name: Type', fr: 'nom: Type' },
  methods: { ro: 'nume(n: Tip) -> [Tip]', en: 'name(n: Type) -> [Type]', fr: 'nom(n: Type) -> [Type]' },
  associations: { ro: 'nume -> Clasă 0..1', en: 'name -> Class 0..1', fr: 'nom -> Classe 0..1' },
  examples: { ro: 'câte unul pe linie', en: 'one on each line', fr: 'un par ligne' },
});

export const classEditorText = catalogue({
  row: { ro: 'Clasa {number}', en: 'Class {number}', fr: 'Classe {number}' },
  add: { ro: 'Adaugă o clasă', en: 'Add a class', fr: 'Ajouter une classe' },
  rowTools: { ro: 'Unelte pentru „{row}”', en: 'Tools for “{row}”', fr: 'Outils pour « {row} »' },
  moveUp: { ro: 'Mută mai sus', en: 'Move up', fr: 'Monter' },
  moveDown: { ro: 'Mută mai jos', en: 'Move down', fr: 'Descendre' },
  redo: { ro: 'Refă', en: 'Redo', fr: 'Rétablir' },
  columns: { ro: 'Coloane', en: 'Columns', fr: 'Colonnes' },
  columnsHelp: {
    ro: 'O coloană în care ai scris ceva rămâne vizibilă.',
    en: 'A column in which you wrote something stays in view.',
    fr: 'Une colonne où tu as écrit quelque chose reste visible.',
  },
  insertBelow: {
    ro: 'Inserează o clasă dedesubt',
    en: 'Insert a class below',
    fr: 'Insérer une classe en dessous',
  },
  grid: { ro: 'Tabelul claselor', en: 'Class table', fr: 'Tableau des classes' },
  tools: { ro: 'Unelte', en: 'Tools', fr: 'Outils' },
  notation: {
    ro: 'În liste, scrie câte un element pe linie. `[T]` este o secvență, iar `{set}` o mulțime.',
    en: 'In lists, write one item on each line. `[T]` is a sequence, and `{set}` a set.',
    fr: 'Dans les listes, écris un élément par ligne. `[T]` est une séquence, et `{set}` un ensemble.',
  },
  keys: {
    ro: 'Săgețile și Tab trec de la o celulă la alta, iar F2 intră în text. Enter coboară un rând; într-o listă, apasă-l de două ori. Alt+↑ și Alt+↓ mută clasa.',
    en: 'The arrows and Tab go from cell to cell, and F2 goes into the text. Enter goes down a row; in a list, press it twice. Alt+↑ and Alt+↓ move the class.',
    fr: 'Les flèches et Tab passent d’une cellule à l’autre, et F2 entre dans le texte. Entrée descend d’une ligne ; dans une liste, appuie deux fois. Alt+↑ et Alt+↓ déplacent la classe.',
  },
  remarks: {
    ro: '{count} {count|observație|observații|de observații}',
    en: '{count} {count|remark|remarks}',
    fr: '{count} {count|remarque|remarques}',
  },
  noRemarks: { ro: 'Nicio observație', en: 'No remarks', fr: 'Aucune remarque' },
  importing: { ro: 'Importă', en: 'Import', fr: 'Importer' },
  paste: {
    ro: 'Lipește dintr-o foaie de calcul',
    en: 'Paste from a spreadsheet',
    fr: 'Coller depuis un tableur',
  },
  pasteHere: {
    ro: 'Copiază rândurile, cu tot cu antet, și lipește-le aici',
    en: 'Copy the rows, with their header, and paste them here',
    fr: 'Copie les lignes, avec leur en-tête, et colle-les ici',
  },
  openCsv: {
    ro: 'Deschide un fișier CSV, Markdown sau Mermaid',
    en: 'Open a CSV, Markdown or Mermaid file',
    fr: 'Ouvrir un fichier CSV, Markdown ou Mermaid',
  },
  imported: {
    ro: 'Am citit {count} {count|clasă|clase|de clase}.',
    en: 'I read {count} {count|class|classes}.',
    fr: 'J’ai lu {count} {count|classe|classes}.',
  },
  exporting: { ro: 'Exportă sau tipărește', en: 'Export or print', fr: 'Exporter ou imprimer' },
  exportAs: { ro: 'Descarcă în format {format}', en: 'Download as {format}', fr: 'Télécharger en {format}' },
  diagram: { ro: 'Diagrama claselor', en: 'Class diagram', fr: 'Diagramme de classes' },
  diagramEmpty: {
    ro: 'Dă un nume unei clase, iar diagrama se desenează singură.',
    en: 'Name a class, and the diagram draws itself.',
    fr: 'Nomme une classe, et le diagramme se dessine tout seul.',
  },
  diagramFailed: {
    ro: 'Nu am putut desena diagrama. Tabelul tău este în siguranță.',
    en: 'The diagram could not be drawn. Your table is safe.',
    fr: 'Le diagramme n’a pas pu être dessiné. Ton tableau est intact.',
  },
  legend: {
    ro: '▷ moștenește · → cunoaște · nume cursiv: abstractă · chenar punctat: poate',
    en: '▷ inherits · → knows · italics: abstract · dashed: maybe',
    fr: '▷ hérite · → connaît · italique : abstraite · pointillés : peut-être',
  },
  showDiagram: { ro: 'Arată diagrama', en: 'Show the diagram', fr: 'Afficher le diagramme' },
  diagramHeight: { ro: 'Înălțimea diagramei', en: 'Height of the diagram', fr: 'Hauteur du diagramme' },
  members: {
    ro: 'Arată detaliile claselor',
    en: 'Show the details of the classes',
    fr: 'Afficher le détail des classes',
  },
  fit: { ro: 'Arată toată diagrama', en: 'Fit the whole diagram', fr: 'Voir tout le diagramme' },
  enlarge: { ro: 'Mărește diagrama', en: 'Enlarge the diagram', fr: 'Agrandir le diagramme' },
  zoomIn: { ro: 'Mai aproape', en: 'Zoom in', fr: 'Zoom avant' },
  zoomOut: { ro: 'Mai departe', en: 'Zoom out', fr: 'Zoom arrière' },
  asProject: {
    ro: 'Deschide ca proiect al meu',
    en: 'Open as a project of my own',
    fr: 'Ouvrir comme projet personnel',
  },
});

export const classProjectText = catalogue({
  tryObjects: { ro: 'Încearcă obiectele', en: 'Try the objects', fr: 'Essayer les objets' },
  title: { ro: 'Proiectează cu clase', en: 'Design with classes', fr: 'Concevoir avec des classes' },
  lead: {
    ro: 'Completează un tabel de clase, pe orice subiect. Diagrama se desenează singură, iar tabelul devine pseudocod pe care îl poți rula.',
    en: 'Fill in a table of classes, on any subject. The diagram draws itself, and the table becomes pseudo-code that you can run.',
    fr: 'Remplis un tableau de classes, sur n’importe quel sujet. Le diagramme se dessine tout seul, et le tableau devient du pseudo-code que tu peux lancer.',
  },
  newTable: { ro: 'Tabel de clase nou', en: 'New class table', fr: 'Nouveau tableau de classes' },
  newName: { ro: 'Clasele mele', en: 'My classes', fr: 'Mes classes' },
  blank: { ro: 'Tabel gol', en: 'Blank table', fr: 'Tableau vide' },
  blankLead: {
    ro: 'Toate coloanele și nicio clasă.',
    en: 'All the columns, and no class yet.',
    fr: 'Toutes les colonnes, et aucune classe.',
  },
  templatesOf: { ro: 'Șabloane din {pack}', en: 'Templates from {pack}', fr: 'Modèles de {pack}' },
  table: { ro: 'Tabel', en: 'Table', fr: 'Tableau' },
  code: { ro: 'Pseudocod', en: 'Pseudo-code', fr: 'Pseudo-code' },
  diagram: { ro: 'Diagramă', en: 'Diagram', fr: 'Diagramme' },
  comparison: { ro: 'Tabel și cod', en: 'Table and code', fr: 'Tableau et code' },
  readOff: {
    ro: 'Citește tabelul din cod',
    en: 'Read the table off the code',
    fr: 'Déduire le tableau du code',
  },
  wasReadOff: {
    ro: 'Tabelul arată acum codul. Cel vechi este păstrat la versiuni mai vechi.',
    en: 'The table now shows the code. The one you had is kept under earlier versions.',
    fr: 'Le tableau reflète maintenant le code. L’ancien est gardé dans les versions précédentes.',
  },
  noCode: {
    ro: 'Când tabelul e gata, el poate scrie începutul pseudocodului.',
    en: 'When the table is ready, it can write the start of your pseudo-code.',
    fr: 'Quand le tableau est prêt, il peut écrire le début de ton pseudo-code.',
  },
  unreadable: {
    ro: 'Codul are o greșeală, așa că nu îl pot compara cu tabelul. Rulează-l ca să vezi unde.',
    en: 'The code has a mistake, so I cannot compare it with the table. Run it to see where.',
    fr: 'Le code contient une erreur, je ne peux donc pas le comparer au tableau. Lance-le pour voir où.',
  },
  agree: {
    ro: 'Tabelul și codul se potrivesc.',
    en: 'The table and the code agree.',
    fr: 'Le tableau et le code concordent.',
  },
  onlyInTable: {
    ro: 'În tabel, dar nu în cod',
    en: 'In the table, but not in the code',
    fr: 'Dans le tableau, mais pas dans le code',
  },
  onlyInCode: {
    ro: 'În cod, dar nu în tabel',
    en: 'In the code, but not in the table',
    fr: 'Dans le code, mais pas dans le tableau',
  },
});
