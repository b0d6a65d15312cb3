import type { Locale } from './locale.ts';

/**
 * One text in every language. `{name}` stands for a value, and `{count|line|lines}` for the word that agrees
 * with a number. Romanian has a third form, for 20 and up: `{count|linie|linii|de linii}`. Backticks mark code.
 */
export type Message = Readonly<Record<Locale, string>>;

/** A value is a message itself when it has to be put into the reader's language too. */
export type Values = Readonly<Record<string, string | number | Phrase>>;

/** A message with its values: plain data, which can leave a Worker and be read later in any language. */
export interface Phrase {
  readonly message: Message;
  readonly values?: Values;
}

type NamesIn<Text extends string> = Text extends `${string}{${infer Field}}${infer Rest}`
  ? | (Field extends `${infer Name}|${string}` ? Name : Field extends ` ${string}` ? never : Field)
    | NamesIn<Rest>
  : never;

/** The values that a message needs, read off its English text. */
export type ValuesFor<M extends Message> = [NamesIn<M['en']>] extends [never]
  ? [values?: Values]
  : [values: Readonly<Record<NamesIn<M['en']>, string | number | Phrase>>];

export function catalogue<const C extends Record<string, Message>>(messages: C): C {
  return messages;
}

export function phrase<M extends Message>(message: M, ...[values]: ValuesFor<M>): Phrase {
  return values ? { message, values } : { message };
}

export function translate<M extends Message>(locale: Locale, message: M, ...[values]: ValuesFor<M>): string {
  return say(locale, { message, values });
}

export function say(locale: Locale, { message, values }: Phrase): string {
  return message[locale].replace(/\{(\w+)((?:\|[^|{}]*)*)\}/g, (field, name: string, forms: string) => {
    const value = values && Object.hasOwn(values, name) ? values[name] : undefined;
    if (value === undefined) return field;
    if (forms) return pluralForm(locale, Number(value), forms.slice(1).split('|'));
    if (typeof value === 'object') return say(locale, value);
    return typeof value === 'number' && Math.abs(value) >= 10_000
      ? value.toLocaleString(locale)
      : String(value);
  });
}

function pluralForm(locale: Locale, count: number, forms: string[]): string {
  const category = new Intl.PluralRules(locale).select(count);
  if (category === 'one') return forms[0] ?? '';
  if (category === 'few') return forms[1] ?? '';
  return forms.at(-1) ?? '';
}
