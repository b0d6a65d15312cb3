import type { Tools } from './tools.ts';

export type Locale = 'ro' | 'en' | 'en-GB' | 'fr';

/** Not the page's language, or one program would get different verdicts. It is what tutorials print. */
const DEFAULT_LOCALE = 'en';
const LOCALES = new Map<string, Locale>([
  ['ro', 'ro'],
  ['ro-ro', 'ro'],
  ['en', 'en'],
  ['en-us', 'en'],
  ['en-gb', 'en-GB'],
  ['fr', 'fr'],
  ['fr-fr', 'fr'],
  ['default', DEFAULT_LOCALE],
]);

/** The first of the wanted languages that we have. For another country, such as `fr-CA`, its language stands in. */
export function chooseLocale(wanted: unknown, { ignore, show }: Tools): Locale {
  if (wanted === undefined) return DEFAULT_LOCALE;
  const tags = (Array.isArray(wanted) ? wanted : [wanted]).map((tag) => String(tag).toLowerCase());
  for (const tag of tags) {
    const locale = LOCALES.get(tag);
    if (locale) return locale;
  }
  if (tags.length > 0) ignore(show(wanted, 60));
  return tags.map((tag) => LOCALES.get(tag.split('-')[0] ?? '')).find(Boolean) ?? DEFAULT_LOCALE;
}

/** For each option, the values that we have, or what to convert any value with. */
type Known = Record<string, readonly string[] | ((value: unknown) => unknown)>;
export type Options<Table extends Known> = {
  [Name in keyof Table]?: Table[Name] extends (value: unknown) => infer Value
    ? Value
    : Table[Name] extends readonly (infer Value)[]
      ? Value
      : never;
};

/** The options that we have. Any other gets a warning, since the result is not what was asked for. */
export function readOptions<Table extends Known>(given: unknown, table: Table, tools: Tools): Options<Table> {
  const options: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given ?? {})) {
    if (value === undefined) continue;
    const known = Object.hasOwn(table, name) ? (table[name] as Known[string]) : [];
    if (typeof known === 'function') options[name] = known(value);
    else if (known.includes(value as string)) options[name] = value;
    else tools.ignore(tools.showText(`${name}: ${tools.show(value, 60)}`, 100));
  }
  return options as Options<Table>;
}
