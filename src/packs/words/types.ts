import { catalogue } from '../../platform/i18n/message.ts';

export const typeText = catalogue({
  string: { ro: 'un text', en: 'a text', fr: 'un texte' },
  number: { ro: 'un număr', en: 'a number', fr: 'un nombre' },
  int: { ro: 'un număr întreg', en: 'a whole number', fr: 'un nombre entier' },
  boolean: { ro: '`true` sau `false`', en: '`true` or `false`', fr: '`true` ou `false`' },
  array: { ro: 'o listă', en: 'a list', fr: 'une liste' },
  object: { ro: 'un grup de câmpuri', en: 'a group of fields', fr: 'un groupe de champs' },
});

/** A number that YAML reads as a text. */
export const numberText = catalogue({
  inQuotes: {
    ro: 'Între ghilimele, acesta este un text. Scrieți numărul fără ele: `{number}`.',
    en: 'In quotes this is a text. Write the number without them: `{number}`.',
    fr: 'Entre guillemets, c’est un texte. Écrivez le nombre sans eux : `{number}`.',
  },
  withComma: {
    ro: 'Scrieți numărul cu punct zecimal și fără ghilimele: `{number}`.',
    en: 'Write the number with a decimal point, and without quotes: `{number}`.',
    fr: 'Écrivez le nombre avec un point décimal, et sans guillemets : `{number}`.',
  },
});
