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
  hiddenMethod: {
    ro: 'În `{name}`, atributul `{member}` ascunde metoda cu același nume din `{owner}`, care nu mai poate fi apelată. Care dintre ele merită alt nume?',
    en: 'In `{name}`, the attribute `{member}` hides the method of that name in `{owner}`, which can no longer be called. Which of them deserves another name?',
    fr: 'Dans `{name}`, l’attribut `{member}` masque la méthode du même nom de `{owner}`, qu’on ne peut plus appeler. Lequel des deux mérite un autre nom ?',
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
