import { catalogue } from '../../../platform/i18n/message.ts';

/** Headers of an exported table. `columnOfHeader` must know each of them. */
export const classColumnText = catalogue({
  name: { ro: 'Clasă', en: 'Class', fr: 'Classe' },
  sure: { ro: 'Sigură', en: 'Sure', fr: 'Sûre' },
  abstract: { ro: 'Abstractă', en: 'Abstract', fr: 'Abstraite' },
  parent: { ro: 'Părinte', en: 'Parent', fr: 'Parent' },
  responsibility: { ro: 'Responsabilitate', en: 'Responsibility', fr: 'Responsabilité' },
  examples: { ro: 'Obiecte', en: 'Objects', fr: 'Objets' },
  attributes: { ro: 'Atribute', en: 'Attributes', fr: 'Attributs' },
  methods: { ro: 'Metode', en: 'Methods', fr: 'Méthodes' },
  associations: { ro: 'Asocieri', en: 'Associations', fr: 'Associations' },
  ownership: { ro: 'Comună sau proprie', en: 'Shared or owned', fr: 'Partagée ou propre' },
  layer: { ro: 'Strat', en: 'Layer', fr: 'Couche' },
});

/** Why rows could not be read. */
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
    ro: 'Rândul {row}, coloana „{column}”: nu e clar ce înseamnă „{value}”. Scrie da sau nu; pentru un strat, un număr.',
    en: 'Row {row}, column “{column}”: it is not clear what “{value}” means. Write yes or no; for a layer, a number.',
    fr: 'Ligne {row}, colonne « {column} » : le sens de « {value} » n’est pas clair. Écris oui ou non ; pour une couche, un nombre.',
  },
});

/** Remarks on any table. */
export const classFeedbackText = catalogue({
  unnamed: {
    ro: 'Clasa de pe rândul {row} nu are încă nume.',
    en: 'The class on row {row} has no name yet.',
    fr: 'La classe de la ligne {row} n’a pas encore de nom.',
  },
  classTwice: {
    ro: 'Două clase se numesc `{name}`. Sunt una și aceeași, sau una merită alt nume?',
    en: 'Two classes are called `{name}`. Are they one and the same, or does one deserve another name?',
    fr: 'Deux classes s’appellent `{name}`. Est-ce la même, ou l’une mérite-t-elle un autre nom ?',
  },
  memberTwice: {
    ro: '`{member}` apare de două ori în `{name}`.',
    en: '`{member}` appears twice in `{name}`.',
    fr: '`{member}` apparaît deux fois dans `{name}`.',
  },
  cycle: {
    ro: 'Moștenirea se învârte în cerc: {path}. Care clasă e cea mai generală?',
    en: 'Inheritance goes round in a circle: {path}. Which class is the most general?',
    fr: 'L’héritage tourne en rond : {path}. Quelle classe est la plus générale ?',
  },
  unknownClass: {
    ro: '`{name}` se referă la `{type}`, care nu e în tabel. Lipsește o clasă, sau e scrisă altfel?',
    en: '`{name}` refers to `{type}`, which is not in the table. Is a class missing, or is it spelled another way?',
    fr: '`{name}` fait référence à `{type}`, qui n’est pas dans le tableau. Manque-t-il une classe, ou s’écrit-elle autrement ?',
  },
  unknownType: {
    ro: '`{name}` folosește tipul `{type}`, care nu e nici o clasă din tabel, nici un tip de bază ca `Întreg`, `Text` sau `Boolean`. Lipsește o clasă, sau e scrisă altfel?',
    en: '`{name}` uses the type `{type}`, which is neither a class of the table nor a basic type such as `Integer`, `Text` or `Boolean`. Is a class missing, or is it spelled another way?',
    fr: '`{name}` utilise le type `{type}`, qui n’est ni une classe du tableau ni un type de base comme `Entier`, `Texte` ou `Booléen`. Manque-t-il une classe, ou s’écrit-elle autrement ?',
  },
  inherited: {
    ro: '`{name}` moștenește deja `{member}` de la `{parent}`. Mai e nevoie să-l declare?',
    en: '`{name}` already inherits `{member}` from `{parent}`. Does it need to declare it again?',
    fr: '`{name}` hérite déjà de `{member}` par `{parent}`. Faut-il le déclarer à nouveau ?',
  },
  inSiblings: {
    ro: 'Toate subclasele lui `{parent}` declară `{member}`. Unde l-ai putea scrie o singură dată?',
    en: 'Every subclass of `{parent}` declares `{member}`. Where could you write it just once?',
    fr: 'Toutes les sous-classes de `{parent}` déclarent `{member}`. Où pourrais-tu l’écrire une seule fois ?',
  },
  layer: {
    ro: '`{name}` (stratul {layer}) depinde de `{other}` (stratul {above}). Chiar trebuie ca temelia să știe ce se sprijină pe ea?',
    en: '`{name}` (layer {layer}) depends on `{other}` (layer {above}). Does a foundation need to know what rests on it?',
    fr: '`{name}` (couche {layer}) dépend de `{other}` (couche {above}). Un socle a-t-il besoin de connaître ce qui repose sur lui ?',
  },
  unused: {
    ro: 'Nicio altă clasă nu folosește `{name}`. Cine are nevoie de ea?',
    en: 'No other class uses `{name}`. Who needs it?',
    fr: 'Aucune autre classe n’utilise `{name}`. Qui en a besoin ?',
  },
});
