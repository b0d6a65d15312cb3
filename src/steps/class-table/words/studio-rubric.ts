import { catalogue } from '../../../platform/i18n/message.ts';

/** The forms for the checks of a class table. */
export const rubricText = catalogue({
  classCount: {
    ro: 'Cel puțin atâtea clase',
    en: 'At least this many classes',
    fr: 'Nombre minimal de classes',
  },
  maybeCount: {
    ro: 'Cel puțin atâtea clase „poate”',
    en: 'At least this many “maybe” classes',
    fr: 'Nombre minimal de classes « peut-être »',
  },
  filled: { ro: 'Fiecare clasă sigură are', en: 'Every sure class has', fr: 'Chaque classe sûre a' },
  faults: { ro: 'Nu sunt permise', en: 'Not allowed', fr: 'Sont refusés' },
  roles: { ro: 'Roluri', en: 'Roles', fr: 'Rôles' },
  rolesHelp: {
    ro: 'Un rol este o clasă pe care o așteptați, oricum ar numi-o elevul. Un barem pe roluri spune apoi ce trebuie să aibă.',
    en: 'A role is a class that you expect, whatever the learner calls it. A rubric by role then says what it must have.',
    fr: 'Un rôle est une classe que vous attendez, quel que soit le nom choisi par l’élève. Une grille par rôle dit ensuite ce qu’elle doit avoir.',
  },
  packRoles: {
    ro: 'Roluri comune tuturor pașilor',
    en: 'Roles that all the steps share',
    fr: 'Rôles communs à toutes les étapes',
  },
  addRole: { ro: 'Adaugă un rol', en: 'Add a role', fr: 'Ajouter un rôle' },
  roleNames: {
    ro: 'Nume acceptate pentru {id}',
    en: 'Names accepted for {id}',
    fr: 'Noms acceptés pour {id}',
  },
  roleQuestion: {
    ro: 'Întrebare când lipsește',
    en: 'Question to ask when it is missing',
    fr: 'Question à poser s’il manque',
  },
  requirement: { ro: 'Cerința {number}', en: 'Requirement {number}', fr: 'Exigence {number}' },
  addRequirement: { ro: 'Adaugă o cerință', en: 'Add a requirement', fr: 'Ajouter une exigence' },
  about: { ro: 'Clasa cu rolul', en: 'The class with the role', fr: 'La classe qui a le rôle' },
  sameClass: { ro: 'aceeași clasă', en: 'the same class', fr: 'la même classe' },
  question: {
    ro: 'Întrebare când nu e îndeplinită',
    en: 'Question to ask when it is not met',
    fr: 'Question à poser en cas d’échec',
  },
  conditions: { ro: 'Ce trebuie să aibă', en: 'What it must have', fr: 'Ce qu’elle doit avoir' },
  descendsFrom: { ro: 'Moștenește de la', en: 'It inherits from', fr: 'Elle hérite de' },
  ownership: { ro: 'Este', en: 'It is', fr: 'Elle est' },
  abstract: { ro: 'Este abstractă', en: 'It is abstract', fr: 'Elle est abstraite' },
  sure: { ro: 'Este sigură', en: 'It is sure', fr: 'Elle est sûre' },
  attribute: { ro: 'Are un atribut', en: 'It has an attribute', fr: 'Elle a un attribut' },
  method: { ro: 'Are o metodă', en: 'It has a method', fr: 'Elle a une méthode' },
  called: { ro: 'Nume acceptate', en: 'Names accepted', fr: 'Noms acceptés' },
  type: { ro: 'De tipul', en: 'Of type', fr: 'De type' },
  takes: { ro: 'Primește', en: 'It takes', fr: 'Elle reçoit' },
  returns: { ro: 'Întoarce', en: 'It returns', fr: 'Elle renvoie' },
  signature: { ro: 'Semnătura {number}', en: 'Signature {number}', fr: 'Signature {number}' },
  addSignature: {
    ro: 'Acceptă și alt nume, după semnătură',
    en: 'Accept another name by its signature',
    fr: 'Accepter un autre nom d’après sa signature',
  },
  signatureHelp: {
    ro: 'Un câmp lăsat gol înseamnă că metoda nu primește sau nu întoarce nimic.',
    en: 'A field left empty means that the method takes nothing, or returns nothing.',
    fr: 'Un champ laissé vide signifie que la méthode ne reçoit rien, ou ne renvoie rien.',
  },
  holds: { ro: 'Conține o altă clasă', en: 'It holds another class', fr: 'Elle contient une autre classe' },
  held: { ro: 'Care', en: 'Which', fr: 'Laquelle' },
  many: { ro: 'Mai multe', en: 'Several of them', fr: 'En plusieurs exemplaires' },
  ordered: { ro: 'Într-o ordine', en: 'In an order', fr: 'Dans un ordre' },
  optional: {
    ro: 'Clasa poate și să lipsească',
    en: 'The class may also be left out',
    fr: 'La classe peut aussi être absente',
  },
  anyOf: {
    ro: 'Posibilitatea {number} (ajunge una)',
    en: 'Possibility {number} (one is enough)',
    fr: 'Possibilité {number} (une seule suffit)',
  },
  addAnyOf: { ro: 'Adaugă o posibilitate', en: 'Add a possibility', fr: 'Ajouter une possibilité' },
  noneOf: { ro: 'Interdicția {number}', en: 'Ruled out {number}', fr: 'Interdiction {number}' },
  addNoneOf: { ro: 'Interzice ceva', en: 'Rule something out', fr: 'Interdire quelque chose' },
});

export const filledText = catalogue({
  responsibility: { ro: 'o responsabilitate', en: 'a responsibility', fr: 'une responsabilité' },
  examples: { ro: 'exemple de obiecte', en: 'example objects', fr: 'des exemples d’objets' },
  types: { ro: 'tipuri la atribute', en: 'types for its attributes', fr: 'des types pour ses attributs' },
});

export const ownershipText = catalogue({
  shared: {
    ro: 'comună tuturor jucătorilor',
    en: 'shared by all players',
    fr: 'partagée par tous les joueurs',
  },
  owned: { ro: 'a unui singur jucător', en: 'owned by one player', fr: 'propre à un joueur' },
});

export const remarkText = catalogue({
  unnamed: { ro: 'o clasă fără nume', en: 'a class with no name', fr: 'une classe sans nom' },
  duplicate: { ro: 'un nume folosit de două ori', en: 'a name used twice', fr: 'un nom utilisé deux fois' },
  cycle: { ro: 'moștenire în cerc', en: 'inheritance in a circle', fr: 'un héritage en boucle' },
  unknownType: { ro: 'un tip necunoscut', en: 'an unknown type', fr: 'un type inconnu' },
  repeated: { ro: 'un atribut repetat', en: 'a repeated attribute', fr: 'un attribut répété' },
  layer: {
    ro: 'dependența de un strat mai înalt',
    en: 'depending on a higher layer',
    fr: 'une dépendance vers une couche plus haute',
  },
  hiddenMethod: {
    ro: 'un atribut care ascunde o metodă',
    en: 'an attribute that hides a method',
    fr: 'un attribut qui masque une méthode',
  },
  unused: { ro: 'o clasă nefolosită', en: 'an unused class', fr: 'une classe inutilisée' },
});
