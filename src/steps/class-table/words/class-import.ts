import { catalogue } from '../../../platform/i18n/message.ts';

/** Why rows could not be read, and what was left out of them. */
export const classImportText = catalogue({
  noRows: {
    ro: 'Nu am găsit nicio clasă. Scrie câte o clasă pe fiecare rând.',
    en: 'No class was found. Write one class on each row.',
    fr: 'Aucune classe n’a été trouvée. Écris une classe par ligne.',
  },
  tooLong: {
    ro: 'Textul e prea lung: limita e de {most} de caractere.',
    en: 'The text is too long: the limit is {most} characters.',
    fr: 'Le texte est trop long : la limite est de {most} caractères.',
  },
  tooManyLines: {
    ro: 'Textul e prea lung: limita e de {most} de rânduri.',
    en: 'The text is too long: the limit is {most} lines.',
    fr: 'Le texte est trop long : la limite est de {most} lignes.',
  },
  tooManyClasses: {
    ro: 'Un tabel poate avea cel mult {most} de clase.',
    en: 'A table holds at most {most} classes.',
    fr: 'Un tableau contient au plus {most} classes.',
  },
  tooManyMembers: {
    ro: 'Rândul {row}: o clasă poate avea cel mult {most} de membri de același fel.',
    en: 'Row {row}: a class holds at most {most} members of one kind.',
    fr: 'Ligne {row} : une classe a au plus {most} membres de chaque sorte.',
  },
  openQuote: {
    ro: 'Rândul {row}: ghilimelele unei celule nu se închid la sfârșitul ei.',
    en: 'Row {row}: a cell’s quotation marks do not close at its end.',
    fr: 'Ligne {row} : les guillemets d’une cellule ne se ferment pas à sa fin.',
  },
  noNameColumn: {
    ro: 'Antetul de pe rândul {row} nu are o coloană pentru numele claselor. Numește-o „Clasă”.',
    en: 'The header on row {row} has no column for the names of the classes. Call it “Class”.',
    fr: 'L’en-tête de la ligne {row} n’a pas de colonne pour le nom des classes. Appelle-la « Classe ».',
  },
  columnTwice: {
    ro: 'Două coloane înseamnă „{column}”. Șterge sau redenumește una dintre ele.',
    en: 'Two columns mean “{column}”. Remove or rename one of them.',
    fr: 'Deux colonnes signifient « {column} ». Supprime ou renomme l’une d’elles.',
  },
  noHeader: {
    ro: 'Nu e clar ce conține fiecare coloană. Adaugă un rând de antet, de exemplu: Clasă, Atribute, Metode.',
    en: 'It is not clear what each column holds. Add a header row, such as: Class, Attributes, Methods.',
    fr: 'Le contenu des colonnes n’est pas clair. Ajoute une ligne d’en-tête, par exemple : Classe, Attributs, Méthodes.',
  },
  noName: {
    ro: 'Rândul {row} nu spune despre ce clasă e vorba. Scrie-i numele.',
    en: 'Row {row} does not say which class it is about. Write its name.',
    fr: 'La ligne {row} ne dit pas de quelle classe il s’agit. Écris son nom.',
  },
  extraCells: {
    ro: 'Rândul {row} are mai multe celule decât antetul. Pune între ghilimele celulele care conțin separatorul.',
    en: 'Row {row} has more cells than the header. Put quotation marks around a cell that holds the separator.',
    fr: 'La ligne {row} a plus de cellules que l’en-tête. Mets entre guillemets les cellules qui contiennent le séparateur.',
  },
  longCell: {
    ro: 'Rândul {row}, coloana „{column}”: textul depășește limita de {most} de caractere.',
    en: 'Row {row}, column “{column}”: the text is over the limit of {most} characters.',
    fr: 'Ligne {row}, colonne « {column} » : le texte dépasse la limite de {most} caractères.',
  },
  unclearCell: {
    ro: 'Rândul {row}, coloana „{column}”: nu e clar ce înseamnă „{value}”. Scrie da sau nu.',
    en: 'Row {row}, column “{column}”: it is not clear what “{value}” means. Write yes or no.',
    fr: 'Ligne {row}, colonne « {column} » : le sens de « {value} » n’est pas clair. Écris oui ou non.',
  },
  unclearLayer: {
    ro: 'Rândul {row}: „{value}” nu e un strat. Scrie un număr întreg de la 1 la {most}.',
    en: 'Row {row}: “{value}” is not a layer. Write a whole number from 1 to {most}.',
    fr: 'Ligne {row} : « {value} » n’est pas une couche. Écris un nombre entier de 1 à {most}.',
  },
  extraBar: {
    ro: 'Rândul {row} are mai multe celule decât antetul. În Markdown, pune o bară oblică inversă înaintea unei bare verticale din celulă.',
    en: 'Row {row} has more cells than the header. In Markdown, put a backslash before a vertical bar inside a cell.',
    fr: 'La ligne {row} a plus de cellules que l’en-tête. En Markdown, mets une barre oblique inverse devant une barre verticale dans une cellule.',
  },
  notAName: {
    ro: 'Rândul {row}: „{value}” nu pare numele unei clase. Pot citi rânduri dintr-o foaie de calcul, CSV, un tabel Markdown sau o diagramă de clase Mermaid.',
    en: 'Row {row}: “{value}” does not look like the name of a class. I can read rows of a spreadsheet, CSV, a Markdown table or a Mermaid class diagram.',
    fr: 'Ligne {row} : « {value} » ne ressemble pas à un nom de classe. Je sais lire des lignes de tableur, du CSV, un tableau Markdown ou un diagramme de classes Mermaid.',
  },
  otherFormat: {
    ro: 'Acest text ({format}) nu e un tabel de clase. Pot citi rânduri dintr-o foaie de calcul, CSV, un tabel Markdown sau o diagramă de clase Mermaid.',
    en: 'This text ({format}) is not a table of classes. I can read rows of a spreadsheet, CSV, a Markdown table or a Mermaid class diagram.',
    fr: 'Ce texte ({format}) n’est pas un tableau de classes. Je sais lire des lignes de tableur, du CSV, un tableau Markdown ou un diagramme de classes Mermaid.',
  },
  unreadMermaid: {
    ro: 'Nu înțeleg rândul {row} din diagrama Mermaid: „{value}”. Corectează-l sau șterge-l.',
    en: 'I do not understand line {row} of the Mermaid diagram: “{value}”. Mend it or remove it.',
    fr: 'Je ne comprends pas la ligne {row} du diagramme Mermaid : « {value} ». Corrige-la ou supprime-la.',
  },
  totalRow: {
    ro: 'Rândul {row} („{value}”) e un total, nu o clasă, și rămâne pe dinafară.',
    en: 'Row {row} (“{value}”) is a total, not a class, and is left out.',
    fr: 'La ligne {row} (« {value} ») est un total, pas une classe : elle est laissée de côté.',
  },
  errorRow: {
    ro: 'Rândul {row} are eroarea {value} în loc de nume și rămâne pe dinafară.',
    en: 'Row {row} has the spreadsheet error {value} for a name, and is left out.',
    fr: 'La ligne {row} a l’erreur de tableur {value} en guise de nom : elle est laissée de côté.',
  },
  underErrorRow: {
    ro: 'Rândul {row} îl continuă și rămâne și el pe dinafară.',
    en: 'Row {row} goes on with it, and is left out too.',
    fr: 'La ligne {row} en est la suite : elle est laissée de côté aussi.',
  },
  errorCell: {
    ro: 'Rândul {row}, coloana „{column}”: eroarea {value} rămâne pe dinafară. O foaie de calcul ia drept formulă o celulă care începe cu -, + sau =.',
    en: 'Row {row}, column “{column}”: the error {value} is left out. A spreadsheet takes a cell that starts with -, + or = for a formula.',
    fr: 'Ligne {row}, colonne « {column} » : l’erreur {value} est laissée de côté. Un tableur prend pour une formule une cellule qui commence par -, + ou =.',
  },
  secondValue: {
    ro: 'Rândul {row}: clasa are deja o valoare la „{column}”, așa că „{value}” rămâne pe dinafară.',
    en: 'Row {row}: the class already has a value for “{column}”, so “{value}” is left out.',
    fr: 'Ligne {row} : la classe a déjà une valeur pour « {column} », donc « {value} » est laissé de côté.',
  },
  otherTable: {
    ro: 'Tabelul de la rândul {row} are alte coloane și rămâne pe dinafară.',
    en: 'The table on row {row} has other columns, and is left out.',
    fr: 'Le tableau de la ligne {row} a d’autres colonnes : il est laissé de côté.',
  },
  mermaidNote: {
    ro: 'Nota de pe rândul {row} rămâne pe dinafară.',
    en: 'The note on line {row} is left out.',
    fr: 'La note de la ligne {row} est laissée de côté.',
  },
  moreNotes: { ro: 'Și încă {count}.', en: 'And {count} more.', fr: 'Et {count} de plus.' },
  columnLeftOut: {
    ro: 'Coloana {number} („{header}”) rămâne pe dinafară. Dacă ai nevoie de ea, dă-i un antet cunoscut, ca „Atribute” sau „Metode”.',
    en: 'Column {number} (“{header}”) is left out. If you need it, give it a known header, such as “Attributes” or “Methods”.',
    fr: 'La colonne {number} (« {header} ») est laissée de côté. Si tu en as besoin, donne-lui un en-tête connu, comme « Attributs » ou « Méthodes ».',
  },
  title: { ro: 'Înainte de import', en: 'Before importing', fr: 'Avant d’importer' },
  found: {
    ro: 'Am găsit {count} {count|clasă|clase|de clase}.',
    en: 'I found {count} {count|class|classes}.',
    fr: 'J’ai trouvé {count} {count|classe|classes}.',
  },
  assign: {
    ro: 'Nu știu ce {count|conține această coloană|conțin aceste coloane|conțin aceste coloane}. Alege unde să pun conținutul; altfel rămâne pe dinafară.',
    en: 'I do not know what {count|this column holds|these columns hold}. Choose where it goes, or it will be left out.',
    fr: 'Je ne sais pas ce que {count|contient cette colonne|contiennent ces colonnes}. Choisis où ranger ce contenu, sinon il sera laissé de côté.',
  },
  columnNumber: { ro: 'Coloana {number}', en: 'Column {number}', fr: 'Colonne {number}' },
  firstCell: { ro: 'începe cu „{value}”', en: 'begins with “{value}”', fr: 'commence par « {value} »' },
  leaveOut: { ro: 'Lasă pe dinafară', en: 'Leave out', fr: 'Laisser de côté' },
});
