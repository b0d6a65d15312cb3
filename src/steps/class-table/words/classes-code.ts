import { catalogue } from '../../../platform/i18n/message.ts';

/** Comments, names and texts in the pseudo-code that a table writes. */
export const classSkeletonText = catalogue({
  opening: {
    ro: 'Înlocuiește fiecare ... cu ce e de făcut acolo.',
    en: 'Replace each ... with what is to be done there.',
    fr: 'Remplace chaque ... par ce qu’il faut y faire.',
  },
  renamed: {
    ro: 'Numele „{written}” din tabel este deja luat sau nu merge în cod, așa că aici este {name}.',
    en: 'The name “{written}” from your table is taken or will not do in code, so here it is {name}.',
    fr: 'Le nom « {written} » de ton tableau est déjà pris ou ne convient pas dans le code. Ici, c’est donc {name}.',
  },
  parentLeftOut: {
    ro: 'Aici nu moștenește de la „{parent}”: clasa lipsește din tabel sau moștenirea merge în cerc.',
    en: 'It does not inherit from “{parent}” here: the table lacks that class, or the inheritance goes in a circle.',
    fr: 'Ici, elle n’hérite pas de « {parent} » : cette classe manque dans le tableau, ou l’héritage tourne en rond.',
  },
  hiddenMethod: {
    ro: 'Atributul {name} ascunde această metodă. Dă-i unuia dintre ele alt nume.',
    en: 'The attribute {name} hides this method. Give one of them another name.',
    fr: 'L’attribut {name} cache cette méthode. Donne un autre nom à l’un des deux.',
  },
  replacedMethod: {
    ro: 'Această metodă ia locul metodei {name} de mai sus. Dă-i uneia dintre ele alt nume.',
    en: 'This method replaces the {name} above. Give one of them another name.',
    fr: 'Cette méthode remplace la méthode {name} plus haut. Donne un autre nom à l’une des deux.',
  },
  abstract: {
    ro: 'Abstractă: creează doar obiecte ale subclaselor.',
    en: 'Abstract: make objects of its subclasses only.',
    fr: 'Abstraite : seules ses sous-classes ont des objets.',
  },
  someClass: { ro: 'Clasă', en: 'Unnamed', fr: 'Classe' },
  someMember: { ro: 'fără_nume', en: 'unnamed', fr: 'sans_nom' },
  object: { ro: 'exemplu', en: 'example', fr: 'exemple' },
  made: {
    ro: 'A fost creat un obiect al clasei {name}.',
    en: 'An object of the class {name} was made.',
    fr: 'Un objet de la classe {name} a été créé.',
  },
  noClasses: {
    ro: 'Tabelul nu are încă nicio clasă.',
    en: 'The table has no classes yet.',
    fr: 'Le tableau n’a pas encore de classe.',
  },
});

/** Items of a list of what only the table has, or only the code. */
export const classDifferenceText = catalogue({
  class: { ro: 'clasa `{name}`', en: 'the class `{name}`', fr: 'la classe `{name}`' },
  parent: {
    ro: '`{parent}` ca părinte al clasei `{name}`',
    en: '`{parent}` as the parent of `{name}`',
    fr: '`{parent}` comme parent de `{name}`',
  },
  attribute: {
    ro: 'atributul `{member}` din `{name}`',
    en: 'the attribute `{member}` of `{name}`',
    fr: 'l’attribut `{member}` de `{name}`',
  },
  method: {
    ro: 'metoda `{member}` din `{name}`',
    en: 'the method `{member}` of `{name}`',
    fr: 'la méthode `{member}` de `{name}`',
  },
});
