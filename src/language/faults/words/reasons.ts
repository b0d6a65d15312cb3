import { catalogue } from '../../../platform/i18n/message.ts';

/** Why a value is `undefined` or `NaN`. Each reason is a clause that follows "because". */
export const reasonText = catalogue({
  onLine: {
    ro: '{because} (linia {line})',
    en: '{because} (line {line})',
    fr: '{because} (ligne {line})',
  },
  noRow: {
    ro: '`{name}` are {size} {size|linie|linii|de linii}, iar linia cu indicele {index} nu există',
    en: '`{name}` has {size} {size|row|rows}, and there is no row with index {index}',
    fr: '`{name}` a {size} {size|ligne|lignes}, et la ligne d’indice {index} n’existe pas',
  },
  noElement: {
    ro: '`{name}` are {size} {size|element|elemente|de elemente}, iar elementul cu indicele {index} nu există',
    en: '`{name}` has {size} {size|element|elements}, and there is none with index {index}',
    fr: '`{name}` a {size} {size|élément|éléments}, et celui d’indice {index} n’existe pas',
  },
  indexAdvice: {
    ro: 'Folosește un indice de la 0 la {last}.',
    en: 'Use an index from 0 to {last}.',
    fr: 'Utilise un indice de 0 à {last}.',
  },
  namedIndexAdvice: {
    ro: 'Ai grijă ca `{code}` să rămână între 0 și {last}.',
    en: 'Make sure that `{code}` stays between 0 and {last}.',
    fr: 'Vérifie que `{code}` reste entre 0 et {last}.',
  },
  empty: {
    ro: '`{name}` nu are niciun element, deci nici pe cel cu indicele {index}',
    en: '`{name}` is empty, so it has no element with index {index}',
    fr: '`{name}` est vide et n’a donc pas d’élément d’indice {index}',
  },
  emptyAdvice: {
    ro: 'Pune mai întâi elemente în `{name}` sau pornește de la `Vector` ori `Matrice`.',
    en: 'Put elements into `{name}` first, or make it with `Vector` or `Matrice`.',
    fr: 'Mets d’abord des éléments dans `{name}`, ou crée-le avec `Vector` ou `Matrice`.',
  },
  fraction: {
    ro: 'indicele {index} din `{name}` nu este un număr întreg',
    en: 'the index {index} into `{name}` is not a whole number',
    fr: 'l’indice {index} dans `{name}` n’est pas un nombre entier',
  },
  fractionAdvice: {
    ro: 'Rotunjește indicele: `Math.floor({code})`.',
    en: 'Round the index: `Math.floor({code})`.',
    fr: 'Arrondis l’indice : `Math.floor({code})`.',
  },
  hole: {
    ro: 'elementul cu indicele {index} din `{name}` nu are nicio valoare',
    en: 'the element of `{name}` with index {index} has no value',
    fr: 'l’élément d’indice {index} de `{name}` n’a pas de valeur',
  },
  noProperty: {
    ro: '`{name}` nu are nicio valoare cu numele `{property}`',
    en: '`{name}` has no value called `{property}`',
    fr: '`{name}` n’a pas de valeur nommée `{property}`',
  },
  noPropertyAdvice: {
    ro: 'Compară numele cu ce se află în `{name}`: `{value}`.',
    en: 'Compare the name with what is in `{name}`: `{value}`.',
    fr: 'Compare ce nom avec le contenu de `{name}` : `{value}`.',
  },
  noValue: {
    ro: '`{name}` nu a primit încă o valoare',
    en: '`{name}` has not been given a value yet',
    fr: '`{name}` n’a pas encore reçu de valeur',
  },
  noValueAdvice: {
    ro: 'Dă-i mai întâi o valoare: `{name} = …`.',
    en: 'Give it a value first: `{name} = …`.',
    fr: 'Donne-lui d’abord une valeur : `{name} = …`.',
  },
  noResult: {
    ro: 'funcția `{name}` nu a întors nicio valoare',
    en: 'the function `{name}` returned no value',
    fr: 'la fonction `{name}` n’a renvoyé aucune valeur',
  },
  noResultAdvice: {
    ro: 'Verifică dacă `{name}` ajunge de fiecare dată la un `return` cu o valoare.',
    en: 'Check that `{name}` always reaches a `return` with a value.',
    fr: 'Vérifie que `{name}` arrive toujours à un `return` avec une valeur.',
  },
  notPassed: {
    ro: 'apelul `{call}` nu dă nicio valoare pentru `{name}`',
    en: 'the call `{call}` gives no value for `{name}`',
    fr: 'l’appel `{call}` ne donne aucune valeur pour `{name}`',
  },
  notPassedAdvice: {
    ro: 'Dă câte o valoare pentru fiecare parametru: `{signature}`.',
    en: 'Give a value for each parameter: `{signature}`.',
    fr: 'Donne une valeur à chaque paramètre : `{signature}`.',
  },
  noNumber: {
    ro: 'calculul `{sum}` nu dă un număr',
    en: '`{sum}` does not give a number',
    fr: 'le calcul `{sum}` ne donne pas un nombre',
  },
  noNumberAdvice: {
    ro: 'Verifică cele două valori din `{code}`.',
    en: 'Check the two values in `{code}`.',
    fr: 'Vérifie les deux valeurs de `{code}`.',
  },
  nothingKept: {
    ro: 'încă nu s-a păstrat nimic sub numele `{name}`',
    en: 'nothing has been kept under the name `{name}` yet',
    fr: 'rien n’a encore été gardé sous le nom `{name}`',
  },
  nothingKeptAdvice: {
    ro: 'Dă și o valoare pentru prima rulare, de exemplu `Aminteste({name}, 0)`.',
    en: 'Also give a value for the first run, such as `Aminteste({name}, 0)`.',
    fr: 'Donne aussi une valeur pour la première fois, par exemple `Aminteste({name}, 0)`.',
  },
});
