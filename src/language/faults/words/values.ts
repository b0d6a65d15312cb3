import { catalogue } from '../../../platform/i18n/message.ts';

/** A value was used as something that it is not. */
export const valueText = catalogue({
  cannotRead: {
    ro: 'Nu pot citi `{code}`, pentru că {because}.',
    en: 'I cannot read `{code}`, because {because}.',
    fr: 'Je ne peux pas lire `{code}`, car {because}.',
  },
  cannotWrite: {
    ro: 'Nu pot pune o valoare în `{code}`, pentru că {because}.',
    en: 'I cannot put a value into `{code}`, because {because}.',
    fr: 'Je ne peux pas mettre de valeur dans `{code}`, car {because}.',
  },
  is: {
    ro: '`{name}` este `{value}`',
    en: '`{name}` is `{value}`',
    fr: '`{name}` vaut `{value}`',
  },
  itIs: {
    ro: 'are valoarea `{value}`',
    en: 'its value is `{value}`',
    fr: 'sa valeur est `{value}`',
  },
  valueAdvice: {
    ro: 'Caută de unde își ia valoarea `{name}`.',
    en: 'Find where `{name}` gets its value.',
    fr: 'Cherche d’où vient la valeur de `{name}`.',
  },
  elementAdvice: {
    ro: 'Verifică indicele din `{name}`: numărătoarea începe de la 0.',
    en: 'Check the index in `{name}`: counting starts at 0.',
    fr: 'Vérifie l’indice dans `{name}` : on compte à partir de 0.',
  },
  notAFunction: {
    ro: '`{name}` nu este o funcție, așa că nu se poate apela.',
    en: '`{name}` is not a function, so it cannot be called.',
    fr: '`{name}` n’est pas une fonction, donc on ne peut pas l’appeler.',
  },
  holds: {
    ro: '`{name}` nu este o funcție: are valoarea `{value}`.',
    en: '`{name}` is not a function: its value is `{value}`.',
    fr: '`{name}` n’est pas une fonction : sa valeur est `{value}`.',
  },
  callAdvice: {
    ro: 'Verifică numele și dacă lipsește un semn înaintea parantezei, cum ar fi `*` sau `;`.',
    en: 'Check the name, and whether a sign such as `*` or `;` is missing before the bracket.',
    fr: 'Vérifie le nom, et s’il manque un signe comme `*` ou `;` avant la parenthèse.',
  },
  noBracketsAdvice: {
    ro: 'Scrie `{name}` fără paranteze.',
    en: 'Write `{name}` without brackets.',
    fr: 'Écris `{name}` sans parenthèses.',
  },
  squareAdvice: {
    ro: 'Pentru un element, folosește paranteze drepte: `{code}`.',
    en: 'For an element, use square brackets: `{code}`.',
    fr: 'Pour un élément, utilise des crochets : `{code}`.',
  },
  noMethod: {
    ro: '`{owner}` nu are nicio funcție cu numele `{name}`.',
    en: '`{owner}` has no function called `{name}`.',
    fr: '`{owner}` n’a pas de fonction nommée `{name}`.',
  },
  noMethodAdvice: {
    ro: 'Verifică numele de după punct, cu tot cu literele mari și mici.',
    en: 'Check the name after the dot, with its capital and small letters.',
    fr: 'Vérifie le nom après le point, avec ses majuscules et ses minuscules.',
  },
  notAList: {
    ro: 'Nu pot parcurge `{name}` element cu element, pentru că {because}.',
    en: 'I cannot go through `{name}` element by element, because {because}.',
    fr: 'Je ne peux pas parcourir `{name}` élément par élément, car {because}.',
  },
  someNotAList: {
    ro: 'Programul a încercat să parcurgă element cu element ceva ce nu este un vector.',
    en: 'The program tried to go through the elements of something that is not an array.',
    fr: 'Le programme a essayé de parcourir les éléments d’une valeur qui n’est pas un tableau.',
  },
  listAdvice: {
    ro: 'Folosește un vector sau un text.',
    en: 'Use an array or a text.',
    fr: 'Utilise un tableau ou un texte.',
  },
  countAdvice: {
    ro: 'Ca să numeri, scrie `for (let i = 0; i < {name}; i++)`.',
    en: 'To count, write `for (let i = 0; i < {name}; i++)`.',
    fr: 'Pour compter, écris `for (let i = 0; i < {name}; i++)`.',
  },
});
